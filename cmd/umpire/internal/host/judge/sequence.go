package judge

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/doubt"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/unread"
)

// One person's mails to a game are carried out in the order of their arrival, also when
// the server withholds one. Package unread has the rules.

const (
	// maxWaitingMails bounds one person's mails behind a withheld one.
	maxWaitingMails = 50
	maxLinesQuoted  = 200
)

// judged is what a game has made of the mail in hand, and whose that is.
type judged struct {
	from keys.Sender
	verdict
}

// withheldBefore lists the sender's earlier mails to the game that the server withholds.
func (t *tx) withheldBefore(in incoming, from keys.Sender) []unread.Mail {
	this, _ := t.recordOf(in.arrival)
	return lo.Filter(t.j.unreadInOrder(), func(u unread.Mail, _ int) bool {
		return from.Proven && !u.Waiting && u.IsFrom(from.Game, from.Address) && u.Precedes(this)
	})
}

// awaitsMail reports whether another mail must be read before this one can end its phase.
// A restore follows the old judge instead, and reports what it cannot read.
func (t *tx) awaitsMail(in incoming, from keys.Sender) bool {
	this, _ := t.recordOf(in.arrival)
	game := t.j.index[from.Game]
	return t.j.history == nil && slices.ContainsFunc(t.j.unreadInOrder(), func(u unread.Mail) bool {
		skipped := in.outline.SkipsMail && u.From == from.Address && !u.Waiting
		expected := u.From == "" && t.now.Before(u.ExpectedBy) // then the whole mail waits, and keeps its place
		earlier := u.Place != this.Place && (u.Precedes(this) || game.AllDone())
		return earlier && !skipped && !expected && t.now.Before(u.HoldsPhaseUntil(game))
	})
}

// prepareSkip puts off a deadline that only the mail to be skipped has kept from falling.
func (t *tx) prepareSkip(in incoming, from keys.Sender) error {
	if !in.outline.SkipsMail || in.outline.OnlyAsks {
		return nil
	}
	withheld := t.withheldBefore(in, from)
	if len(withheld) == 0 {
		t.doubtMail(from, doubt.Skipped)
		return nil
	}
	return t.j.extendIfHeld(from.Game, withheld[0], t.now)
}

// explainDelay adds to a mail's receipt why it was read late, or why its phase is still open.
func (t *tx) explainDelay(in incoming, from keys.Sender, d adjudicator.Decision) {
	var why []view.Block
	if u, late := t.recordOf(in.arrival); late {
		why = append(why, view.Block{Text: u.Delay()})
	}
	if len(d.Events) > 0 && t.awaitsMail(in, from) && d.Game.Summary().AllDone() {
		why = append(why, view.Block{Text: unread.PhaseHeld(t.j.heldUntil(from.Game).Sub(t.now))})
	}
	if i := slices.IndexFunc(d.Mails, func(m adjudicator.Outgoing) bool { return m.Receipt }); len(why) > 0 && i >= 0 {
		sections := d.Mails[i].Report.Sections
		d.Mails[i].Report.Sections = slices.Insert(slices.Clone(sections), min(1, len(sections)), view.Section{Blocks: why})
	}
}

// commitMail commits what a mail has caused, unless it has been given up, or must wait for an earlier one.
func (t *tx) commitMail(in *incoming) error {
	if len(t.j.unread) == 0 {
		return t.commit()
	}
	this, stored := t.recordOf(in.arrival)
	if from := t.judged.from; from.Proven {
		this.From, this.Game = from.Address, from.Game
		withheld, skips := t.withheldBefore(*in, from), t.judged.decision.SkipsMail
		// A SKIP MAIL that has only led to a question must not wait either.
		inSequence := t.dependsOnSequence(in.outline) && (len(withheld) == 0 || !skips && !in.outline.SkipsMail)
		earlier, waits := lo.Find(t.j.unreadInOrder(), func(u unread.Mail) bool { return this.WaitsFor(u, t.endsPhase(), t.now) })
		switch {
		case this.IsDroppedIn(from.Game) && !t.judged.decision.OverLimit:
			return t.instead(in).refuseDropped(in, this)
		case inSequence && waits:
			return t.instead(in).putOff(in, this, earlier)
		}
		// A phase that waited for others too was forced, or ended by a teammate after its hold.
		forced := lo.Ternary(t.endsPhase(), lo.Without(t.j.index[from.Game].Owing, from.Address), nil)
		t.dropUnread(from.Game, func(u unread.Mail) bool {
			return u.Precedes(this) && (slices.Contains(forced, u.From) || skips && u.From == from.Address && !u.Waiting)
		})
	}
	if !changesNothing(t.judged.decision.Decision) {
		t.noteOvertaken(t.judged.from.Game, func(u unread.Mail) bool { return u.Place != this.Place && u.Precedes(this) })
	}
	if stored {
		t.doubtIfOvertaken(this)
		t.records.Delete(unread.Key(this.Place))
	}
	return t.commit()
}

// dependsOnSequence is false of questions, press and NEW KEY, which are answered at once.
func (t *tx) dependsOnSequence(outline adjudicator.Outline) bool {
	d := t.judged.decision
	switch {
	case t.endsPhase():
		return true
	case outline.OnlyAsks || d.OverLimit || outline.AsksNewKey && !outline.Files:
		return false
	}
	return t.game != nil || d.Confirmed || outline.Files
}

func (t *tx) endsPhase() bool {
	if t.game == nil {
		return false
	}
	before, after := t.j.index[t.batch.Game], t.game.Summary()
	return before.Phase > 0 && (after.Phase != before.Phase || after.Over && !before.Over)
}

// instead begins a transaction to take the place of this one. A key that the mail shows
// to others is replaced all the same.
func (t *tx) instead(in *incoming) *tx {
	other := t.j.beginFor(in, t.now)
	other.batch.Mail, other.inReplyTo, other.causedBy, other.judged = t.batch.Mail, t.inReplyTo, t.causedBy, t.judged
	other.replaceExposedKeys(*in)
	other.sendNewKeys()
	return other
}

// putOff commits only the record of a mail that is to be read again later.
func (t *tx) putOff(in *incoming, this, earlier unread.Mail) error {
	ahead := lo.CountBy(t.j.unreadInOrder(), func(u unread.Mail) bool { return u.Waiting && this.WaitsFor(u, false, t.now) })
	if ahead >= maxWaitingMails {
		t.refuse(t.judged.from, "too much of your mail waits", fmt.Errorf("%d mails of yours wait for one that the mail server holds back", ahead),
			"To give that one up, reply SKIP MAIL on the first line. Then send this again.")
		t.sendNote(this.Game, earlier)
		t.records.Delete(unread.Key(in.arrival.Place))
		return t.commit()
	}
	this.Waiting, this.Cause, t.batch.Mail = true, "it waits for the mail with "+earlier.Place.String(), nil
	t.records.Put(unread.Key(this.Place), this)
	return t.commit()
}

// refuseDropped mails back the lines of a mail that has been given up.
func (t *tx) refuseDropped(in *incoming, this unread.Mail) error {
	report := this.DroppedMessage().In(this.Game).Report()
	lines := lo.Map(lo.Subset(t.judged.lines, 0, maxLinesQuoted), func(line adjudicator.Line, _ int) string { return line.Text })
	report.Sections = append(report.Sections, view.Section{Blocks: []view.Block{{Quote: lines}}})
	t.keep(*in, t.judged.excerpt)
	t.addMail(this.Game, t.j.index[this.Game], adjudicator.Outgoing{To: this.From, Report: report, Receipt: true}, t.judged.from)
	t.sendNote(this.Game, this)
	t.records.Delete(unread.Key(this.Place))
	return t.commit()
}
