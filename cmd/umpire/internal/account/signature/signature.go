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
	// lookUpTimeout is for all of one mail's keys, since its game waits meanwhile.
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

var (
	// ErrInvalid ends the error of a mail whose signature does not hold.
	ErrInvalid = errors.New("is not valid")
	// ErrLookUp ends that of one whose signature may hold, once DNS answers.
	ErrLookUp = errors.New("could not be looked up just now")
)

// Verify says, for the player, why a mail lacks a valid signature of the domain
// of from, or of one under the same registration (DMARC's relaxed alignment). A signature
// expires too soon only if it did so before the mail arrived.
// It believes no Authentication-Results, which anyone can write.
func (lookUp LookUp) Verify(raw []byte, from string, arrived time.Time) error {
	if _, ok := readHeader(raw); !ok {
		return errors.New("the mail's header is damaged, or has more than one From")
	}
	domain := domainOf(from)
	ctx, cancel := context.WithTimeout(context.Background(), lookUpTimeout)
	defer cancel()
	lookUpKey := func(name string) ([]string, error) {
		if !aligned(name, domain) {
			return nil, &net.DNSError{Name: name, IsNotFound: true}
		}
		return lookUp(ctx, name)
	}
	// Past the limit there is an error, but the first signatures still count.
	results, _ := dkim.VerifyWithOptions(bytes.NewReader(raw), &dkim.VerifyOptions{MaxVerifications: maxSignatures, LookupTXT: lookUpKey})
	failure := fmt.Errorf("the mail has no DKIM signature of %s", domain)
	for i, result := range results {
		if result == nil || !aligned(result.Domain, domain) {
			continue
		}
		err := result.Err
		if expiry := result.Expiration; err != nil && !arrived.IsZero() && !arrived.After(expiry) && time.Now().After(expiry) {
			err = verifyExpired(raw, i, domain, lookUpKey)
		}
		switch dnsErr, isDNS := errors.AsType[*net.DNSError](err); {
		case err == nil:
			return nil
		case dkim.IsTempFail(err), isDNS && dnsErr.Temporary():
			failure = fmt.Errorf("the DKIM key of %s %w", domain, ErrLookUp)
		default:
			failure = fmt.Errorf("the mail's DKIM signature of %s %w", domain, ErrInvalid)
		}
	}
	return failure
}

// readHeader fails on a second From: a signature covers the last, and the judge reads the first.
func readHeader(raw []byte) (header textproto.MIMEHeader, ok bool) {
	header, _ = textproto.NewReader(bufio.NewReader(bytes.NewReader(raw))).ReadMIMEHeader()
	return header, len(header["From"]) == 1
}

func domainOf(address string) string { return address[strings.LastIndex(address, "@")+1:] }

func aligned(a, b string) bool {
	a, errA := publicsuffix.EffectiveTLDPlusOne(strings.ToLower(a))
	b, errB := publicsuffix.EffectiveTLDPlusOne(strings.ToLower(b))
	return errA == nil && errB == nil && a == b
}
