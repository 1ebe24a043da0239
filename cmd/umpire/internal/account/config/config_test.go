package config

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

const sample = `address = "Judge@example.org"
creators = ["gm@example.org", "*@club.example"]
[login]
password_env = "UMPIRE_TEST_PASSWORD"
[imap]
host = "127.0.0.1"
[smtp]
host = "127.0.0.1"
security = "starttls"
`

func openText(t *testing.T, text string) (Settings, error) {
	t.Helper()
	t.Setenv("UMPIRE_TEST_PASSWORD", "hunter2")
	dir := t.TempDir()
	if err := os.WriteFile(Path(dir), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Open(dir)
}

func TestAsEditorsSaveIt(t *testing.T) {
	crlf := strings.ReplaceAll(sample, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	if _, err := openText(t, wide[2:]); err == nil || !strings.Contains(err.Error(), "save the file as UTF-8") {
		t.Errorf("UTF-16 without its mark got %v", err)
	}
	for _, text := range []string{sample, "\uFEFF" + crlf, wide, strings.ReplaceAll(sample, " ", "\u00a0")} {
		s, err := openText(t, text)
		if err != nil {
			t.Fatal(err)
		}
		a, may := s.Account, s.Inbound.Creators.Allow
		got := fmt.Sprintln(a.Address, a.Password, a.IMAP, a.SMTP, may("gm@example.org"), may("a@club.example"), may("a@myclub.example"))
		if got != "judge@example.org hunter2 127.0.0.1:993 127.0.0.1:587 true true false\n" {
			t.Error(got)
		}
	}
}

func TestATildeIsTheUsersHome(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	if s, err := openText(t, "backup.dir = '~/copies'"); err != nil || s.Backup.Dir != filepath.Join(home, "copies") {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestFaultsNameTheLineAndNoSecret(t *testing.T) {
	const env = `password_env = "UMPIRE_TEST_PASSWORD"`
	for _, c := range [][3]string{
		{"address", "adress", ":1: adress is not a setting. Did you mean address?"},
		{"Judge@", "", ":1: address must be"},
		{"[imap]", "[imap]\nper_day = 1", ":6: imap.per_day is not a setting. It belongs under a table such as [smtp]"},
		{"[imap]", "[imap]\nport = '993'", ":6: port must be a whole number"},
		{"[imap]", "[imap]\nport = 70000", ":6: imap.port must be"},
		{"[imap]", "[imap", ":5: "},
		{"[imap]", "[imap]\nhost = 'a'", ":7: "},
		{`"starttls"`, `"ssl"`, ":9: smtp.security must be"},
		{`"starttls"`, `“tls”`, ":9: security must be text in straight quotes"},
		{"127.0.0.1\"\n[smtp]", "imap.invalid\"\nsecurity = 'none'\n[smtp]", ":7: imap.security can be \"none\" only"},
		{env, `password = "hunter2"`, ":4: login.password is not a setting. Keep secrets out"},
		{env, `password_env = "hunter2"`, ":4: login.password_env names an environment variable that is not set"},
		{env, `password_file = "hunter2"`, ":4: login.password_file names a file that cannot be read"},
		{env, "", ":3: login.password_file is missing"},
		{env, "[oauth]\nclient_id = 'a'\ntoken_url = 'http://token.invalid'", ":6: oauth.token_url must be"},
	} {
		_, err := openText(t, strings.Replace(sample, c[0], c[1], 1))
		if got := fmt.Sprint(err); !strings.Contains(got, Name+c[2]) || strings.Contains(got, "hunter2") {
			t.Errorf("%q gives %v; want %s", c[1], err, c[2])
		}
	}
}

func TestEachPresetLacksOnlyWhatInitAsksFor(t *testing.T) {
	for d, want := range map[*Draft]string{
		{Address: "a@gmail.com"}:                           "imap.gmail.com:993 smtp.gmail.com:465 <nil>",
		{Address: "a@example.org", Preset: "fastmail"}:     "imap.fastmail.com:993 smtp.fastmail.com:465 <nil>",
		{Address: "a@example.org", Preset: "microsoft365"}: "oauth.client_id must be",
		{Address: "a@notgmail.com"}:                        "imap.host must be",
	} {
		dir := t.TempDir()
		if _, err := d.Write(dir, time.Now()); err != nil {
			t.Fatal(err)
		}
		f, err := Load(dir)
		if f == nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintln(f.account().IMAP, f.account().SMTP, err); !strings.Contains(got, want) || f.Inbound().Creators.Allow(d.Address) {
			t.Errorf("%+v gives %s", d, got)
		}
	}
}

func TestTheGuideHasEachSettingOnce(t *testing.T) {
	guide, err := os.ReadFile("../../../../../docs/host/hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	var names strings.Builder
	for line := range strings.Lines(string(guide)) {
		if cells := strings.Split(line, "|"); len(cells) > 3 {
			names.WriteString(cells[1])
		}
	}
	for key, form := range expectedForms {
		if n := strings.Count(names.String(), "`"+key+"`"); form != tableForm && n != 1 {
			t.Errorf("%s is there %d times", key, n)
		}
	}
}
