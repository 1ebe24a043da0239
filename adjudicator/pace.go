package adjudicator

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// The gamemaster's commands on the clock.

const shortestPace = 10 * time.Minute

func readLength(c command) (time.Duration, error) {
	return when.Duration(strings.TrimPrefix(strings.ToLower(c.args), "by "))
}

func (r *reading) setPace(c command) error {
	d, err := readLength(c)
	if err != nil {
		return err
	}
	if c.is("GRACE") {
		r.emit(newPace(r.g.pace, d))
		r.enact(c, gamemasterRuled{Text: "set the grace period to " + when.Length(d)})
		return nil
	}
	if d < shortestPace {
		return rules.Refuse("", "Mail takes a while: the pace is %s at least.", when.Length(shortestPace))
	}
	r.emit(newPace(d, r.g.grace))
	did := "set the pace to " + when.Length(d) + " a turn"
	if r.g.started() {
		did += ", from the next turn on"
	}
	r.enact(c, gamemasterRuled{Text: did})
	return nil
}

func (r *reading) deadline(c command) error {
	if _, err := r.g.running(); err != nil {
		return err
	}
	now, zone := r.host.Now, r.g.zone(r.mail.From)
	if r.author == byAgreement {
		zone = time.UTC // so that it does not depend on who agrees last
	}
	span, err := when.Date(c.args, now.In(zone))
	if err != nil {
		return err
	}
	at := span.To
	if at.After(span.From) {
		at = at.Add(-time.Minute) // a day ends at 23:59, which nobody misreads
	}
	if !at.After(now) || at.Sub(now) > when.Longest {
		return rules.Refuse("", "%s is not within the coming year. To resolve the phase now, write PROCESS.", when.Format(at, zone))
	}
	r.emit(deadlineSet{Deadline: at.UTC()})
	r.enact(c, gamemasterRuled{Text: "moved the deadline to " + when.Format(at, zone)})
	return nil
}

func (r *reading) extend(c command) error {
	p, err := r.g.running()
	if err != nil {
		return err
	}
	d, err := readLength(c)
	if err != nil {
		return err
	}
	left := max(0, p.deadline.Sub(r.g.clockTime(r.host.Now))) + d
	if d == 0 || left > when.Longest {
		return rules.Refuse("", "The deadline must move, and stay within a year. PAUSE stops the clock for as long as you like.")
	}
	r.emit(deadlineSet{Deadline: r.host.Now.Add(left)})
	r.enact(c, gamemasterRuled{Text: "put the deadline off by " + when.Length(d)})
	return nil
}

// clockTime is now, or when the clock was stopped.
func (g *Game) clockTime(now time.Time) time.Time {
	if g.paused() {
		return g.pausedAt
	}
	return now
}

func (r *reading) pause(c command) error {
	if _, err := r.g.running(); err != nil {
		return err
	}
	if r.g.paused() {
		return r.accept(c, "The game is paused already.")
	}
	r.emit(clockSwitched{Paused: true})
	r.enact(c, gamemasterRuled{Text: "paused the game"})
	return nil
}

func (r *reading) resume(c command) error {
	g := r.g
	if _, err := g.running(); err != nil {
		return err
	}
	if !g.paused() {
		return r.accept(c, "The game is not paused.")
	}
	// Nobody should come back from a pause to a deadline that is minutes away.
	left := max(g.timeLeft(r.host.Now), min(g.pace, when.Day))
	r.emit(clockSwitched{})
	r.allow(left)
	r.enact(c, gamemasterRuled{Text: "resumed the game"})
	return nil
}

func (r *reading) process(c command) error {
	p, err := r.g.running()
	if err != nil {
		return err
	}
	number := p.number
	if typed := strings.TrimPrefix(strings.ToLower(c.args), "phase "); typed != "" && typed != strconv.Itoa(number) {
		return rules.Refuse("", "The open phase is %d (%s). PROCESS %[1]d resolves it.", number, p.name)
	}
	r.enact(c, gamemasterRuled{Text: fmt.Sprintf("had phase %d resolved at once, with the orders on file", number)})
	r.rolls = append(r.rolls, func(s *sitting) {
		if p := s.g.open(); p != nil && p.number == number && p.answers(s.g.position.Prompt(s.g.options)) {
			s.process(false)
		}
	})
	return nil
}
