package stored

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/exportfile"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/rehearsal"
	"umpire/events"
	"umpire/mailer"
)

// A stored game is its export and its phases, and mostly a data folder too.
const (
	exportFile = "export.jsonl"
	// phasesFile has a line for each phase, as "umpire replay --phase N --json" printed it.
	phasesFile = "phases.jsonl"
	// unsentFile is the envelope of the notice that waits in the folder's outbox.
	unsentFile = "unsent.json"
	// replyFile is a player's next orders, which only their key vouches for.
	replyFile = "reply.eml"
)

var quiet = slog.New(slog.DiscardHandler)

// envelope is what of a notice must outlast any change in how mails look.
type envelope struct {
	To        string `json:"to"`
	ReplyTo   string `json:"reply_to"`
	MessageID string `json:"message_id"`
	Date      string `json:"date"`
	Subject   string `json:"subject"`
}

// envelopeOf also fails on any part of the report that would be dropped unread.
func envelopeOf(t *testing.T, n events.Notice) envelope {
	t.Helper()
	var report view.Report
	decoder := json.NewDecoder(bytes.NewReader(n.Report))
	decoder.DisallowUnknownFields()
	check(t, decoder.Decode(&report))
	return envelope{n.To, n.ReplyTo, n.MessageID, n.Date.UTC().Format(time.RFC3339), report.Subject}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func unpack(t *testing.T, dir, name string) []byte {
	t.Helper()
	packed, err := os.ReadFile(filepath.Join(dir, name+".gz"))
	check(t, err)
	r, err := gzip.NewReader(bytes.NewReader(packed))
	check(t, err)
	data, err := io.ReadAll(r)
	check(t, err)
	return data
}

func TestStoredGames(t *testing.T) {
	for _, g := range games {
		t.Run(g.dir(), func(t *testing.T) {
			t.Parallel()
			checkGame(t, g, g.dir())
		})
	}
}

func checkGame(t *testing.T, g game, dir string) {
	t.Helper()
	checkExport(t, g, dir)
	if !g.exportOnly {
		checkFolder(t, g, dir)
	}
}

func readExport(t *testing.T, dir string) []events.Event {
	t.Helper()
	log, err := exportfile.Read(bytes.NewReader(unpack(t, dir, exportFile)))
	check(t, err)
	return log
}

func checkExport(t *testing.T, g game, dir string) {
	t.Helper()
	log := readExport(t, dir)
	for _, command := range []string{"OVERRULE|ADJUST", "ROLLBACK"} {
		ruling := regexp.MustCompile(`"command":"(` + command + `) `)
		if !slices.ContainsFunc(log, func(e events.Event) bool { return ruling.Match(e.Data) }) {
			t.Errorf("the game has no %s", command)
		}
	}
	if got := lapses(t, log); !slices.Equal(got, g.lapses) {
		t.Errorf("orders lapsed under the rules %v; want %v", got, g.lapses)
	}
	checkPhases(t, g, dir, log)

	j, err := judge.Open(judge.Config{Dir: t.TempDir(), Log: quiet})
	check(t, err)
	defer j.Close()
	_, err = j.Import(log, "", log[len(log)-1].Time)
	check(t, err)
	verify(t, g, onlyLog(t, j))
}

func checkFolder(t *testing.T, g game, dir string) {
	t.Helper()
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, datadir.Database), unpack(t, dir, datadir.Database), 0o600))
	r, err := rehearsal.Open(folder, 0, quiet)
	check(t, err)
	defer func() { check(t, r.Close()) }()
	before := checkPhases(t, g, dir, onlyLog(t, r.Judge))

	var unsent envelope
	check(t, json.Unmarshal(unpack(t, dir, unsentFile), &unsent))
	mails, err := r.Play(t.Context(), rehearsal.Step{})
	check(t, err)
	if len(mails) != 1 || envelopeOf(t, mails[0].Notice) != unsent {
		t.Fatalf("%d mails were sent; want only %+v", len(mails), unsent)
	}
	_, err = mailer.Compose(mails[0].Notice)
	check(t, err)

	check(t, r.Judge.Receive(mailer.Arrival{Time: r.Now(), Raw: unpack(t, dir, replyFile)}, r.Now()))
	mails, err = r.Play(t.Context(), rehearsal.Step{})
	check(t, err)
	if _, after := verify(t, g, onlyLog(t, r.Judge)); after <= before || len(mails) == 0 {
		t.Errorf("a reply with the old key resolved %d phases, and caused %d mails", after-before, len(mails))
	}
}

func onlyLog(t *testing.T, j *judge.Judge) []events.Event {
	t.Helper()
	names, err := j.Games()
	if err != nil || len(names) != 1 {
		t.Fatalf("the folder has the games %v, and not one: %v", names, err)
	}
	log, err := j.Log(names[0])
	check(t, err)
	return log
}

// dataOf decodes the events of one type.
func dataOf[T any](t *testing.T, log []events.Event, eventType string) []T {
	t.Helper()
	var all []T
	for _, e := range log {
		if e.Type == eventType {
			var data T
			check(t, json.Unmarshal(e.Data, &data))
			all = append(all, data)
		}
	}
	return all
}

// lapses returns the rule under which each lapsed order lapsed.
func lapses(t *testing.T, log []events.Event) (ruleIDs []string) {
	t.Helper()
	for _, r := range dataOf[struct{ Rule, Text string }](t, log, "ruling.made") {
		if strings.Contains(r.Text, " lapsed. ") {
			ruleIDs = append(ruleIDs, r.Rule)
		}
	}
	return ruleIDs
}

// verify audits a log. The audit may skip only the phases that another version of the rules decided.
func verify(t *testing.T, g game, log []events.Event) (replayed *adjudicator.Game, resolved int) {
	t.Helper()
	replayed, err := adjudicator.NewLibrary(nil).Replay(log)
	check(t, err)
	audit := replayed.Audit()
	if len(audit.Faults) > 0 || audit.Dice == 0 {
		t.Errorf("the audit checked %d dice, and found: %v", audit.Dice, audit.Faults)
	}
	type decided struct {
		RulesVersion int `json:"rules_version"`
	}
	current := 0
	for _, d := range dataOf[decided](t, log, "phase.decided") {
		if d.RulesVersion == rulesVersions[g.family] {
			current++
		}
	}
	if checked := audit.Phases - len(audit.Unchecked); checked != current {
		t.Errorf("the audit decided %d phases again, but %d were played under version %d of the %s rules; it skipped %v",
			checked, current, rulesVersions[g.family], g.family, audit.Unchecked)
	}
	return replayed, audit.Phases
}

// checkPhases compares byte for byte, as the manual promises that an ended phase's JSON never changes.
// Rewording a ruling or a report cannot fail it: the rulings' sentences come from the log, and the
// rest is the position's ledger.
func checkPhases(t *testing.T, g game, dir string, log []events.Event) (resolved int) {
	t.Helper()
	replayed, resolved := verify(t, g, log)
	lines := slices.Collect(bytes.Lines(unpack(t, dir, phasesFile)))
	if len(lines) == 0 {
		t.Errorf("%s holds no phase", phasesFile)
	}
	for _, want := range lines {
		var stored struct{ Phases []struct{ Number int } }
		check(t, json.Unmarshal(want, &stored))
		got, err := phase(replayed, stored.Phases[0].Number)
		check(t, err)
		if !bytes.Equal(got, want) {
			t.Errorf("phase %d replays as\n%s\nand was\n%s", stored.Phases[0].Number, got, want)
		}
	}
	return resolved
}

func phase(g *adjudicator.Game, n int) ([]byte, error) {
	replay, err := g.ReplayAt(0, n, "")
	if err != nil {
		return nil, err
	}
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(replay)
	return line.Bytes(), err
}
