package load

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/samber/lo"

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
	s := l.Scenario
	s.Neutral = &state.Power{Index: len(f.Powers), Seat: "neutral", Title: "Neutral", Name: "the neutrals", Capital: state.Nowhere}
	s.PowerIndex = syntax.NewNames[*state.Power]("power")
	s.PowerIndex.Add(s.Neutral, "neutral", "neutrals")
	for _, w := range f.Powers {
		l.Require(w.Of.Value == "", w.Of.Line, "only a treasury has the key of")
		s.Powers, s.Sides = append(s.Powers, l.addCountry(w)), lists.AppendUnique(s.Sides, w.Side)
	}
	if !l.Require(len(s.Sides) >= 2, 0, "the powers must form at least two sides") {
		return
	}
	s.Economies, s.Owners = slices.Clone(s.Powers), append(s.Owners, s.Neutral)
	for _, w := range f.Treasuries {
		ShareLine(&w.Seat, &w.Of)
		lead := l.Power(w.Of)
		l.Require(cmp.Or(w.Side, lead.Side) == lead.Side && w.Peace == nil && lead.Joins == 0, w.Seat.Line, "a treasury is of its power's side, and neither has the key peace")
		w.Side = lead.Side
		pw := l.addCountry(w)
		pw.Lead, lead.Treasuries, s.Economies = lead, append(lead.Treasuries, pw), append(s.Economies, pw)
	}
	for _, w := range f.Minors {
		l.addCountry(schema.Power{Seat: w.Seat, Title: w.Title, Name: w.Name, Aliases: w.Aliases, Side: w.Side, Capital: w.Capital}).ClosedSkies = w.ClosedSkies
	}
	s.Opening = state.NewOpening(s)
	for i, w := range f.Economies() {
		own := &s.Opening.PowerStates[s.Economies[i].Index]
		own.Money = l.Number(w.Money, "money", 0)
		for _, t := range l.Technologies(w.Technologies) {
			own.Known |= t.Bit()
		}
	}
}

// addCountry makes it the next of the scenario's owners.
func (l *Loader) addCountry(w schema.Power) *state.Power {
	pw := &state.Power{
		Index: len(l.Scenario.Owners), Seat: rules.Seat(w.Seat.Value), Title: w.Title, Name: cmp.Or(w.Name, w.Title), Side: w.Side,
		NoIncome: w.NoIncome, Capital: state.Nowhere,
		NeedsCapitals:     l.Number(OrDefault(w.NeedsCapitals, 1), "needs-capitals", 0),
		GuardedByCapitals: l.Number(OrDefault(w.GuardedByCapitals, 1), "guarded-by-capitals", 0),
	}
	if w.Capital.Value != "" {
		pw.Capitals = lo.Uniq(l.Territories(append([]schema.Text{w.Capital}, w.MoreCapitals...)))
		pw.Capital = pw.Capitals[0]
	}
	l.Require(pw.Capitals != nil || w.MoreCapitals == nil, w.Seat.Line, "more-capitals needs a capital")
	l.name(pw, w.Seat.Line, w.Aliases)
	if w.Peace != nil {
		w.Peace.Joins.Line = cmp.Or(w.Peace.Joins.Line, w.Seat.Line)
		pw.Joins, pw.MayDeclare = l.Number(w.Peace.Joins, "joins", 2), l.Number(w.Peace.MayDeclare, "may-declare", 0)
	}
	l.Scenario.Owners = append(l.Scenario.Owners, pw)
	return pw
}

// loadPlunder reads who gains by a capture, where that is not the taker.
func (l *Loader) loadPlunder(f *schema.Scenario) {
	for i, w := range f.Economies() {
		if pw := l.Scenario.Economies[i]; w.BurnsMoney != nil {
			pw.BurnsMoney, pw.BurnsWhile = true, l.While(w.BurnsMoney.While)
		}
	}
	l.Under("captures")
	for _, w := range f.Captures {
		ShareLine(&w.By, &w.GoTo)
		receiver := map[*state.Power]*state.Power{l.Power(w.By): l.Country(w.GoTo)}
		for _, z := range l.Territories(w.In) {
			l.Scenario.Board.Sites[z].GoesTo = lo.Assign(l.Scenario.Board.Sites[z].GoesTo, receiver)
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
	for i, w := range f.Economies() {
		pw := l.Scenario.Economies[i]
		l.Require(w.Bundles == nil || w.Prices != nil, w.Seat.Line, "bundles need the key prices beside them")
		for _, list := range append(slices.Clone(w.PriceLists), schema.PriceList{Prices: w.Prices, Bundles: w.Bundles}) {
			if list.Prices != nil {
				pw.PriceLists = append(pw.PriceLists, state.PriceList{While: l.While(list.While), Prices: l.ByType(list.Prices, "a price"), Bundles: l.loadBundles(list.Bundles)})
			}
		}
		for _, ch := range w.PriceChanges {
			if lots := l.Lots(ch.Units); l.Require(len(lots) == 1, max(ch.Units.Line, ch.While.Line), "a price change is for units of one type") {
				offer := state.Bundle{Lot: lots[0], Price: l.Number(ch.Price, "a price", 1)}
				pw.PriceChanges = append(pw.PriceChanges, state.PriceChange{Bundle: offer, While: l.While(ch.While), Withdrawn: ch.Withdrawn})
			}
		}
	}
}

func (l *Loader) loadBundles(written []schema.Bundle) (bundles []state.Bundle) {
	for _, w := range written {
		if lots := l.Lots(w.Units); l.Require(len(lots) == 1 && lots[0].Count > 1, w.Units.Line, "a bundle is several units of one type") {
			bundles = append(bundles, state.Bundle{Lot: lots[0], Price: l.Number(w.Price, "a price", 1)})
		}
	}
	return lists.SortedBy(bundles, func(b state.Bundle) int { return b.Count })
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
			if l.Scenario.Board.Sites[z].Unlimited = h.Unlimited; h.Builds != nil {
				l.Scenario.Board.Sites[z].Builds = new(l.Number(*h.Builds, "builds", 0))
			}
			l.deploy(pw, z, h.Units)
		}
	}
	for i, w := range f.Economies() {
		for _, h := range w.Holds {
			hold(l.Scenario.Economies[i], h)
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
	for i, w := range f.Economies() {
		pw := l.Scenario.Economies[i]
		l.Require(lo.EveryBy(pw.Capitals, func(z state.Zone) bool { return p.Owner(z) == pw || l.Scenario.Board.Sites[z].Home == pw }), w.Capital.Line, "%s does not hold its capital", w.Seat.Value)
		l.deployForces(pw, w.Forces)
		if w.Reserve.Value != "" {
			p.PowerStates[pw.Index].SetReserve(l.Lots(w.Reserve))
		}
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
