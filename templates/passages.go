package templates

import (
	"strings"

	"umpire/adjudicator/view"
)

// Passages calls each for the pieces of a mail that begin on a new line, in their
// order, with the words that Text and HTML give them. Prose is what the judge says, and
// no player would copy as a command.
func Passages(report view.Report, each func(text string, prose bool)) {
	all := func(lines []string, prose bool) {
		for _, line := range lines {
			each(line, prose)
		}
	}
	each(report.Subject, false)
	lastCaption := ""
	for _, section := range report.Sections {
		each(section.Title, false)
		for _, b := range section.Blocks {
			if b.Map != nil && caption(b.Map) != lastCaption {
				lastCaption = caption(b.Map)
				each(lastCaption, false)
			}
			each(b.Text+b.Alert, true)
			if b.Table != nil {
				each(strings.Join(b.Table.Head, ""), false)
				for _, row := range b.Table.Rows {
					each(strings.Join(row, ""), false)
				}
			}
			all(b.List, false)
			all(b.Lines, false)
			all(b.Quote, false)
			for _, r := range b.Rulings {
				rulingPassages(r, each)
			}
			if report.Link != "" {
				for _, link := range b.Links {
					each(link.Text, true)
				}
			}
		}
	}
	if len(report.Form) > 0 {
		each(FormStart, false)
		all(report.Form, false)
		each(FormEnd, false)
	}
	all(report.Footer, true)
}

func rulingPassages(r view.Ruling, each func(text string, prose bool)) {
	number, verdict := r.Number, r.Text+citation(r)
	if r.Refused {
		verdict = refusalLabel(r) + verdict
	}
	if r.Order != "" {
		each(number+r.Order, false)
		number = ""
	}
	// A bare verdict, such as "56 Regt sails to Patani", is also a way to give the order.
	each(number+verdict, number != "" || verdict != r.Text)
}
