package mailer

import (
	"slices"

	"umpire/adjudicator/view"
)

// The values of a notice's Reduced.
const (
	withoutMaps = 1
	textOnly    = 2
	// MostReduced is that of the smallest mail that [Compose] writes.
	MostReduced = textOnly
)

// reduce leaves parts out of a report that was refused for its size, and says so in it.
func reduce(report view.Report, level int) view.Report {
	if level < withoutMaps {
		return report
	}
	note := "A mail server refused this mail for its size, so it comes without maps."
	if level >= textOnly {
		note, report.Files = "A mail server refused this mail for its size, so it comes as plain text, without maps or attachments.", nil
	}
	for i, section := range report.Sections {
		report.Sections[i].Blocks = slices.DeleteFunc(section.Blocks, func(b view.Block) bool { return b.Map != nil })
	}
	report.Sections = slices.DeleteFunc(report.Sections, func(s view.Section) bool { return len(s.Blocks) == 0 })
	report.Sections = append(report.Sections, view.Section{Blocks: []view.Block{{Text: note}}})
	return report
}
