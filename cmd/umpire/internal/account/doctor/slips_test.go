package doctor

import (
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/internal/mailtest"
	"umpire/mailer"
)

func TestAProvidersSlipsAreNamed(t *testing.T) {
	t.Parallel()
	const address = "judge@example.org"
	keep := func(mail string) string { return mail }
	for want, c := range map[string]struct {
		earlier, probe mailtest.Slip
		change         func(string) string
		works          bool
	}{
		"note   IMAP: the server withholds the mail with UID 1":      {earlier: mailtest.Refused, change: keep, works: true},
		"WRONG  Round trip: the mail arrived, but could not be read": {probe: mailtest.Refused, change: keep},
		"ok     Round trip": {works: true, change: func(mail string) string { return strings.Replace(mail, "Subject: ", "Subject: [EXTERNAL] ", 1) }},
		"the account is at a cap": {change: func(mail string) string {
			return "From: mailer-daemon@example.org\nIn-Reply-To: <" + mailer.ReadHeader([]byte(mail)).MessageID + ">\n\nYou have reached a limit for sending mail.\n"
		}},
	} {
		imap := mailtest.NewIMAP(t)
		imap.Add([]byte("From: spammer@example.org\r\n\r\nHello\r\n"), time.Now(), c.earlier)
		smtp := mailtest.NewSMTP(t, func(_ string, raw []byte) string {
			imap.Add([]byte(strings.ReplaceAll(c.change(string(raw)), "\n", "\r\n")), time.Now(), c.probe)
			return "250 fine"
		})
		account := mailer.Account{Address: address, Username: mailtest.Username, Password: mailtest.Password, IMAP: imap.Address, SMTP: smtp.Address}
		var out strings.Builder
		err := (&Doctor{Settings: config.Settings{Account: account, Inbound: config.Inbound{Address: address}}, Out: &out}).Run(t.Context())
		if !strings.Contains(out.String(), want) || (err == nil) != c.works {
			t.Errorf("want %q, got %v after:\n%s", want, err, &out)
		}
	}
}
