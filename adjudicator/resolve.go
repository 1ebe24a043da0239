package adjudicator

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
	"umpire/events"
)

const (
	// mostPhasesAtOnce stops stand-ins in a scenario that never ends.
	mostPhasesAtOnce = 10_000
	// leastTimeToGoOn is what a seat has at least for a later phase of its turn.
	leastTimeToGoOn = 12 * time.Hour
)

// settle moves the game on until it waits for a person, or ends.
func (s *sitting) settle() {
	g := s.g
	for s.err == nil && g.started() && g.end == nil {
		prompt, p := g.position.Prompt(g.options), g.open()
		switch {
		case len(s.resolved) > mostPhasesAtOnce:
			s.fail(fmt.Errorf("the game has not ended after %d phases", mostPhasesAtOnce))
		case prompt.End != nil:
			s.endGame(*prompt.End)
		case p == nil:
			s.openPhase(phaseOpened{}, prompt)
		case !p.answers(prompt): // an adjustment has changed whose turn it is
			s.cutShort()
		case s.dry || g.paused():
			return
		default:
			s.playStandIns(func(st *seat) bool { return st.standIn })
			if len(p.waitingFor()) > 0 {
				return
			}
			s.resolve()
		}
	}
}

func (p *phase) answers(prompt rules.Prompt) bool {
	return p.name == prompt.Name &&
		slices.EqualFunc(p.filings, prompt.Acting, func(f filing, d rules.Duty) bool { return f.seat == d.Seat })
}

// openPhase opens the next number. The fact comes with any way back filled in.
func (s *sitting) openPhase(opened phaseOpened, prompt rules.Prompt) {
	g := s.g
	opened.Turn, opened.Name = prompt.Turn, prompt.Name
	for _, duty := range prompt.Acting {
		opened.Acting = append(opened.Acting, duty.Seat)
		if duty.Optional {
			opened.Optional = append(opened.Optional, duty.Seat)
		}
	}
	if opened.Redoes != 0 {
		opened.Pledge = g.pledge // new dice come from the secret already pledged
		s.emit(opened)
		return
	}
	opened.Pledge = s.pledge(g.id, len(g.phases)+1)
	allowed := g.pace
	if before := g.phase(len(g.phases)); prompt.Continues && before != nil && opened.Repeats == 0 && before.redoes == 0 {
		allowed = max(before.deadline.Sub(s.host.Now), min(g.pace, leastTimeToGoOn))
	}
	if s.emit(opened); s.err != nil {
		return
	}
	s.allow(allowed)
	s.reports = true
	if prompt.Continues {
		return // what is filed ahead is for a seat's next turn
	}
	for _, id := range opened.Acting {
		s.takeUpAhead(id)
	}
}

func (s *sitting) pledge(game string, number int) pledge {
	if s.dry {
		return pledge{Phase: number}
	}
	return pledge{number, events.Hash(sha256.Sum256(dice.Secret(s.host.Master, game, number)))}
}

// cutShort closes the open phase, if any, without resolving it.
func (s *sitting) cutShort() {
	if p := s.g.open(); p != nil {
		s.mailBack(p)
		s.emit(phaseClosed{})
	}
}

// mailBack returns the orders of a phase that will not stand.
func (s *sitting) mailBack(p *phase) {
	for _, f := range p.filings {
		if len(f.orders) > 0 {
			s.tellSeat(f.seat, "orders returned",
				compose.Text("Your orders for phase %d (%s) no longer stand. They were:", p.number, p.name),
				compose.Lines(orderTexts(f.orders)...))
		}
	}
}

func (s *sitting) endGame(end rules.End) {
	if s.g.open() != nil {
		s.emit(phaseClosed{})
	}
	s.emit(gameEnded{End: end, Pledge: s.pledge(s.g.id, len(s.g.phases)+1)})
	s.reports = true
}

// resolve plays the open phase with what is on file, and closes it.
func (s *sitting) resolve() {
	decided := s.reveal()
	s.play(decided, s.g.diceOf(s.g.open(), &decided))
}

// reveal returns the open phase's secret and contributions.
func (s *sitting) reveal() phaseDecided {
	g := s.g
	p := g.open()
	decided := phaseDecided{RulesVersion: g.sheet().RulesVersion}
	for _, f := range p.filings {
		decided.Contributions = append(decided.Contributions, f.luck)
	}
	if s.dry {
		return decided
	}
	if s.pledge(g.id, p.pledge.Phase) != p.pledge {
		s.fail(fmt.Errorf("the master key is not the one that phase %d was opened with", p.number))
	}
	decided.Secret = hex.EncodeToString(dice.Secret(s.host.Master, g.id, p.pledge.Phase))
	return decided
}

func (f *phaseDecided) key() dice.Key {
	secret, _ := hex.DecodeString(f.Secret) // an audit finds a bad one by its hash
	return dice.NewKey(secret, f.Contributions...)
}

func (s *sitting) play(decided phaseDecided, roller dice.Roller) {
	g := s.g
	if s.emit(decided); s.err != nil {
		return
	}
	p := g.open()
	ending := g.position.Clone()
	outcomes, err := p.resolution().Play(ending, roller)
	if err != nil {
		s.fail(fmt.Errorf("phase %d: %w", p.number, err))
	}
	for _, outcome := range outcomes {
		s.emit(rulingMade{Number: p.nextNumber(), Ruling: outcome})
		s.emit(outcome.Facts...)
	}
	s.emit(phaseClosed{})
	s.resolved, s.endings, s.reports = append(s.resolved, p), append(s.endings, ending), true
}

// resolution is the input of a decided phase.
func (p *phase) resolution() rules.Resolution {
	orders := make(map[rules.Seat][]rules.Order, len(p.filings))
	for _, f := range p.filings {
		orders[f.seat] = slices.Clone(f.orders)
	}
	return rules.Resolution{Options: p.options, Orders: orders, Standing: p.standing}
}
