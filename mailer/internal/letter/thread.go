package letter

import (
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/emersion/go-message/textproto"
)

// thread is what a mail's header tells of the mails before it. Whatever its
// language, the heading of a quotation repeats some of this.
type thread struct {
	// names are those of the sender and the recipients, as words returns them.
	names []string
	// recipients are addresses without their keys.
	recipients []string
	subject    string
}

// judgeName is the name under which the judge sends mail.
const judgeName = " umpire "

func newThread(header textproto.Header, l Letter) thread {
	t := thread{names: []string{judgeName}, subject: l.Subject}
	for _, name := range []string{"From", "To"} {
		field := header.Get(name)
		people, _ := (&mail.AddressParser{WordDecoder: wordDecoder}).ParseList(field[:min(len(field), maxField)])
		for _, person := range people {
			if full := strings.Fields(words(person.Name)); len(full) > 0 {
				t.names = append(t.names, words(person.Name), words(full[0]))
			}
		}
	}
	for _, address := range l.Recipients {
		t.recipients = append(t.recipients, withoutKey(address))
	}
	return t
}

// words is the words of a text in lower case, with a space on both sides of each.
// Scripts that are written without spaces do not run into a Latin name.
func words(text string) string {
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) || unicode.In(r, unicode.Hiragana, unicode.Katakana) }
	return " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), isBreak), " ") + " "
}

var addressKey = regexp.MustCompile(`\+[^@]*`)

func withoutKey(address string) string { return addressKey.ReplaceAllString(address, "") }

// namedIn reports whether a line has the name of someone in the thread.
func (t thread) namedIn(line string) bool {
	line = words(line)
	return slices.ContainsFunc(t.names, func(name string) bool { return strings.Contains(line, name) })
}

func (t thread) isName(text string) bool { return slices.Contains(t.names, words(text)) }

// addressedIn reports whether a line has an address that this mail was sent to.
func (t thread) addressedIn(line string) bool {
	return slices.ContainsFunc(addressesIn(line), func(address string) bool { return slices.Contains(t.recipients, withoutKey(address)) })
}

var gameTag = regexp.MustCompile(`\[[\w-]+\] `)

// isSubject reports whether a text is the subject of an earlier mail of the thread.
func (t thread) isSubject(text string) bool {
	const minLength = 6
	tag := gameTag.FindString(t.subject)
	return len(text) >= minLength && strings.HasSuffix(t.subject, ": "+text) || tag != "" && strings.Contains(text, tag)
}
