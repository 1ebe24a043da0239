package config

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestMicrosoftsAddressesGetWhatTheyNeed(t *testing.T) {
	for address, want := range map[string]string{
		"a@club.onmicrosoft.com": "smtp.office365.com 90 true https://login.microsoftonline.com/organizations/oauth2/v2.0/authorize",
		"a@outlook.com":          "smtp-mail.outlook.com 250 true https://login.microsoftonline.com/consumers/oauth2/v2.0/authorize",
		"a@Hotmail.co.uk":        "smtp-mail.outlook.com 250 true https://login.microsoftonline.com/consumers/oauth2/v2.0/authorize",
		"a@gmail.com":            "smtp.gmail.com 400 false ",
		"a@outlook.example.org":  " 400 false ",
	} {
		dir := t.TempDir()
		if _, err := (Draft{Address: address}).Write(dir, time.Now()); err != nil {
			t.Fatal(err)
		}
		f, err := Load(dir) // it still lacks what init asks for
		if f == nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%s %d %t %s", f.SMTP.Host, f.SMTP.PerDay, f.DKIM.TrustServer, f.OAuth.AuthURL); got != want {
			t.Errorf("%s gets %q; want %q", address, got, want)
		}
	}
}

func TestATenantsCapIsOnlyADefault(t *testing.T) {
	for line, want := range map[string]int{"": 90, "per_day = 400": 400} {
		s, err := openText(t, strings.Replace(sample, "example.org", "club.onmicrosoft.com", 1)+line)
		if err != nil || s.Limits.PerDay != want {
			t.Errorf("with %q the cap is %d: %v", line, s.Limits.PerDay, err)
		}
	}
}
