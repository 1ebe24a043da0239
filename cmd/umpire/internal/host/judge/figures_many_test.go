//go:build unix

package judge

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"sync"
	"testing"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/relay"
	"umpire/events"
	"umpire/mailer"
)

// BenchmarkThousandGames starts a judge with 1,000 half-played games, sends each
// a turn's orders, and then lets all their deadlines fall at once.
func BenchmarkThousandGames(b *testing.B) {
	for b.Loop() {
		models := halfPlayed(b)
		var few, many, ready, warm stopwatch
		for range 10 {
			dir, turns := copies(b, models, 10)
			c := openClub(b, dir)
			c.Warm(b.Context())
			c.sendEach(turns[:10], &few)
			must(b, c.Close())
		}

		dir, turns := copies(b, models, 1000)
		debug.FreeOSMemory()
		var c *club
		ready.time(func() { c = openClub(b, dir) })
		most := watchMemory()
		warm.time(func() { c.Warm(b.Context()) })
		c.sendEach(turns[:1000], &many)
		running := most()
		most = watchMemory()
		deadlines, answer := c.meetDeadlines(turns[1000])
		figures(b, map[string]float64{
			"ready-ms": ready.ms(), "warm-ms": warm.ms(), "running-MB": running,
			"mail-10-ms": few.ms(), "mail-1000-ms": many.ms(), "x-10": many.ms() / few.ms(), "cpu-x-10": many.cpuMS() / few.cpuMS(),
			"deadlines-ms": deadlines.ms(), "deadlines-cpu-ms": deadlines.cpuMS(), "deadlines-MB": most(), "slowest-answer-ms": answer.Seconds() * 1000,
		})
		must(b, c.Close())
	}
}

// model is a game in mid-play, and the mail in which its next turn is sent.
type model struct {
	summary adjudicator.Summary
	log     []events.Event
	player  string
	body    []byte
}

func halfPlayed(b *testing.B) (models []model) {
	b.Helper()
	for _, half := range halves {
		c := openClub(b, b.TempDir())
		c.play(half.scenario, half.phases, false)
		log, err := c.Log("game")
		must(b, err)
		player, orders := c.toAct(c.seats(half.scenario))
		models = append(models, model{c.state().Summary(), log, player, reply(b, c.last[player], orders)})
		must(b, c.Close())
	}
	return models
}

// turn is the report that a player answers, and the answer's body.
type turn struct {
	report events.Notice
	body   []byte
}

func (t turn) mail(id string) []byte { return append(envelope(t.report, id), t.body...) }

// copies fills a data folder with n games that share a deadline, and one more that
// has a later one. Each is a model's log under another name.
func copies(b *testing.B, models []model, n int) (dir string, turns []turn) {
	b.Helper()
	dir = b.TempDir()
	c := openClub(b, dir)
	for i := range n + 1 {
		m, name, e := models[i%len(models)], fmt.Sprint("game-", i), c.begin(opening)
		m.summary.Name, e.batch.Game, e.batch.Events = name, name, renamed(m.log, name)
		e.put(summaryRecord+name, m.summary)
		for _, address := range m.summary.People {
			e.noteWilling(name, address)
		}
		key := e.keyOf(name, m.player)
		report := events.Notice{Game: name, To: m.player, ReplyTo: c.policy.ReplyAddress(key), MessageID: e.messageID(m.summary, events.Notice{To: m.player}, key)}
		turns = append(turns, turn{report, m.body})
		c.last[gm] = events.Notice{ReplyTo: c.policy.ReplyAddress(e.keyOf(name, gm))}
		must(b, e.commit())
	}
	must(b, c.loadIndex())
	c.write(gm, "EXTEND 7d")
	must(b, c.Close())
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

func (c *club) sendEach(turns []turn, watch *stopwatch) {
	for _, t := range turns {
		raw, before := t.mail(t.report.Game), c.index[t.report.Game].Events
		if watch.time(func() { c.receive(raw, opening) }); c.index[t.report.Game].Events == before {
			c.b.Fatalf("nothing was filed in %s", t.report.Game)
		}
		c.forgetOutbox()
	}
}

// meetDeadlines goes round as the service does, while the post draws and delivers
// the reports. It returns the longest that a mail took from arrival to receipt.
func (c *club) meetDeadlines(other turn) (deadlines stopwatch, slowest time.Duration) {
	now, before := opening.Add(3*day), c.summaries()
	must(c.b, c.Skip(now))
	var arrived sync.Map
	waits := make(chan time.Duration, len(before))
	post := relay.Post{
		Dir: c.b.TempDir(), Outbox: c.Judge, Now: func() time.Time { return now }, Log: slog.New(slog.DiscardHandler),
		Deliver: func(_ context.Context, n events.Notice) error {
			_, err := mailer.Compose(n)
			if at, ok := arrived.LoadAndDelete(n.InReplyTo); ok {
				waits <- time.Since(at.(time.Time))
			}
			return err
		},
	}
	ctx, stop := context.WithCancel(c.b.Context())
	stopped := make(chan error)
	go func() { stopped <- post.Run(ctx) }()

	sent := 0
	deadlines.time(func() {
		for round, more := 1, true; more; round++ {
			began := time.Now() // at the worst moment: the inbox has just been read
			var err error
			more, err = c.TickSome(now)
			if must(c.b, err); round%10 == 5 {
				id := fmt.Sprint("meanwhile-", round)
				arrived.Store(id+"@mail.example.org", began)
				c.receive(other.mail(id), now)
				sent++
			}
		}
	})
	for range sent {
		select {
		case wait := <-waits:
			slowest = max(slowest, wait)
		case <-time.After(time.Minute):
			c.b.Fatal("a mail got no receipt")
		}
	}
	stop()
	must(c.b, <-stopped)
	for _, s := range before {
		// With no grace, only a resolution moves a deadline on.
		after := c.index[s.Name]
		resolved := after.Over || after.Deadline.After(s.Deadline)
		if resolved == (s.Name == other.report.Game) {
			c.b.Fatalf("%s was resolved: %v", s.Name, resolved)
		}
	}
	return deadlines, slowest
}

// watchMemory returns a function that stops watching, and gives the most that Go
// has held from the system meanwhile, in MB. The mapped file is not part of it.
func watchMemory() func() float64 {
	stop, most := make(chan struct{}), make(chan uint64)
	go func() {
		held := uint64(0)
		samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
		for {
			metrics.Read(samples)
			held = max(held, samples[0].Value.Uint64()-samples[1].Value.Uint64())
			select {
			case <-time.After(50 * time.Millisecond):
			case <-stop:
				most <- held
				return
			}
		}
	}()
	return func() float64 {
		close(stop)
		return float64(<-most) / 1e6
	}
}
