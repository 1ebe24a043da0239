package mailtest

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"net"
	"net/http/httptest"
	"net/textproto"
	"strings"
	"testing"
)

// The only login that an SMTP server takes.
const (
	Username = "judge"
	Password = "correct horse"
)

// SMTP is a server that refuses EHLO localhost, and has only AUTH LOGIN, with
// challenges in words of its own.
type SMTP struct {
	Address string
	// Roots vouch for the certificate that it shows after STARTTLS.
	Roots *x509.CertPool

	tls    *tls.Config
	answer func(to string, raw []byte) string
}

// NewSMTP starts a server. Its answer to each mail, such as "250 fine", comes from a function.
func NewSMTP(t *testing.T, answer func(to string, raw []byte) string) *SMTP {
	t.Helper()
	web := httptest.NewTLSServer(nil) // for its certificate
	web.Close()
	s := &SMTP{Roots: x509.NewCertPool(), tls: &tls.Config{Certificates: web.TLS.Certificates}, answer: answer}
	s.Roots.AddCert(web.Certificate())
	s.Address = listen(t, s.serve)
	return s
}

func (s *SMTP) serve(c net.Conn) {
	conn, to := textproto.NewConn(c), ""
	say(conn, "220 hello")
	for line, err := conn.ReadLine(); err == nil; line, err = conn.ReadLine() {
		switch verb, rest, _ := strings.Cut(line, " "); {
		case (verb == "EHLO" || verb == "HELO") && !strings.Contains(rest, "."):
			say(conn, "504 5.5.2 <%s>: Helo command rejected: need fully-qualified hostname", rest)
		case verb == "EHLO":
			say(conn, "250-hello\r\n250-STARTTLS\r\n250 AUTH LOGIN")
		case verb == "STARTTLS":
			say(conn, "220 go on")
			conn = textproto.NewConn(tls.Server(c, s.tls))
		case verb == "AUTH":
			if ask(conn, "User Name\x00") == Username && ask(conn, "Passwort\x00") == Password {
				say(conn, "235 welcome")
			} else {
				say(conn, "535 5.7.8 no")
			}
		case verb == "DATA":
			say(conn, "354 go on")
			raw, _ := conn.ReadDotBytes()
			say(conn, "%s", s.answer(to, raw))
		case verb == "QUIT":
			say(conn, "221 bye")
		case verb == "RCPT":
			to = strings.Trim(strings.TrimPrefix(rest, "TO:"), "<>")
			fallthrough
		default:
			say(conn, "250 fine")
		}
	}
}

// ask returns the answer to a challenge, or nothing.
func ask(conn *textproto.Conn, challenge string) string {
	say(conn, "334 %s", base64.StdEncoding.EncodeToString([]byte(challenge)))
	line, _ := conn.ReadLine()
	answer, _ := base64.StdEncoding.DecodeString(line)
	return string(answer)
}
