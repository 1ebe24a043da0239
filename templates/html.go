package templates

import (
	_ "embed"
	"html/template"
	"strings"

	"umpire/adjudicator/view"
)

//go:embed report.html
var reportHTML string

var reportTemplate = template.Must(template.New("report").Funcs(template.FuncMap{
	"clean":     clean,
	"refusal":   refusalLabel,
	"citation":  citation,
	"caption":   caption,
	"grid":      newGrid,
	"marker":    func() string { return Marker },
	"formStart": func() string { return FormStart },
	"formEnd":   func() string { return FormEnd },
}).Parse(reportHTML))

// htmlPage is a report on its way through the template.
type htmlPage struct {
	view.Report
	pictures int
	// base and maps are set for a web page.
	base string
	maps []*view.Map
}

// NextPicture is the address of the next map's picture. Its type lets the cid
// scheme through, which the template would otherwise take for an attack.
func (p *htmlPage) NextPicture() template.URL {
	p.pictures++
	return template.URL("cid:" + contentID(p.pictures))
}

// HTML is the HTML part of a mail. It has inline styles only, and loads nothing
// but the report's Pictures, by their ContentID.
func HTML(report view.Report) string {
	var out strings.Builder
	if err := reportTemplate.Execute(&out, &htmlPage{Report: report}); err != nil {
		// No report can cause this, only a mistake in report.html. The player
		// still gets every word.
		return "<pre>" + template.HTMLEscapeString(Text(report)) + "</pre>"
	}
	return out.String()
}
