package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Replay returns the position after a turn of the live line, or after any phase,
// and how it came about. With neither it returns the present position. It has the
// verdicts that the view shows. Its error is a refusal.
func Replay(v *game.View, turn, number int) (view.Replay, error) {
	phases, err := phasesMeant(v, turn, number)
	if err != nil {
		return view.Replay{}, err
	}
	end, seat, moment := v.History, rules.SeatContext{Options: v.Options}, "now"
	if trusted := v.TrustedSeats(); len(trusted) == 1 {
		seat.Seat = trusted[0]
	}
	if len(phases) > 0 {
		v = v.LookingBack(phases[len(phases)-1])
	}
	seat.Seat = cmp.Or(v.SeesThrough(), seat.Seat)
	var sections []view.Section
	abandoned := false
	if len(phases) > 0 {
		last := phases[len(phases)-1]
		if last.Closed {
			end, seat.Options, moment = last.Ending, last.Options, fmt.Sprintf("after phase %d", last.Number)
		}
		seat.Recent = v.Facts(phases[0].Opening, end)
		if abandoned = v.Phases.Abandoned(last); abandoned {
			sections = append(sections, compose.Section("", compose.Alert("Phase %d was abandoned: the game has since gone back before it.", last.Number)))
		} else if kept := v.Phases.InForce(last); kept != last {
			sections = append(sections, compose.Section("", compose.Alert("Phase %d is kept as phase %d, since an earlier one was overruled. This is how it stood before.",
				last.Number, kept.Number)))
		}
	}
	var footer []string
	for _, p := range phases {
		section := phaseSection(v, p, v.Rulings(p))
		if p.Resolved() {
			footer = append(footer, proofLines(v, p, v.Outcomes(p))...)
		} else {
			section.Blocks = append(section.Blocks, compose.Text("It has not been resolved."))
		}
		sections = append(sections, section, conditions(v, fmt.Sprintf("Conditions in phase %d", p.Number), v.TrustedSeats(), p))
	}
	position := v.PositionAt(end)
	sections = append(sections, compose.Section("The position "+moment, view.Block{Map: rules.Map(position, seat)}))
	over := position.Prompt(seat.Options).End
	if v.End != nil && lo.LastOrEmpty(phases) == v.Phases.Latest() { // no position tells of a concession or a draw
		over = v.End
	}
	if over != nil {
		sections = append(sections, compose.Section("", compose.Text("%s", over.Text)))
	}

	replay := replayData(v, phases, position)
	replay.Abandoned = abandoned
	replay.Report = view.Report{
		Subject: subject(v, "The position "+moment), Sections: compose.NonEmpty(append(sections, position.Describe(seat)...)), Footer: footer,
	}
	return replay, nil
}

// replayRuling is a ruling's page, as part of a mail.
func replayRuling(v *game.View, q outcome.RulingQuery) []view.Section {
	ruling, _ := v.Ruling(q.Number)
	page := Ruling(v, ruling, q.Audit)
	page.Sections[0] = compose.Section(page.Subject, append(page.Sections[0].Blocks, compose.Links(linkTo(v, q.Number)))...)
	return page.Sections
}

// Result returns the record of a phase that has just been resolved, without a report.
func Result(r outcome.Resolved) view.Replay {
	return replayData(r.View, []*game.Phase{r.Phase}, r.Position)
}

func phasesMeant(v *game.View, turn, number int) ([]*game.Phase, error) {
	switch {
	case number != 0:
		p, err := v.Phases.Find(number)
		return []*game.Phase{p}, err
	case turn != 0:
		return v.FindTurn(turn)
	}
	live := v.Phases.Live()
	return live[max(0, slices.Index(live, v.Phases.LastResolved())):], nil
}

// replayData takes nothing from after its phases, so that it never changes.
func replayData(v *game.View, phases []*game.Phase, position rules.Position) view.Replay {
	replay := view.Replay{Game: v.Name, Scenario: v.Info.Name, Phases: []view.Phase{}}
	for _, p := range phases {
		told := view.Phase{Number: p.Number, Turn: p.Turn, Name: p.Name, Resolved: p.Resolved(), Rulings: entries(v, v.Rulings(p))}
		if p.Closed {
			told.Hash = p.Seal.String()
		}
		replay.Phases = append(replay.Phases, told)
	}
	for _, e := range position.Ledger() {
		replay.Position = append(replay.Position, view.Entry(e))
	}
	return replay
}

func phaseSection(v *game.View, p *game.Phase, rulings []game.Ruling) view.Section {
	title := fmt.Sprintf("Phase %d: %s", p.Number, p.Name)
	if p.Redoes != 0 {
		title += fmt.Sprintf(" (phase %d decided again)", p.Redoes)
	} else if p.Carries != 0 {
		title += fmt.Sprintf(" (phase %d carried forward)", p.Carries)
	}
	return compose.Section(title, compose.Rulings(entries(v, rulings)...))
}

// entries is never nil, since a replay's JSON has a list there.
func entries(v *game.View, rulings []game.Ruling) []view.Ruling {
	return lo.Map(rulings, func(r game.Ruling, _ int) view.Ruling {
		entry := r.Entry()
		if v.Withdrawn(r) {
			entry.Text = "Withdrawn before the dice."
		}
		return entry
	})
}
