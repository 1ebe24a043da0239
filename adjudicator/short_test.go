//go:build integration

package adjudicator_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/templates"
	"umpire/templates/shorten"
)

// checkMails holds a decision's mails to the limits of docs/play/reports.md, and
// looks in them for every ruling that their readers may see.
func checkMails(t *testing.T, d adjudicator.Decision) {
	t.Helper()
	var outcomes []view.Ruling
	for _, result := range d.Results {
		outcomes = append(outcomes, result.Phases[0].Rulings...)
	}
	for _, sent := range d.Mails {
		mail := shorten.Mails(sent.Report)[0]
		text, name := templates.Text(mail), sent.To+", "+mail.Subject
		if size := len(templates.HTML(mail)); size > 60_000 {
			t.Errorf("%s: the HTML has %d bytes", name, size)
		}
		var rulings []view.Ruling
		if !sent.Receipt {
			rulings = append(rulings, outcomes...)
			if lines := strings.Count(text, "\n"); lines > 150 {
				t.Errorf("%s: the text has %d lines", name, lines)
			}
		}
		if sent.Deadline && len(mail.Form) > 0 {
			checkCloseUp(t, name, mail)
		}
		for _, section := range sent.Report.Sections {
			for _, block := range section.Blocks {
				rulings = append(rulings, block.Rulings...)
			}
		}
		checkTold(t, name, mail, rulings)
	}
}

func checkTold(t *testing.T, name string, mail view.Report, rulings []view.Ruling) {
	t.Helper()
	text := templates.Text(mail)
	for _, file := range mail.Files {
		text += file.Text
		if file.Gzip != nil {
			text += string(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(file.Gzip))))))
		}
	}
	text = oneLine(text)
	for _, r := range rulings {
		told := oneLine(r.Number + " " + r.Text)
		if r.Order != "" {
			told = oneLine(r.Text)
		}
		if !strings.Contains(text, told) || !strings.Contains(text, oneLine(r.Order)) {
			t.Errorf("%s: ruling %s is missing: %s", name, r.Number, r.Text)
		}
	}
}

// checkCloseUp wants a close-up after what is asked of the reader. With a focus of up to
// 3.5 steps, it is at most 7 across, and a step has 50 pixels on a phone.
func checkCloseUp(t *testing.T, name string, mail view.Report) {
	t.Helper()
	toAct := slices.IndexFunc(mail.Sections, func(s view.Section) bool { return s.Title == "To act" })
	m := mail.Sections[toAct+1].Blocks[0].Map
	if toAct < 0 || m == nil || len(m.Focus) == 0 {
		t.Errorf("%s: no close-up follows what is asked", name)
		return
	}
	across := lo.Map(m.Focus, func(p view.Point, _ int) int { return p[0] })
	if width := slices.Max(across) - slices.Min(across); 2*width > 7*m.Chart.Step {
		t.Errorf("%s: the close-up's focus is %d wide, in steps of %d", name, width, m.Chart.Step)
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
