// Package submit hands mail to one account's SMTP server.
//
// A mail is offered once a call. If the connection fails after its last byte,
// the server may have it all the same, so a caller that retries may send twice.
package submit

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"umpire/mailer/internal/refusal"
	"umpire/mailer/internal/remote"
)

const (
	commandTimeout = 30 * time.Second
	uploadTimeout  = 5 * time.Minute
	quitTimeout    = 2 * time.Second
)

// Sender is a connection that is opened when needed. Calls take turns on it.
type Sender struct {
	server remote.Server

	mu     sync.Mutex
	conn   net.Conn
	client *smtp.Client
}

// New returns a sender that has not yet connected.
func New(server remote.Server) *Sender { return &Sender{server: server} }

// Send offers one mail for one recipient. Nil means that the server took it.
func (s *Sender) Send(ctx context.Context, from, to string, raw []byte) error {
	if to == "" || strings.ContainsAny(from+to, "<> ") || strings.ContainsFunc(from+to, unicode.IsControl) {
		return permanentError{fmt.Errorf("mail cannot be sent from %q to %q", from, to), refusal.Recipient}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.ensureConnected(ctx); err != nil {
		return haltError{err}
	}
	err := remote.WithTimeout(ctx, s.conn, uploadTimeout, func() error { return s.transmit(from, to, raw) })
	if err == nil {
		return nil
	}
	if _, answered := errors.AsType[*smtp.SMTPError](err); !answered {
		s.disconnect()
	}
	return fmt.Errorf("send over SMTP: %w", err)
}

// ensureConnected checks the connection with an RSET, and replaces one that is dead.
// Servers hang up on idle clients, and finding that out while sending would leave
// it in doubt whether the mail arrived.
func (s *Sender) ensureConnected(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if s.client != nil && remote.WithTimeout(ctx, s.conn, commandTimeout, s.client.Reset) == nil {
		return nil
	}
	s.disconnect()
	login, err := s.server.Login(ctx)
	if err != nil {
		return err
	}
	if s.conn, err = s.server.Dial(ctx); err != nil {
		return fmt.Errorf("connect to the SMTP server: %w", err)
	}
	if err := remote.WithTimeout(ctx, s.conn, commandTimeout, s.greet); err != nil {
		s.disconnect()
		return fmt.Errorf("begin a session over SMTP: %w", err)
	}
	if err := remote.WithTimeout(ctx, s.conn, commandTimeout, func() error { return login.Redact(s.logIn(login)) }); err != nil {
		s.disconnect()
		return fmt.Errorf("log in over SMTP: %w", err)
	}
	return nil
}

func (s *Sender) greet() (err error) {
	conn := s.conn
	if s.server.StartTLS != nil {
		if conn, err = startTLS(conn, s.server.StartTLS); err != nil {
			return err
		}
	}
	s.client = smtp.NewClient(conn)
	return s.client.Hello(helloName(conn))
}

func (s *Sender) logIn(login remote.Login) error {
	switch offered, _ := s.client.Extension("AUTH"); {
	case !offered || login.Secret == "":
		return nil
	case login.IsToken:
		return s.client.Auth(login.XOAuth2())
	case s.client.SupportsAuth(sasl.Plain):
		return s.client.Auth(sasl.NewPlainClient("", login.Username, login.Secret))
	default:
		return s.client.Auth(&loginAuth{[]string{login.Username, login.Secret}})
	}
}

func (s *Sender) transmit(from, to string, raw []byte) error {
	international := strings.ContainsFunc(from+to, func(r rune) bool { return r > unicode.MaxASCII })
	if able, _ := s.client.Extension("SMTPUTF8"); international && !able {
		return permanentError{errors.New("the server takes only addresses in ASCII"), refusal.Recipient}
	}
	// Some servers hang up on a mail that passes their limit, with no answer.
	if limit, _ := s.client.MaxMessageSize(); limit > 0 && len(raw) > limit {
		return permanentError{fmt.Errorf("the mail has %d bytes, and the server takes %d", len(raw), limit), refusal.Size}
	}
	// A refusal of the sender is about the account, never about this one mail.
	if err := s.client.Mail(from, &smtp.MailOptions{UTF8: international}); err != nil {
		return haltError{err}
	}
	if err := s.client.Rcpt(to, nil); err != nil {
		return classify(err)
	}
	data, err := s.client.Data()
	if err != nil {
		return classify(err)
	}
	if _, err := data.Write(raw); err != nil {
		return err
	}
	return classify(data.Close())
}

// Close says goodbye to the server, if there is a connection.
func (s *Sender) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.client != nil {
		// Every mail has had its verdict, so a failure here loses nothing.
		_ = remote.WithTimeout(context.Background(), s.conn, quitTimeout, s.client.Quit)
	}
	s.disconnect()
}

func (s *Sender) disconnect() {
	if s.conn != nil {
		s.conn.Close()
	}
	s.conn, s.client = nil, nil
}
