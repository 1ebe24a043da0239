package letter

import (
	"io"
	"mime"
	"net/mail"
	"regexp"
	"strings"

	"github.com/emersion/go-message/textproto"
	"github.com/samber/lo"
)

const (
	maxAddresses = 100
	// maxField is the longest line that SMTP carries.
	maxField = 998
)

// recipientFields begins with the fields that the delivering server adds, which hold
// the key even when the judge got a blind copy.
var recipientFields = []string{
	"Delivered-To", "X-Original-To", "Envelope-To", "X-Envelope-To", "X-Delivered-To", "To", "Cc", "Bcc", "Resent-To",
}

func headerFields(h textproto.Header) Letter {
	l := Letter{
		From:      lo.FirstOrEmpty(addresses(h.Get("From"))),
		Subject:   headerText(h.Get("Subject")),
		MessageID: lo.FirstOrEmpty(messageIDs(h.Get("Message-Id"))),
		InReplyTo: lo.FirstOrEmpty(messageIDs(h.Get("In-Reply-To"))),
	}
	if references := messageIDs(h.Get("References")); l.InReplyTo == "" && len(references) > 0 {
		l.InReplyTo = references[len(references)-1]
	}
	for _, name := range recipientFields {
		for _, field := range h.Values(name) {
			l.Recipients = append(l.Recipients, addresses(field)...)
		}
	}
	l.Recipients = distinct(l.Recipients)
	return l
}

// distinct keeps the first of each address, up to maxAddresses.
func distinct(list []string) []string {
	var kept []string
	seen := map[string]bool{}
	for _, address := range list {
		if !seen[address] && len(kept) < maxAddresses {
			seen[address] = true
			kept = append(kept, address)
		}
	}
	return kept
}

var wordDecoder = &mime.WordDecoder{CharsetReader: func(label string, r io.Reader) (io.Reader, error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	text, err := decode(data, label)
	return strings.NewReader(text), err
}}

// The standard decoder would believe this label, though the text is usually Windows-1252.
var latin1Word = regexp.MustCompile(`(?i)=\?iso-8859-1\?`)

// headerText decodes a field to one line, as well as it can be decoded.
func headerText(field string) string {
	field = field[:min(len(field), 4*maxField)]
	if text, err := wordDecoder.DecodeHeader(latin1Word.ReplaceAllString(field, "=?windows-1252?")); err == nil {
		field = text
	}
	if text, err := decode([]byte(field), ""); err == nil {
		field = text
	}
	return printable(strings.Join(strings.Fields(field), " "))
}

var (
	addressPattern = regexp.MustCompile(`[\pL\d_][\pL\d._%+'=-]*@[\pL\d-]+(?:\.[\pL\d-]+)*`)
	displayName    = regexp.MustCompile(`"[^"]*"|\([^)]*\)|[^,<>]*<`)
)

// addresses returns the bare addresses of a field, in lower case.
func addresses(field string) []string {
	field = field[:min(len(field), 16*maxField)]
	list, err := (&mail.AddressParser{WordDecoder: wordDecoder}).ParseList(field)
	if err != nil {
		// Names go first, since a name can be made to look like an address.
		return addressesIn(displayName.ReplaceAllString(field, " "))
	}
	var bare []string
	for _, a := range list {
		bare = append(bare, strings.ToLower(a.Address))
	}
	return bare
}

func addressesIn(text string) []string {
	return addressPattern.FindAllString(strings.ToLower(text), maxAddresses)
}

var (
	bracketedID = regexp.MustCompile(`<([!-;=?-~]+)>`)
	bareID      = regexp.MustCompile(`^([!-;=?-~]+@[!-;=?-~]+)$`)
)

func messageIDs(field string) []string {
	matches := bracketedID.FindAllStringSubmatch(field, -1)
	if matches == nil { // Python's library writes a long id as encoded words
		decoded, _ := wordDecoder.DecodeHeader(field)
		matches = bracketedID.FindAllStringSubmatch(decoded, -1)
	}
	if matches == nil {
		matches = bareID.FindAllStringSubmatch(field, 1)
	}
	var ids []string
	for _, m := range matches {
		if len(m[1]) < maxField {
			ids = append(ids, m[1])
		}
	}
	return ids
}
