package doctor

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/mailer"
)

func officeSettings(t *testing.T, address string) config.Settings {
	t.Helper()
	office := lo.Must(mailer.OpenPostOffice(t.TempDir(), "127.0.0.1:0", "127.0.0.1:0"))
	t.Cleanup(func() { office.Close() })
	return config.Settings{Account: office.Account(address), Inbound: config.Inbound{Address: address}}
}

func examine(t *testing.T, settings config.Settings, dns *net.DNSError, want string) {
	t.Helper()
	var out strings.Builder
	lookUp := func(context.Context, string) ([]string, error) { return nil, dns }
	err := (&Doctor{Settings: settings, Timeout: 10 * time.Second, LookUp: lookUp, Out: &out}).Run(t.Context())
	if !strings.Contains(out.String(), want) || (err != nil) != strings.HasPrefix(want, "WRONG") {
		t.Errorf("want %q, got %v after:\n%s", want, err, &out)
	}
}

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener := lo.Must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { listener.Close() })
	return listener
}

func TestExchangeOpensNoMailbox(t *testing.T) {
	for login, want := range map[string]string{
		"OK LOGIN completed.": "WRONG  IMAP: the server took the login, but opens no mailbox",
		`OK [Error="UserDisabled" AuthResult=27 Proxy=a.example:1993:SSL] LOGIN completed.`: "WRONG  IMAP: the server took the login, but could not reach",
		`OK [Error=ProxyNotAuthenticated Proxy=a.example:1993:SSL] LOGIN completed.`:        "WRONG  IMAP: the server took the login",
	} {
		settings, listener := officeSettings(t, "judge@example.org"), listen(t)
		go func() {
			conn := lo.Must(listener.Accept())
			defer conn.Close()
			fmt.Fprint(conn, "* OK [CAPABILITY IMAP4rev1] ready\r\n")
			for lines := bufio.NewScanner(conn); lines.Scan(); {
				words, answer := strings.Fields(lines.Text()), "BAD User is authenticated but not connected."
				if words[1] == "LOGIN" {
					answer = login
				}
				fmt.Fprintf(conn, "%s %s\r\n", words[0], answer)
			}
		}()
		settings.Account.IMAP = listener.Addr().String()
		examine(t, settings, nil, want)
	}
}

func TestAdviceForMicrosoftsAddresses(t *testing.T) {
	examine(t, officeSettings(t, "judge@club.onmicrosoft.com"), nil, "100 outside recipients")
	examine(t, officeSettings(t, "judge@hotmail.com"), nil, "take no password")
}

// rewriter is an SMTP server that changes each mail on its way to the post office.
type rewriter struct {
	account mailer.Account
	change  func(string) string
	to      string
}

func (*rewriter) AuthMechanisms() []string { return []string{sasl.Plain} }
func (*rewriter) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, _, _ string) error { return nil }), nil
}
func (*rewriter) Mail(string, *smtp.MailOptions) error { return nil }
func (*rewriter) Reset()                               {}
func (*rewriter) Logout() error                        { return nil }
func (s *rewriter) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.to = to
	return nil
}

func (s *rewriter) Data(r io.Reader) error {
	sender := mailer.NewSender(s.account)
	defer sender.Close()
	return sender.Send(context.Background(), s.account.Address, s.to, []byte(s.change(string(lo.Must(io.ReadAll(r))))))
}

func TestSignaturesAreTried(t *testing.T) {
	keep := func(mail string) string { return mail }
	rewrite := func(mail string) string { return "Authentication-Results: dkim=none\r\n" + mail + "Scanned.\r\n" }
	noKey, down := &net.DNSError{IsNotFound: true}, &net.DNSError{IsTimeout: true}
	for want, c := range map[string]struct {
		inbound config.Inbound
		change  func(string) string
		dns     *net.DNSError
	}{
		"ok     Players' signatures":                                        {config.Inbound{RequireDKIM: true}, keep, noKey},
		"WRONG  dkim.require would refuse honest mail: the server rewrites": {config.Inbound{RequireDKIM: true}, rewrite, noKey},
		"WRONG  dkim.require would refuse honest mail: keys cannot":         {config.Inbound{RequireDKIM: true}, keep, down},
		"ok     dkim.require: a forged":                                     {config.Inbound{RequireDKIM: true, TrustServer: true}, rewrite, noKey},
		"WRONG  dkim.trust_server":                                          {config.Inbound{RequireDKIM: true, TrustServer: true}, keep, noKey},
		"note   Every reply will need CONFIRM":                              {config.Inbound{NoPlus: true, TrustServer: true}, rewrite, noKey},
	} {
		settings, listener := officeSettings(t, "judge@example.org"), listen(t)
		session := &rewriter{account: settings.Account, change: c.change}
		server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return session, nil }))
		server.AllowInsecureAuth = true
		go func() { _ = server.Serve(listener) }()
		settings.Account.SMTP, settings.Inbound = listener.Addr().String(), c.inbound
		examine(t, settings, c.dns, want)
		server.Close()
	}
}
