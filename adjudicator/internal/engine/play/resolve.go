package play

import (
	"encoding/hex"
	"fmt"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

const (
	// maxPhasesAtOnce stops stand-ins in a scenario that never ends.
	maxPhasesAtOnce = 10_000
	// minTimeToContinue is what a seat has at least for a later phase of its turn.
	minTimeToContinue = 12 * time.Hour
)

// Settle moves the game on until it waits for a person, or ends.
func Settle(tx *Tx) {
	g := tx.Game
	for tx.err == nil && g.Started() && g.End == nil {
		prompt, p := g.Prompt(), g.Phases.Open()
		switch {
		case len(tx.resolved) > maxPhasesAtOnce:
			tx.Fail(fmt.Errorf("the game has not ended after %d phases", maxPhasesAtOnce))
		case prompt.End != nil:
			EndGame(tx, *prompt.End)
		case p == nil:
			openPhase(tx, game.PhaseOpened{}, prompt)
		case !p.Matches(prompt): // an adjustment has changed whose turn it is
			returnOrders(tx, p)
			tx.Emit(game.PhaseClosed{})
		case tx.Dry || g.Paused() || tx.Env.NoDice:
			return
		default:
			playStandIns(tx, func(s *game.Seat) bool { return s.StandIn })
			if len(p.WaitingFor()) > 0 || tx.Env.AwaitsMail && g.Phases.IsLatest(len(tx.Before.Phases)) || askAgain(tx) {
				return
			}
			resolve(tx, reveal(tx))
		}
	}
}

// askAgain takes back each DONE that is in doubt, and reports whether there was one. An
// OVERRULE leaves such a DONE standing until it would have the dice rolled.
func askAgain(tx *Tx) bool {
	g := tx.Game
	doubted := lo.Filter(g.Phases.Open().Seats(), func(id rules.Seat, _ int) bool { return g.Filing(id).Doubt && !g.Roster.Seat(id).StandIn })
	for _, id := range doubted {
		tx.Emit(game.FilingMarked{Seat: id, Doubt: true})
		tx.TellSeat(id, outcome.DoneAwaited{Seat: g.Info.SeatTitle(id)})
	}
	return len(doubted) > 0
}

// Start opens the first phase.
func Start(tx *Tx) {
	if info := tx.Game.Info; len(info.ChangesSince(0)) > 0 {
		tx.Emit(game.RulesAdopted{Version: info.RulesVersion}) // these players have known no other
	}
	if g := tx.Game; lo.EveryBy(g.Roster.Seats, func(s game.Seat) bool { return s.StandIn }) {
		for _, o := range g.Info.Options {
			if o.Unattended != "" && g.Options[o.Name] == o.Default {
				tx.Emit(game.OptionSet{Name: o.Name, Value: o.Unattended})
			}
		}
	}
	OpenNext(tx)
}

// OpenNext opens the phase that the position asks for.
func OpenNext(tx *Tx) { openPhase(tx, game.PhaseOpened{}, tx.Game.Prompt()) }

// openPhase opens the next number. The fact comes with any way back filled in.
func openPhase(tx *Tx, opened game.PhaseOpened, prompt rules.Prompt) {
	g := tx.Game
	opened.Turn, opened.Name = prompt.Turn, prompt.Name
	for _, duty := range prompt.Acting {
		opened.Acting = append(opened.Acting, duty.Seat)
		if duty.Optional {
			opened.Optional = append(opened.Optional, duty.Seat)
		}
	}
	if opened.Redoes != 0 {
		tx.Emit(opened)
		return
	}
	opened.Commitment = NextCommitment(tx)
	allowed := wholeTime(g, prompt)
	if before := g.Phases.TurnOf(g.Phases.Latest()); prompt.Continues && prompt.TimeToAnswer == 0 && before != nil && opened.Repeats == 0 && !before.Deadline.IsZero() {
		allowed = max(before.Deadline.Sub(tx.Env.Now), min(g.Pace, minTimeToContinue))
	}
	if tx.Emit(opened); tx.err != nil {
		return
	}
	allow(tx, allowed)
	tx.reportsDue = true
	if prompt.Continues {
		return // what is filed ahead is for a seat's next turn
	}
	for _, id := range opened.Acting {
		judgeAhead(tx, id)
	}
}

// NextCommitment is to the secret of the next free number, which no die has come from.
func NextCommitment(tx *Tx) dice.Commitment { return commitment(tx, tx.Game.ID, len(tx.Game.Phases)+1) }

func commitment(tx *Tx, gameID string, phase int) dice.Commitment {
	if tx.Dry {
		return dice.Commitment{Phase: phase}
	}
	return tx.Env.Secrets.Commit(gameID, phase)
}

// returnOrders mails back the orders of a phase that will not stand.
func returnOrders(tx *Tx, p *game.Phase) {
	for _, f := range tx.Game.Record(p).Filings {
		if len(f.Orders) > 0 {
			tx.TellSeat(f.Seat, outcome.OrdersReturned{Phase: p, Orders: rules.OrderTexts(f.Orders)})
		}
	}
}

// EndGame closes any open phase, and ends the game.
func EndGame(tx *Tx, end rules.End) {
	closeOpenPhase(tx)
	tx.Emit(game.Ended{End: end, Commitment: NextCommitment(tx)})
	tx.reportsDue = true
}

// reveal returns the open phase's secret and contributions.
func reveal(tx *Tx) game.PhaseDecided {
	g := tx.Game
	p := g.Phases.Open()
	decided := game.PhaseDecided{RulesVersion: g.Info.RulesVersion}
	for _, f := range g.Record(p).Filings {
		decided.Contributions = append(decided.Contributions, f.Luck)
	}
	if earlier := g.Phases.Get(p.Redoes); earlier != nil && earlier.Commitment == p.Commitment {
		decided.Secret = earlier.Decision.Secret // it may be another host's
		return decided
	}
	if tx.Dry {
		return decided
	}
	secret, found := tx.Env.Secrets.Reveal(g.ID, p.Commitment)
	if !found {
		tx.Fail(fmt.Errorf("the master key is not the one that phase %d was opened with", p.Number))
	}
	decided.Secret = hex.EncodeToString(secret)
	return decided
}

// resolve plays the open phase with what is on file, and closes it.
func resolve(tx *Tx, decided game.PhaseDecided) {
	g := tx.Game
	if tx.Emit(decided); tx.err != nil {
		return
	}
	p, position := g.Phases.Open(), g.FullPositionAt(g.History)
	outcomes, err := g.Resolution(p).Play(position, g.Roller(p, &decided))
	if err != nil {
		tx.Fail(fmt.Errorf("phase %d: %w", p.Number, err))
	}
	Conclude(tx, outcomes, position)
}

// Conclude logs the outcomes of the open phase, which lead to that ending, and closes it.
func Conclude(tx *Tx, outcomes []rules.Ruling, ending rules.Position) {
	p := tx.Game.Phases.Latest()
	for _, ruling := range outcomes {
		tx.Emit(game.RulingMade{Number: p.NextOutcome(ruling), Ruling: ruling})
		tx.Emit(ruling.Facts...)
	}
	tx.Emit(game.PhaseClosed{})
	tx.resolved, tx.reportsDue = append(tx.resolved, resolvedPhase{phase: p, ending: ending}), true
}
