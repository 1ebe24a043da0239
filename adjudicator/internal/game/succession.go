package game

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// An OVERRULE decides one phase again and carries later ones forward, each under a
// new number. These methods lead from the old numbers to the new.

// Succeeds is the phase that p decides again or carries forward, or 0.
func (p *Phase) Succeeds() int { return cmp.Or(p.Redoes, p.Carries) }

// Successor returns the live phase that has taken the place of p, by any number of
// overrules, or nil if p is live or was only abandoned.
func (ps Phases) Successor(p *Phase) *Phase {
	for _, live := range slices.Backward(ps.Live()) {
		for earlier := ps.Get(live.Succeeds()); earlier != nil; earlier = ps.Get(earlier.Succeeds()) {
			if earlier.Number == p.Number {
				return live
			}
		}
	}
	return nil
}

// InForce returns the live phase that is p, or that carries it forward unchanged.
// It returns nil if p was decided again or abandoned.
func (ps Phases) InForce(p *Phase) *Phase {
	for live := ps.Latest(); live != nil && live.Number >= p.Number; live = ps.Get(live.Parent) {
		if ps.isOrCarries(live, p.Number) {
			return live
		}
	}
	return nil
}

// IsLatest reports whether a number is the newest phase's, or was before that phase was carried forward.
func (ps Phases) IsLatest(number int) bool {
	return number == len(ps) || ps.isOrCarries(ps.Latest(), number)
}

func (ps Phases) isOrCarries(p *Phase, number int) bool {
	for p != nil && p.Number != number {
		p = ps.Get(p.Carries)
	}
	return p != nil
}

// NumberInForce returns the number that a ruling has now. That is its own, unless its
// phase has been carried forward. It tells nothing of whether there is such a verdict.
func (ps Phases) NumberInForce(number rules.Number) rules.Number {
	p := ps.Get(number.Phase)
	if p == nil {
		return number
	}
	live := ps.InForce(p)
	if live == nil || live == p {
		return number
	}
	if r, found := ps.ruling(number); found && r.Outcome != nil {
		if now, found := counterpart(r, p, live); found {
			return now.Number
		}
		return number
	}
	return rules.Number{Phase: live.Number, Index: number.Index}
}

// Predecessor returns the ruling whose place r took, if the viewer sees one.
func (v *View) Predecessor(r Ruling) (Ruling, bool) {
	p := v.Phases.Get(r.Number.Phase)
	earlier := v.Phases.Get(p.Succeeds())
	if earlier == nil {
		return Ruling{}, false
	}
	if was, found := counterpart(r, p, earlier); found {
		return v.Ruling(was.Number)
	}
	return Ruling{}, false
}

// SameRuling reports whether two numbers are one ruling's, before and after its phase was
// decided again or carried forward.
func (ps Phases) SameRuling(a, b rules.Number) bool { return ps.firstNumber(a) == ps.firstNumber(b) }

func (ps Phases) firstNumber(number rules.Number) rules.Number {
	r, found := ps.ruling(number)
	for p := ps.Get(number.Phase); found && p.Succeeds() != 0; p = ps.Get(p.Succeeds()) {
		if r, found = counterpart(r, p, ps.Get(p.Succeeds())); found {
			number = r.Number
		}
	}
	return number
}

// Disputed returns the number under which a disputed ruling stands, and false if it no longer does.
func (ps Phases) Disputed(d Dispute) (rules.Number, bool) {
	for _, number := range slices.Backward(append([]rules.Number{d.About}, d.renumbered...)) {
		// A phase that was carried forward with its dice has renumbered every ruling that it kept.
		if live := ps.InForce(ps.Get(number.Phase)); live != nil && (live.Number == number.Phase || !live.KeepsDice) {
			return number, true
		}
	}
	return rules.Number{}, false
}

// renumberDisputes has the open disputes follow their rulings into a phase that an OVERRULE has decided.
func renumberDisputes(g *Game, p *Phase) {
	for i, d := range g.Disputes {
		r, found := g.Phases.ruling(d.About)
		if !found || d.Settled {
			continue
		}
		if now, found := counterpart(r, g.Phases.Get(d.About.Phase), p); found && g.Phases.SameRuling(now.Number, d.About) {
			g.Disputes[i].renumbered = append(slices.Clip(d.renumbered), now.Number)
		}
	}
}

// Successor returns the ruling that stands on the live line in the place of r: the same
// ruling carried forward, or what became of it when its phase was decided again. It
// reports false if r is live, or nothing that the viewer sees has taken its place.
// Phases.InForce tells the two cases apart.
func (v *View) Successor(r Ruling) (Ruling, bool) {
	p := v.Phases.Get(r.Number.Phase)
	live := v.Phases.Successor(p)
	if live == nil {
		return Ruling{}, false
	}
	if now, found := counterpart(r, p, live); found {
		return v.Ruling(now.Number)
	}
	return Ruling{}, false
}

// counterpart finds a ruling of one phase in another, of which either succeeds the other.
func counterpart(r Ruling, own, other *Phase) (Ruling, bool) {
	if r.Verdict != nil {
		return other.record.Ruling(r.Number.Index)
	}
	// Rulings on the same matter keep their sequence, while others may come and go.
	sameMatter := func(o Ruling, _ int) bool { return o.Outcome != nil && matterOf(o) == matterOf(r) }
	place := slices.IndexFunc(lo.Filter(own.record.Rulings, sameMatter), func(o Ruling) bool { return o.Number == r.Number })
	now, err := lo.Nth(lo.Filter(other.record.Rulings, sameMatter), place)
	return now, err == nil
}

// matter is what an outcome is about, however it came out.
type matter struct {
	segment, rule, firstDie string
	seat                    rules.Seat
	order                   int
	secret                  bool
}

func matterOf(r Ruling) matter {
	o := r.Outcome
	return matter{segment: o.Segment, rule: o.Rule, firstDie: lo.FirstOrEmpty(o.Dice).Label, seat: o.Seat, order: o.Order.Index, secret: o.Secret}
}
