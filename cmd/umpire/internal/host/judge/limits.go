package judge

import (
	"fmt"
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/keys"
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
)

// mayAnswer reports whether the decision on a mail may be committed and sent. The
// zero Decision stands for a refusal by the judge itself.
func (t *tx) mayAnswer(from keys.Sender, d adjudicator.Decision) bool {
	overall := t.j.policy.MaxKeylessPerDay
	switch {
	case t.trusted:
		return true
	case from.Proven:
		return t.mayAnswerProven(from, d)
	case t.limits.Allow("keyless hour/"+from.Address, maxKeylessPerHour, time.Hour) &&
		t.limits.Allow("keyless day/"+from.Address, maxKeylessPerDay, day) &&
		(overall == 0 || t.limits.Allow("keyless", overall, day)):
		return true
	}
	t.j.log.Warn("mail ignored: too many without a key", "from", from.Address)
	return false
}

// mayAnswerProven breaks mail loops, and says so once.
func (t *tx) mayAnswerProven(from keys.Sender, d adjudicator.Decision) bool {
	who := from.Game + "/" + t.j.index[from.Game].Stage + "/" + from.Address
	counter, limit, advice := "mails/", maxMails, "Until the next phase, or for a day at most, it will neither answer nor carry out any more."
	if changesNothing(d) {
		counter, limit, advice = "idle/", maxIdleMails, "For a day at most, it will answer only mail that changes something, such as orders."
	} else {
		t.limits.Reset("idle/" + who)
	}
	n := t.limits.Add(counter+who, day)
	if n == limit+1 {
		t.reply(from, Message{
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

func changesNothing(d adjudicator.Decision) bool {
	return len(d.Events)+len(d.Rekey) == 0 && !d.Confirmed &&
		!slices.ContainsFunc(d.Mails, func(m adjudicator.Outgoing) bool { return !m.Receipt || m.Asks != nil })
}

// maySendUnsolicited reports whether a game may send a mail that answers none of
// its recipient's.
func (t *tx) maySendUnsolicited(game string, mail adjudicator.Outgoing) bool {
	to := mail.To
	if t.trusted || t.keys.HasReplied(game, to) || t.limits.Allow("unsolicited/"+to, maxUnsolicitedPerDay, day) ||
		mail.Deadline && t.limits.Allow("prompts/"+to, maxExtraPromptsPerDay, day) {
		return true
	}
	t.j.log.Warn("mail withheld: too many to an address that has not replied", "game", game, "to", to)
	return false
}
