package mailer

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/templates"
	"umpire/templates/shorten"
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

// withinSize keeps as many of a report's pictures as there is room for beside its
// files. In place of each other map, whose block it changes, it says so.
func withinSize(report view.Report, pictures []templates.Picture) (view.Report, []templates.Picture) {
	room, kept := shorten.MaxAttached-lo.SumBy(report.Files, view.File.Size), 0
	for _, picture := range pictures {
		if room -= len(picture.PNG); room >= 0 {
			kept++
		}
	}
	seen := 0
	for _, section := range report.Sections {
		for i, b := range section.Blocks {
			if b.Map == nil {
				continue
			}
			if seen++; seen > kept {
				section.Blocks[i] = view.Block{Text: "One more map would make this mail too large: " + b.Map.Caption + ". Ask for it in another mail."}
			}
		}
	}
	return report, pictures[:kept]
}
