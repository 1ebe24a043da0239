// Package signature signs the judge's mail and checks the players', by DKIM.
package signature

import (
	"bufio"
	"bytes"
	"context"
	"crypto"
	"crypto/ed25519"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/textproto"
	"strings"
	"time"

	"github.com/emersion/go-msgauth/dkim"
	"golang.org/x/net/publicsuffix"
)

const (
	maxSignatures = 5
	// lookUpTimeout is for all of one mail's keys, since the inbox waits meanwhile.
	lookUpTimeout = 10 * time.Second
)

// signedHeaders lists the header fields that a signature covers. Reply-To has the key.
var signedHeaders = []string{
	"From", "To", "Reply-To", "Subject", "Date", "Message-ID", "In-Reply-To", "References", "MIME-Version", "Content-Type",
}

// Signer signs for one domain. The zero Signer leaves mail as it is.
type Signer struct {
	Domain, Selector string
	Key              crypto.Signer
}

// Sign returns the mail with its signature.
func (s Signer) Sign(raw []byte) ([]byte, error) {
	if s.Key == nil {
		return raw, nil
	}
	var out bytes.Buffer
	err := dkim.Sign(&out, bytes.NewReader(raw), &dkim.SignOptions{
		Domain: s.Domain, Selector: s.Selector, Signer: s.Key, HeaderKeys: signedHeaders,
		HeaderCanonicalization: dkim.CanonicalizationRelaxed, BodyCanonicalization: dkim.CanonicalizationRelaxed,
	})
	return out.Bytes(), err
}

// ParseKey reads an RSA or Ed25519 private key in PEM.
func ParseKey(text []byte) (crypto.Signer, error) {
	if block, _ := pem.Decode(text); block != nil {
		if key, err := x509.ParsePKCS1PrivateKey(block.Bytes); err == nil {
			return key, nil
		}
		switch key, _ := x509.ParsePKCS8PrivateKey(block.Bytes); key := key.(type) {
		case *rsa.PrivateKey:
			return key, nil
		case ed25519.PrivateKey:
			return key, nil
		}
	}
	return nil, errors.New("it is not an RSA or Ed25519 private key in PEM, without a passphrase")
}

// LookUp returns a name's TXT records, as net.Resolver.LookupTXT does.
type LookUp func(ctx context.Context, name string) ([]string, error)

// Verify says, for the player, why a mail lacks a valid signature of the domain
// of from, or of one under the same registration (DMARC's relaxed alignment).
// It believes no Authentication-Results, which anyone can write.
func (lookUp LookUp) Verify(raw []byte, from string) error {
	// A signature covers the last From, and the judge reads the first.
	if header, _ := textproto.NewReader(bufio.NewReader(bytes.NewReader(raw))).ReadMIMEHeader(); len(header["From"]) != 1 {
		return errors.New("the mail's header is damaged, or has more than one From")
	}
	domain := from[strings.LastIndex(from, "@")+1:]
	ctx, cancel := context.WithTimeout(context.Background(), lookUpTimeout)
	defer cancel()
	// Past the limit there is an error, but the first signatures still count.
	results, _ := dkim.VerifyWithOptions(bytes.NewReader(raw), &dkim.VerifyOptions{
		MaxVerifications: maxSignatures,
		LookupTXT: func(name string) ([]string, error) {
			if !aligned(name, domain) {
				return nil, &net.DNSError{Name: name, IsNotFound: true}
			}
			return lookUp(ctx, name)
		},
	})
	failure := fmt.Errorf("the mail has no DKIM signature of %s", domain)
	for _, result := range results {
		switch {
		case result == nil || !aligned(result.Domain, domain):
		case result.Err == nil:
			return nil
		case dkim.IsTempFail(result.Err):
			failure = fmt.Errorf("the DKIM key of %s could not be looked up just now", domain)
		default:
			failure = fmt.Errorf("the mail's DKIM signature of %s is not valid", domain)
		}
	}
	return failure
}

func aligned(a, b string) bool {
	a, errA := publicsuffix.EffectiveTLDPlusOne(strings.ToLower(a))
	b, errB := publicsuffix.EffectiveTLDPlusOne(strings.ToLower(b))
	return errA == nil && errB == nil && a == b
}
