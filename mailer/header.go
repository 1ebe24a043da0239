package mailer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/emersion/go-message/mail"

	"umpire/mailer/internal/letter"
)

const (
	judgeName  = "Umpire"
	maxSubject = 200
	// These keep a word within a header's line (RFC 5322, 2.1.1). Counts in the
	// patterns would do the same, but take megabytes to compile.
	maxLocalPart, maxDomain, maxID = 200, 255, 900
)

var (
	bareAddress = regexp.MustCompile(`^[^\pC\pZ<>()\[\]\\,;:"@]+@[^\pC\pZ<>()\\,;"@]+$`)
	messageID   = regexp.MustCompile(`^[!-;=?-~]+$`)
)

func isBareAddress(address string) bool {
	local, domain, _ := strings.Cut(address, "@")
	return utf8.RuneCountInString(local) <= maxLocalPart && utf8.RuneCountInString(domain) <= maxDomain && bareAddress.MatchString(address)
}

func isMessageID(id string) bool { return len(id) <= maxID && messageID.MatchString(id) }

// headerFields is what the header of each of the judge's mails has. All of it
// may come from a stranger's mail, so none of it reaches the header unchecked.
type headerFields struct {
	from, to, replyTo string
	subject, id       string
	date              time.Time
	// ancestors are the ids of the mails that this one follows, oldest first.
	ancestors []string
}

func (h headerFields) header() (mail.Header, error) {
	var header mail.Header
	for _, field := range []struct{ key, name, address string }{
		{"Reply-To", judgeName, h.replyTo}, {"To", "", h.to}, {"From", judgeName, h.from},
	} {
		if field.key == "Reply-To" && field.address == "" {
			continue
		}
		if !isBareAddress(field.address) {
			// The address is not shown, since it may carry a key.
			return header, fmt.Errorf("the mail's %s is not a bare address", field.key)
		}
		header.SetAddressList(field.key, []*mail.Address{{Name: field.name, Address: field.address}})
	}
	if h.id != "" {
		if !isMessageID(h.id) {
			return header, fmt.Errorf("%q is not a message id", h.id)
		}
		header.SetMessageID(h.id)
	}
	// An ancestor's malformed id costs the threading, not the mail.
	var references []string
	for _, id := range h.ancestors {
		if isMessageID(id) && id != h.id && !slices.Contains(references, id) {
			references = append(references, id)
		}
	}
	if len(references) > 0 {
		header.SetMsgIDList("In-Reply-To", references[len(references)-1:])
	}
	if h.id != "" {
		references = append(references, letter.SparePrefix+h.id)
	}
	header.SetMsgIDList("References", references)
	header.SetDate(h.date)
	header.SetSubject(oneLine(h.subject))
	return header, nil
}

// oneLine makes text fit for a header field. It also breaks up whatever a mail
// program would decode as an encoded word, which could hide a line break.
func oneLine(text string) string {
	fields := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	line := []rune(strings.ReplaceAll(strings.Join(fields, " "), "=?", "= ?"))
	return string(line[:min(len(line), maxSubject)])
}
