package judge

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/message"
	"umpire/cmd/umpire/internal/host/ratelimit"
)

// The rate limits on what the judge sends to one address.
const (
	// These bound the answers to mail without a key, so that a forger cannot use
	// the judge to flood someone.
	maxKeylessPerHour = 20
	maxKeylessPerDay  = 40

	// maxUnsolicitedPerDay bounds the mail from games in which an address has never
	// used its key. SEAT, DEPUTY and ADDRESS can name anyone.
	maxUnsolicitedPerDay = 30
	// maxExtraPromptsPerDay more may tell it to act, so that a player who has only
	// been waiting for a first turn in a fast game does not miss it.
	maxExtraPromptsPerDay = 10

	// An auto-responder may answer each receipt, key and all. These count one
	// person's mails in one day and one phase, so no real play reaches them. After
	// maxIdleMails in a row, a mail that changes nothing gets no answer.
	maxIdleMails = 50
	maxMails     = 200

	// An auto-responder that lacks the headers of one writes prose, mostly the same
	// each time, and may take hours over it. These count one person's letters of prose in
	// one phase: those of the same text, and all that change nothing.
	maxSameProse = 4
	maxIdleProse = 50
	prosePeriod  = 30 * day
)

// mayAnswer reports whether the decision on a mail may be committed and sent. The
// zero Decision stands for a refusal by the judge itself.
func (t *tx) mayAnswer(from keys.Sender, d adjudicator.Decision) bool {
	switch {
	case t.trusted:
		return true
	case from.Proven:
		return t.mayAnswerProven(from, d)
	case from.HadKey && t.limits.Allow(ratelimit.Daily("had key/"+from.Game+"/"+from.Address, maxMails)): // forgers with no key cannot use this up
		return true
	case t.limits.Allow(t.keylessQuotas(from)...):
		return true
	}
	t.j.log.Warn("mail ignored: too many without a key", "from", from.Address)
	return false
}

// mayAnswerProven breaks mail loops, and says so once.
func (t *tx) mayAnswerProven(from keys.Sender, d adjudicator.Decision) bool {
	who := from.Game + "/" + t.j.index[from.Game].Stage + "/" + from.Address
	counter, limit, advice := "mails/", maxMails, "Until the next phase, or for a day at most, it will neither answer nor carry out any more. "+
		"If you did not send them, someone has your key: reply NEW KEY."
	switch {
	case changesNothing(d):
		counter, limit, advice = "idle/", maxIdleMails, "For a day at most, it will answer only mail that changes something, such as orders."
	case slices.Contains(d.Rekey, from.Address): // a thief must not lock the owner out by using the count up
		counter = "new key/"
		t.limits.Reset("mails/" + who)
		fallthrough
	default:
		t.limits.Reset("idle/" + who)
	}
	n := t.limits.Add(counter+who, day)
	if n == limit+1 {
		t.reply(from, message.Message{
			Subject: "Umpire: NOT APPLIED, too many mails",
			Alert:   fmt.Sprintf("After %d such mails from you, the judge suspects that a machine is answering it.", limit),
			Advice:  advice,
		})
	}
	if n > limit {
		t.j.log.Warn("mail ignored: it looks like a loop", "game", from.Game, "from", from.Address)
	}
	return n <= limit
}

// mayAnswerProse ends an exchange with an auto-responder long before mayAnswer
// would, and says so once. It never stops a mail with an order or a command.
func (t *tx) mayAnswerProse(from keys.Sender, lines []adjudicator.Line, d adjudicator.Decision) bool {
	if t.trusted || !d.Prose {
		return true
	}
	// A forger must not use up the count of the real sender.
	who := fmt.Sprintf("%s/%d/%s/%t", from.Game, t.j.index[from.Game].Phase, from.Address, from.Proven)
	excess := t.limits.Add(fmt.Sprintf("same prose/%s/%x", who, sha256.Sum256(fmt.Append(nil, lines))), prosePeriod) - maxSameProse
	if excess <= 0 && len(d.Events) == 0 {
		excess = t.limits.Add("idle prose/"+who, prosePeriod) - maxIdleProse
	}
	if excess == 1 {
		t.reply(from, message.Message{
			Subject: "Umpire: NOT APPLIED, too many mails",
			Alert:   "After several such mails from you, the judge suspects that a machine is answering it.",
			Advice:  "Until the next phase it will not answer another like this one. A mail with an order, or a command such as STATUS, is still read.",
		})
	}
	if excess > 0 {
		t.j.log.Warn("mail ignored: it looks like an automatic reply", "game", from.Game, "from", from.Address)
	}
	return excess <= 0
}

func changesNothing(d adjudicator.Decision) bool {
	return len(d.Events)+len(d.Rekey)+len(d.Dropped) == 0 && !d.Confirmed && !d.SkipsMail &&
		!slices.ContainsFunc(d.Mails, func(m adjudicator.Outgoing) bool { return !m.Receipt || m.Asks != nil })
}

// maySendUnsolicited reports whether a game may send a mail that answers none of
// its recipient's.
func (t *tx) maySendUnsolicited(game string, mail adjudicator.Outgoing) bool {
	to := mail.To
	if t.trusted || t.keys.HasReplied(game, to) || t.limits.Allow(ratelimit.Daily("unsolicited/"+to, maxUnsolicitedPerDay)) ||
		mail.Deadline && t.limits.Allow(ratelimit.Daily("prompts/"+to, maxExtraPromptsPerDay)) {
		return true
	}
	t.j.log.Warn("mail withheld: too many to an address that has not replied", "game", game, "to", to)
	return false
}
