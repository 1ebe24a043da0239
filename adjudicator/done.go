package adjudicator

import (
	"slices"
	"strings"
	"unicode"

	"umpire/adjudicator/internal/prose"
)

const nothingOnFile = "you have no orders on file"

// closeDrafts files what is left, and then weighs each DONE: dice are never
// rolled on a doubt.
func (r *reading) closeDrafts() {
	for _, d := range r.drafts[r.closed:] {
		r.flush(d)
	}
	for _, d := range r.drafts[r.closed:] {
		if r.err != nil {
			return
		}
		if h := r.waiting(); h != nil && !d.touched && h.Events >= r.mail.Answers && r.holdsOrders(h) {
			d.unconfirmed = !d.ahead || r.g.seat(d.seat).ahead.Doubt // else the question was about other orders
		}
		if d.ahead {
			r.markAhead(d)
			continue
		}
		f := r.g.open().filing(d.seat)
		r.giveLuck(d, f)
		slipped := r.doubts > 0 || slices.ContainsFunc(r.drafts, func(other *draft) bool {
			return other.seat == d.seat && other.result.doubtful()
		})
		done, doubt := d.weigh(len(f.orders), f.optional, f.done, slipped)
		r.mark(f, done, doubt || f.doubt && d.leavesDoubt())
	}
	r.closed = len(r.drafts)
}

// leavesDoubt reports whether the draft says nothing that could settle an earlier doubt.
func (d *draft) leavesDoubt() bool { return !d.touched && d.intent == "" }

// weigh decides whether a seat is done after this draft, or in doubt.
func (d *draft) weigh(onFile int, optional, wasDone, slipped bool) (done, doubt bool) {
	doubt, d.onFile = slipped || d.result.doubtful(), onFile
	wanted := d.intent == "DONE" || d.intent == "PASS" || d.intent == "" && wasDone
	switch {
	case !wanted:
		return false, doubt
	case len(d.result.dropped) > 0:
		d.heldBack = "your mail repeats most of your orders, so it replaces them all, and that drops some"
	case d.unconfirmed:
		d.heldBack = "some of your orders wait for CONFIRM"
	case doubt:
		d.heldBack = "a line was refused"
	case d.intent == "PASS" && onFile > 0:
		d.heldBack = "PASS means a turn with no orders, and you have some on file; CLEAR drops them"
	case d.intent != "PASS" && onFile == 0 && !optional && (d.touched || !wasDone): // else it repeats a PASS
		d.heldBack = nothingOnFile
	default:
		return true, false
	}
	return false, true
}

// signpost names the lines without which a player's answer would go to other
// orders than the draft's, if it needs any.
func (g *Game) signpost(d *draft) string {
	var above []string
	if g.viewpoint(g.seat(d.seat).address) != d.seat {
		above = append(above, "AS "+string(d.seat))
	}
	if d.ahead && (g.open().filing(d.seat) != nil || !g.filesAhead()) {
		above = append(above, "AHEAD")
	}
	if above == nil {
		return ""
	}
	return " Above that, write a line " + strings.Join(above, " and a line ") + "."
}

// giveLuck records the seat's part of the dice's key. The first stands.
func (r *reading) giveLuck(d *draft, f *filing) {
	switch words := d.contribution(); {
	case f.luck != "" && d.luck != "":
		d.result.notef("Your part of this phase's dice was fixed by an earlier mail, so LUCK changes nothing.")
	case f.luck == "" && words != "":
		r.emit(luckGiven{Seat: d.seat, Words: words})
		if d.luck != "" {
			d.result.notef("Your words go into this phase's dice: %s", words)
		}
	}
}

// contribution is kept to what prints the same everywhere, since players copy
// it from the report to check the dice.
func (d *draft) contribution() string {
	words := d.luck
	if words == "" {
		words = d.messageID
	}
	words = strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, prose.Clip(words, 200))
	return strings.Join(strings.Fields(words), " ")
}
