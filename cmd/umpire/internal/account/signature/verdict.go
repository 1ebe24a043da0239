package signature

import (
	"regexp"
	"strings"
	"time"
)

// asides are comments and quoted strings, in which a server may repeat a sender's words.
var asides = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\((?:[^()\\]|\\.)*\)`)

// VerifyOrTrustServer is Verify for a server that rewrites mail after it has checked the
// signatures. It also believes that server's verdict.
func (lookUp LookUp) VerifyOrTrustServer(raw []byte, from string, arrived time.Time) error {
	if ServerPassed(raw, from) {
		return nil
	}
	return lookUp.Verify(raw, from, arrived)
}

// ServerPassed reports whether the topmost Authentication-Results (RFC 8601) says that the
// domain of from had signed the mail. That is worth something only if the server puts its
// own above any that the sender wrote. Microsoft's names no server, which package authres refuses.
func ServerPassed(raw []byte, from string) bool {
	header, ok := readHeader(raw)
	results := asides.ReplaceAllString(strings.ToLower(header.Get("Authentication-Results")), " ")
	if !ok || strings.ContainsAny(results, `()"`) {
		return false
	}
	for result := range strings.SplitSeq(results, ";") {
		words := strings.Fields(result)
		if len(words) == 0 || words[0] != "dkim=pass" {
			continue
		}
		for _, word := range words[1:] {
			name, signer, _ := strings.Cut(word, "=")
			if (name == "header.d" || name == "header.i") && aligned(domainOf(signer), domainOf(from)) {
				return true
			}
		}
	}
	return false
}
