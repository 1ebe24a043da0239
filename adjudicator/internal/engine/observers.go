package engine

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/argument"
	"umpire/adjudicator/internal/engine/lineup"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// Observers: how they come and go, and who is told.

// maxObservers bounds the mail that one phase sends.
const maxObservers = 100

func observe(h *mailHandler, c command.Command) error {
	g, from := h.tx.Game, h.mail.From
	switch {
	case isUnseen(h, c):
		return enterUnseen(h, c)
	case !g.Exists() || c.Args == "":
		return c.Misused()
	case g.Roster.Has(from):
		return h.accept(c, "You get this game's reports already.")
	case len(g.Roster.Observers) >= maxObservers:
		return tooManyObservers()
	case g.NeedsAdmission(from):
		return askAdmission(h, "")
	}
	if err := lineup.CheckShowable(from); err != nil {
		return err
	}
	h.tx.Emit(game.RoleGiven{Address: from, Role: game.RoleObserver})
	h.tx.Welcome(from)
	return h.accept(c, "You will get the public report of each phase. LEAVE stops them.")
}

func tooManyObservers() error {
	return rules.Refuse("", "The game has %d observers, which is the most that it can have.", maxObservers)
}

func setObserver(h *mailHandler, c command.Command) error {
	if !c.Fits() {
		return c.Misused()
	}
	g := h.tx.Game
	address, off, err := argument.AddressOrOff(c.Args)
	switch {
	case err != nil:
		return err
	case g.Roster.TakesPart(address):
		return rules.Refuse("", "%s is a player or an official, not an observer.", address)
	case !off:
		return admitObserver(h, c, address)
	case !g.Roster.Has(address):
		return rules.Refuse("", "%s does not observe this game. OBSERVERS lists those who do.", address)
	}
	h.tx.Emit(game.ObserverRemoved{Address: address})
	h.tx.Tell([]string{address}, outcome.ObserverRemoved{Game: g.Name})
	h.enact(c, game.GamemasterRuled{Text: "removed an observer"})
	return nil
}

func admitObserver(h *mailHandler, c command.Command, address string) error {
	g := h.tx.Game
	if g.Roster.Has(address) {
		h.tx.Emit(game.ObserverAdmitted{Address: address})
		return h.accept(c, "They observe already, and will stay through a PUBLISH NO.")
	}
	if len(g.Roster.Observers) >= maxObservers {
		return tooManyObservers()
	}
	h.enact(c, game.GamemasterRuled{Text: "admitted an observer"})
	h.tx.Emit(game.ObserverAdmitted{Address: address})
	h.tx.Welcome(address)
	if !g.Started() {
		h.tx.Tell([]string{address}, outcome.ObserverAdmitted{Game: g.Name})
	}
	return nil
}

// dropUnadmitted puts out the observers who came without a yes, unless the mail gives them one.
func dropUnadmitted(h *mailHandler) (dropped bool) {
	g := h.tx.Game
	named := lo.FilterMap(h.commands, func(c command.Command, _ int) (string, bool) {
		address, _, err := argument.AddressOrOff(c.Args)
		return address, c.Verb == command.Observer && err == nil
	})
	leaving := lo.Without(g.Roster.UnadmittedObservers(), named...)
	for _, address := range leaving {
		h.tx.Emit(game.PersonLeft{Address: address})
	}
	h.tx.Tell(leaving, outcome.ObserverRemoved{Game: g.Name, MadePrivate: true})
	return len(leaving) > 0
}

// AnnounceObservers tells the players and officials of a private game who observes
// it without a yes, as was once possible.
func AnnounceObservers(g *game.Game, env play.Env) (play.Result, error) {
	tx := play.Begin(g, env)
	if unadmitted := g.Roster.UnadmittedObservers(); len(unadmitted) > 0 && !g.Published && g.End == nil {
		tx.Tell(g.Roster.Participants(), outcome.ObserversUnannounced{Observers: unadmitted})
	}
	return tx.Commit(nil)
}
