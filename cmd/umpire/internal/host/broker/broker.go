// Package broker is the judge's protocol on NATS: the connection, the subjects
// and streams, and the messages that pass between the relay and the workers. It
// decides nothing about which mail goes when. docs/host/nats.md is its reference.
package broker

import (
	"cmp"
	"crypto/tls"
	"log/slog"
	"net/url"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"umpire/cmd/umpire/internal/netaddr"
)

// Config says how to reach a server or cluster.
type Config struct {
	// Servers is empty if the judge is to embed a server.
	Servers netaddr.NATSServers
	// Prefix begins each subject and, in capitals, each stream's name. The
	// default is "umpire".
	Prefix string
	// Replicas defaults to 3 on a cluster, and else to 1.
	Replicas int
	// Login is nil if the server asks for none, or the URL has it.
	Login nats.Option
	// TLS, if set, is required. Otherwise it is required off loopback, unless
	// Unencrypted is set.
	TLS         *tls.Config
	Unencrypted bool
}

// Conn is a connection to NATS. It is safe for concurrent use.
type Conn struct {
	config Config
	prefix prefix
	nats   *nats.Conn
	js     jetstream.JetStream
	// stopServer is set if the server is embedded.
	stopServer func()
}

// Dial connects as a client called "umpire ROLE", and fails with a *Fault if no
// server takes the connection. Once one has, it reconnects for ever.
func Dial(config Config, role string, log *slog.Logger) (*Conn, error) {
	c := &Conn{config: config, prefix: cmp.Or(prefix(config.Prefix), defaultPrefix)}
	connected := func(conn *nats.Conn) {
		log.Info("connected to NATS", "server", conn.ConnectedAddr(), "prefix", string(c.prefix))
	}
	options := []nats.Option{
		nats.Name("umpire " + role), nats.CustomInboxPrefix(c.prefix.inbox()), nats.Timeout(5 * time.Second),
		nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(), nats.ReconnectWait(time.Second), nats.PingInterval(5 * time.Second),
		nats.ReconnectBufSize(-1), // a message from before a disconnection must not arrive after it
		nats.NoCallbacksAfterClientClose(), nats.ReconnectHandler(connected),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) { log.Warn("lost the connection to NATS", "cause", err) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Debug("NATS complains", "cause", err) }),
		config.Login,
	}
	remote := slices.ContainsFunc(config.Servers, func(u *url.URL) bool { return !netaddr.IsLoopback(u.Hostname()) })
	if config.TLS != nil || remote && !config.Unencrypted {
		options = append(options, nats.Secure(cmp.Or(config.TLS, &tls.Config{})))
	}
	var err error
	if c.nats, err = nats.Connect(config.Servers.URLs(), options...); err != nil {
		return nil, config.fault(err)
	}
	connected(c.nats)
	if c.js, err = jetstream.New(c.nats); err != nil {
		c.Close()
		return nil, config.fault(err)
	}
	return c, nil
}

// Embedded reports whether the server runs in this process, where no other
// client can reach it and nothing that it is given can be lost.
func (c *Conn) Embedded() bool { return c.stopServer != nil }

// Close also stops an embedded server.
func (c *Conn) Close() {
	c.nats.Close()
	if c.Embedded() {
		c.stopServer()
	}
}

func (c *Conn) storage() jetstream.StorageType {
	if c.Embedded() {
		return jetstream.MemoryStorage
	}
	return jetstream.FileStorage
}

func (c *Conn) replicas() int {
	if c.nats.ConnectedClusterName() != "" {
		return cmp.Or(c.config.Replicas, 3)
	}
	return cmp.Or(c.config.Replicas, 1)
}
