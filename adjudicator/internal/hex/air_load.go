package hex

import (
	"regexp"
	"slices"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/syntax"
)

type airFile struct {
	City     baseFile `yaml:"city"`
	Airfield baseFile `yaml:"airfield"`
	Large    baseFile `yaml:"large-airfield"`
	Transfer numberAt `yaml:"transfer"`
	Surprise numberAt `yaml:"surprise"`
	Abort    numberAt `yaml:"turned-back"`
	Kill     numberAt `yaml:"shot-down"`
	Hit      numberAt `yaml:"bombed"`
}

type baseFile struct {
	Capacity numberAt `yaml:"capacity"`
	Flak     numberAt `yaml:"flak"`
}

type aircraftFile struct {
	Name    textAt   `yaml:"name"`
	Aliases []string `yaml:"aliases"`
	Role    textAt   `yaml:"role"`
	Values  textAt   `yaml:"values"`
	At      textAt   `yaml:"at"`
	Turn    numberAt `yaml:"turn"`
}

var airValuesForm = regexp.MustCompile(`^(\d)-(\d)-([1-9]\d?)$`)

func (l *loader) airForce(file *scenarioFile) *airForce {
	f := file.Air
	base := func(f baseFile) baseRules {
		return baseRules{l.number(f.Capacity, "capacity", 1, mostFactor), l.number(f.Flak, "flak", 0, mostDie)}
	}
	air := &airForce{airRules: &airRules{
		city: base(f.City), small: base(f.Airfield), large: base(f.Large), cities: lists.Only(l.board.Hexes(), l.isCity),
		ferry: l.number(f.Transfer, "transfer", 1, mostFactor), surprise: l.optional(f.Surprise, "surprise", 0, mostDie),
		abort: l.number(f.Abort, "turned-back", 1, mostFactor), hit: l.number(f.Hit, "bombed", 1, mostFactor),
		names: [2]*syntax.Names[*aircraft]{syntax.NewNames[*aircraft]("air unit"), syntax.NewNames[*aircraft]("air unit")},
	}}
	air.kill = l.number(f.Kill, "shot-down", air.abort, mostFactor)
	for i, sf := range file.Sides {
		for _, af := range sf.Air {
			l.aircraft(air, l.sides[i], af)
		}
	}
	return air
}

func (l *loader) aircraft(air *airForce, s *side, f aircraftFile) {
	a := &aircraft{id: len(air.planes), side: s, name: l.text(f.Name, "name"), role: role(l.text(f.Role, "role"))}
	a.entry, a.turn = l.place(f.At, "at", l.findHex), l.arrival(f.Turn, s)
	if a.role != fighter && a.role != bomber && a.role != transport {
		l.fail(f.Name.Line, "the \"role\" of %s must be fighter, bomber or transport", a.name)
	}
	if n := figures(airValuesForm, f.Values.Value); n != nil {
		a.combat, a.bombing, a.radius = n[0], n[1], n[2]
	} else {
		l.fail(f.Name.Line, "the \"values\" of %s must be air combat-bombing-range, such as 2-4-14", a.name)
	}
	folded := phrase.Fold(syntax.FoldedWords(a.name))
	if slices.Contains(l.landmarks, folded) || len(phrase.Split(a.name).Items()) != 1 || !air.names[s.id].Add(a, a.name, f.Aliases...) {
		l.fail(f.Name.Line, "%s needs a name and aliases of its own, with a number only at the start", prose.Quote(a.name))
	}
	l.landmarks = append(l.landmarks, folded)
	if a.turn == 0 && a.entry != nowhere && air.room(l.opening, s, a.entry) <= 0 {
		l.fail(f.At.Line, "%s is not a base with room for %s: give it an airfield under \"built\"", l.name(a.entry), a.name)
	}
	air.planes, air.bases, air.lost = append(air.planes, a), append(air.bases, lists.Either(a.turn == 0, a.entry, nowhere)), append(air.lost, false)
}
