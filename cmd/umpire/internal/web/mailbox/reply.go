package mailbox

import (
	"regexp"
	"strings"

	"umpire/templates"
)

var (
	// finalLine is one that plays a turn. It is never in a text that the player has not
	// typed just now, where it could be out of sight.
	finalLine    = regexp.MustCompile(`(?im)^[ \t]*(DONE|CONFIRM)[.! \t]*(\n|$)`)
	ordersWanted = regexp.MustCompile(`YOUR MOVE|NOT FINAL`)
	refusal      = regexp.MustCompile(`\d refused|NOT APPLIED`)
)

// AsksToConfirm reports whether the mail is the judge's question.
func (m *Mail) AsksToConfirm() bool { return asksToConfirm(m.Subject) }

func asksToConfirm(subject string) bool { return strings.Contains(subject, "CONFIRM") }

// AsksForOrders reports whether DONE is a reply to the mail.
func (m *Mail) AsksForOrders() bool {
	return !m.AsksToConfirm() && (ordersWanted.MatchString(m.Subject) || strings.Contains(m.Text, "\nDONE\n"+templates.FormEnd))
}

// SuggestReply begins a reply: with the text that the mail refuses, or else with its order form.
func (p *Program) SuggestReply(m *Mail) (text string, refused bool) {
	if s, ok := p.sent.Get(m.InReplyTo); ok && refusal.MatchString(m.Subject) {
		text, refused = s.typed, true
	} else if !m.AsksToConfirm() {
		_, text, _ = strings.Cut(m.Text, "\n"+templates.FormStart+"\n")
		text, _, _ = strings.Cut(text, templates.FormEnd)
	}
	return strings.TrimSpace(finalLine.ReplaceAllString(text, "")), refused
}
