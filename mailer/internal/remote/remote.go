// Package remote holds what the IMAP and SMTP clients have in common: how to
// reach a server, and how to stop waiting for it.
package remote

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"time"

	"umpire/mailer/internal/loopback"
)

const dialTimeout = 30 * time.Second

// Server is an account's IMAP server or its SMTP server.
type Server struct {
	// Dial opens a connection that is fit to carry the password, or will be
	// after STARTTLS if StartTLS is set.
	Dial     func(context.Context) (net.Conn, error)
	StartTLS *tls.Config

	Username, Password string
	Token              func(context.Context) (string, error)
}

// NewServer returns the server at host:port. Unless the connection is to be encrypted,
// from the start or by an upgrade, it can be reached only on loopback.
func NewServer(address string, roots *x509.CertPool, encrypted, upgrade bool) Server {
	host, _, _ := net.SplitHostPort(address) // dialling reports a bad address
	config := &tls.Config{ServerName: host, RootCAs: roots}
	plain := &net.Dialer{Timeout: dialTimeout}
	switch {
	case !encrypted:
		return Server{Dial: func(ctx context.Context) (net.Conn, error) { return loopback.Dial(ctx, address) }}
	case upgrade:
		return Server{StartTLS: config, Dial: func(ctx context.Context) (net.Conn, error) { return plain.DialContext(ctx, "tcp", address) }}
	}
	secure := &tls.Dialer{NetDialer: plain, Config: config}
	return Server{Dial: func(ctx context.Context) (net.Conn, error) { return secure.DialContext(ctx, "tcp", address) }}
}

// WithTimeout runs an exchange on conn, and breaks it off by closing conn when the
// limit passes or ctx ends. A deadline on conn would not do, as the protocol
// libraries overwrite it with their own.
func WithTimeout(ctx context.Context, conn net.Conn, limit time.Duration, exchange func() error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("the server did not answer within %v", limit))
	defer cancel()
	stop := context.AfterFunc(ctx, func() { conn.Close() })
	err := exchange()
	if !stop() && err != nil {
		return context.Cause(ctx)
	}
	return err
}
