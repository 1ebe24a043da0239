package drafting

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// draft is a turn as it has been written so far, read and judged.
type draft struct {
	seat  rules.Seat
	lines []line
	// accepted has the orders that are legal, which a rules.Edit knows by their indexes.
	accepted []rules.Order
}

// line is one of a draft's, or several that a mail would have joined. With no orders, no
// standing order and no refusal, it is a remark or blank. A blank one is kept, since it
// bears on which order a condition is for.
type line struct {
	typed string
	// bare is the line less its comments.
	bare     string
	comments []string
	orders   []judged
	standing *rules.Standing
	// refusal is set if the line cannot be read.
	refusal *rules.Refusal
}

// judged is an order with its verdict.
type judged struct {
	rules.Order
	verdict rules.Verdict
	// index is its place among the accepted orders, or -1.
	index int
}

func (d *draft) judge(turn *play.Turn, withOdds bool) {
	var batch []merge.Submission
	var orders []*judged
	for _, l := range d.lines {
		for i := range l.orders {
			batch, orders = append(batch, merge.Submission{Typed: l.orders[i].Text, Order: &l.orders[i].Order}), append(orders, &l.orders[i])
		}
	}
	recorded, verdicts := turn.JudgeAfresh(batch, withOdds)
	for _, o := range orders {
		if len(recorded) == 0 || recorded[0].Typed != o.Text { // a heading that was in force already
			continue
		}
		if o.verdict.Refusal, recorded = recorded[0].Refusal, recorded[1:]; o.verdict.Refusal == nil {
			o.verdict, verdicts = verdicts[0], verdicts[1:]
			o.index, d.accepted = len(d.accepted), append(d.accepted, o.Order)
		}
	}
}

// verdicts lists the lines for the page.
func (d *draft) verdicts() []view.DraftLine {
	typed := lo.Map(d.lines, func(l line, _ int) string { return l.typed })
	return lo.FilterMap(d.lines, func(l line, i int) (view.DraftLine, bool) {
		without := strings.TrimSpace(strings.Join(slices.Concat(typed[:i], typed[i+1:]), "\n"))
		return view.DraftLine{Text: l.typed, Verdicts: l.verdicts(), Unread: l.refusal != nil, Without: without}, l.typed != ""
	})
}

func (l line) verdicts() []view.Ruling {
	switch {
	case l.refusal != nil:
		return []view.Ruling{l.refusal.Verdict(l.typed)}
	case l.standing != nil:
		return []view.Ruling{{Order: standingLine(*l.standing), Text: "It is secret, and holds until you change it."}}
	}
	return lo.Map(l.orders, func(o judged, _ int) view.Ruling {
		if o.verdict.Refusal != nil {
			return o.verdict.Refusal.Verdict(o.Text)
		}
		return view.Ruling{Order: o.Text, Rule: o.verdict.Rule, Text: prose.DropDoubleStops(o.verdict.Note)}
	})
}

// edited returns the draft's text after an edit. Orders in everyday words are written
// out in full, since what they mean can depend on the lines above them. A refused
// order gives way to a new one that shares a claim with it.
func (d *draft) edited(e rules.Edit) string {
	written := writtenBy(e)
	lines := make([]string, 0, len(d.lines)+len(e.Added))
	for _, l := range d.lines {
		if len(l.orders) == 0 {
			lines = append(lines, l.typed)
		}
		before := len(lines)
		for _, o := range l.orders {
			switch other, rewritten := e.Rewritten[o.index]; {
			case other != nil:
				lines = append(lines, other.Text)
			case rewritten:
			case o.index < 0 && (o.Heading || slices.ContainsFunc(written, func(w rules.Order) bool { return w.Text == o.Text || w.Clashes(o.Order) })):
			case l.bare == o.Text:
				lines = append(lines, l.typed)
			default:
				lines = append(lines, o.Text)
			}
		}
		if last := len(lines) - 1; last >= before && lines[last] != l.typed {
			lines[last] = strings.Join(append([]string{lines[last]}, l.comments...), " ")
		}
	}
	return strings.Join(append(lines, rules.OrderTexts(e.Added)...), "\n")
}
