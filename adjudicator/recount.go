package adjudicator

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// ReplayAt returns the position after a turn of the live line, or after any
// phase, and how it came about. With neither it returns the present position.
// With a seat, it includes the verdicts on that seat's orders.
func (g *Game) ReplayAt(turn, phase int, seat string) (view.Replay, error) {
	var seen []rules.Seat
	if seat != "" {
		id, err := g.scenario.findSeat(seat)
		if err != nil {
			return view.Replay{}, err
		}
		seen = append(seen, id)
	}
	return g.recount(turn, phase, seen)
}

func (g *Game) recount(turn, number int, seen []rules.Seat) (view.Replay, error) {
	phases, err := g.phasesMeant(turn, number)
	if err != nil {
		return view.Replay{}, err
	}
	end, brief, when := g.trail, rules.SeatContext{Options: g.options}, "now"
	if len(seen) == 1 {
		brief.Seat = seen[0]
	}
	var sections []view.Section
	abandoned := false
	if len(phases) > 0 {
		last := phases[len(phases)-1]
		if last.closed {
			end, brief.Options, when = last.ending, last.options, fmt.Sprintf("after phase %d", last.number)
		}
		brief.Recent = end.since(phases[0].opening)
		if abandoned = g.abandoned(last); abandoned {
			sections = append(sections, compose.Section("", compose.Alert("Phase %d was abandoned: the game has since gone back before it.", last.number)))
		}
	}
	var footer []string
	for _, p := range phases {
		told := p.section(seen)
		if p.decision == nil {
			told.Blocks = append(told.Blocks, compose.Text("It has not been resolved."))
		} else {
			footer = slices.Concat(footer, []string{p.pledge.line()}, p.keyLines(), p.diceLines())
		}
		sections = append(sections, told)
	}
	position := g.positionAt(end)
	sections = append(sections, compose.Section("The position "+when, view.Block{Map: rules.Map(position, brief)}))
	if over := position.Prompt(brief.Options).End; over != nil {
		sections = append(sections, compose.Section("", compose.Text("%s", over.Text)))
	}

	replay := g.record(phases, seen, position)
	replay.Abandoned = abandoned
	replay.Report = view.Report{
		Subject: g.subject("The position " + when), Sections: compose.NonEmpty(append(sections, position.Describe(brief)...)), Footer: footer,
	}
	return replay, nil
}

func (g *Game) phasesMeant(turn, number int) ([]*phase, error) {
	switch {
	case number != 0:
		p, err := g.findPhase(number)
		return []*phase{p}, err
	case turn != 0:
		return g.turn(turn)
	}
	live := g.live()
	return live[max(0, slices.Index(live, g.lastResolved())):], nil
}

func (g *Game) findPhase(number int) (*phase, error) {
	if p := g.phase(number); p != nil {
		return p, nil
	}
	return nil, rules.Refuse("", "There is no phase %d: the game has had %s. HISTORY lists them.", number, prose.Count(len(g.phases), "phase"))
}

func (g *Game) turnName(turn int) string { return fmt.Sprint(g.sheet().TurnCalled(), " ", turn) }

// turn returns the live phases of a turn.
func (g *Game) turn(turn int) ([]*phase, error) {
	phases := slices.DeleteFunc(g.live(), func(p *phase) bool { return p.turn != turn })
	if len(phases) == 0 {
		return nil, rules.Refuse("", "%s has not been played: the game is at %s. HISTORY lists its phases, abandoned ones too.",
			prose.Capitalise(g.turnName(turn)), g.stage())
	}
	return phases, nil
}

// record is the data of a replay. It takes nothing from after its phases.
func (g *Game) record(phases []*phase, seen []rules.Seat, position rules.Position) view.Replay {
	replay := view.Replay{Game: g.name, Scenario: g.sheet().Name, Phases: []view.Phase{}}
	for _, p := range phases {
		told := view.Phase{Number: p.number, Turn: p.turn, Name: p.name, Resolved: p.decision != nil, Rulings: p.rulingsFor(seen)}
		if p.closed {
			told.Hash = p.head.String()
		}
		replay.Phases = append(replay.Phases, told)
	}
	for _, e := range position.Ledger() {
		replay.Position = append(replay.Position, view.Entry(e))
	}
	return replay
}

func (r *reading) replay(c command) error {
	var turn, number int
	if words := strings.Fields(strings.ToLower(c.args)); len(words) > 0 {
		n, err := strconv.Atoi(words[len(words)-1])
		if err != nil || n < 1 || !c.verb.fits(c.args) {
			return usage(c)
		}
		if turn = n; words[0] == "phase" {
			turn, number = 0, n
		}
	}
	replay, err := r.g.recount(turn, number, r.seatsSeen())
	if err != nil {
		return err
	}
	return r.answer(append(replay.Report.Sections, compose.Section("The dice", compose.Lines(replay.Report.Footer...)))...)
}
