package postoffice

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

var (
	errAddress = &smtp.SMTPError{Code: 553, EnhancedCode: smtp.EnhancedCode{5, 1, 3}, Message: "That is not a mail address"}
	errDisk    = &smtp.SMTPError{Code: 451, EnhancedCode: smtp.EnhancedCode{4, 3, 0}, Message: "The mail could not be stored"}
)

// smtpSession is one SMTP connection.
type smtpSession struct {
	store      *store
	from       string
	recipients []string
}

func (s *smtpSession) Mail(from string, _ *smtp.MailOptions) error {
	if strings.ContainsFunc(from, isSpaceOrControl) {
		return errAddress
	}
	s.from = from
	return nil
}

func (s *smtpSession) Rcpt(to string, _ *smtp.RcptOptions) error {
	if _, ok := ownerOf(to); !ok {
		return errAddress
	}
	if !slices.Contains(s.recipients, to) {
		s.recipients = append(s.recipients, to)
	}
	return nil
}

func (s *smtpSession) Data(r io.Reader) error {
	raw, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	for _, to := range s.recipients {
		owner, _ := ownerOf(to)
		stamped := append(fmt.Appendf(nil, "Return-Path: <%s>\r\nDelivered-To: %s\r\n", s.from, to), raw...)
		if err := s.store.ensureMailbox(owner); err != nil {
			return errDisk
		}
		if _, err := s.store.add(owner, inboxName, stamped, time.Time{}, nil); err != nil {
			return errDisk
		}
	}
	return nil
}

func (s *smtpSession) Reset()        { s.from, s.recipients = "", nil }
func (s *smtpSession) Logout() error { return nil }

// AuthMechanisms offers a login that is never required, for the mail programs
// that insist on one.
func (s *smtpSession) AuthMechanisms() []string { return []string{sasl.Plain, sasl.Login} }

func (s *smtpSession) Auth(mechanism string) (sasl.Server, error) {
	switch mechanism {
	case sasl.Plain:
		return sasl.NewPlainServer(func(_, _, password string) error { return checkPassword(password) }), nil
	case sasl.Login:
		return &loginServer{}, nil
	}
	return nil, smtp.ErrAuthUnknownMechanism
}

func checkPassword(password string) error {
	if password != Password {
		return smtp.ErrAuthFailed
	}
	return nil
}

// loginServer is the server's side of AUTH LOGIN, which go-sasl lacks.
type loginServer struct{ named bool }

func (l *loginServer) Next(response []byte) (challenge []byte, done bool, err error) {
	switch {
	case l.named:
		return nil, true, checkPassword(string(response))
	case response == nil:
		return []byte("Username:"), false, nil
	}
	l.named = true
	return []byte("Password:"), false, nil
}
