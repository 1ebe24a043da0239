package shorten

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"slices"

	"umpire/adjudicator/view"
)

const (
	// MaxAttached bounds the bytes of one mail's files and pictures. In base64, and with
	// the text and the HTML, they stay under 3 MB.
	MaxAttached = 2_000_000
	// maxPlain is the size of the largest attachment that is not compressed.
	maxPlain = 300_000
)

// File is a text as an attachment. A large one is compressed, and its name ends in ".gz".
func File(name, text string) view.File {
	if len(text) <= maxPlain {
		return view.File{Name: name, Text: text}
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text)) // a buffer takes all
	_ = w.Close()
	return view.File{Name: name + ".gz", Gzip: packed.Bytes()}
}

// spread returns a report with the files that it has room for, and then mails with the
// others. One that is too large for any mail comes in numbered parts.
func spread(report view.Report) []view.Report {
	var kept []view.File
	var later []view.Report
	room := MaxAttached
	for _, f := range report.Files {
		if f.Size() <= room {
			kept, room = append(kept, f), room-f.Size()
			continue
		}
		parts, note := []view.File{f}, f.Name+" is too large for the report, and comes in a mail of its own."
		if f.Size() > MaxAttached {
			parts = nil
			for part := range slices.Chunk(f.Gzip, MaxAttached) {
				parts = append(parts, view.File{Name: fmt.Sprintf("%s.%03d", f.Name, len(parts)+1), Gzip: part})
			}
			note = fmt.Sprintf("%s is too large for one mail, and comes in %d parts. Joined in their sequence, they are the file.", f.Name, len(parts))
		}
		report.Sections = append(slices.Clip(report.Sections), paragraph(note))
		for _, part := range parts {
			later = append(later, view.Report{Subject: report.Subject + " (" + part.Name + ")", Sections: []view.Section{paragraph(note)}, Files: []view.File{part}})
		}
	}
	report.Files = kept
	return slices.Insert(later, 0, report)
}
