package shorten_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/templates"
	"umpire/templates/shorten"
)

func list(name string, n int, priority view.Priority) view.Section {
	items := lo.Times(n, func(i int) string { return fmt.Sprintf("%s %d.", name, i+1) })
	return view.Section{Title: name, Blocks: []view.Block{{List: items}}, Priority: priority}
}

// account has one ruling of each interest, and then routine ones.
func account(routine int) view.Section {
	rulings := []view.Ruling{{Text: "Your attack.", Interest: view.OwnDice}, {Text: "Their attack.", Interest: view.Notable}}
	for i := range routine {
		rulings = append(rulings, view.Ruling{Text: fmt.Sprintf("Move %d.", i+1)})
	}
	return view.Section{Title: "Phase", Blocks: []view.Block{{Rulings: rulings}}, Priority: view.Account}
}

func contents(f view.File) string {
	if f.Gzip == nil {
		return f.Text
	}
	return string(lo.Must(io.ReadAll(lo.Must(gzip.NewReader(bytes.NewReader(f.Gzip))))))
}

func TestRoomGoesByPriority(t *testing.T) {
	for name, c := range map[string]struct {
		sections     []view.Section
		shown, fewer string
	}{
		"all fits": {
			[]view.Section{list("Loss", 5, view.Essential), account(3), list("Choice", 5, view.Useful), list("Unit", 1, view.Attached)},
			"Loss 5.|Move 3.|Choice 5.", "Unit 1.",
		},
		"quiet moves go first": {
			[]view.Section{account(60), list("Choice", 5, view.Useful)},
			"Your attack.|Their attack.|Choice 5.", "Move 1.",
		},
		"a long list leaves some room for each that follows": {
			[]view.Section{list("Danger", 90, view.Urgent), account(60), list("Choice", 90, view.Useful)},
			"Danger 10.|Your attack.|Choice 3.|And 87 more", "Danger 90.|Their attack.|Choice 4.",
		},
	} {
		t.Run(name, func(t *testing.T) {
			mail := shorten.Mails(view.Report{Sections: c.sections, Length: 40, Form: []string{"DONE"}})[0]
			text := templates.Text(mail)
			if strings.Count(text, "\n") > 40 || !strings.Contains(text, "\nDONE\n") {
				t.Errorf("it is too long, or lacks the form:\n%s", text)
			}
			for part := range strings.SplitSeq(c.shown, "|") {
				if !strings.Contains(text, part) {
					t.Errorf("%q is missing from\n%s", part, text)
				}
			}
			for part := range strings.SplitSeq(c.fewer, "|") {
				if strings.Contains(text, part) || !strings.Contains(mail.Files[0].Text, part) {
					t.Errorf("%q should be in the attachment alone:\n%s", part, text)
				}
			}
		})
	}
}

func TestASmallAnswerIsLeftAsItIs(t *testing.T) {
	report := view.Report{Sections: []view.Section{list("Unit", 200, view.Attached)}}
	if mails := shorten.Mails(report); len(mails) != 1 || !reflect.DeepEqual(mails[0].Sections, report.Sections) || len(mails[0].Files) > 0 {
		t.Errorf("got %+v", mails)
	}
}

func TestALargeAnswerLosesItsRoutineRulingsFirst(t *testing.T) {
	text := templates.Text(shorten.Mails(view.Report{Sections: []view.Section{account(1000), list("Unit", 200, view.Attached)}})[0])
	if strings.Contains(text, "Move 1.") || !strings.Contains(text, "Their attack.") || !strings.Contains(text, "Unit 200.") {
		t.Errorf("got\n%s", text)
	}
}

func TestAnyReportIsHeldToTheLimitsAndLosesNothing(t *testing.T) {
	const end = "The last words."
	for name, blocks := range map[string][]view.Block{
		"many items":      list("Unit", 5000, view.Essential).Blocks,
		"one paragraph":   {{Text: strings.Repeat("<é> ", 80_000)}},
		"many paragraphs": lo.Times(1500, func(int) view.Block { return view.Block{Text: "A remark."} }),
		"one ruling":      {{Rulings: []view.Ruling{{Order: strings.Repeat("&", 20_000)}}}},
	} {
		for _, length := range []int{0, 100} {
			report := view.Report{Length: length, Sections: []view.Section{{Blocks: blocks}, {Blocks: []view.Block{{Text: end}}}}, Form: []string{"DONE"}}
			whole := templates.Plain(report)
			mail := shorten.Mails(report)[0]
			text := templates.Text(mail)
			if size, lines := len(templates.HTML(mail)), strings.Count(text, "\n"); size > 60_000 || length > 0 && lines > 150 {
				t.Errorf("%s, length %d: %d bytes of HTML, and %d lines", name, length, size, lines)
			}
			if !strings.HasSuffix(contents(mail.Files[0]), whole) || !strings.Contains(text, mail.Files[0].Name) || !strings.Contains(text, "\nDONE\n") {
				t.Errorf("%s, length %d: the mail lacks its form, or the whole report", name, length)
			}
			if templates.Plain(report) != whole {
				t.Errorf("%s: the argument has changed", name)
			}
		}
	}
}

func TestFilesThatDoNotFitFollowInOtherMails(t *testing.T) {
	filled := func(name string, n int) view.File { return view.File{Name: name, Gzip: make([]byte, n)} }
	mails := shorten.Mails(view.Report{Subject: "Over", Files: []view.File{filled("a.gz", 1_500_000), filled("b.gz", 600_000), filled("c.gz", 4_000_001), filled("d.gz", 1)}})
	got := lo.Map(mails, func(mail view.Report, _ int) string {
		return fmt.Sprint(lo.Map(mail.Files, func(f view.File, _ int) string { return fmt.Sprint(f.Name, " ", f.Size()) }))
	})
	want := []string{"[a.gz 1500000 d.gz 1]", "[b.gz 600000]", "[c.gz.001 2000000]", "[c.gz.002 2000000]", "[c.gz.003 1]"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if text := templates.Plain(mails[0]); !strings.Contains(text, "b.gz is too large") || !strings.Contains(text, "in 3 parts") {
		t.Errorf("the report says only\n%s", text)
	}
}

func TestAThirdCloseUpGivesWayToTheChoices(t *testing.T) {
	closeUps := lo.Times(3, func(i int) view.Block {
		return view.Block{Map: &view.Map{Caption: fmt.Sprint("Around ", i), Chart: &view.Chart{}}}
	})
	for length, want := range map[int]int{25: 2, 60: 3} {
		sections := []view.Section{{Blocks: closeUps}, list("Choice", 4, view.Useful)}
		text := templates.Text(shorten.Mails(view.Report{Sections: sections, Length: length})[0])
		if got := strings.Count(text, "[Around"); got != want || !strings.Contains(text, "Choice 4.") {
			t.Errorf("in %d lines, want %d close-ups and the choices:\n%s", length, want, text)
		}
	}
}
