package letter

import (
	"regexp"
	"strings"
)

// role is what a mail program says of an element, by its id, class or name.
type role uint8

const (
	plainRole role = iota
	// historyStart has an earlier mail below it, without any quote marks.
	historyStart
	// historyHolder has such a mail inside it.
	historyHolder
	// possibleQuote has a name that only suggests as much.
	possibleQuote
	signatureHolder
)

var (
	// These are the names of Outlook, Zimbra and Zoho.
	historyStarts = wordSet("divrplyfwdmsg outlookmessageheader stopspelling zwchr zmail_extra_hr")
	// These are of Outlook, Yahoo, Thunderbird and Spark.
	historyHolders = wordSet("olk_src_body_section mail-editor-reference-message-container ms-outlook-mobile-reference-message " +
		"yahoo_quoted moz-forward-container messagereplysection")
	quoteName = regexp.MustCompile(`quot|original|forward|previous|history|replied|reply.?(section|container|header)`)
)

// roleOf takes an element's names in lower case, with spaces between them.
func roleOf(names string) role {
	found := plainRole
	for name := range strings.FieldsSeq(names) {
		switch {
		case historyStarts[name]:
			return historyStart
		case historyHolders[name]:
			return historyHolder
		// Apple Mail gives its name for a signature to typed lines as well.
		case strings.Contains(name, "signature") && name != "applemailsignature":
			found = signatureHolder
		case quoteName.MatchString(name):
			found = possibleQuote
		}
	}
	return found
}
