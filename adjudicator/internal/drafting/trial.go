package drafting

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// maxWork bounds the orders that one request has played in all its tries. Past it, offers are left out.
const maxWork = 30_000

var tooLong = rules.Refuse("", "The draft is so long that not every choice could be tried. You can still type any order.")

// trial turns a menu's offers into choices, and leaves out those that are illegal.
type trial struct {
	draft    *draft
	position rules.Position
	context  rules.SeatContext
	menu     rules.Menu
	// conditions counts the orders that have one. A menu sees only one of a draft's
	// branches, so with any, each offer gets the whole check.
	conditions int
	// tried has the outcome for each rules.Offer.Like.
	tried map[string]outcome
	work  int
	// partial is set once the menu has left anything out, to be quick.
	partial bool
}

// outcome is what came of trying an offer for a place.
type outcome struct {
	place, note, odds string
	refusal           *rules.Refusal
}

func newTrial(d *draft, p rules.Position, c rules.SeatContext, chooser rules.Chooser, quick bool) *trial {
	t := &trial{draft: d, position: p, context: c, conditions: lo.CountBy(d.accepted, rules.Order.IsConditional), tried: map[string]outcome{}}
	c.WantsOdds = !quick
	t.menu = chooser.Menu(c)
	return t
}

// keepingConditions gives a rewritten order the condition of the one whose place it takes.
func (t *trial) keepingConditions(e rules.Edit) rules.Edit {
	for i, o := range e.Rewritten {
		if old := t.draft.accepted[i]; o != nil && old.IsConditional() && !o.IsConditional() {
			if orders, err := t.position.Parse(t.draft.seat, o.Text+" "+old.Condition); err == nil {
				e = e.Rewrite(i, orders[0])
			}
		}
	}
	return e
}

// writtenBy lists the orders that an edit writes.
func writtenBy(e rules.Edit) (orders []rules.Order) {
	for _, i := range slices.Sorted(maps.Keys(e.Rewritten)) {
		if o := e.Rewritten[i]; o != nil {
			orders = append(orders, *o)
		}
	}
	return append(orders, e.Added...)
}

func (t *trial) try(o rules.Offer, written []string) outcome {
	orders := o.Edit.Apply(t.draft.accepted)
	if t.work += len(orders) * (1 + t.conditions); t.work > maxWork {
		return outcome{refusal: tooLong}
	}
	verdicts, odds := t.menu.Try(orders, o.To.Name)
	if t.conditions > 0 && !slices.ContainsFunc(verdicts, func(v rules.Verdict) bool { return v.Refusal != nil }) {
		verdicts = t.position.Check(t.context, orders)
	}
	var notes []string
	for i, verdict := range verdicts {
		if verdict.Refusal != nil {
			return outcome{refusal: verdict.Refusal}
		}
		// A stack's orders have much the same verdict.
		said := slices.ContainsFunc(notes, func(note string) bool { return strings.HasPrefix(note, verdict.Note) })
		if slices.Contains(written, orders[i].Text) && !said {
			notes = append(notes, verdict.Note)
		}
	}
	return outcome{place: o.To.Name, note: prose.DropDoubleStops(prose.Join(" ", notes...)), odds: odds}
}

// repeats reports whether an edit writes an order that the draft would then have twice, as no mail may.
func (t *trial) repeats(e rules.Edit, written []string) bool {
	return slices.ContainsFunc(written, func(text string) bool {
		return lo.Count(written, text) > 1 || slices.ContainsFunc(lo.Range(len(t.draft.accepted)), func(i int) bool {
			_, rewritten := e.Rewritten[i]
			return !rewritten && t.draft.accepted[i].Text == text && !t.draft.accepted[i].Heading
		})
	})
}

// choice returns the choice that an offer makes, or else why it is none.
func (t *trial) choice(o rules.Offer) (*view.Choice, *rules.Refusal) {
	if t.conditions > 0 {
		o.Edit, o.Like = t.keepingConditions(o.Edit), ""
	}
	written := rules.OrderTexts(writtenBy(o.Edit))
	result, known := t.tried[o.Like]
	switch {
	case o.Chosen && o.To.Name == "": // one with a place keeps its odds
		result = outcome{}
	case t.repeats(o.Edit, written):
		result = outcome{refusal: rules.Refuse("", "You have given that order already.")}
	case !known:
		if result = t.try(o, written); o.Like != "" {
			t.tried[o.Like] = result
		}
	case result.place != o.To.Name || o.To.Name == "":
		result = outcome{refusal: result.refusal}
	}
	if result.refusal != nil {
		return nil, result.refusal
	}
	t.partial = t.partial || result.odds == view.OddsToCome
	return &view.Choice{
		Label: o.Label, Kind: o.Kind, Path: o.Path, Odds: result.odds, Chosen: o.Chosen,
		Order: strings.Join(written, "\n"), Note: cmp.Or(o.Note, result.note), Draft: t.draft.edited(o.Edit),
	}, nil
}
