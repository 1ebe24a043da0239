package engine

import (
	"fmt"
	"slices"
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
	if err := needsClearSight(h, "ADJUST, since even a refusal would tell where the enemy is"); err != nil {
		return err
	}
	adjusted, err := play.Adjust(h.tx, c.Args)
	if err != nil {
		return err
	}
	h.enact(c, game.GamemasterRuled{
		Text:   fmt.Sprintf("adjusted the position (%s): %s", adjusted.Number, strings.TrimSuffix(adjusted.Text, ".")),
		Topics: []string{game.TopicPosition},
	})
	h.tx.AnnounceSeen(adjusted.Change.News)
	return nil
}

func rollback(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	p, err := argument.RollbackTarget(g, c)
	if err != nil {
		return err
	}
	before := g.Clone()
	losses := func(v *game.View) outcome.News { return play.Losses(v, before.Phases.LostBy(p)) }
	change, err := play.Rollback(h.tx, p)
	if err != nil {
		return err
	}
	if v := g.View(h.viewer()); len(before.Phases.LostBy(p)) > 0 {
		stakes := outcome.DisputesAtStake{Closed: slices.DeleteFunc(play.LapsedDisputes(before, g), v.Hides)}
		raise(h, c, doubtBack, append([]outcome.News{outcome.RollbackPreview{Phase: p}, losses(v), change.News(v), stakes}, play.AlreadySeen(before, h.viewer(), p)...)...)
	}
	h.enact(c, game.GamemasterRuled{
		Text:   fmt.Sprintf("rolled the game back to the opening of phase %d, which is played again as phase %d", p.Number, len(g.Phases)),
		Topics: []string{game.TopicPosition},
	})
	h.tx.AnnounceSeen(losses)
	h.tx.AnnounceSeen(change.News)
	play.Redraft(h.tx, p)
	return nil
}
