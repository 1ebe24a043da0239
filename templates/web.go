package templates

import (
	"cmp"
	"fmt"
	"html/template"
	"net/url"
	"strings"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout"
	"umpire/templates/internal/svg"
)

// Web is a report's sections as part of a web page, with its maps as SVG. Each
// ruling links to base + "rulings/12.3", and each rule to base + "rules#HX-4".
func Web(report view.Report, base string) (template.HTML, error) {
	var out strings.Builder
	err := reportTemplate.ExecuteTemplate(&out, "sections", &htmlPage{Report: report, base: base, maps: mapsOf(report)})
	return template.HTML(out.String()), err
}

// SideColours gives the colour, as CSS writes it, of each side that a report's maps name.
func SideColours(report view.Report) map[string]string {
	colours := map[string]string{}
	for _, m := range mapsOf(report) {
		for side, colour := range layout.SideColours(m) {
			colours[m.Sides[side]] = svg.Colour(colour)
		}
	}
	return colours
}

// OnWeb tells a web page from a mail.
func (p *htmlPage) OnWeb() bool { return p.base != "" }

// Pages is the address of the game's first page, or "" if the reader is given none.
func (p *htmlPage) Pages() string { return cmp.Or(p.base, p.Link) }

// NextDrawing is the next map. The SVG writer has escaped its words.
func (p *htmlPage) NextDrawing() (template.HTML, error) {
	m := p.maps[p.pictures]
	p.pictures++
	drawing, err := layout.Map(m)
	if err != nil {
		return "", fmt.Errorf("drawing map %d: %w", p.pictures, err)
	}
	return template.HTML(svg.Element(drawing, fmt.Sprint("map-", p.pictures), caption(m))), nil
}

// linkedRuling is a ruling with the addresses of its page and its rule's, which
// are empty in a mail.
type linkedRuling struct {
	view.Ruling
	Page, RulePage string
}

// Linked gives rulings their links.
func (p *htmlPage) Linked(rulings []view.Ruling) []linkedRuling {
	linked := make([]linkedRuling, len(rulings))
	for i, r := range rulings {
		if linked[i].Ruling = r; p.OnWeb() && r.Number != "" {
			linked[i].Page = p.base + "rulings/" + url.PathEscape(r.Number)
		}
		if p.OnWeb() && r.Rule != "" {
			linked[i].RulePage = p.base + "rules#" + url.PathEscape(r.Rule)
		}
	}
	return linked
}
