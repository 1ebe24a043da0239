package mailer

import (
	"cmp"
	"context"
	"crypto/x509"
	"time"

	"umpire/mailer/internal/remote"
)

// Security is how a connection is encrypted.
type Security string

// The ways to encrypt. With either kind of TLS the server's certificate is
// checked, and there is no falling back on a plain connection.
const (
	// Unencrypted is refused unless the host is localhost or a loopback address.
	Unencrypted Security = ""
	ImplicitTLS Security = "tls"
	StartTLS    Security = "starttls"
)

// ErrLogin marks an error that came of logging in, once the server was reached.
var ErrLogin = remote.ErrLogin

// Account is a mailbox and the way to reach it.
type Account struct {
	Address string
	// Username defaults to Address.
	Username string
	Password string
	// Token, if set, gives an access token for XOAUTH2, in place of Password. It
	// is called for each new connection.
	Token func(context.Context) (string, error)

	// IMAP and SMTP are host:port.
	IMAP, SMTP                 string
	IMAPSecurity, SMTPSecurity Security
	// Roots vouch for the servers' certificates. Nil means the system's.
	Roots *x509.CertPool

	// Junk names the folder that is read besides INBOX. If it is empty, that is
	// the server's folder for spam, if any. Name INBOX to read no other.
	Junk string
	// Since is when the account was set up. Mail that the server received before then is not read.
	Since time.Time
}

func (a Account) server(address string, security Security) remote.Server {
	server := remote.NewServer(address, a.Roots, security != Unencrypted, security == StartTLS)
	server.Username, server.Password, server.Token = cmp.Or(a.Username, a.Address), a.Password, a.Token
	return server
}
