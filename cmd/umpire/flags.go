package main

import (
	"errors"
	"fmt"
	"log/slog"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/netaddr"
)

// natsFlag is the flag of the commands that can use a NATS server.
type natsFlag struct {
	NATS string `name:"nats" help:"The NATS server, or several with commas between them. It overrides nats.url in the config." placeholder:"URL"`
}

// Validate is called by kong, so that its error counts as wrong usage.
func (f natsFlag) Validate() error { return f.apply(&config.Settings{}) }

func (f natsFlag) apply(settings *config.Settings) error {
	if f.NATS == "" {
		return nil
	}
	servers, err := netaddr.ParseNATS(f.NATS)
	if err != nil {
		return fmt.Errorf("--nats %w", err)
	}
	settings.NATS.Servers = servers
	return nil
}

// openSettings reads a folder's config and applies the flag. Only with the flag
// may the config be missing.
func (f natsFlag) openSettings(dir string) (config.Settings, error) {
	settings, err := config.Open(dir)
	if err == nil || errors.Is(err, config.ErrNone) && f.NATS != "" {
		err = f.apply(&settings)
	}
	return settings, err
}

// logFlags are the flags of the commands that run until they are stopped.
type logFlags struct {
	LogFormat string     `help:"How the log is written: text or json." placeholder:"FORMAT" enum:"text,json" default:"text" env:"UMPIRE_LOG_FORMAT"`
	LogLevel  slog.Level `help:"The least that is logged: debug, info, warn or error." placeholder:"LEVEL" default:"info" env:"UMPIRE_LOG_LEVEL"`
}

// loggingCommand is one that has logFlags.
type loggingCommand interface {
	asJSON() bool
	logger(c *console) *slog.Logger
}

func (f logFlags) asJSON() bool { return f.LogFormat == "json" }

func (f logFlags) logger(c *console) *slog.Logger {
	if f.asJSON() {
		return slog.New(slog.NewJSONHandler(c.err, logOptions(f.LogLevel)))
	}
	return c.logger(f.LogLevel)
}
