package main

import (
	"cmp"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/rehearsal"
	"umpire/templates/shorten"
)

// A rehearsal's comments say what must come of a step:
//
//	# alice gets: NOT FINAL ... NM-9     one mail to alice@, or its report.txt, has these, in order
//	# bob never gets: 56 Regt            no mail to bob@ has
//	# bob gets nothing
var expectation = regexp.MustCompile(`(?m)^# (\w+) (gets nothing|gets|never gets):? ?(.*)$`)

var decoration = regexp.MustCompile(`(?m)^(!!|\||\*) `)

func flat(text string) string {
	return strings.Join(strings.Fields(decoration.ReplaceAllString(text, "")), " ")
}

func inOrder(text, parts string) bool {
	for part := range strings.SplitSeq(parts, " ... ") {
		var found bool
		if _, text, found = strings.Cut(text, flat(part)); !found {
			return false
		}
	}
	return true
}

// faultWriter fails the test on anything that the judge logs as an error.
type faultWriter struct{ t *testing.T }

func (w faultWriter) Write(p []byte) (int, error) {
	w.t.Errorf("the judge logged: %s", p)
	return len(p), nil
}

// rehearse plays a script, checks its comments, and calls after for each step.
func rehearse(t *testing.T, name, script string, after func(*rehearsal.Rehearsal, []rehearsal.Mail)) *rehearsal.Rehearsal {
	t.Helper()
	steps, err := rehearsal.Parse(name, strings.NewReader(script))
	if err != nil {
		t.Fatal(err)
	}
	r, err := rehearsal.Open(t.TempDir(), 1, slog.New(slog.NewTextHandler(faultWriter{t}, &slog.HandlerOptions{Level: slog.LevelError})))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := r.Close(); err != nil {
			t.Error(err)
		}
	})
	expected := 0
	for i, step := range steps {
		wants := expectation.FindAllStringSubmatch(step.Text, -1)
		step.Text = expectation.ReplaceAllString(step.Text, "")
		mails, err := r.Play(t.Context(), step)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range wants {
			expected++
			if got, ok := meets(mails, want[1], want[2], want[3]); !ok {
				t.Fatalf("%s, step %d:\n%s\nwant %s\ngot:\n%s", name, i+1, strings.TrimSpace(step.Text), want[0], got)
			}
		}
		if after != nil {
			after(r, mails)
		}
	}
	if expected == 0 {
		t.Errorf("%s expects nothing", name)
	}
	checkLogs(t, r)
	return r
}

func meets(mails []rehearsal.Mail, who, verb, parts string) (got string, ok bool) {
	var texts []string
	for _, mail := range mails {
		if strings.HasPrefix(mail.To, who+"@") {
			_, text, _ := strings.Cut(asText(mail), "\n") // without the address
			texts = append(texts, text)
			if i := slices.IndexFunc(mail.Report.Files, func(f view.File) bool { return f.Name == shorten.FileName }); i >= 0 {
				texts = append(texts, mail.Report.Files[i].Text)
			}
		}
	}
	found := slices.ContainsFunc(texts, func(text string) bool { return inOrder(flat(text), parts) })
	return strings.Join(texts, "\n"), found == (verb == "gets")
}

// checkLogs replays and audits every game.
func checkLogs(t *testing.T, r *rehearsal.Rehearsal) {
	t.Helper()
	names, err := r.Judge.Games()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		if audit := replayed(t, r, name).Audit(); len(audit.Faults)+len(audit.Unchecked) > 0 {
			t.Errorf("the audit of %s: %+v", name, audit)
		}
	}
}

var library = adjudicator.NewLibrary(nil)

func replayed(t *testing.T, r *rehearsal.Rehearsal, name string) *adjudicator.Game {
	t.Helper()
	log, err := r.Judge.Log(name)
	if err != nil {
		t.Fatal(err)
	}
	g, err := library.Replay(log)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

const opening = `--- from gm@example.org
CREATE kota malaya
SEAT japan alice@example.org
SEAT commonwealth bob@example.org
START
`

// Each "=== title" in a file begins a rehearsal of its own. Unless it creates a
// game, it begins with the steps above the file's first title or, if there are none,
// where alice and bob have just been welcomed to kota.
func TestRehearsals(t *testing.T) { rehearseAll(t, "testdata/rehearsals") }

func rehearseAll(t *testing.T, folder string) {
	t.Helper()
	paths, _ := filepath.Glob(folder + "/*.txt")
	for _, path := range paths {
		parts := strings.Split("\n"+readFile(t, path), "\n=== ")
		for _, part := range parts[1:] {
			title, script, _ := strings.Cut(part, "\n")
			if !strings.Contains(script, "CREATE kota") {
				script = cmp.Or(parts[0], opening) + script
			}
			t.Run(strings.TrimSuffix(filepath.Base(path), ".txt")+"/"+title, func(t *testing.T) {
				t.Parallel()
				rehearse(t, path, script, nil)
			})
		}
	}
}

var docBlock = regexp.MustCompile("(?ms)^```rehearsal\n(.*?)^```")

// The blocks of one page make one rehearsal.
func TestManual(t *testing.T) {
	for _, page := range []string{"README.md", "docs/play/playing.md", "docs/play/pasting.md", "docs/play/gamemaster.md", "docs/play/teams.md", "docs/play/asking.md", "docs/host/commands.md"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			var script strings.Builder
			for _, block := range docBlock.FindAllStringSubmatch(readFile(t, "../../"+page), -1) {
				script.WriteString(block[1])
			}
			rehearse(t, page, script.String(), nil)
		})
	}
}

func TestTwelveWeeks(t *testing.T) {
	t.Parallel()
	asEnded := map[int]string{}
	recount := func(g *adjudicator.Game, phase int) (string, bool) {
		replay, err := g.ReplayAt(0, phase, "")
		if err != nil {
			return "", false
		}
		var out strings.Builder
		if err := (&console{out: &out}).printJSON(replay); err != nil {
			t.Fatal(err)
		}
		return out.String(), replay.Phases[0].Hash != ""
	}
	r := rehearse(t, "twelve weeks", readFile(t, "testdata/twelve-weeks.txt"), func(r *rehearsal.Rehearsal, _ []rehearsal.Mail) {
		live, err := r.Judge.Game("kota")
		if err != nil {
			t.Fatal(err)
		}
		for {
			text, ended := recount(live, len(asEnded)+1)
			if !ended {
				break
			}
			asEnded[len(asEnded)+1] = text
		}
	})
	if weeks := r.Now().Sub(rehearsal.Start).Hours() / 24 / 7; weeks < 12 || len(asEnded) < 20 {
		t.Fatalf("the campaign took %.1f weeks and %d phases", weeks, len(asEnded))
	}
	g := replayed(t, r, "kota")
	for phase, want := range asEnded {
		if got, _ := recount(g, phase); got != want {
			t.Error("phase "+strconv.Itoa(phase)+" now replays as:\n", got, "\nbut ended as:\n", want)
		}
	}
}
