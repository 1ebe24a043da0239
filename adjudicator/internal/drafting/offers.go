package drafting

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// sieve keeps the legal offers of one selection or panel, and knows why if there is none.
type sieve struct {
	*trial
	// passed is set once an offer is legal that would change the draft.
	passed bool
	// obstacle is the first refusal.
	obstacle *rules.Refusal
}

func (s *sieve) legal(o *rules.Offer) *view.Choice {
	if o == nil {
		return nil
	}
	c, refusal := s.choice(*o)
	s.passed, s.obstacle = s.passed || c != nil && !c.Chosen, cmp.Or(s.obstacle, refusal)
	return c
}

func (s *sieve) allLegal(offers []rules.Offer) []view.Choice {
	return lo.FromSlicePtr(lo.Compact(lo.Map(offers, func(o rules.Offer, _ int) *view.Choice { return s.legal(&o) })))
}

// excuse says why offers are missing, if that needs saying.
func (s *sieve) excuse() string {
	switch {
	case s.work > maxWork:
		return tooLong.Text
	case !s.passed && s.obstacle != nil:
		return s.obstacle.Text
	}
	return ""
}

func (s *sieve) targets(offered []rules.Offer) (targets []view.Target) {
	for _, offers := range lo.PartitionBy(offered, func(o rules.Offer) string { return o.To.Name }) {
		if target := s.target(offers); len(target.Choices) > 0 {
			targets = append(targets, target)
		}
	}
	return targets
}

// target puts first what the picked units can do by themselves.
func (s *sieve) target(offers []rules.Offer) view.Target {
	alone, joint := lo.FilterReject(offers, func(o rules.Offer, _ int) bool { return len(o.Joiners) == 0 })
	target := view.Target{Location: offers[0].To, Choices: s.allLegal(alone)}
	for _, o := range joint {
		c := s.legal(&o)
		if c == nil {
			continue
		}
		if len(target.Choices) == 0 {
			target.Question = fmt.Sprintf("What you have selected cannot attack %s alone. Shall %s join in?", target.Label, prose.And(o.Joiners))
		}
		target.Choices = append(target.Choices, *c)
	}
	return target
}

// controls leaves out a list of options in which nothing can be changed.
func (s *sieve) controls(offered []rules.Control) (controls []view.Control) {
	for _, c := range offered {
		control := view.Control{Heading: c.Heading, Label: c.Label, Note: c.Note}
		s.partial = s.partial || c.Note == view.OddsToCome
		if c.Stepper != nil {
			control.Stepper = &view.Stepper{Value: c.Stepper.Value, Less: s.legal(c.Stepper.Less), More: s.legal(c.Stepper.More)}
		}
		control.Options = s.allLegal(c.Options)
		if c.Stepper != nil || slices.ContainsFunc(control.Options, func(o view.Choice) bool { return !o.Chosen }) {
			controls = append(controls, control)
		}
	}
	return controls
}

func (t *trial) selection(place string, picked map[string]int) *view.Selection {
	offered := t.menu.Select(place, picked)
	if offered == nil {
		return nil
	}
	controls, places := &sieve{trial: t}, &sieve{trial: t}
	s := &view.Selection{Location: offered.Location, Groups: offered.Groups, Controls: controls.controls(offered.Controls)}
	if len(s.Groups) == 0 && len(s.Controls) == 0 {
		if offered.Note == "" {
			return nil
		}
		offered.Note = prose.Join(" ", offered.Note, controls.excuse())
	}
	s.Targets = places.targets(offered.Offers)
	s.Note, t.partial = cmp.Or(places.excuse(), offered.Note), t.partial || offered.Partial
	return s
}

// usefulSelection picks one unit, if the player has left that to the judge and the
// stack as a whole can go nowhere.
func (t *trial) usefulSelection(place string, picked map[string]int) *view.Selection {
	s := t.selection(place, picked)
	if picked != nil || s == nil || t.partial || len(s.Targets) > 0 || lo.SumBy(s.Groups, func(g view.Group) int { return g.Picked }) < 2 {
		return s
	}
	clear(t.tried)
	first, _ := lo.Find(s.Groups, func(g view.Group) bool { return g.Picked > 0 })
	if one := t.selection(place, map[string]int{first.ID: 1}); len(one.Targets) > 0 {
		return one
	}
	return s
}

func (t *trial) panels(open string) []view.Panel {
	return lo.Map(t.menu.Panels(), func(p rules.Panel, _ int) view.Panel {
		panel := view.Panel{ID: p.ID, Title: p.Title, Note: p.Note}
		if p.ID == open {
			s := &sieve{trial: t}
			panel.Controls = s.controls(p.Controls())
			panel.Note = cmp.Or(s.excuse(), p.Note)
		}
		return panel
	})
}
