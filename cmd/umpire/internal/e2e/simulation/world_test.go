package simulation

import (
	"crypto/sha256"
	"fmt"
	"hash"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/rehearsal"
	"umpire/events"
)

const (
	day  = 24 * time.Hour
	pace = 4 * time.Hour
	// deadAddress is a deputy of every game, for whom the SMTP server takes no mail.
	deadAddress = "ghost@example.org"
	// The relay's own timers run on the clock of a synctest bubble. Each of its
	// seconds costs work in NATS, so it runs this much slower than the world's.
	timeScale = 30
)

// world is the players, a judge, and all that lies between them. Only the goroutine
// that calls run touches it, and so all follows from the seed.
type world struct {
	seed uint64
	rand *rand.Rand
	dir  string
	// trace takes a line for each thing that happens, and sum covers them.
	trace io.Writer
	sum   hash.Hash

	now  time.Time
	skew time.Duration
	timeline

	unarmed []fault
	armed   map[fault]bool
	until   map[fault]time.Time
	fired   counters
	// needsAllFaults makes a run go on for a few days more, if a fault has yet to fire.
	needsAllFaults bool
	// A world with a backup keeps its clock right, as a restore goes by the mail server's.
	backup *backup

	players   *players
	strangers strangers
	transit   []delivery
	inbox     inbox
	// host is nil until the time of restart.
	host    *host
	restart time.Time
}

// delivery is a letter or a mail between two servers.
type delivery struct {
	due    time.Time
	arrive func()
}

func newWorld(seed uint64, dir string, trace io.Writer) *world {
	w := &world{
		seed: seed, rand: rand.New(rand.NewPCG(seed, 0)), dir: dir, sum: sha256.New(), now: rehearsal.Start,
		timeline: timeline{stored: map[string][]instant{}}, armed: map[fault]bool{}, until: map[fault]time.Time{}, fired: counters{},
	}
	w.trace, w.inbox = io.MultiWriter(trace, w.sum), inbox{world: w, validity: 1, withheld: map[int]withholding{}}
	w.players = &players{
		rand: w.rand, lookAt: w.lookAt, judge: judge.Address,
		rules: []string{fmt.Sprintf("PACE %.0fh", pace.Hours()), "GRACE 2h", "DEPUTY " + deadAddress},
	}
	return w
}

func (w *world) tracef(format string, args ...any) {
	fmt.Fprintf(w.trace, "%s (%v off)  %s\n", w.now.Format("Jan 2 15:04:05"), w.skew, fmt.Sprintf(format, args...))
}

func (w *world) instant() instant { return instant{w.now, w.now.Add(w.skew)} }

func (w *world) lookAt(game string) *adjudicator.Game {
	if w.host == nil {
		return nil
	}
	return lo.Must(w.host.judge.Game(game))
}

// run plays for that long, lets things settle, and checks the promise.
func (w *world) run(length time.Duration) *oracle {
	// Some worlds have a fault an hour, and some four.
	turnsPerFault := 4 + w.rand.IntN(10)
	for end := w.now.Add(length); w.now.Before(end) || w.needsAllFaults && len(w.fired) < len(allFaults()) && w.now.Sub(end) < 4*day; {
		if w.rand.IntN(turnsPerFault) == 0 {
			w.armNextFault()
		}
		w.players.act(w.now)
		w.flood()
		d := w.randomUpTo(8 * time.Minute)
		w.advance(d, d/timeScale)
	}

	clear(w.armed)
	clear(w.until)
	clear(w.inbox.withheld)
	w.restart = w.now
	// The relay gets hours for its retries, in which the games hardly move.
	for turns := 0; turns < 300 && !w.settled(); turns++ {
		for i := range w.transit {
			w.transit[i].due = w.now
		}
		w.advance(time.Second, time.Minute)
	}
	settled, unsent, logs := w.settled(), w.host.judge.Unsent(), map[string][]events.Event{}
	w.stop()
	w.start() // what counts is on the disk
	for _, name := range lo.Must(w.host.judge.Games()) {
		logs[name] = lo.Must(w.host.judge.Log(name))
	}
	w.stop()

	o := checkPromise(w.players, logs)
	o.checkFairness(w.timeline)
	o.checkFloods(w.strangers)
	if unsent > 0 {
		o.violation("%d notices never left the outbox", unsent)
	} else if !settled {
		last := w.players.letters[len(w.players.letters)-1]
		o.violation("the players and the judge never stop answering each other: %s still writes %.60q", last.from, last.text)
	}
	return o
}

func (w *world) settled() bool {
	return w.host != nil && w.host.idle && w.host.judge.Unsent()+len(w.host.judge.Unread())+len(w.transit)+len(w.players.outbox) == 0
}

// advance lets time pass, and then has the judge and its relay do what they can.
func (w *world) advance(d, inBubble time.Duration) {
	for _, l := range w.players.collect() {
		w.transmit(letterDelayed, letterRepeated, func() { w.inbox.add(l) })
	}
	time.Sleep(inBubble)
	w.pass(d)
	if w.host == nil && !w.restart.After(w.now) {
		w.start()
	}
	if w.host == nil {
		return
	}
	w.backUp()
	if w.rand.IntN(2) == 0 {
		w.serveRelay()
	}
	w.round()
	w.serveRelay()
	if w.host.dead {
		w.stop()
		w.restart = w.now.Add(w.randomDuration())
	}
}

// pass moves the clocks on, and delivers what is due, each at its own time.
func (w *world) pass(d time.Duration) {
	end := w.now.Add(d)
	slices.SortStableFunc(w.transit, func(a, b delivery) int { return a.due.Compare(b.due) })
	for len(w.transit) > 0 && !w.transit[0].due.After(end) {
		p := w.transit[0]
		w.transit, w.now = w.transit[1:], p.due
		p.arrive()
	}
	w.now = end
	for _, way := range []fault{clockAhead, clockBack} {
		if w.backup == nil && w.fires(way) {
			w.setClock(way)
		}
	}
}

// setClock puts a wrong clock right, or else makes it wrong.
func (w *world) setClock(way fault) {
	by := w.randomDuration()
	if way == clockBack {
		by = -by
	}
	if w.skew != 0 && (w.skew > 0) != (by > 0) {
		by = -w.skew
	}
	w.skew, w.jumps = w.skew+by, append(w.jumps, jump{w.now, by})
}

func (w *world) transmit(delayed, repeated fault, arrive func()) {
	due := w.now.Add(time.Second)
	if w.fires(delayed) {
		due = due.Add(w.randomDuration())
	}
	w.transit = append(w.transit, delivery{due, arrive})
	if w.fires(repeated) {
		w.transit = append(w.transit, delivery{due.Add(w.randomDuration()), arrive})
	}
}
