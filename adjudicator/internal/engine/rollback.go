package engine

import (
	"fmt"
	"strings"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/argument"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
)

// The commands that change the position by decree.

func adjust(h *mailHandler, c command.Command) error {
	if _, err := openPhase(h.tx.Game); err != nil {
		return err
	}
	adjusted, err := play.Adjust(h.tx, c.Args)
	if err != nil {
		return err
	}
	h.enact(c, game.GamemasterRuled{
		Text:   fmt.Sprintf("adjusted the position (%s): %s", adjusted.Number, strings.TrimSuffix(adjusted.Text, ".")),
		Topics: []string{game.TopicPosition},
	}, outcome.PositionChanged{Changes: adjusted.Changes})
	return nil
}

func rollback(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	p, err := argument.RollbackTarget(g, c)
	if err != nil {
		return err
	}
	losses := play.Losses(g, g.Phases.LostBy(p))
	before := g.Clone()
	changes, err := play.Rollback(h.tx, p)
	if err != nil {
		return err
	}
	changed := outcome.PositionChanged{Changes: changes}
	if len(losses.Phases) > 0 {
		raise(h, c, doubtBack, outcome.RollbackPreview{Phase: p}, losses, changed, outcome.DisputesAtStake{Closed: play.LapsedDisputes(before, g)})
	}
	h.enact(c, game.GamemasterRuled{
		Text:   fmt.Sprintf("rolled the game back to the opening of phase %d, which is played again as phase %d", p.Number, len(g.Phases)),
		Topics: []string{game.TopicPosition},
	}, losses, changed)
	play.Redraft(h.tx, p)
	return nil
}
