package game

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/rules"
)

// The topics of the book of rulings, besides rule ids.
const (
	TopicOptions  = "Options"
	TopicPosition = "The position"
	TopicGeneral  = "General"
)

// maxPrecedents bounds how many acts are quoted after a refusal.
const maxPrecedents = 2

// Book is the book of rulings: what the officials have done, oldest first.
type Book []Act

// Act is one entry in the book of rulings.
type Act struct {
	GamemasterRuled
	// Authority names the author without the address. Undone is set if the act
	// changed the position, and the game has since gone back before it. A View
	// fills both in.
	Authority string
	Undone    bool

	secrecy
	// adjusts is set for an ADJUST.
	adjusts bool
	// histories has the game's as the act left it, and then as each repetition did.
	histories []*History
}

// holdsAt reports whether a history leads through the act.
func (a Act) holdsAt(h *History) bool { return slices.ContainsFunc(a.histories, h.continues) }

// Dispute is a player's objection to a ruling.
type Dispute struct {
	DisputeRaised
	Settled bool

	// renumbered has the numbers that overrules have given the ruling since. An abridged
	// game could not work them out.
	renumbered []rules.Number
}

// Proposal is a gamemaster's mail that the players write together. It is replaced,
// never changed, since clones of a game share it.
type Proposal struct {
	ProposalMade
	Number int
	// Event is the log's length when it was made.
	Event  int
	Agreed []string

	// phase was the newest when it was made.
	phase int
}

// Authority names the author of an act, without the address.
func (r *Roster) Authority(author string) string {
	switch {
	case author == ByAgreement:
		return "By agreement, the players"
	case slices.Contains(r.Deputies, author):
		return "A deputy"
	}
	return "The gamemaster"
}

// Citation quotes the act. Refusals and reports both cite it in these words.
func (a Act) Citation() string {
	date := "Before the start"
	if a.Phase > 0 {
		date = fmt.Sprintf("Phase %d", a.Phase)
	}
	line := fmt.Sprintf("%s: %s %s.", date, a.Authority, a.Text)
	if a.Reason != "" {
		line += ` Reason: "` + a.Reason + `"`
	}
	if a.Undone {
		line += " The game has since gone back before this."
	}
	return line
}

// Citations quotes the acts that are filed under a topic or a rule id.
func (b Book) Citations(topic string) []string {
	var cited []string
	for _, act := range b {
		if slices.Contains(act.Topics, topic) {
			cited = append(cited, act.Citation())
		}
	}
	return cited
}

// Precedent quotes the latest acts on a rule, to follow that rule's text or a
// refusal under it. It is empty if there are none.
func (b Book) Precedent(rule string) string {
	cited := b.Citations(rule)
	if len(cited) == 0 {
		return ""
	}
	return " On " + rule + ", this game's book of rulings has: " + strings.Join(cited[max(0, len(cited)-maxPrecedents):], " ")
}
