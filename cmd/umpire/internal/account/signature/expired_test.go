package signature

import (
	"context"
	"crypto"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-msgauth/dkim"
	"github.com/samber/lo"
)

func published(record string) LookUp {
	return func(context.Context, string) ([]string, error) { return []string{record}, nil }
}

// Package dkim is the oracle: a change must break a signature that has expired since
// its mail arrived just if it breaks one that has not.
func TestASignatureExpiresOnlyBeforeItsMailArrives(t *testing.T) {
	public, edKey := lo.Must2(ed25519.GenerateKey(nil))
	rsaKey, encode := lo.Must(rsa.GenerateKey(rand.Reader, minRSABits)), base64.StdEncoding.EncodeToString
	for record, key := range map[string]crypto.Signer{
		"v=DKIM1; k=ed25519; p=" + encode(public):                           edKey,
		"p=" + encode(lo.Must(x509.MarshalPKIXPublicKey(rsaKey.Public()))):  rsaKey,
		"k=rsa; p=" + encode(x509.MarshalPKCS1PublicKey(&rsaKey.PublicKey)): rsaKey,
	} {
		for _, form := range []dkim.Canonicalization{dkim.CanonicalizationSimple, dkim.CanonicalizationRelaxed} {
			for _, body := range []string{"", " MOVE  1 Tank\t \r\n\r\nDONE\r\n\r\n"} {
				checkExpiry(t, record, key, form, body)
			}
		}
	}
}

func checkExpiry(t *testing.T, record string, key crypto.Signer, form dkim.Canonicalization, body string) {
	t.Helper()
	const (
		from   = "a@example.org"
		header = "From: " + from + "\r\nTo:  judge@example.org,\r\n\tb@example.org \r\nX-Twice: 1\r\nX-Twice: 2\r\n\r\n"
	)
	now := time.Now()
	expiry := now.Add(-time.Hour)
	sign := func(expiry time.Time) string {
		var out strings.Builder
		lo.Must0(dkim.Sign(&out, strings.NewReader(header+body), &dkim.SignOptions{
			Domain: "example.org", Selector: "s", Signer: key, Expiration: expiry,
			HeaderKeys: []string{"From", "To", "X-Twice", "Subject"}, HeaderCanonicalization: form, BodyCanonicalization: form,
		}))
		return out.String()
	}
	dns, old, fresh := published(record), sign(expiry), sign(now.Add(time.Hour))
	if err := dns.Verify([]byte(old), from, expiry.Add(-time.Minute)); err != nil {
		t.Errorf("%.12s, %s, %q arrived in time: %v", record, form, body, err)
	}
	if dns.Verify([]byte(old), from, expiry.Add(time.Minute)) == nil {
		t.Errorf("%.12s, %s, %q arrived too late, and passed", record, form, body)
	}
	for _, change := range [][2]string{
		{"DONE", "RESIGN"}, {"MOVE  ", "MOVE "}, {" MOVE", "MOVE"}, {"2\r\n\r\n", "2\r\n\r\nRESIGN\r\n"}, {"DONE\r\n", "DONE\r\n\r\n"},
		{"judge@", "other@"}, {"To:  ", "TO: "}, {"Twice: 1", "Twice: 3"}, {"Twice: 2", "Twice: 3"}, {"From: a", "Subject: new\r\nFrom: a"},
		{"v=1;", "v=1; l=0;"}, {"DKIM-Signature:", "DKIM-Signature: v=1; d=other.example\r\nDKIM-Signature:"},
	} {
		got := dns.Verify([]byte(strings.Replace(old, change[0], change[1], 1)), from, expiry.Add(-time.Minute))
		if want := dns.Verify([]byte(strings.Replace(fresh, change[0], change[1], 1)), from, now); (got == nil) != (want == nil) {
			t.Errorf("%.12s, %s, %q with %q: got %v, want %v", record, form, body, change, got, want)
		}
	}
	for _, unfit := range []string{"p=", record + "; h=sha1", record + "; s=other", "k=ed25519; p=" + base64.StdEncoding.EncodeToString(make([]byte, 32))} {
		if published(unfit).Verify([]byte(old), from, expiry.Add(-time.Minute)) == nil {
			t.Errorf("the key %q passed", unfit)
		}
	}
}
