package engine

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/audit"
	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/engine/review"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// The commands that question a ruling, let it stand or explain it.

func dispute(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	ruling, reason, err := findRuling(h, c.Args)
	if err != nil {
		return err
	}
	id, number := h.seat(), ruling.Number
	if !h.viewer().Trusted(id) && h.proxy { // a seat's dispute discloses its order
		return rules.Refuse("", "You hold a seat, so you cannot dispute for another.")
	}
	if ruling.Verdict != nil {
		if id = ruling.Verdict.Seat; !h.viewer().Trusted(id) {
			return rules.Refuse("", "%s is the verdict on another seat's order. You can dispute what came of it: the rulings in the report.", number)
		}
	}
	if slices.ContainsFunc(g.Disputes, func(d game.Dispute) bool {
		return g.Phases.SameRuling(d.About, number) && d.Seat == id && !d.Settled
	}) {
		return h.accept(c, "Your dispute of %s is open already. To add to it, use PRESS TO gamemaster.", number)
	}
	arbiters := g.Roster.Officials()
	if len(arbiters) == 0 {
		arbiters = g.Roster.Players()
	}
	sees := func(address string, _ int) bool { return !h.tx.ViewOf(address).Hides(number) }
	if arbiters = lo.Filter(arbiters, sees); hiddenFromPublic(g, ruling) && len(lo.Without(arbiters, g.Roster.PlayersOf(id)...)) == 0 {
		return rules.Refuse(rules.RuleFogObservers, "The fog hides %s from the other side, and this game has no official without a seat who could rule on it. "+
			"Ask for a DEPUTY to be named, or dispute it once the game is over.", number)
	}
	raised := game.DisputeRaised{About: number, Seat: id, Reason: reason}
	h.tx.Emit(raised)
	asDisputed, finding := g.Clone(), audit.Ruling(g, ruling)
	for _, arbiter := range arbiters {
		v, file := asDisputed.View(review.Viewer(g, g.Roster.Viewer(arbiter), ruling)), outcome.DisputeFile{Dispute: raised}
		if _, visible := v.Ruling(number); visible {
			file.Audit = finding
		}
		h.tx.Send(outcome.Mail{To: arbiter, View: v, Content: file})
	}
	h.tx.Tell(lo.Without(lo.Filter(g.Roster.Players(), sees), append(arbiters, h.mail.From)...), outcome.DisputeRaised{Seat: g.Info.SeatTitle(id), About: number})
	return h.accept(c, "The file on %s has gone to whoever rules on this game. The clock runs on.", number)
}

func uphold(h *mailHandler, c command.Command) error {
	ruling, reason, err := findRuling(h, c.Args)
	if err != nil {
		return err
	}
	act := h.sign(c, actOn(ruling, "upheld ruling "+ruling.Number.String()))
	act.Reason = cmp.Or(act.Reason, reason)
	play.Enact(h.tx, act)
	return nil
}

// actOn returns an act that settles a ruling, and is filed under its rule.
func actOn(r game.Ruling, did string) game.GamemasterRuled {
	return game.GamemasterRuled{Text: did, About: r.Number, Topics: []string{cmp.Or(r.Rule(), game.TopicGeneral)}}
}

// clarify runs RULING.
func clarify(h *mailHandler, c command.Command) error {
	if c.Args == "" {
		return c.Misused()
	}
	act := game.GamemasterRuled{Text: `ruled: "` + c.Args + `"`}
	for _, rule := range h.tx.Game.Info.RulesNamedIn(c.Args) {
		act.Topics = append(act.Topics, rule.ID)
	}
	if len(act.Topics) == 0 {
		act.Topics = []string{topicOfMail(h)}
	}
	h.enact(c, act)
	return nil
}

// topicOfMail is the rule of the last ruling that the mail settles, if that is no secret.
func topicOfMail(h *mailHandler) string {
	g, topic := h.tx.Game, game.TopicGeneral
	for _, c := range h.commands {
		if c.Verb != command.Uphold && c.Verb != command.Overrule {
			continue
		}
		if ruling, _, err := findRuling(h, c.Args); err == nil && ruling.Rule() != "" && !g.Phases.Sealed(ruling) && !hiddenFromPublic(g, ruling) {
			topic = ruling.Rule()
		}
	}
	return topic
}
