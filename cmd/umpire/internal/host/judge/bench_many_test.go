//go:build unix

package judge

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/judge/costly"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/cmd/umpire/internal/host/relay"
	"umpire/events"
	"umpire/mailer"
)

// BenchmarkThousandGames starts a judge with 1,000 half-played games, sends each
// a turn's orders, and then lets all their deadlines fall at once.
func BenchmarkThousandGames(b *testing.B) {
	for b.Loop() {
		games := halfPlayed(b)
		var few, many, ready, warm stopwatch
		for range 10 {
			dir, turns := cloneGames(b, games, 10)
			p := openBench(b, dir)
			p.j.Warm(b.Context())
			p.sendEach(turns[:10], &few)
			must(b, p.j.Close())
		}

		dir, turns := cloneGames(b, games, 1000)
		debug.FreeOSMemory()
		var p *benchPlayers
		ready.time(func() { p = openBench(b, dir) })
		peak := costly.WatchMemory()
		warm.time(func() { p.j.Warm(b.Context()) })
		p.sendEach(turns[:1000], &many)
		running := peak()
		peak = costly.WatchMemory()
		deadlines, answer := p.meetDeadlines(turns[1000])
		reportMetrics(b, map[string]float64{
			"ready-ms": ready.ms(), "warm-ms": warm.ms(), "running-MB": running,
			"mail-10-ms": few.ms(), "mail-1000-ms": many.ms(), "x-10": many.ms() / few.ms(), "cpu-x-10": many.cpuMS() / few.cpuMS(),
			"deadlines-ms": deadlines.ms(), "deadlines-cpu-ms": deadlines.cpuMS(), "deadlines-MB": peak(), "slowest-answer-ms": answer.Seconds() * 1000,
		})
		must(b, p.j.Close())
	}
}

// gameTemplate is a game in mid-play, and the mail in which its next turn is sent.
type gameTemplate struct {
	summary adjudicator.Summary
	log     []events.Event
	player  string
	body    []byte
}

func halfPlayed(b *testing.B) (games []gameTemplate) {
	b.Helper()
	for _, half := range halfGames {
		p := openBench(b, b.TempDir())
		p.play(half.scenario, half.phases, false)
		log, err := p.j.Log("game")
		must(b, err)
		player, orders := p.toAct(p.seats(half.scenario))
		games = append(games, gameTemplate{p.state().Summary(), log, player, replyBody(b, p.last[player], orders)})
		must(b, p.j.Close())
	}
	return games
}

// turn is the report that a player answers, and the answer's body.
type turn struct {
	report events.Notice
	body   []byte
}

func (t turn) mail(id string) []byte { return append(replyHeader(t.report, id), t.body...) }

// cloneGames fills a data folder with n games that share a deadline, and one more that
// has a later one. Each is a template's log under another name.
func cloneGames(b *testing.B, games []gameTemplate, n int) (dir string, turns []turn) {
	b.Helper()
	dir = b.TempDir()
	p := openBench(b, dir)
	for i := range n + 1 {
		m, name, t := games[i%len(games)], fmt.Sprint("game-", i), p.j.begin(startTime)
		m.summary.Name, t.batch.Game, t.batch.Events = name, name, renamed(m.log, name)
		t.records.Put(record.Summary+name, m.summary)
		for _, address := range m.summary.People {
			t.keys.MarkReplied(name, address)
		}
		key := t.keys.KeyOf(name, m.player)
		report := events.Notice{Game: name, To: m.player, ReplyTo: p.j.policy.replyAddress(key), MessageID: t.messageID(m.summary, events.Notice{To: m.player}, key)}
		turns = append(turns, turn{report, m.body})
		p.last[gm] = events.Notice{ReplyTo: p.j.policy.replyAddress(t.keys.KeyOf(name, gm))}
		must(b, t.commit())
	}
	must(b, p.j.index.Load(p.j.store))
	p.write(gm, "EXTEND 7d")
	must(b, p.j.Close())
	return dir, turns
}

func renamed(log []events.Event, name string) []events.Event {
	log = slices.Clone(log)
	log[0].Data = bytes.Replace(log[0].Data, []byte(`"name":"game"`), fmt.Appendf(nil, `"name":%q`, name), 1)
	var hash events.Hash
	for i := range log {
		hash = log[i].Sum(hash)
		log[i].Hash = hash
	}
	return log
}

func (p *benchPlayers) sendEach(turns []turn, watch *stopwatch) {
	for _, t := range turns {
		raw, before := t.mail(t.report.Game), p.j.index[t.report.Game].Events
		if watch.time(func() { p.receive(raw, startTime) }); p.j.index[t.report.Game].Events == before {
			p.b.Fatalf("nothing was filed in %s", t.report.Game)
		}
		p.forgetOutbox()
	}
}

// meetDeadlines goes round as the service does, while the relay draws and delivers
// the reports. It returns the longest that a mail took from arrival to receipt.
func (p *benchPlayers) meetDeadlines(other turn) (deadlines stopwatch, slowest time.Duration) {
	now, before := startTime.Add(3*day), p.j.index.Sorted()
	must(p.b, p.j.Skip(now))
	var arrived sync.Map
	waits := make(chan time.Duration, len(before))
	relayConfig := relay.Config{
		Dir: p.b.TempDir(), Outbox: p.j, Now: func() time.Time { return now }, Log: slog.New(slog.DiscardHandler),
		Deliver: func(_ context.Context, n events.Notice) error {
			_, err := mailer.Compose(n)
			if at, ok := arrived.LoadAndDelete(n.InReplyTo); ok {
				waits <- time.Since(at.(time.Time))
			}
			return err
		},
	}
	ctx, stop := context.WithCancel(p.b.Context())
	stopped := make(chan error)
	go func() { stopped <- relay.Run(ctx, relayConfig) }()

	sent := 0
	deadlines.time(func() {
		for round, more := 1, true; more; round++ {
			began := time.Now() // at the worst moment: the inbox has just been read
			var err error
			more, err = p.j.TickSome(now)
			if must(p.b, err); round%10 == 5 {
				id := fmt.Sprint("meanwhile-", round)
				arrived.Store(id+"@mail.example.org", began)
				p.receive(other.mail(id), now)
				sent++
			}
		}
	})
	for range sent {
		select {
		case wait := <-waits:
			slowest = max(slowest, wait)
		case <-time.After(time.Minute):
			p.b.Fatal("a mail got no receipt")
		}
	}
	stop()
	must(p.b, <-stopped)
	for _, s := range before {
		// With no grace, only a resolution moves a deadline on.
		after := p.j.index[s.Name]
		resolved := after.Over || after.Deadline.After(s.Deadline)
		if resolved == (s.Name == other.report.Game) {
			p.b.Fatalf("%s was resolved: %v", s.Name, resolved)
		}
	}
	return deadlines, slowest
}
