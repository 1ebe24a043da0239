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
			l.errors.Addf(e.line(), "a country needs a name")
		case slices.Contains(l.board.countries, name):
			l.errors.Addf(e.line(), "the country %s is listed twice", prose.Quote(name))
		case len(e.Hexes) == 0 && rest != "":
			l.errors.Addf(e.line(), "%s needs hexes, since %s already has all that are not listed", name, rest)
		case len(e.Hexes) == 0:
			rest = name
		}
		l.board.countries = append(l.board.countries, name)
		l.assignCountry(name, e.Hexes)
	}
	for _, h := range l.board.hexes {
		if l.board.Country(h) == "" {
			l.board.cells[h].country = rest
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

func (l *loader) assignCountry(country string, hexes []textAt) {
	for _, text := range hexes {
		h, ok := l.readLandHex(text.Line, text.Value)
		if !ok {
			continue
		}
		if other := l.board.Country(h); other != "" {
			l.errors.Addf(text.Line, "hex %s is already in %s", h, other)
		}
		l.board.cells[h].country = country
	}
}

func (l *loader) drawFrontiers() {
	for _, h := range l.board.hexes {
		for _, next := range l.board.Neighbours(h) {
			if h < next && l.board.Country(h) != l.board.Country(next) {
				l.drawLine("border", hexside{h, next}.ends())
			}
		}
	}
}
