package engine

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/argument"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// The officials' commands on the clock.

const minPace = 10 * time.Minute

func setPace(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	pace, err := argument.Length(c)
	if err != nil {
		return err
	}
	if pace < minPace {
		return rules.Refuse("", "Mail takes a while: the pace is %s at least.", when.Length(minPace))
	}
	h.tx.Emit(game.NewPaceSet(pace, g.Grace))
	did := "set the pace to " + when.Length(pace) + " a turn"
	if g.Started() {
		did += ", from the next turn on"
	}
	h.enact(c, game.GamemasterRuled{Text: did})
	return nil
}

func setGrace(h *mailHandler, c command.Command) error {
	grace, err := argument.Length(c)
	if err != nil {
		return err
	}
	h.tx.Emit(game.NewPaceSet(h.tx.Game.Pace, grace))
	h.enact(c, game.GamemasterRuled{Text: "set the grace period to " + when.Length(grace)})
	return nil
}

func setDeadline(h *mailHandler, c command.Command) error {
	if _, err := openPhase(h.tx.Game); err != nil {
		return err
	}
	now, zone := h.tx.Env.Now, h.tx.Game.Roster.Zone(h.mail.From)
	if h.author == game.ByAgreement {
		zone = time.UTC // so that it does not depend on who agrees last
	}
	span, err := when.Date(c.Args, now.In(zone))
	if err != nil {
		return err
	}
	at := span.To
	if at.After(span.From) {
		at = at.Add(-time.Minute) // a day ends at 23:59, which nobody misreads
	}
	if !at.After(now) || at.Sub(now) > when.MaxLength {
		return rules.Refuse("", "%s is not within the coming year. To resolve the phase now, write PROCESS.", when.Format(at, zone))
	}
	h.tx.Emit(game.DeadlineSet{Deadline: at.UTC()})
	h.enact(c, game.GamemasterRuled{Text: "moved the deadline to " + when.Format(at, zone)})
	return nil
}

func extendDeadline(h *mailHandler, c command.Command) error {
	p, err := openPhase(h.tx.Game)
	if err != nil {
		return err
	}
	extra, err := argument.Length(c)
	if err != nil {
		return err
	}
	left := max(0, p.Deadline.Sub(play.ClockTime(h.tx))) + extra
	if extra == 0 || left > when.MaxLength {
		return rules.Refuse("", "The deadline must move, and stay within a year. PAUSE stops the clock for as long as you like.")
	}
	h.tx.Emit(game.DeadlineSet{Deadline: h.tx.Env.Now.Add(left)})
	h.enact(c, game.GamemasterRuled{Text: "put the deadline off by " + when.Length(extra)})
	return nil
}

func pause(h *mailHandler, c command.Command) error {
	if _, err := openPhase(h.tx.Game); err != nil {
		return err
	}
	if h.tx.Game.Paused() {
		return h.accept(c, "The game is paused already.")
	}
	h.tx.Emit(game.ClockSwitched{Paused: true})
	h.enact(c, game.GamemasterRuled{Text: "paused the game"})
	return nil
}

func resume(h *mailHandler, c command.Command) error {
	if _, err := openPhase(h.tx.Game); err != nil {
		return err
	}
	if !h.tx.Game.Paused() {
		return h.accept(c, "The game is not paused.")
	}
	play.Resume(h.tx)
	h.enact(c, game.GamemasterRuled{Text: "resumed the game"})
	return nil
}

var errNoDice = rules.Refuse("", "The judge is being restored from a backup, and rolls no dice for this game yet. Send this again once it has said where the game stands.")

func process(h *mailHandler, c command.Command) error {
	p, err := openPhase(h.tx.Game)
	if err != nil {
		return err
	}
	if number, _ := strconv.Atoi(strings.TrimPrefix(strings.ToLower(c.Args), "phase ")); c.Args != "" && !h.tx.Game.Phases.IsLatest(number) {
		return rules.Refuse("", "The open phase is %d (%s). PROCESS %[1]d resolves it.", p.Number, p.Name)
	}
	if h.tx.Env.NoDice {
		return errNoDice
	}
	h.enact(c, game.GamemasterRuled{Text: fmt.Sprintf("had phase %d resolved at once, with the orders on file", p.Number)})
	h.rolls = append(h.rolls, func(tx *play.Tx) {
		if open := tx.Game.Phases.Open(); open != nil && open.Number == p.Number && open.Matches(tx.Game.Prompt()) {
			play.Process(tx)
		}
	})
	return nil
}
