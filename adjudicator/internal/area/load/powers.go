package load

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

var seatName = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)

func (l *Loader) loadPowers(f *schema.Scenario) {
	l.Under("powers")
	l.Scenario.Neutral = &state.Power{Index: len(f.Powers), Seat: "neutral", Title: "Neutral", Name: "the neutrals", Capital: state.Nowhere}
	l.Scenario.PowerIndex = syntax.NewNames[*state.Power]("power")
	l.Scenario.PowerIndex.Add(l.Scenario.Neutral, "neutral", "neutrals")
	money, known := make([]int, len(f.Powers)), make([]uint8, len(f.Powers))
	for i, w := range f.Powers {
		line := w.Seat.Line
		pw := &state.Power{Index: i, Seat: rules.Seat(w.Seat.Value), Title: w.Title, Name: cmp.Or(w.Name, w.Title), Side: w.Side, Capital: state.Nowhere}
		if pw.NoIncome = w.NoIncome; w.Capital.Value != "" {
			pw.Capital = l.Territory(w.Capital)
		}
		l.name(pw, line, w.Aliases)
		money[i] = l.Number(w.Money, "money", 0)
		for _, name := range w.Technologies {
			known[i] |= l.Technology(name).Bit()
		}
		if w.Peace != nil {
			w.Peace.Joins.Line = cmp.Or(w.Peace.Joins.Line, line)
			pw.Joins, pw.MayDeclare = l.Number(w.Peace.Joins, "joins", 2), l.Number(w.Peace.MayDeclare, "may-declare", 0)
		}
		l.Scenario.Powers, l.Scenario.Sides = append(l.Scenario.Powers, pw), lists.AppendUnique(l.Scenario.Sides, w.Side)
	}
	l.Scenario.Owners = append(slices.Clone(l.Scenario.Powers), l.Scenario.Neutral)
	for _, w := range f.Minors {
		pw := &state.Power{Index: len(l.Scenario.Owners), Seat: rules.Seat(w.Seat.Value), Title: w.Title, Name: cmp.Or(w.Name, w.Title), Side: w.Side, Capital: state.Nowhere}
		l.name(pw, w.Seat.Line, w.Aliases)
		l.Scenario.Owners = append(l.Scenario.Owners, pw)
	}
	if l.Require(len(l.Scenario.Sides) >= 2, 0, "the powers must form at least two sides") {
		l.Scenario.Opening = state.NewOpening(l.Scenario)
		for i := range l.Scenario.Powers {
			l.Scenario.Opening.PowerStates[i].Money, l.Scenario.Opening.PowerStates[i].Known = money[i], known[i]
		}
	}
}

// name checks what a country is called, and lets orders find it.
func (l *Loader) name(pw *state.Power, line int, aliases []string) {
	l.Require(seatName.MatchString(string(pw.Seat)), line, "a seat is one word in lower case, not %q", pw.Seat)
	l.Require(pw.Title != "" && pw.Side != "", line, "%s needs a title and a side", pw.Seat)
	l.Require(l.Scenario.PowerIndex.Add(pw, pw.Title, append([]string{string(pw.Seat), pw.Name}, aliases...)...), line, "%s shares a name with another power", pw.Seat)
}

func (l *Loader) loadPriceLists(f *schema.Scenario) {
	l.Under("powers")
	for i, w := range f.Powers {
		pw := l.Scenario.Powers[i]
		for _, list := range append(slices.Clone(w.PriceLists), schema.PriceList{Prices: w.Prices}) {
			if list.Prices != nil {
				pw.PriceLists = append(pw.PriceLists, state.PriceList{While: l.While(list.While), Prices: l.loadPrices(list.Prices)})
			}
		}
	}
}

func (l *Loader) loadSetUp(f *schema.Scenario) {
	l.Under("powers")
	p := l.Scenario.Opening
	hold := func(pw *state.Power, h schema.Holding) {
		before := l.Mistakes()
		if z := l.Territory(h.At); l.Mistakes() == before && l.Require(p.Owner(z) == nil, h.At.Line, "%s is listed twice", h.At.Value) {
			l.Scenario.Board.Sites[z].Home, l.Scenario.Board.Sites[z].City = pw, h.City
			p.Territories[z] = state.Territory{Owner: pw, Value: int16(l.Number(h.Value, "a value", 0))}
			if h.Home.Value == string(l.Scenario.Neutral.Seat) {
				l.Scenario.Board.Sites[z].Home = l.Scenario.Neutral
			} else if h.Home.Value != "" {
				l.Scenario.Board.Sites[z].Home = l.Country(h.Home)
			}
			if h.Builds != nil {
				l.Scenario.Board.Sites[z].Builds = new(l.Number(*h.Builds, "builds", 0))
			}
			l.deploy(pw, z, h.Units)
		}
	}
	for i, w := range f.Powers {
		for _, h := range w.Holds {
			hold(l.Scenario.Powers[i], h)
		}
	}
	for _, w := range f.Minors {
		for _, h := range w.Holds {
			hold(l.Country(w.Seat), h)
		}
	}
	for _, h := range f.Neutrals {
		hold(l.Scenario.Neutral, h)
	}
	for z := range l.Scenario.Board.Zones {
		if !l.Scenario.Board.IsSea(z) && p.Owner(z) == nil {
			l.Scenario.Board.Sites[z].Home, p.Territories[z].Owner = l.Scenario.Neutral, l.Scenario.Neutral
		}
	}
	for i, w := range f.Powers {
		pw := l.Scenario.Powers[i]
		l.Require(pw.Capital == state.Nowhere || p.Owner(pw.Capital) == pw || l.Scenario.Board.Sites[pw.Capital].Home == pw, w.Capital.Line, "%s does not hold its capital", w.Seat.Value)
		l.deployForces(pw, w.Forces)
	}
	for _, w := range f.Minors {
		l.deployForces(l.Country(w.Seat), w.Forces)
	}
}

func (l *Loader) deployForces(pw *state.Power, forces []schema.Force) {
	for _, force := range forces {
		if z := l.zone(force.At); !l.Failed() {
			l.deploy(pw, z, force.Units)
		}
	}
}

func (l *Loader) deploy(pw *state.Power, z state.Zone, units schema.Text) {
	if units.Value == "" {
		return
	}
	list, err := phrase.ReadCounted(l.Scenario, syntax.Split(units.Value))
	if err == nil {
		_, err = state.AddUnits(l.Scenario.Opening, pw, z, list)
	}
	l.Require(err == nil, units.Line, "%v", err)
}

func (l *Loader) loadPrices(written map[string]schema.Number) map[*state.UnitType]int {
	prices := map[*state.UnitType]int{}
	for _, name := range slices.Sorted(maps.Keys(written)) {
		price := written[name]
		prices[l.UnitType(schema.Text{Value: name, Line: price.Line})] = l.Number(price, "a price", 1)
	}
	return prices
}
