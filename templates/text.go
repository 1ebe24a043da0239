package templates

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"umpire/adjudicator/view"
)

const textWidth = 72

// Text is the plain-text part of a mail: Marker, then Plain.
func Text(report view.Report) string { return Marker + "\n\n" + Plain(report) }

// Plain is a report as text for 72 columns. It leaves out the subject and the
// files, and gives a map's caption in its place.
func Plain(report view.Report) string {
	p := textPage{pages: report.Link}
	for _, section := range report.Sections {
		p.heading(section.Title)
		for _, block := range section.Blocks {
			p.block(block)
			p.gap()
		}
	}
	if b := report.Button; b != nil {
		p.gap()
		p.line(b.Label + ": " + clean(b.URL))
	}
	if len(report.Form) > 0 {
		p.gap()
		p.line(FormStart)
		p.verbatim(report.Form)
		p.line(FormEnd)
	}
	p.gap()
	if report.Link != "" {
		p.line("On the web: " + clean(report.Link))
	}
	p.verbatim(report.Footer)
	return p.text.String()
}

type textPage struct {
	text strings.Builder
	// gapDue puts off a blank line, so that none is doubled or left at an end.
	gapDue bool
	// lastCaption is not repeated for a run of close-ups.
	lastCaption string
	// pages is the report's Link.
	pages string
}

func (p *textPage) gap() { p.gapDue = p.text.Len() > 0 }

func (p *textPage) line(text string) {
	if p.gapDue {
		p.text.WriteByte('\n')
		p.gapDue = false
	}
	text = strings.TrimRight(text, " ")
	if text == "--" {
		// Mail programs would take the rest for a signature, and hide it.
		text = "- -"
	}
	p.text.WriteString(text)
	p.text.WriteByte('\n')
}

func (p *textPage) verbatim(lines []string) {
	for _, line := range lines {
		p.line(clean(line))
	}
}

// wrap fills lines, the first after head and the others after hang. It never
// breaks a word, which may be a hash or a link.
func (p *textPage) wrap(head, hang, text string) {
	line, used, first := append(make([]byte, 0, 2*textWidth), head...), columns(head), true
	for word := range strings.FieldsSeq(clean(text)) {
		length := columns(word)
		switch {
		case first:
		case used+1+length > textWidth:
			p.line(string(line))
			line, used = append(line[:0], hang...), columns(hang)
		default:
			line, used = append(line, ' '), used+1
		}
		line, used, first = append(line, word...), used+length, false
	}
	p.line(string(line))
}

func (p *textPage) heading(title string) {
	if title = strings.TrimSpace(clean(title)); title != "" {
		p.gap()
		p.wrap("", "", title)
		p.line(strings.Repeat("-", min(max(columns(title), 3), textWidth)))
	}
}

func (p *textPage) block(b view.Block) {
	switch {
	case b.Map != nil:
		if caption(b.Map) != p.lastCaption {
			p.wrap("", " ", "["+caption(b.Map)+"]")
		}
		p.lastCaption = caption(b.Map)
	case b.Text != "":
		p.wrap("", "", b.Text)
	case b.Alert != "":
		p.wrap("!! ", "!! ", b.Alert)
	case b.Table != nil:
		p.table(newGrid(b.Table))
	}
	for _, item := range b.List {
		p.wrap("* ", "  ", item)
	}
	p.verbatim(b.Lines)
	for _, line := range b.Quote {
		// The author's own spacing is kept wherever it fits.
		if quoted := "| " + clean(line); columns(quoted) <= textWidth {
			p.line(quoted)
		} else {
			p.wrap("| ", "| ", line)
		}
	}
	p.rulings(b.Rulings)
	if p.pages != "" {
		for _, link := range b.Links {
			p.wrap("", "", link.Text+": "+p.pages+link.Path)
		}
	}
}

func (p *textPage) rulings(rulings []view.Ruling) {
	margin := 0
	for _, r := range rulings {
		if r.Number != "" {
			margin = max(margin, columns(clean(r.Number))+2)
		}
	}
	// Without a gap, a verdict could be taken for that of the order below it.
	spaced := slices.ContainsFunc(rulings, func(r view.Ruling) bool { return r.Order != "" && r.Text != "" })
	for i, r := range rulings {
		if spaced && i > 0 {
			p.gap()
		}
		head, hang := padRight(clean(r.Number), margin), padRight("", max(margin, 2))
		verdict := r.Text + " " + citation(r)
		if r.Refused {
			verdict = refusalLabel(r) + " " + verdict
		}
		if r.Order != "" {
			// An order stays on one line, so that it can be copied and mended.
			p.line(head + clean(r.Order))
			head = hang
		}
		if r.Order == "" || verdict != " " {
			p.wrap(head, hang, verdict)
		}
	}
}

// columns is the width of text in a terminal.
func columns(text string) int {
	n := 0
	for _, r := range text {
		if r <= unicode.MaxASCII { // nearly all are, and the tables are slow
			n++
			continue
		}
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Join_Control):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

func padding(text string, to int) string { return strings.Repeat(" ", max(0, to-columns(text))) }

func padRight(text string, to int) string { return text + padding(text, to) }
