package letter

import (
	"bufio"
	"bytes"
	"mime"
	"net/mail"
	"regexp"
	"slices"
	"strings"

	"github.com/emersion/go-message/textproto"
	"github.com/jhillyerd/enmime/v2"
	"github.com/samber/lo"
	"golang.org/x/net/html/charset"
)

const (
	maxAddresses = 100
	// maxField is the longest line that SMTP carries.
	maxField = 998
)

var (
	// deliveryFields are added by the delivering server, and hold the key even when
	// the judge got a blind copy.
	deliveryFields  = []string{"Delivered-To", "X-Original-To", "Envelope-To", "X-Envelope-To", "X-Delivered-To"}
	addresseeFields = []string{"To", "Cc", "Bcc", "Resent-To", "Resent-Cc"}
)

var (
	mboxLine = regexp.MustCompile(`^>?From +[^ :]`)
	// bodyLine is a last line of a header that is no field, nor likely the rest of one.
	bodyLine = regexp.MustCompile(`^[^\s:<>@=;][^:<>@=;]*$`)
)

// Header returns the header of a mail with the blank line that ends it, or
// as much of it as the limit on headers allows.
func Header(raw []byte) []byte {
	raw = raw[:min(len(raw), maxHeader)]
	end := 0
	for line := range bytes.Lines(raw) {
		end += len(line)
		if len(bytes.TrimRight(line, "\r\n")) == 0 {
			break
		}
	}
	return raw[:end]
}

// readHeader returns as much of the header as could be read, even with an error,
// and the body.
func readHeader(file []byte) (header textproto.Header, body []byte, err error) {
	raw := bytes.TrimPrefix(file, []byte("\ufeff"))
	if mboxLine.Match(raw) {
		_, raw, _ = bytes.Cut(raw, []byte("\n"))
	}
	head := Header(raw)
	fields, err := enmime.ReadHeader(bufio.NewReader(bytes.NewReader(head)), ignoreFaults{})
	header = textproto.HeaderFromMap(fields)
	lines := bytes.TrimRight(head, "\r\n")
	switch {
	case len(file) > MaxSize:
		return header, nil, ErrTooLarge
	case len(head) == maxHeader:
		return header, nil, errLongHeader
	// An order with no blank line above it would be lost in the last field.
	case err != nil, bodyLine.Match(lines[bytes.LastIndexByte(lines, '\n')+1:]):
		return header, nil, errHeader
	}
	return header, raw[len(head):], nil
}

// ignoreFaults discards the library's notes on the fields that it has mended.
type ignoreFaults struct{}

func (ignoreFaults) AddError(string, string, ...any)   {}
func (ignoreFaults) AddWarning(string, string, ...any) {}

func headerFields(h textproto.Header) Letter {
	l := Letter{
		From:      lo.FirstOrEmpty(addresses(h.Get("From"))),
		Subject:   headerText(h.Get("Subject")),
		MessageID: lo.FirstOrEmpty(messageIDs(h.Get("Message-Id"))),
		InReplyTo: lo.FirstOrEmpty(messageIDs(h.Get("In-Reply-To"))),
	}
	l.InReplyTo = answeredID(l.InReplyTo, messageIDs(h.Get("References")))
	l.DeliveredTo, l.Addressees = addressesOf(h, deliveryFields), addressesOf(h, addresseeFields)
	l.Recipients = distinct(slices.Concat(l.DeliveredTo, l.Addressees))
	return l
}

// SparePrefix marks the copy of a mail's own id with which the judge ends References,
// as some servers replace the Message-ID. Without it, the mail would be its own ancestor.
const SparePrefix = "umpire-id."

// answeredID is the id that its writer gave to the mail which is answered. A reply's
// References are that mail's, and then its id as delivered (RFC 5322, 3.6.4). A spare
// id further back belongs to an earlier mail.
func answeredID(inReplyTo string, references []string) string {
	if inReplyTo == "" {
		inReplyTo = lo.LastOrEmpty(references)
	}
	if n := len(references); n > 0 && references[n-1] == inReplyTo {
		if id, ok := strings.CutPrefix(lo.LastOrEmpty(references[:n-1]), SparePrefix); ok {
			return id
		}
	}
	return inReplyTo
}

func addressesOf(h textproto.Header, names []string) (list []string) {
	for _, name := range names {
		for _, field := range h.Values(name) {
			list = append(list, addresses(field)...)
		}
	}
	return distinct(list)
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

var wordDecoder = &mime.WordDecoder{CharsetReader: charset.NewReaderLabel}

// The standard decoder would believe this label, though the text is usually Windows-1252.
var latin1Word = regexp.MustCompile(`(?i)=\?iso-8859-1\?`)

// headerText decodes a field to one line, as well as it can be decoded.
func headerText(field string) string {
	field = field[:min(len(field), 4*maxField)]
	if text, err := wordDecoder.DecodeHeader(latin1Word.ReplaceAllString(field, "=?windows-1252?")); err == nil {
		field = text
	}
	return printable(collapseSpaces(toUTF8([]byte(field))))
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
	// An id has no spaces, but some programs fold a line in the middle of one.
	matches := bracketedID.FindAllStringSubmatch(strings.ReplaceAll(field, " ", ""), -1)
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
