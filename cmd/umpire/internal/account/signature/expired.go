package signature

import (
	"bufio"
	"bytes"
	"crypto"
	"crypto/ed25519"
	"crypto/rsa"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/emersion/go-message/textproto"
)

// Package dkim compares a signature's expiry with the present, has no way to be given
// another time, and checks nothing more once it has passed. RFC 6376, 3.5 wants the
// time of receipt. So this file finishes the check of a signature that has expired
// while its mail lay in the inbox.

const minRSABits = 1024 // RFC 8301, 3.2

var (
	errMismatch = errors.New("the signature does not match")
	// signatureValue is the b= tag's, which the signature cannot cover.
	signatureValue = regexp.MustCompile(`([:;]\s*b\s*=)[^;]*`)
)

// verifyExpired checks the mail's signature of that number, whatever its expiry (RFC 6376, 6.1).
func verifyExpired(raw []byte, number int, domain string, lookUp func(string) ([]string, error)) error {
	fields, err := readFields(raw)
	if err != nil || number >= len(fields["dkim-signature"]) {
		return errMismatch
	}
	field := fields["dkim-signature"][number]
	_, value, _ := strings.Cut(field, ":")
	tags := parseTags(value)
	_, partial := tags["l"] // anything could follow the part that is signed
	if partial || !aligned(tags["d"], domain) || !slices.Contains(strings.Split(strings.ToLower(tags["h"]), ":"), "from") {
		return errMismatch
	}
	records, err := lookUp(tags["s"] + "._domainkey." + tags["d"])
	if err != nil {
		return err
	}

	headerForm, bodyForm, _ := strings.Cut(tags["c"], "/")
	var signed strings.Builder
	for name := range strings.SplitSeq(strings.ToLower(tags["h"]), ":") {
		if left := len(fields[name]); left > 0 { // from the bottom up, each once
			signed.WriteString(canonicalField(fields[name][left-1], headerForm == "relaxed"))
			fields[name] = fields[name][:left-1]
		}
	}
	signed.WriteString(strings.TrimSuffix(canonicalField(signatureValue.ReplaceAllString(field, "$1"), headerForm == "relaxed"), "\r\n"))
	if len(records) != 1 || !keySigned(parseTags(records[0]), tags, sha256.Sum256([]byte(signed.String()))) {
		return errMismatch
	}
	if hash := bodyHash(raw, bodyForm == "relaxed"); base64.StdEncoding.EncodeToString(hash[:]) != tags["bh"] {
		return errMismatch
	}
	return nil
}

// keySigned reports whether a published key is fit for a signature, and made it (RFC 6376, 3.6.1).
func keySigned(key, signature map[string]string, digest [sha256.Size]byte) bool {
	allows := func(tag string, wanted ...string) bool {
		list, limited := key[tag]
		return !limited || slices.ContainsFunc(strings.Split(list, ":"), func(item string) bool { return slices.Contains(wanted, item) })
	}
	public, errKey := base64.StdEncoding.DecodeString(key["p"])
	value, errValue := base64.StdEncoding.DecodeString(signature["b"])
	switch {
	case errKey != nil || errValue != nil || !allows("v", "DKIM1") || !allows("h", "sha256") || !allows("s", "email", "*"):
		return false
	case signature["a"] == "ed25519-sha256" && key["k"] == "ed25519":
		return len(public) == ed25519.PublicKeySize && ed25519.Verify(public, digest[:], value)
	case signature["a"] == "rsa-sha256" && allows("k", "rsa"):
		parsed, err := x509.ParsePKIXPublicKey(public)
		if err != nil { // both forms are published
			parsed, err = x509.ParsePKCS1PublicKey(public)
		}
		rsaKey, isRSA := parsed.(*rsa.PublicKey)
		return err == nil && isRSA && rsaKey.N.BitLen() >= minRSABits && rsa.VerifyPKCS1v15(rsaKey, crypto.SHA256, digest[:], value) == nil
	}
	return false
}

// readFields returns a header's fields as they were written, by their names in lower case.
func readFields(raw []byte) (map[string][]string, error) {
	header, err := textproto.ReadHeader(bufio.NewReader(bytes.NewReader(raw)))
	fields := map[string][]string{}
	for each := header.Fields(); err == nil && each.Next(); {
		var field []byte
		field, err = each.Raw()
		name := strings.ToLower(each.Key())
		fields[name] = append(fields[name], string(field))
	}
	return fields, err
}

func parseTags(list string) map[string]string {
	tags := map[string]string{}
	for tag := range strings.SplitSeq(strings.Join(strings.Fields(list), ""), ";") {
		name, value, _ := strings.Cut(tag, "=")
		tags[name] = value
	}
	return tags
}
