//go:build integration

package adjudicator_test

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/events"
)

var (
	updateRecorded = flag.Bool("update-recorded", false, "rewrite testdata/recorded")
	transcripts    = flag.String("transcripts", "", "write the recorded games in full to this folder, to compare two commits")
)

// TestIntegrationRecordedGames plays a seeded game of every scenario by mail, and compares
// digests of its positions, rulings and mails, phase by phase, with those in
// testdata/recorded. It shows that behaviour has changed, not whether the change
// is right: read a diff of the transcripts before using -update-recorded.
// It also holds every mail to its limits, with checkMails.
func TestIntegrationRecordedGames(t *testing.T) {
	shipped := adjudicator.NewLibrary(nil)
	for _, name := range append(shipped.Names(), "marches") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			library := shipped
			if name == "marches" { // it has the league rules, which no shipped scenario uses
				library = adjudicator.NewLibrary(os.DirFS("internal/area/testdata/league"))
			}
			r := recordGame(t, library, name)
			if *transcripts != "" {
				writeFile(t, filepath.Join(*transcripts, name+".txt"), r.transcript.String())
			}
			path := filepath.Join("testdata", "recorded", name+".txt")
			if *updateRecorded {
				writeFile(t, path, strings.Join(r.digests, "\n")+"\n")
			}
			want := strings.Split(strings.TrimSpace(string(must(os.ReadFile(path)))), "\n")
			for i, got := range r.digests[:min(len(want), len(r.digests))] {
				if got != want[i] {
					t.Fatalf("the first difference is\n got %s\nwant %s", got, want[i])
				}
			}
			if len(r.digests) != len(want) {
				t.Errorf("the game has %d phases, and had %d", len(r.digests), len(want))
			}
		})
	}
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

const recordedGamemaster = "gm@example.org"

// recorder plays one game, and notes all that comes of it.
type recorder struct {
	t    *testing.T
	game *adjudicator.Game
	host adjudicator.Host
	rng  *rand.Rand
	// seats are named as the scenario names them.
	seats []string
	// earlier holds the orders of past phases, from which wrong ones are made.
	earlier []string

	// events and mails are those since the last digest.
	events []events.Event
	mails  []any

	charts     map[*view.Chart]string
	digests    []string
	transcript strings.Builder
}

func recordGame(t *testing.T, library *adjudicator.Library, scenario string) *recorder {
	t.Helper()
	r := &recorder{t: t, game: new(adjudicator.Game), rng: rand.New(rand.NewPCG(1, 2)), charts: map[*view.Chart]string{}, host: adjudicator.Host{
		Now: time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC), Master: []byte("recorded"), Library: library, MayCreate: true,
	}}
	r.send(recordedGamemaster, "CREATE kota "+scenario)
	r.seats = r.game.Summary().FreeSeats
	for _, seat := range r.seats {
		r.send(recordedGamemaster, "SEAT "+seat+" "+addressOf(seat))
	}
	r.send(recordedGamemaster, "START")
	for !r.game.Summary().Over {
		phase := r.game.Summary().Phase
		for _, seat := range r.seats {
			if r.game.Summary().Phase == phase {
				r.play(seat)
			}
		}
		if after := r.game.Summary(); after.Phase == phase && !after.Over {
			t.Fatalf("phase %d did not take the stand-in's orders", phase)
		}
		r.digest(phase)
	}
	return r
}

func addressOf(seat string) string { return seat + "@example.org" }

func (r *recorder) send(from string, lines ...string) {
	mail := adjudicator.Mail{From: from, Proven: true, Answers: r.game.Summary().Events}
	for _, line := range lines {
		mail.Lines = append(mail.Lines, adjudicator.Line{Text: line})
	}
	r.host.Now = r.host.Now.Add(time.Minute)
	decision := must(r.game.Receive(mail, r.host))
	r.game, r.events = decision.Game, append(r.events, decision.Events...)
	checkMails(r.t, decision)
	r.mails = append(r.mails, lines)
	for _, sent := range decision.Mails {
		r.mails = append(r.mails, sent.To, r.withChartDigests(sent.Report))
	}
}

// withChartDigests swaps each chart, which can be a megabyte, for its digest.
func (r *recorder) withChartDigests(report view.Report) view.Report {
	report.Sections = slices.Clone(report.Sections)
	for i := range report.Sections {
		blocks := slices.Clone(report.Sections[i].Blocks)
		for j, block := range blocks {
			if block.Map == nil || block.Map.Chart == nil {
				continue
			}
			m := *block.Map
			if r.charts[m.Chart] == "" {
				r.charts[m.Chart] = digestOf(m.Chart)
			}
			blocks[j].Map, blocks[j].Text, m.Chart = &m, "chart "+r.charts[m.Chart], nil
		}
		report.Sections[i].Blocks = blocks
	}
	return report
}

func digestOf(value any) string {
	return fmt.Sprintf("%.6x", sha256.Sum256(must(json.Marshal(value))))
}

// play sends the stand-in's turn, if the seat is to act. Stand-ins write only
// legal orders, so it first has wrong ones checked, and asks some questions.
func (r *recorder) play(seat string) {
	turn, acts := r.game.StandIn(seat)
	if !acts {
		return
	}
	orders := slices.DeleteFunc(slices.Clone(turn), func(line string) bool { return strings.HasPrefix(line, "STANDING") })
	if r.earlier = append(r.earlier, orders...); len(orders) > 0 {
		check := []string{"CHECK"}
		for range 4 {
			check = append(check, r.anyOf(r.earlier), spliced(r.anyOf(orders), r.anyOf(r.earlier)))
		}
		r.send(addressOf(seat), check...)

		_, order, _ := strings.Cut(r.anyOf(orders), " ")
		subject, place, _ := strings.Cut(order, " to ")
		r.send(addressOf(seat), r.anyOf([]string{"STATUS " + subject, "MAP " + place, "ODDS " + order, "STATUS " + place}))
		r.send(addressOf(seat), append(turn, "DONE")...)
	} else {
		r.send(addressOf(seat), append(turn, "PASS")...)
	}
}

func (r *recorder) anyOf(lines []string) string { return lines[r.rng.IntN(len(lines))] }

// spliced gives one order the destination of another.
func spliced(order, other string) string {
	head, _, _ := strings.Cut(order, " to ")
	if _, tail, found := strings.Cut(other, " to "); found {
		return head + " to " + tail
	}
	return order
}

func (r *recorder) digest(phase int) {
	line := []string{fmt.Sprint("phase ", phase)}
	for _, part := range []struct {
		name  string
		value any
	}{
		{"position", must(r.game.ReplayAt(0, phase, "")).Position},
		{"rulings", r.events},
		{"mails", r.mails},
	} {
		line = append(line, part.name, digestOf(part.value))
		if *transcripts != "" {
			fmt.Fprintf(&r.transcript, "== phase %d, %s\n%s\n", phase, part.name, must(json.MarshalIndent(part.value, "", "")))
		}
	}
	r.digests, r.events, r.mails = append(r.digests, strings.Join(line, " ")), nil, nil
}
