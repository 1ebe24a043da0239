package area

import (
	"cmp"
	"regexp"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

var seatName = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)

func (l *loader) loadPowers(f *schema.Scenario) {
	l.Under("powers")
	l.neutral = &power{id: len(f.Powers), seat: "neutral", title: "Neutral", name: "the neutrals", capital: nowhere}
	l.powerNames = syntax.NewNames[*power]("power")
	l.powerNames.Add(l.neutral, "neutral", "neutrals")
	money, known := make([]int, len(f.Powers)), make([]uint8, len(f.Powers))
	for i, w := range f.Powers {
		line := w.Seat.Line
		pw := &power{id: i, seat: rules.Seat(w.Seat.Value), title: w.Title, name: cmp.Or(w.Name, w.Title), side: w.Side, capital: nowhere}
		if pw.noIncome, pw.prices = w.NoIncome, l.loadPrices(w.Prices); w.Capital.Value != "" {
			pw.capital = l.land(w.Capital)
		}
		l.require(seatName.MatchString(w.Seat.Value), line, "a seat is one word in lower case, not %q", w.Seat.Value)
		l.require(w.Title != "" && w.Side != "", line, "%s needs a title and a side", w.Seat.Value)
		l.require(l.powerNames.Add(pw, w.Title, append([]string{w.Seat.Value, pw.name}, w.Aliases...)...), line, "%s shares a name with another power", w.Seat.Value)
		money[i] = l.bounded(w.Money, "money", 0)
		for _, name := range w.Technologies {
			known[i] |= l.technology(name).bit()
		}
		if w.Peace != nil {
			w.Peace.Joins.Line = cmp.Or(w.Peace.Joins.Line, line)
			pw.joins, pw.mayDeclare = l.bounded(w.Peace.Joins, "joins", 2), l.bounded(w.Peace.MayDeclare, "may-declare", 0)
		}
		l.powers, l.sides = append(l.powers, pw), lists.Including(l.sides, w.Side)
	}
	if l.require(len(l.sides) >= 2, 0, "the powers must form at least two sides") {
		l.opening = newOpening(l.scenario)
		for i := range l.powers {
			l.opening.states[i].money, l.opening.states[i].known = money[i], known[i]
		}
	}
}

func (l *loader) loadSetUp(f *schema.Scenario) {
	l.Under("powers")
	p := l.opening
	hold := func(pw *power, h schema.Holding) {
		before := l.Mistakes()
		if z := l.land(h.At); l.Mistakes() == before && l.require(p.owner(z) == nil, h.At.Line, "%s is listed twice", h.At.Value) {
			l.sites[z].home, l.sites[z].city = pw, h.City
			p.grounds[z] = ground{owner: pw, value: int16(l.bounded(h.Value, "a value", 0))}
			if h.Home.Value == string(l.neutral.seat) {
				l.sites[z].home = l.neutral
			} else if h.Home.Value != "" {
				l.sites[z].home = l.power(h.Home)
			}
			if h.Builds != nil {
				l.sites[z].builds = new(l.bounded(*h.Builds, "builds", 0))
			}
			l.deploy(pw, z, h.Units)
		}
	}
	for i, w := range f.Powers {
		for _, h := range w.Holds {
			hold(l.powers[i], h)
		}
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
		pw := l.powers[i]
		l.require(pw.capital == nowhere || p.owner(pw.capital) == pw || l.sites[pw.capital].home == pw, w.Capital.Line, "%s does not hold its capital", w.Seat.Value)
		for _, force := range w.Forces {
			if z := l.zone(force.At); !l.Failed() {
				l.deploy(pw, z, force.Units)
			}
		}
	}
}

func (l *loader) deploy(pw *power, z zone, units schema.Text) {
	if units.Value == "" {
		return
	}
	list, err := l.readCounted(syntax.Split(units.Value))
	if err == nil {
		_, err = l.opening.add(pw, z, list)
	}
	l.require(err == nil, units.Line, "%v", err)
}
