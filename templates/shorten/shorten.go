// Package shorten fits a report to a mail that can be read on a phone, and that any
// server takes. Whatever it leaves out, the report is attached in full, as text.
package shorten

import (
	"slices"
	"sort"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/templates"
)

// FileName is that of the attachment with the whole report.
const FileName = "report.txt"

// A turn's mail has at most 150 lines of text, and any mail 60,000 bytes of HTML, which
// Gmail would clip at 102 KB as encoded. These leave room for what the host adds later:
// its links, and word of a new key.
const (
	maxLines = 135
	maxHTML  = 57_000
)

// minItems is the fewest to which a list is cut, and maxItems more than maxHTML could hold.
const minItems, maxItems = 3, 2000

// Mails returns a report as it is to be mailed, and then any mails with the files that
// it has no room for. It leaves its argument as it is.
func Mails(report view.Report) []view.Report {
	report.Files = lo.Map(report.Files, func(f view.File, _ int) view.File {
		if f.Gzip != nil {
			return f
		}
		return File(f.Name, f.Text)
	})
	if report.Length == 0 && withinLimits(report) {
		return spread(report)
	}
	full := File(FileName, inFull(report))
	m := mail{report, "This mail would be too long, so it is cut. The attached " + full.Name + " has all of it."}
	if m.Length > 0 {
		m.note = "The attached " + full.Name + " has the full account, position and choices. RESEND mails them, and MAP with a place gives a close-up."
		m.Sections = fill(m.Sections, m.Length-lines(m.with(nil)))
	}
	if !m.fits(m.Sections) {
		m.Sections = m.cutToLimits()
	}
	short := m.with(m.Sections)
	short.Length, short.Files = 0, slices.Insert(report.Files, 0, full)
	return spread(short)
}

// inFull opens with the marker, so that a reply which attaches it again gives no orders.
func inFull(report view.Report) string {
	sections := lo.Map(report.Sections, func(s view.Section, _ int) view.Section {
		s.Blocks = lo.Reject(s.Blocks, func(b view.Block, _ int) bool { return isMap(b) })
		return s
	})
	report.Sections = slices.Insert(sections, 0, paragraph(report.Subject))
	return templates.Text(report)
}

func paragraph(text string) view.Section { return view.Section{Blocks: []view.Block{{Text: text}}} }

func lines(report view.Report) int { return strings.Count(templates.Text(report), "\n") }

// withinLimits looks at the text first, which is much quicker to write.
func withinLimits(report view.Report) bool {
	text := templates.Text(report)
	return len(text) <= maxHTML && (report.Length == 0 || strings.Count(text, "\n") <= maxLines) && len(templates.HTML(report)) <= maxHTML
}

// mail is a report that is being shortened.
type mail struct {
	view.Report
	// note says where the rest is.
	note string
}

func (m mail) with(sections []view.Section) view.Report {
	m.Sections = append(slices.Clip(sections), paragraph(m.note))
	return m.Report
}

func (m mail) fits(sections []view.Section) bool { return withinLimits(m.with(sections)) }

// cutToLimits drops routine rulings, and cuts the longest lists and then the longest
// paragraphs. If that is not enough, the mail ends early.
func (m mail) cutToLimits() []view.Section {
	m.Sections = lo.FilterMap(m.Sections, func(s view.Section, _ int) (view.Section, bool) {
		if s.Priority == view.Account && m.Length == 0 { // with a Length, fill has done so
			s = ofInterest(view.Notable)(s, maxItems)
		}
		return s, len(s.Blocks) > 0
	})
	cutTo := func(items, characters int) []view.Section {
		return lo.Map(m.Sections, func(s view.Section, _ int) view.Section { return clipped(cut(s, items), characters, characters) })
	}
	for _, characters := range []int{longText, briefText} {
		if m.fits(cutTo(minItems, characters)) {
			return cutTo(largest(minItems, maxItems, func(n int) bool { return m.fits(cutTo(n, characters)) }), characters)
		}
	}
	sections := cutTo(minItems, briefText)
	return firstBlocks(sections, largest(0, maxItems, func(n int) bool { return m.fits(firstBlocks(sections, n)) }))
}

// largest finds the largest n for which ok holds, given that it does for least. Its
// last call of ok that returns true is for that n, unless that is least.
func largest(least, most int, ok func(n int) bool) int {
	return least + sort.Search(most-least, func(i int) bool { return !ok(least + i + 1) })
}
