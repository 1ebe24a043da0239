package submit

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"net/textproto"
	"strings"
)

// helloName is this end's address as a literal, which RFC 5321, 4.1.4 asks of a
// client with no name in the DNS. Servers refuse "localhost", a name without a
// domain, and their own domain.
func helloName(conn net.Conn) string {
	local, _ := netip.ParseAddrPort(conn.LocalAddr().String()) // a TCP connection has one
	ip := local.Addr().Unmap().WithZone("")
	if ip.Is6() {
		return "[IPv6:" + ip.String() + "]"
	}
	return "[" + ip.String() + "]"
}

// startTLS takes a new session as far as its encryption (RFC 3207). The library
// would do that with EHLO localhost.
func startTLS(conn net.Conn, config *tls.Config) (net.Conn, error) {
	text := textproto.NewConn(conn)
	if _, _, err := text.ReadResponse(220); err != nil {
		return nil, err
	}
	ask := func(command string, code int) (answer string, err error) {
		if err = text.PrintfLine("%s", command); err == nil {
			_, answer, err = text.ReadResponse(code)
		}
		return answer, err
	}
	extensions, err := ask("EHLO "+helloName(conn), 250)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(strings.ToUpper(extensions), "\nSTARTTLS") {
		return nil, errors.New("the server doesn't support STARTTLS")
	}
	if _, err := ask("STARTTLS", 220); err != nil {
		return nil, fmt.Errorf("STARTTLS: %w", err)
	}
	secure := tls.Client(conn, config)
	return greeted{secure, io.MultiReader(strings.NewReader("220 ready\r\n"), secure)}, nil
}

// greeted begins with the greeting that the library waits for, and that a server
// does not repeat after STARTTLS.
type greeted struct {
	net.Conn
	from io.Reader
}

func (g greeted) Read(p []byte) (int, error) { return g.from.Read(p) }

// loginAuth is AUTH LOGIN. It answers the challenges in their order, since servers
// word them as they like.
type loginAuth struct{ answers []string }

func (*loginAuth) Start() (string, []byte, error) { return "LOGIN", nil, nil }

func (a *loginAuth) Next([]byte) ([]byte, error) {
	if len(a.answers) == 0 {
		return nil, errors.New("the server asks for more than a name and a password")
	}
	answer := a.answers[0]
	a.answers = a.answers[1:]
	return []byte(answer), nil
}
