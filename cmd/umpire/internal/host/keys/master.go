// Package keys authenticates players.
//
// A From line proves nothing. What proves a sender is the key in the address
// that they reply to, since the judge sent it to their registered address only.
// Where no address can carry one, it is in the Message-ID that they answer.
//
// A ticket is a key that also holds a request until CONFIRM, and expires. Each
// request has its own, so a forger cannot get a request of theirs carried out by
// a CONFIRM that was meant for another.
package keys

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// Encoding is base 32 in lower case, which any address or Message-ID can hold.
var Encoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

var keyPattern = regexp.MustCompile(`\b[a-z2-7]{24}\b`)

// Master is a data folder's secret. Keys are derived from it, and not drawn at
// random, so that a restored backup issues the same ones again.
type Master []byte

// MAC returns the HMAC-SHA256 of a formatted label.
func (m Master) MAC(format string, args ...any) []byte {
	mac := hmac.New(sha256.New, m)
	fmt.Fprintf(mac, format, args...)
	return mac.Sum(nil)
}

// Derive returns, in the form of a key, 120 bits that nobody can guess without m.
func (m Master) Derive(format string, args ...any) string {
	return Encoding.EncodeToString(m.MAC(format, args...)[:15])
}

const keyLength = 24

// FindAll returns every word of a text that has the form of a key.
func FindAll(text string) (found []string) {
	// The pattern is slow to find nothing, and a mail may have megabytes.
	endsWord := func(r rune) bool {
		return r > unicode.MaxASCII || r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}
	for word := range strings.FieldsFuncSeq(text, endsWord) {
		if len(word) == keyLength && keyPattern.MatchString(word) {
			found = append(found, word)
		}
	}
	return found
}

// Redact makes a server's error fit for the log and the gamemaster. It may
// repeat a mail's reply address or its Message-ID.
func Redact(text string) string { return keyPattern.ReplaceAllString(text, "KEY") }
