package area

import (
	"cmp"
	"errors"
	"regexp"
	"slices"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/kernel"
	"umpire/adjudicator/internal/lists"
)

// loader builds a scenario. It notes each problem and carries on, so that a
// gamemaster learns of them all at once.
type loader struct {
	*scenario
	file     kernel.File
	problems []error
}

// Load reads a scenario and the map that it names.
func Load(files []kernel.File) (kernel.Scenario, error) {
	f := scenarioFile{Profile: battle.Edition1942()}
	if err := files[0].Decode(&f); err != nil {
		return nil, err
	}
	if len(files) < 2 {
		return nil, files[0].Errorf(0, `the key "map" must name the map's file`)
	}
	chart, err := atlas.Load(files[1])
	if err != nil {
		return nil, err
	}
	l := &loader{file: files[0], scenario: &scenario{atlas: chart, profile: f.Profile, currency: cmp.Or(f.Currency, "IPC")}}
	// Each step rests on those before it.
	for _, step := range []func(*scenarioFile){l.survey, l.loadUnits, l.loadPowers, l.loadSetUp, l.loadVictory, l.loadModules} {
		if step(&f); l.problems != nil {
			return nil, errors.Join(l.problems...)
		}
	}
	l.writeSheet(&f)
	return l.scenario, nil
}

// require notes a problem unless the condition holds, and returns the condition.
func (l *loader) require(holds bool, line int, format string, args ...any) bool {
	if !holds {
		l.problems = append(l.problems, l.file.Errorf(line, format, args...))
	}
	return holds
}

func (l *loader) bounded(n figure, what string, least int) int {
	l.require(least <= n.Value && n.Value <= mostOfAnything, n.Line, "%s must be from %d to %d", what, least, mostOfAnything)
	return n.Value
}

// zone returns zone 0 for a name that is wrong, having noted that.
func (l *loader) zone(name text) zone {
	z, ok := l.atlas.Exact(name.Value)
	if !ok {
		near, err := l.atlas.Find(name.Value)
		if err == nil {
			err = errors.New("Write it in full: " + l.name(near) + ".")
		}
		l.require(false, name.Line, "the map has no zone %q. %v", name.Value, err)
		return 0
	}
	return z
}

func (l *loader) zoneOf(name text, atSea bool) zone {
	before := len(l.problems)
	z := l.zone(name)
	l.require(len(l.problems) > before || l.atSea(z) == atSea, name.Line, "%s must be a %s", name.Value, lists.Either(atSea, "sea zone", "territory"))
	return z
}

func (l *loader) land(name text) zone  { return l.zoneOf(name, false) }
func (l *loader) water(name text) zone { return l.zoneOf(name, true) }

func (l *loader) power(seat text) *power {
	pw := l.seated(kernel.Seat(seat.Value))
	l.require(pw != nil, seat.Line, "there is no power with the seat %q", seat.Value)
	return cmp.Or(pw, l.powers[0])
}

func (l *loader) survey(f *scenarioFile) {
	l.require(f.Name.Value != "" && f.Title != "", f.Name.Line, "the scenario needs a name and a title")
	l.sites, l.zones, l.canals = make([]site, l.atlas.Len()), map[string]zone{}, map[[2]zone]*atlas.Canal{}
	for z := range l.everywhere {
		l.zones[l.name(z)] = z
	}
	for _, name := range f.Impassable {
		l.sites[l.zone(name)].impassable = true
	}
	for _, c := range l.atlas.Canals() {
		l.canals[c.Between], l.canals[[2]zone{c.Between[1], c.Between[0]}] = &c, &c
	}
}

func (l *loader) loadUnits(f *scenarioFile) {
	l.require(len(f.Units) > 0, 0, "the scenario has no units")
	l.types = lists.Each(f.Units, func(u unitFile) battle.Type {
		if u.Short.Value != "" {
			u.Aliases = append(u.Aliases, u.Short.Value)
		}
		return u.Type
	})
	for i := range l.types {
		t, short := &l.types[i], f.Units[i].Short
		err := t.Check()
		l.require(err == nil, short.Line, "%v", err)
		l.require(t.CarrierSize <= 1, short.Line, "unit type %s: its carrier-size must be 0 or 1", t.Name)
		l.require(!t.Freighter || f.Merchant != nil, short.Line, "unit type %s: a freighter needs the merchant-marine module", t.Name)
		k := &kind{
			id: i, name: t.Name, plural: t.Noun(2), short: cmp.Or(short.Value, t.Name), fights: t,
			domain: map[battle.Domain]domain{battle.Air: air, battle.Sea: sea}[t.Domain],
			cost:   t.Cost, move: t.Move, attack: t.Attack, defence: t.Defence,
			size: t.TransportSize, decks: t.CarrierCapacity, seaborne: t.CarrierSize > 0,
			blitzes: t.Blitz, bombs: t.Bombing, factory: t.Factory, gun: t.AntiAircraft, bombards: t.Bombard,
			submarine: t.Submarine, destroyer: t.Destroyer,
		}
		if k.domain == sea {
			k.hold = t.TransportCapacity
			k.blocks = (!t.Submarine || l.profile.SubmarinesBlock) && (!t.IsTransport() || l.profile.TransportsBlock)
		}
		l.kinds = append(l.kinds, k)
	}
	var err error
	l.arsenal, err = battle.NewCatalogue(l.types)
	l.require(err == nil, 0, "%v", err)
}

var seatName = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)

func (l *loader) loadPowers(f *scenarioFile) {
	l.neutral = &power{id: len(f.Powers), seat: "neutral", title: "Neutral", name: "the neutrals", capital: nowhere}
	l.powerNames = kernel.NewNames[*power]("power")
	l.powerNames.Add(l.neutral, "neutral", "neutrals")
	l.opening = &position{
		scenario: l.scenario, round: 1,
		stacks: make([][]unit, len(l.sites)), grounds: make([]ground, len(l.sites)), states: make([]state, len(f.Powers)+1),
	}
	for i, w := range f.Powers {
		line := w.Seat.Line
		pw := &power{id: i, seat: kernel.Seat(w.Seat.Value), title: w.Title, name: cmp.Or(w.Name, w.Title), side: w.Side, capital: l.land(w.Capital)}
		l.require(seatName.MatchString(w.Seat.Value), line, "a seat is one word in lower case, not %q", w.Seat.Value)
		l.require(w.Title != "" && w.Side != "", line, "%s needs a title and a side", w.Seat.Value)
		l.require(l.powerNames.Add(pw, w.Title, append([]string{w.Seat.Value, pw.name}, w.Aliases...)...), line, "%s shares a name with another power", w.Seat.Value)
		l.opening.states[i] = state{money: l.bounded(w.Money, "money", 0), atPeace: w.Peace != nil}
		for _, name := range w.Technologies {
			l.opening.states[i].known |= l.technology(name).bit()
		}
		if w.Peace != nil {
			w.Peace.Joins.Line = cmp.Or(w.Peace.Joins.Line, line)
			pw.joins, pw.mayDeclare = l.bounded(w.Peace.Joins, "joins", 2), l.bounded(w.Peace.MayDeclare, "may-declare", 0)
		}
		l.powers, l.sides = append(l.powers, pw), including(l.sides, w.Side)
	}
	if l.require(len(l.sides) >= 2, 0, "the powers must form at least two sides") {
		l.opening.mover = l.powers[0]
	}
}

func (l *loader) loadSetUp(f *scenarioFile) {
	p := l.opening
	hold := func(pw *power, h holdingFile) {
		before := len(l.problems)
		if z := l.land(h.At); len(l.problems) == before && l.require(p.owner(z) == nil, h.At.Line, "%s is listed twice", h.At.Value) {
			l.sites[z].home, l.sites[z].city = pw, h.City
			p.grounds[z] = ground{owner: pw, value: int16(l.bounded(h.Value, "a value", 0))}
			l.deploy(pw, z, h.Units)
		}
	}
	for i, w := range f.Powers {
		for _, h := range w.Holds {
			hold(l.powers[i], h)
		}
		l.require(p.owner(l.powers[i].capital) == l.powers[i], w.Capital.Line, "%s does not hold its capital", w.Seat.Value)
	}
	for _, h := range f.Neutrals {
		hold(l.neutral, h)
	}
	for z := range l.everywhere {
		if !l.atSea(z) && p.owner(z) == nil {
			l.sites[z].home, p.grounds[z].owner = l.neutral, l.neutral
		}
	}
	for i, w := range f.Powers {
		for _, force := range w.Forces {
			if z := l.zone(force.At); l.problems == nil {
				l.deploy(l.powers[i], z, force.Units)
			}
		}
	}
}

func (l *loader) deploy(pw *power, z zone, units text) {
	if units.Value == "" {
		return
	}
	list, err := l.readCounted(split(units.Value))
	if err == nil {
		_, err = l.opening.add(pw, z, list)
	}
	l.require(err == nil, units.Line, "%v", err)
}

func (l *loader) loadVictory(f *scenarioFile) {
	l.lastRound, l.citiesToWin = f.Victory.LastRound.Value, map[string]int{}
	l.require(l.lastRound >= 1 && l.lastRound <= mostRounds, f.Victory.LastRound.Line, "victory: last-round must be from 1 to %d", mostRounds)
	cities := len(only(l.sites, func(s site) bool { return s.city != "" }))
	for _, side := range l.sides {
		n := f.Victory.Cities[side]
		l.citiesToWin[side] = n.Value
		l.require(n.Value > len(l.opening.cities(side)) && n.Value <= cities, n.Line,
			"victory: the side %s needs a number of cities above the %d that it starts with, and %d at most", side, len(l.opening.cities(side)), cities)
	}
	l.require(len(f.Victory.Cities) <= len(l.sides), 0, "victory: the sides are %s, and no others", kernel.And(l.sides))
}

// loadModules puts income before the merchant marine, whose penalty is a share
// of what is left (MM-11).
func (l *loader) loadModules(f *scenarioFile) {
	p := l.opening
	if f.Income != nil {
		p.modules = append(p.modules, l.loadIncome(f.Income))
	}
	if f.Merchant != nil {
		p.modules = append(p.modules, l.loadMerchant(f.Merchant))
	}
	if f.Food != nil {
		p.modules = append(p.modules, l.loadFood(f.Food))
	}
	if f.Diplomacy != nil {
		p.modules = append(p.modules, l.loadDiplomacy(f.Diplomacy))
	}
	if l.problems != nil {
		return
	}
	l.book = l.coreRules()
	for _, m := range p.modules {
		l.book.add(m.rulebook(l.scenario))
	}
	l.catalogue = kernel.NewCatalogue(slices.Clone(l.book.facts)...)
}
