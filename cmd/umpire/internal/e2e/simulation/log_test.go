package simulation

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"time"

	"umpire/events"
)

// fact has the fields that the oracle reads, of whatever type of event.
type fact struct {
	Number, Seat, Typed, By, Command, Secret, Key string
	Order                                         struct{ Text string }
	Refused, Done, Grace, Open                    bool
	Misses, Phase                                 int
	Acting                                        []string
	Pledge                                        struct{ Phase int }
	Deadline                                      time.Time
}

// parsedLog is a game's log as the oracle reads it, with none of the judge's code.
type parsedLog struct {
	name string
	// seals has those of the chain as it should be.
	seals  map[string]bool
	orders map[string]fact
	// numbers has the keys of orders, in the order of the log.
	numbers  []string
	commands []string
	phases   []*phase
}

type phase struct {
	number, opened int
	// key numbers its secret. There is one secret for each time that it was resolved.
	key       int
	secrets   []string
	deadlines []deadline
	// waiting has the seats that have not made their orders final, and forced is
	// set if the judge had to do so for one.
	waiting map[string]bool
	forced  bool
}

// deadline is one that was set by an event, and perhaps fell in another.
type deadline struct {
	at, setAt   time.Time
	set, fallen int
	grace       bool
}

func parseLog(name string, log []events.Event) *parsedLog {
	l := &parsedLog{name: name, orders: map[string]fact{}, seals: map[string]bool{}}
	var sum [sha256.Size]byte
	var key []byte
	for i, e := range log {
		sum = sha256.Sum256(fmt.Appendf(sum[:], "%d %d %s %d\n%s", i+1, e.Time.Unix(), e.Type, e.Version, e.Data))
		var f fact
		_ = json.Unmarshal(e.Data, &f) // other types use these names for other things
		if e.Type == "log.keyed" {
			key, _ = hex.DecodeString(f.Key) // a malformed key gives seals that no mail has
		}
		mac := hmac.New(sha256.New, key)
		mac.Write(sum[:])
		l.seals[hex.EncodeToString(mac.Sum(nil))] = true
		switch {
		case e.Type == "gamemaster.ruled":
			l.commands = append(l.commands, f.Command)
		case e.Type == "phase.opened":
			p := &phase{number: len(l.phases) + 1, opened: e.Number, key: f.Pledge.Phase, waiting: map[string]bool{}}
			for _, seat := range f.Acting {
				p.waiting[seat] = true
			}
			l.phases = append(l.phases, p)
		case e.Type == "phase.carried" && f.Open: // it waits on, to the same deadline
			earlier := l.phases[f.Phase-1]
			l.phases[len(l.phases)-1].deadlines, earlier.deadlines = earlier.deadlines, nil
		case len(l.phases) > 0:
			if e.Type == "order.judged" {
				l.orders[f.Number], l.numbers = f, append(l.numbers, f.Number)
			}
			l.phases[len(l.phases)-1].note(e, f)
		}
	}
	return l
}

func (p *phase) note(e events.Event, f fact) {
	last := &deadline{}
	if n := len(p.deadlines); n > 0 {
		last = &p.deadlines[n-1]
	}
	switch e.Type {
	case "order.judged":
		p.forced = p.forced || f.By == "stand-in"
	case "misses.counted":
		p.forced = p.forced || f.Misses > 0
	case "filing.marked":
		if p.waiting[f.Seat] = true; f.Done {
			delete(p.waiting, f.Seat)
		}
	case "deadline.set":
		if f.Grace && !last.grace {
			last.fallen = e.Number
		}
		p.deadlines = append(p.deadlines, deadline{at: f.Deadline, setAt: e.Time, set: e.Number, grace: f.Grace})
	case "phase.decided":
		if p.secrets = append(p.secrets, f.Secret); p.forced || len(p.waiting) > 0 {
			last.fallen = e.Number
		}
	}
}
