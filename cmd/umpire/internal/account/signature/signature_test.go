package signature

import (
	"context"
	"crypto/ed25519"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"net"
	"strings"
	"testing"
	"time"
)

func TestVerify(t *testing.T) {
	public, private, _ := ed25519.GenerateKey(nil)
	der, _ := x509.MarshalPKCS8PrivateKey(private)
	key, err := ParseKey(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der}))
	if err != nil {
		t.Fatal(err)
	}
	sign := func(mail string, domains ...string) string {
		for _, domain := range domains {
			raw, err := Signer{Domain: domain, Selector: "s", Key: key}.Sign([]byte(mail))
			if mail = string(raw); err != nil {
				t.Fatal(err)
			}
		}
		return mail
	}
	dns := LookUp(func(_ context.Context, name string) ([]string, error) {
		if !strings.HasSuffix(name, ".example.co.uk") {
			t.Errorf("%s was looked up", name)
		}
		if strings.Contains(name, ".down.") {
			return nil, &net.DNSError{IsTemporary: true}
		}
		return []string{"v=DKIM1; k=ed25519; p=" + base64.StdEncoding.EncodeToString(public)}, nil
	})
	const mail, own = "From: a@example.co.uk\r\nAuthentication-Results: mx; dkim=pass\r\n\r\nDONE\r\n", "example.co.uk"
	for i, c := range []struct{ raw, want string }{
		{sign(mail, own), "<nil>"},
		{sign(mail, "mail."+own, "evil.co.uk"), "<nil>"},
		{mail, "no DKIM signature"},
		{sign(mail, "evil.co.uk", "co.uk"), "no DKIM signature"},
		{sign(mail, own, "a.test", "b.test", "c.test", "d.test", "e.test"), "no DKIM signature"},
		{sign(mail, own) + "RESIGN\r\n", "not valid"},
		{"From: b@example.co.uk\r\n" + sign(mail, own), "more than one From"},
		{sign(mail, "down."+own), "just now"},
	} {
		if got := fmt.Sprint(dns.Verify([]byte(c.raw), "a@"+own, time.Now())); !strings.Contains(got, c.want) {
			t.Errorf("case %d: got %s, want %s", i, got, c.want)
		}
	}
}
