package main

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"umpire/cmd/umpire/internal/completion"
	"umpire/cmd/umpire/internal/host/control"
	"umpire/cmd/umpire/internal/host/datadir"
)

type completionCommand struct {
	Shell string `arg:"" help:"bash, zsh or fish." enum:"bash,zsh,fish"`
}

func (cmd *completionCommand) Run(c *console) error {
	script, err := completion.Script(cmd.Shell)
	if err != nil {
		return err
	}
	_, err = c.out.Write(script)
	return err
}

// completeValue is the completion.Values of Umpire's arguments and flags.
func completeValue(v *kong.Value, flags map[string]string) (names []string, path bool) {
	data := expandPath(cmp.Or(flags["data"], os.Getenv("UMPIRE_DATA"), defaultDataDir))
	switch v.Name {
	case "scenario":
		return datadir.Library(data).Names(), true
	case "game":
		if folder, err := control.Open(data); err == nil {
			defer folder.Close()
			names, _ = folder.Games() // an error would only garble the line being typed
		}
		return names, false
	case "preset":
		return []string{"gmail", "fastmail", "microsoft365", "plain"}, false
	case "log-level":
		return []string{"debug", "info", "warn", "error"}, false
	}
	return nil, v.Flag == nil || v.Flag.PlaceHolder == "DIR" || v.Flag.PlaceHolder == "FILE"
}

// expandPath does to a path what the shell has yet to do.
func expandPath(path string) string {
	path = os.ExpandEnv(strings.ReplaceAll(strings.Trim(path, `"'`), `\ `, " "))
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		return filepath.Join(home, path[2:])
	}
	return path
}
