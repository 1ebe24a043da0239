package judge

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"umpire/adjudicator"
)

const day = 24 * time.Hour

const (
	// answersToStrangers is how many mails without a key one address is answered
	// in an hour. It stops a forger from using the judge to flood someone.
	answersToStrangers     = 20
	answersToStrangersADay = 40

	// unaskedADay is how much mail an address gets from the games in which it has
	// never used its key. SEAT, DEPUTY and ADDRESS can name anyone.
	unaskedADay = 30
	// summonsADay more may tell it to act, so that a player who has only been
	// waiting for a first turn in a brisk game does not miss it.
	summonsADay = 10

	// A robot may answer each receipt, key and all. These count one person's
	// mails in one day and one phase, so that no pace of real play reaches them.
	// Past idleLetters in a row, a mail that changes nothing gets no answer.
	idleLetters = 50
	allLetters  = 200
)

// caps counts what may happen only so often. A restart forgets the counts.
type caps map[string]tally

type tally struct {
	count int
	until time.Time
}

// count adds one, and returns how many there have been in the period. It stands
// only if the entry does, or a mail that is tried again would use up its cap.
func (e *entry) count(what string, period time.Duration) int {
	t, counted := e.counted[what]
	if !counted {
		t = e.j.caps[what]
	}
	if !t.until.After(e.now) {
		t = tally{until: e.now.Add(period)}
	}
	t.count++
	e.counted[what] = t
	return t.count
}

func (e *entry) allow(what string, most int, period time.Duration) bool {
	return e.count(what, period) <= most
}

func (c caps) sweep(now time.Time) {
	maps.DeleteFunc(c, func(_ string, t tally) bool { return !t.until.After(now) })
}

// admit reports whether what came of a letter may stand and be sent. The zero
// Decision stands for a refusal in the judge's own words.
func (e *entry) admit(from sender, d adjudicator.Decision) bool {
	j := e.j
	switch {
	case e.vouched:
		return true
	case from.proven:
		return e.admitProven(from, d)
	case e.allow("answers/"+from.address, answersToStrangers, time.Hour) &&
		e.allow("answers a day/"+from.address, answersToStrangersADay, day) &&
		(j.policy.StrangersADay == 0 || e.allow("strangers", j.policy.StrangersADay, day)):
		return true
	}
	j.log.Warn("mail ignored: too many without a key", "from", from.address)
	return false
}

func (e *entry) admitProven(from sender, d adjudicator.Decision) bool {
	j := e.j
	who := from.game + "/" + j.index[from.game].Stage + "/" + from.address
	what, most, advice := "letters/", allLetters, "Until the next phase, or for a day at most, it will neither answer nor carry out any more."
	if isIdle(d) {
		what, most, advice = "idle/", idleLetters, "For a day at most, it will answer only mail that changes something, such as orders."
	} else {
		e.counted["idle/"+who] = tally{}
	}
	n := e.count(what+who, day)
	if n == most+1 {
		e.tell(from, "Umpire: NOT APPLIED, too many mails",
			fmt.Sprintf("After %d such mails from you, the judge suspects that a machine is answering it.", most), advice)
	}
	if n > most {
		j.log.Warn("mail ignored: it looks like a loop", "game", from.game, "from", from.address)
	}
	return n <= most
}

func isIdle(d adjudicator.Decision) bool {
	return len(d.Events)+len(d.Rekey) == 0 && !d.Confirmed &&
		!slices.ContainsFunc(d.Mails, func(m adjudicator.Outgoing) bool { return !m.Receipt || m.Asks != nil })
}

// mayWrite reports whether a game may send a mail that answers none of its
// reader's.
func (e *entry) mayWrite(game string, mail adjudicator.Outgoing) bool {
	to := mail.To
	if e.vouched || e.person(game, to).Willing || e.allow("unasked/"+to, unaskedADay, day) ||
		mail.Deadline && e.allow("summons/"+to, summonsADay, day) {
		return true
	}
	e.j.log.Warn("mail withheld: too many to an address that has not replied", "game", game, "to", to)
	return false
}
