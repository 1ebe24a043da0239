package doctor

import (
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/mailer"
)

func TestFindings(t *testing.T) {
	office, err := mailer.OpenPostOffice(t.TempDir(), "127.0.0.1:0", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer office.Close()
	for want, change := range map[string]func(*mailer.Account){
		"ok     Plus-addressing":   func(*mailer.Account) {},
		"only an app password":     func(a *mailer.Account) { a.Password = "hunter2" },
		"imap.security suits":      func(a *mailer.Account) { a.IMAPSecurity = mailer.StartTLS },
		"does not begin with TLS":  func(a *mailer.Account) { a.SMTPSecurity = mailer.ImplicitTLS },
		"Set ignore_before":        func(a *mailer.Account) { a.Since = time.Now().Add(time.Hour) },
		"did not arrive within 1s": func(a *mailer.Account) { a.Username = "other@example.org" },
	} {
		settings := config.Settings{Account: office.Account("judge@example.org"), Inbound: config.Inbound{Address: "judge@example.org"}}
		change(&settings.Account)
		var out strings.Builder
		err := (&Doctor{Settings: settings, Timeout: time.Second, Out: &out}).Run(t.Context())
		if got := out.String(); !strings.Contains(got, want) || (err == nil) != strings.HasPrefix(want, "ok") || strings.Contains(got, "hunter2") {
			t.Errorf("want %q, got %v after:\n%s", want, err, got)
		}
	}
}
