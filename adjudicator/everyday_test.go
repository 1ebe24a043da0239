package adjudicator

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/command"
)

// fork returns a harness that plays on from the same game.
func (h *harness) fork(t failer) *harness {
	forked := *h
	forked.t, forked.twin, forked.log, forked.held = t, nil, slices.Clone(h.log), maps.Clone(h.held)
	return &forked
}

// everydayGames returns the states of a game that testdata/everyday.tsv names.
func everydayGames(t *testing.T) map[string]*harness {
	t.Helper()
	running, setup := startMalaya(t, gm), newHarness(t, library)
	running.write(gm, "OBSERVER "+olga)
	running.write(alice, "SAIL 114 Regt to Singora", "DONE")
	running.write(bob, "PASS")
	running.write(bob, "PASS")
	running.write(alice, "SAIL 56 Regt to Patani", "SAIL 55 Regt to Patani")
	setup.write(gm, "CREATE kota malaya", "SEAT japan "+alice)
	games := map[string]*harness{"": running, "vacancy": setup, "setup": setup.fork(t)}
	games["setup"].write(gm, "SEAT commonwealth "+bob)
	for state, mail := range map[string][2]string{"paused": {gm, "PAUSE"}, "proposal": {bob, "PROPOSE PACE 5d"}, "draw": {bob, "DRAW"}} {
		games[state] = running.fork(t)
		games[state].write(mail[0], mail[1])
	}
	games["watcher"], games["joiner"] = running.fork(t), running.fork(t)
	games["watcher"].write("eve@example.org", "OBSERVE kota")
	games["joiner"].write(gm, "SEAT commonwealth FREE")
	games["joiner"].write("eve@example.org", "JOIN kota")
	return games
}

// receiptText is the words of the answer to a mail.
func receiptText(d Decision) string {
	if len(d.Mails) == 0 {
		return ""
	}
	var text strings.Builder
	text.WriteString(d.Mails[0].Report.Subject)
	for _, section := range d.Mails[0].Report.Sections {
		for _, b := range section.Blocks {
			fmt.Fprintln(&text, b.Alert, b.Text, b.Rulings)
		}
	}
	return text.String()
}

// acts lists what a decision changed, but for marks of doubt.
func acts(d Decision) []string {
	var types []string
	for _, e := range d.Events {
		if (e.Type != "filing.marked" || strings.Contains(string(e.Data), `"done":true`)) && !strings.Contains(e.Type, "luck") {
			types = append(types, e.Type)
		}
	}
	return types
}

// irreversible are the verbs that are never carried out on a guess.
var irreversible = []command.Verb{
	command.Done, command.Pass, command.Resign, command.Concede, command.Draw, command.Agree, command.Disagree, command.Leave, command.Press,
	command.Broadcast, command.Seat, command.Start, command.Process, command.EndGame, command.Rollback, command.Overrule, command.Publish,
}

func TestCommandsInEverydayWords(t *testing.T) {
	table, err := os.ReadFile("testdata/everyday.tsv")
	if err != nil {
		t.Fatal(err)
	}
	games := everydayGames(t)
	for row := range strings.Lines(string(table)) {
		fields := strings.Split(strings.TrimSpace(row), "\t")
		if strings.HasPrefix(row, "#") {
			continue
		}
		writer, state, _ := strings.Cut(fields[0], " ")
		if fault := misreading(games[state].fork(t), writer+"@example.org", fields[1], fields[2]); fault != "" {
			t.Errorf("%s: %q means %s, but %.400s", fields[0], fields[1], fields[2], fault)
		}
	}
}

// misreading says how the judge departs from a line's meaning, or returns "".
func misreading(h *harness, from, line, meaning string) string {
	exact, withDone := h.fork(h.t), h.fork(h.t)
	d := h.write(from, line)
	text, _, _ := strings.Cut(strings.ReplaceAll(receiptText(d), line, ""), "The game is paused in")
	kind, named, _ := strings.Cut(meaning, " ")
	if kind == "doubt" || kind == "not" || kind == "remark" {
		played := from == alice && withDone.write(alice, line, "DONE").Game.Summary().Phase > h.g.Summary().Phase
		switch {
		case len(acts(d)) > 0 || len(d.Mails) != 1 || d.Mails[0].Asks != nil:
			return fmt.Sprintf("it led to %v and %s", acts(d), text)
		case kind == "doubt" && (played || !strings.Contains(text, "refused") || !strings.Contains(text, named)),
			kind == "not" && strings.Contains(text, named),
			kind == "remark" && (from == alice && !played || !strings.Contains(text, "Nothing was done: no line")):
			return "the answer is " + text
		}
		return ""
	}
	commands := strings.Split(meaning, " | ")
	if len(d.Mails) == 0 {
		return "there is no answer"
	}
	if d.Mails[0].Asks != nil && len(acts(d)) == 0 {
		d = h.write(from, "CONFIRM")
	} else if slices.Contains(irreversible, command.Parse(commands[0]).Verb) && len(acts(d)) > 0 {
		return "it was carried out without CONFIRM"
	}
	want := exact.write(from, commands...)
	if want.Mails[0].Asks != nil {
		want = exact.write(from, "CONFIRM")
	}
	for _, c := range commands {
		if !strings.Contains(text, " "+c) && !strings.EqualFold(strings.ReplaceAll(line, " ", ""), strings.ReplaceAll(c, " ", "")) {
			return "the answer is " + text
		}
	}
	if !slices.Equal(acts(d), acts(want)) || d.Game.Summary().Deadline != want.Game.Summary().Deadline {
		return fmt.Sprintf("it led to %v and not %v: %s", acts(d), acts(want), text)
	}
	return ""
}

func TestTheQuestionAboutASeatSaysWhoLosesIt(t *testing.T) {
	running := startMalaya(t, gm)
	for line, loses := range map[string]bool{
		"SEAT japan " + tina: true, "SEAT japan STAND-IN": true, "SEAT japan REMOVE " + alice: true, "Put " + tina + " in as Japan": true,
		"SEAT japan ADD " + tina: false, "Add " + tina + " to Japan": false,
	} {
		h := running.fork(t)
		mail := Mail{From: gm, Proven: true, Forgeable: true, Lines: linesOf(line)}
		d := h.take(h.g.Receive(mail, h.host))
		if text := receiptText(d); d.Mails[0].Asks == nil || strings.Contains(text, alice+" loses Japan") != loses {
			t.Errorf("%q: the answer is %s", line, text)
		}
	}
}
