package remote

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"github.com/emersion/go-sasl"
)

// ErrLogin is wrapped by every failure to log in.
var ErrLogin = errors.New("the login failed")

// Login is the credentials of one connection.
type Login struct {
	Username, Secret string
	IsToken          bool
}

// Login returns the password, or a token that is valid now.
func (s Server) Login(ctx context.Context) (Login, error) {
	if s.Token == nil {
		return Login{Username: s.Username, Secret: s.Password}, nil
	}
	token, err := s.Token(ctx)
	if err != nil {
		return Login{}, fmt.Errorf("%w: %w", ErrLogin, err)
	}
	return Login{Username: s.Username, Secret: token, IsToken: true}, nil
}

// Redact wraps a server's refusal in ErrLogin, without the secret in any form in which
// it was sent: a server that does not understand a command may repeat it.
func (l Login) Redact(err error) error {
	if err == nil {
		return nil
	}
	text := err.Error()
	if l.Secret != "" {
		for _, sent := range []string{l.bearer(), "\x00" + l.Username + "\x00" + l.Secret, l.Secret} {
			text = strings.ReplaceAll(text, base64.StdEncoding.EncodeToString([]byte(sent)), "[secret]")
		}
		quoted := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(l.Secret)
		text = strings.NewReplacer(quoted, "[secret]", l.Secret, "[secret]").Replace(text)
	}
	return fmt.Errorf("%w: %s", ErrLogin, text)
}

func (l Login) bearer() string {
	return "user=" + l.Username + "\x01auth=Bearer " + l.Secret + "\x01\x01"
}

// XOAuth2 is the mechanism by which Google and Microsoft take a token.
func (l Login) XOAuth2() sasl.Client { return xoauth2(l.bearer()) }

type xoauth2 string

func (x xoauth2) Start() (string, []byte, error) { return "XOAUTH2", []byte(x), nil }

// Next answers the challenge that tells of a bad token. The server gives its
// verdict only after an empty line.
func (xoauth2) Next([]byte) ([]byte, error) { return []byte{}, nil }
