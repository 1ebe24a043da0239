package relay

import (
	"cmp"
	"crypto/tls"
	"log/slog"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// dial fails if no server takes the connection. Once one has, it never gives up.
func (n NATS) dial(role string, log *slog.Logger) (*broker, error) {
	b := &broker{prefix: n.prefix(), nats: n}
	connected := func(c *nats.Conn) {
		log.Info("connected to NATS", "server", c.ConnectedAddr(), "prefix", string(b.prefix))
	}
	options := []nats.Option{
		nats.Name("umpire " + role), nats.CustomInboxPrefix(b.inbox()), nats.Timeout(5 * time.Second),
		nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(), nats.ReconnectWait(time.Second), nats.PingInterval(5 * time.Second),
		nats.ReconnectBufSize(-1), // what was said long ago must not arrive late
		nats.NoCallbacksAfterClientClose(), nats.ReconnectHandler(connected),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) { log.Warn("lost the connection to NATS", "cause", err) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Debug("NATS complains", "cause", err) }),
		n.Login,
	}
	if n.TLS != nil || !n.Unencrypted && slices.ContainsFunc(n.Servers, func(u *url.URL) bool { return !IsLoopback(u.Hostname()) }) {
		options = append(options, nats.Secure(cmp.Or(n.TLS, &tls.Config{})))
	}
	var err error
	if b.conn, err = nats.Connect(n.Servers.join((*url.URL).String), options...); err != nil {
		return nil, n.explain(err)
	}
	connected(b.conn)
	if b.js, err = jetstream.New(b.conn); err != nil {
		b.close()
		return nil, n.explain(err)
	}
	return b, nil
}

// IsLoopback reports whether a host is this computer.
func IsLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return err == nil && ip.IsLoopback() || strings.EqualFold(host, "localhost")
}
