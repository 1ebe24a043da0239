package need

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
)

// Reader reads terms as a scenario loads.
type Reader struct {
	loader     *load.Loader
	registry   *core.Registry
	conditions map[string]*Terms
	// watched has the zones whose battles some need asks about.
	watched []state.Zone
	// takesTolls is set once a need asks what a power has destroyed.
	takesTolls bool
}

// NewReader reads the scenario's named conditions.
func NewReader(l *load.Loader, registry *core.Registry, conditions []schema.Condition) *Reader {
	r := &Reader{loader: l, registry: registry, conditions: make(map[string]*Terms, len(conditions))}
	l.Under("conditions")
	for _, w := range conditions {
		l.Require(w.Name.Value != "" && r.conditions[w.Name.Value] == nil, w.Name.Line, "each condition needs a name of its own")
		r.conditions[w.Name.Value] = r.Read(w.Name, w.Terms, nil)
	}
	return r
}

// Read reads the terms of something with that name. They are for a power, if it is not nil, unless they say otherwise.
func (r *Reader) Read(name schema.Text, w schema.Terms, power *state.Power) *Terms {
	t := &Terms{name: name.Value, powers: r.loader.Countries(w.For), not: w.Not}
	if t.powers == nil && power != nil {
		t.powers = []*state.Power{power}
	}
	for _, written := range w.Needs {
		given := slices.Concat(r.readZones(written), r.readStanding(written))
		r.loader.Require(given == nil || t.powers != nil, name.Line, "%s: the key for must say whose land, units or wars are meant", name.Value)
		given = append(given, r.readOthers(written)...)
		if r.loader.Require(len(given) == 1, name.Line, "%s: each need has one test, such as holds, no-enemies-in or rounds", name.Value) {
			t.needs = append(t.needs, given[0])
		}
	}
	return t
}

// readStanding reads the needs that are about a power's wars, technologies and capital.
func (r *Reader) readStanding(w schema.Need) (needs []need) {
	for _, list := range []struct {
		seats []schema.Text
		atWar bool
	}{{w.AtWarWith, true}, {w.AtPeaceWith, false}} {
		others := r.loader.Countries(list.seats)
		if others == nil {
			continue
		}
		least, names := r.loader.Number(load.OrDefault(w.Count, len(others)), "count", 1), state.NamePowers(others)
		with := "at " + lo.Ternary(list.atWar, "war", "peace") + " with "
		needs = append(needs, plain{func(p *state.Position, powers []*state.Power) bool {
			return lo.CountBy(others, func(other *state.Power) bool { return p.Enemies(powers[0], other) == list.atWar }) >= least
		}, be, with + some(least, names, true), with + some(least, names, false)})
	}
	if known := r.loader.Technologies(w.Knows); known != nil {
		least := r.loader.Number(load.OrDefault(w.Count, len(known)), "count", 1)
		needs = append(needs, plain{func(p *state.Position, powers []*state.Power) bool {
			return lo.CountBy(known, func(t *state.Technology) bool { return p.Knows(powers[0], t) || p.AfterDice && p.Awaits(powers[0], t) }) >= least
		}, have, some(least, state.NameTechnologies(known), true), some(least, state.NameTechnologies(known), false)})
	}
	if w.Destroyed.Line > 0 {
		needs = append(needs, r.readDestroyed(w.Destroyed))
	}
	if w.HasCapital {
		needs = append(needs, plain{func(p *state.Position, powers []*state.Power) bool { return p.HoldsCapital(powers[0]) }, hold, "its capital", "its capital"})
	}
	return needs
}

func (r *Reader) readOthers(w schema.Need) (needs []need) {
	if len(w.Conditions) > 0 {
		needs = append(needs, r.readConditions(w))
	}
	if len(w.Between) > 0 && r.loader.Require(len(w.Between) == 2 && r.loader.Scenario.HasPolitics(), w.Between[0].Line, "between needs two countries, and politics") {
		needs = append(needs, r.readRelationship(w))
	}
	if w.Rounds.Value != "" {
		needs = append(needs, r.readRounds(w.Rounds))
	}
	if w.Switch.Value != "" {
		s := r.loader.While(w.Switch)
		needs = append(needs, statement(func(p *state.Position) bool { return p.IsOn(s) }, `"`+w.Switch.Value+`" is`, "in force"))
	}
	if w.Attacked != nil {
		needs = append(needs, r.readAttack(*w.Attacked))
	}
	return needs
}

func (r *Reader) readRelationship(w schema.Need) need {
	a, b, stands, rounds := r.loader.Country(w.Between[0]), r.loader.Country(w.Between[1]), r.loader.Standing(w.Are), r.loader.Number(w.For, "for-rounds", 0)
	how, ofKind := map[string]string{"any war": "at war", "any peace": "at peace", "any alliance": "allied"}[w.Are.Value]
	if !ofKind {
		how = fmt.Sprintf("in the relationship %q", w.Are.Value)
	}
	are := "are"
	if rounds > 0 {
		are, how = "have", "been "+how+" for "+prose.Count(rounds, "round")
	}
	return statement(func(p *state.Position) bool {
		return stands(p.Relationship(a, b)) && p.Round-p.RelatedSince(a, b) >= rounds
	}, fmt.Sprintf("%s and %s %s", a.Name, b.Name, are), how)
}

// statement is a need that is the same for any power. Its opposite has "not" between its two parts.
func statement(met func(*state.Position) bool, before, after string) need {
	return plain{met: func(p *state.Position, _ []*state.Power) bool { return met(p) }, so: before + " " + after, notSo: before + " not " + after}
}

var roundsPattern = regexp.MustCompile(`^\s*(\d{1,4})\s*(-\s*(\d{0,4}))?\s*$`)

func (r *Reader) readRounds(w schema.Text) need {
	var spans [][2]int
	for part := range strings.SplitSeq(w.Value, ",") {
		m := roundsPattern.FindStringSubmatch(part)
		if !r.loader.Require(m != nil, w.Line, `rounds are written as in "1-3, 5, 8-", not %q`, w.Value) {
			break
		}
		first, _ := strconv.Atoi(m[1])
		last, _ := strconv.Atoi(m[3])
		spans = append(spans, [2]int{first, lo.Ternary(m[2] == "", first, cmp.Or(last, math.MaxInt))})
	}
	words := "round " + w.Value
	if open, found := strings.CutSuffix(words, "-"); found {
		words = open + " or later"
	}
	return statement(func(p *state.Position) bool {
		return slices.ContainsFunc(spans, func(s [2]int) bool { return s[0] <= p.Round && p.Round <= s[1] })
	}, "it is", words)
}
