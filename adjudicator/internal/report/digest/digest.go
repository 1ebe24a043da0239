// Package digest sums up what some phases did to a seat, from their effects.
package digest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

const (
	// maxPlaces is how many places an item tells of one by one. It sums up the rest.
	maxPlaces, maxArrivalPlaces = 6, 2
	// maxNames is how many units or places are named in a row.
	maxNames = 10
)

var labels = [...]string{
	rules.Milestone: "News", rules.PlaceLost: "Places lost", rules.Destroyed: "Units lost", rules.Damaged: "Damaged",
	rules.Retreated: "Retreated", rules.PlaceWon: "Places won", rules.Arrived: "Arrived",
	rules.PlacedUnasked: "Placed by the judge, as you gave no order", rules.Money: "Money",
}

// Digest is the effects of some phases, in sequence.
type Digest []game.Effect

// Of gathers the effects that a view shows of some phases.
func Of(v *game.View, phases []*game.Phase) Digest {
	var d Digest
	for _, p := range phases {
		for _, e := range v.Effects(p) {
			d = d.with(e)
		}
	}
	return slices.DeleteFunc(d, func(e game.Effect) bool { return e.Plural != "" && e.Count == 0 }).withoutWrecks()
}

// with adds an effect, in the light of the last one if that is of the same ruling and subject.
func (d Digest) with(e game.Effect) Digest {
	last := len(d) - 1
	follows := last >= 0 && d[last].Ruling == e.Ruling && d[last].Name == e.Name
	switch {
	case e.Kind == rules.Destroyed && e.Count < 0:
		if follows {
			d[last].Count += e.Count // they have only moved
		}
		return d
	case e.Kind == rules.Damaged && follows && d[last].Kind == rules.Departed:
		e.Place, e.At = d[last].Place, d[last].At // it was hit before it went home
	}
	return append(d, e)
}

// WithUnasked tells apart the purchases that some outcomes placed without an order.
func (d Digest) WithUnasked(outcomes []game.Ruling) Digest {
	deploying := d.of(rules.Deployed).Rulings()
	unasked := lo.Keyify(lo.FilterMap(outcomes, func(r game.Ruling, _ int) (rules.Number, bool) {
		return r.Number, r.Outcome.Order == rules.Number{} && slices.Contains(deploying, r.Number)
	}))
	return lo.Map(d, func(e game.Effect, _ int) game.Effect {
		if e.Kind == rules.Arrived && lo.HasKey(unasked, e.Ruling) {
			e.Kind = rules.PlacedUnasked
		}
		return e
	})
}

// GainsAndLosses leaves out the effects that only mark a battle or a move.
func (d Digest) GainsAndLosses() Digest {
	return lo.Filter(d, func(e game.Effect, _ int) bool { return int(e.Kind) < len(labels) })
}

// Rulings lists those that had the effects, in sequence.
func (d Digest) Rulings() []rules.Number {
	return lo.Uniq(lo.Map(d, func(e game.Effect, _ int) rules.Number { return e.Ruling }))
}

// withoutWrecks leaves out the damage to each unit that is then destroyed.
func (d Digest) withoutWrecks() Digest {
	return lo.Reject(d, func(e game.Effect, i int) bool {
		return e.Kind == rules.Damaged && slices.ContainsFunc(d[i+1:], func(later game.Effect) bool {
			return later.Kind == rules.Destroyed && (e.Unit != 0 || e.Plural == "") && unitOf(later) == unitOf(e)
		})
	})
}

// unit identifies one by its number or, if it has none, by its seat and name.
type unit struct {
	number int
	seat   rules.Seat
	name   string
}

func unitOf(e game.Effect) unit {
	if e.Unit != 0 {
		return unit{number: e.Unit}
	}
	return unit{seat: e.Seat, name: e.Name}
}

// For keeps the effects on some seats.
func (d Digest) For(seats ...rules.Seat) Digest {
	return lo.Filter(d, func(e game.Effect, _ int) bool { return slices.Contains(seats, e.Seat) })
}

func (d Digest) of(kinds ...rules.EffectKind) Digest {
	return lo.Filter(d, func(e game.Effect, _ int) bool { return slices.Contains(kinds, e.Kind) })
}

// Scenes has a place on the map for each battle, gain and loss.
func (d Digest) Scenes() []view.Place {
	scenes := d.of(rules.Fought, rules.PlaceLost, rules.Destroyed, rules.Damaged, rules.Retreated, rules.PlaceWon)
	return lo.FilterMap(scenes, func(e game.Effect, _ int) (view.Place, bool) {
		return view.Place{Name: e.Place, At: e.At}, e.Place != ""
	})
}

// Items tells one seat's effects with their places and rulings, in an item for each kind.
func (d Digest) Items() (items []string) {
	for kind, label := range labels {
		if len(d.of(rules.EffectKind(kind))) > 0 {
			items = append(items, label+": "+d.inDetail(rules.EffectKind(kind))+".")
		}
	}
	return items
}

func (d Digest) inDetail(kind rules.EffectKind) string {
	alike := d.of(kind)
	switch kind {
	case rules.Milestone:
		return some(lo.Map(alike, func(e game.Effect, _ int) string { return e.Name + Digest{e}.citation() }))
	case rules.PlaceLost, rules.PlaceWon:
		return some(lo.Map(alike.byPlace(), func(at Digest, _ int) string {
			if d.lastChange(at[0].Place) != kind {
				return at[0].Place + " for a time" + at.citation()
			}
			return at[0].Place + at.citation()
		}))
	case rules.Money:
		causes := lo.PartitionBy(alike, func(e game.Effect) string { return fmt.Sprint(e.For, e.Count > 0) })
		return strings.Join(lo.Map(causes, func(sums Digest, _ int) string {
			return prose.Join(" ", sums[0].For, lo.Ternary(sums[0].Count > 0, "+", "")+sums.subjects()[0]) + sums.citation()
		}), ", ")
	}
	preposition := lo.Ternary(kind == rules.Retreated, " from ", " at ")
	var parts []string
	places := alike.byPlace()
	for i, at := range places {
		if i == lo.Ternary(kind == rules.Arrived, maxArrivalPlaces, maxPlaces) && len(places) > i+1 {
			parts = append(parts, "elsewhere "+some(slices.Concat(places[i:]...).subjects()))
			break
		}
		parts = append(parts, prose.Join(preposition, some(at.subjects()), at[0].Place)+at.citation())
	}
	return strings.Join(parts, "; ")
}

// Brief tells one seat's gains and losses in a sentence that lacks its subject, or is
// empty. It passes over a place that is back with the holder that it began with.
func (d Digest) Brief() string {
	parts := d.of(rules.Milestone).subjects()
	tell := func(verb string, things []string) {
		if len(things) > 0 {
			parts = append(parts, verb+" "+some(things))
		}
	}
	places := func(kind rules.EffectKind) []string {
		return lo.FilterMap(d.of(rules.PlaceLost, rules.PlaceWon).byPlace(), func(at Digest, _ int) (string, bool) {
			return at[0].Place, at[0].Kind == kind && at[len(at)-1].Kind == kind
		})
	}
	tell("took", places(rules.PlaceWon))
	tell("lost", places(rules.PlaceLost))
	tell(lo.Ternary(len(places(rules.PlaceLost)) > 0, "also lost", "lost"), d.of(rules.Destroyed).subjects())
	tell("had damage to", lo.Uniq(lo.Map(d.of(rules.Damaged), func(e game.Effect, _ int) string { return lo.Ternary(e.Count == 0, e.Name, e.Place) })))
	return strings.Join(parts, "; ")
}

// lastChange is PlaceWon or PlaceLost, for a place that has changed hands.
func (d Digest) lastChange(place string) rules.EffectKind {
	last, _, _ := lo.FindLastIndexOf(d.of(rules.PlaceLost, rules.PlaceWon), func(e game.Effect) bool { return e.Place == place })
	return last.Kind
}

func some(names []string) string {
	if len(names) > maxNames+1 {
		names = append(names[:maxNames:maxNames], fmt.Sprint(len(names)-maxNames, " more"))
	}
	return prose.And(names)
}

func (d Digest) byPlace() []Digest {
	return lo.PartitionBy(d, func(e game.Effect) string { return e.Place })
}

// subjects names each unit once, and adds up what is counted: "3 infantry".
func (d Digest) subjects() []string {
	return lo.Map(lo.PartitionBy(d, func(e game.Effect) string { return e.Name }), func(alike Digest, _ int) string {
		first, count := alike[0], lo.SumBy(alike, func(e game.Effect) int { return e.Count })
		if first.Plural == "" {
			return first.Name
		}
		return fmt.Sprint(count, " ", prose.Plural(max(count, -count), first.Name, first.Plural))
	})
}

// citation gives the rulings, or of many the first and the last.
func (d Digest) citation() string {
	numbers := lo.Map(d.Rulings(), func(n rules.Number, _ int) string { return n.String() })
	if len(numbers) > 2 {
		return " (" + numbers[0] + " to " + numbers[len(numbers)-1] + ")"
	}
	return " (" + strings.Join(numbers, ", ") + ")"
}
