//go:build unix

package judge

import (
	"runtime"
	"slices"
	"testing"

	"umpire/adjudicator"
	"umpire/events"
	"umpire/store"
)

// BenchmarkColdReplay opens a data folder and replays its one game, with nothing
// parsed or kept from before. It compares 100,000 events with 10,000.
func BenchmarkColdReplay(b *testing.B) {
	for _, scenario := range []string{"east-front", "atlantic", "world-1939"} {
		b.Run(scenario, func(b *testing.B) {
			log := longGame(b, scenario, 100_000)
			short, long := storeStart(b, log, 10_000), storeStart(b, log, 100_000)
			var shorter, longer stopwatch
			for b.Loop() {
				for range 3 {
					coldReplay(b, short, &shorter)
					coldReplay(b, long, &longer)
				}
			}
			reportMetrics(b, map[string]float64{
				"10k-ms": shorter.ms(), "100k-ms": longer.ms(), "100k-cpu-ms": longer.cpuMS(), "x-10k": longer.ms() / shorter.ms(),
			})
		})
	}
}

func coldReplay(b *testing.B, dir string, watch *stopwatch) {
	b.Helper()
	runtime.GC() // a new process has no garbage
	watch.time(func() {
		p := openBench(b, dir)
		p.state()
		must(b, p.j.Close())
	})
}

// longGame has stand-ins play a whole game, and its gamemaster roll it back to
// the start, until the log is longer than any one game's.
func longGame(b *testing.B, scenario string, length int) (log []events.Event) {
	b.Helper()
	p := openBench(b, b.TempDir())
	defer p.j.Close()
	host, g := p.j.host(startTime), &adjudicator.Game{}
	host.MayCreate = true
	var held *adjudicator.Held
	order := func(commands ...string) {
		mail := adjudicator.Mail{From: gm, Proven: true, Held: held}
		for _, command := range commands {
			mail.Lines = append(mail.Lines, adjudicator.Line{Text: command})
		}
		d, err := g.Receive(mail, host)
		must(b, err)
		g, log, held = d.Game, append(log, d.Events...), d.Mails[0].Asks
	}
	setUp := []string{"CREATE game " + scenario}
	for _, seat := range p.seats(scenario) {
		setUp = append(setUp, "SEAT "+seat+" STAND-IN")
	}
	order(append(setUp, "START")...)
	for before := 0; len(log) < length+1000; {
		if len(log) == before {
			b.Fatal("the game was not played again")
		}
		before = len(log)
		order("ROLLBACK TO PHASE 1")
		order("CONFIRM")
	}
	return log
}

// storeStart makes a data folder with that many events of a log, and the few
// more that bring it to a phase's orders.
func storeStart(b *testing.B, log []events.Event, length int) string {
	b.Helper()
	length += slices.IndexFunc(log[length:], func(e events.Event) bool { return e.Type == "phase.decided" })
	dir := b.TempDir()
	p := openBench(b, dir)
	must(b, p.j.store.Commit(store.Batch{Game: "game", Events: log[:length]}))
	must(b, p.j.Close())
	return dir
}
