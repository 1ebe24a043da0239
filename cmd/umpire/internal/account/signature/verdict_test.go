package signature

import (
	"testing"
	"time"
)

func TestOnlyTheServersOwnVerdictIsTrusted(t *testing.T) {
	const pass = "dkim=pass header.d=example.org"
	for results, want := range map[string]bool{
		"spf=pass (sender IP is 192.0.2.1)\r\n smtp.mailfrom=example.org; dkim=pass (signature was verified)\r\n header.d=example.org;dmarc=pass": true,
		"mx.example.net; dkim=pass header.i=@mail.example.org header.s=s":                                                                         true,
		"mx; dkim=fail header.d=example.org; dkim=pass header.d=other.example":                                                                    false,
		"mx; dkim=none\r\nAuthentication-Results: mx; " + pass:                                                                                    false,
		`mx; spf=pass smtp.mailfrom="; ` + pass + ` "@other.example`:                                                                              false,
		"mx; spf=pass (a (b); " + pass + " )":                                                                                                     false,
		"mx; " + pass + "\r\nFrom: b@example.org":                                                                                                 false,
	} {
		raw, dns := []byte("Authentication-Results: "+results+"\r\nFrom: a@example.org\r\n\r\nDONE\r\n"), published("")
		if err := dns.VerifyOrTrustServer(raw, "a@example.org", time.Now()); (err == nil) != want {
			t.Errorf("%q gives %v", results, err)
		}
		if dns.Verify(raw, "a@example.org", time.Now()) == nil {
			t.Errorf("%q passes without trust", results)
		}
	}
}
