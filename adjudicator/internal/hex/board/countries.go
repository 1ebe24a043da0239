package board

import (
	"slices"

	"umpire/adjudicator/internal/prose"
)

func (l *loader) readCountries(entries []countryEntry) {
	var rest string
	for _, e := range entries {
		name := e.Name.Value
		switch {
		case name == "":
			l.failf(e.line(), "a country needs a name")
		case slices.Contains(l.countries, name):
			l.failf(e.line(), "the country %s is listed twice", prose.Quote(name))
		case len(e.Hexes) == 0 && rest != "":
			l.failf(e.line(), "%s needs hexes, since %s already has all that are not listed", name, rest)
		case len(e.Hexes) == 0:
			rest = name
		}
		l.countries = append(l.countries, name)
		l.claim(name, e.Hexes)
	}
	for _, h := range l.hexes {
		if l.Country(h) == "" {
			l.cells[h].country = rest
		}
	}
	l.drawFrontiers()
}

func (e countryEntry) line() int {
	if e.Name.Line == 0 && len(e.Hexes) > 0 {
		return e.Hexes[0].Line
	}
	return e.Name.Line
}

func (l *loader) claim(country string, hexes []word) {
	for _, text := range hexes {
		h, ok := l.landHex(text.Line, text.Value)
		if !ok {
			continue
		}
		if other := l.Country(h); other != "" {
			l.failf(text.Line, "hex %s is already in %s", h, other)
		}
		l.cells[h].country = country
	}
}

func (l *loader) drawFrontiers() {
	for _, h := range l.hexes {
		for _, next := range l.Neighbours(h) {
			if h < next && l.Country(h) != l.Country(next) {
				l.draw("border", hexside{h, next}.ends())
			}
		}
	}
}
