package engine

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/argument"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/engine/review"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// The commands that set a game up, and the refusals of a mail that finds no game.

var gameName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,23}$`)

func create(h *mailHandler, c command.Command) error {
	g, name := h.tx.Game, c.GameName()
	_, typed, _ := strings.Cut(c.Args, " ")
	h.rejected = true // until it succeeds, the lines after it have no game
	switch {
	case g.Exists() && g.Name != name:
		return otherGame(g.Name)
	case h.entry != nil:
		return otherGame(h.entry.Game)
	case g.Exists() || knowsGame(h, name):
		return rules.Refuse("", "There is a game called %s already. Choose another name.", name)
	case !h.host.MayCreate:
		return rules.Refuse("", "This judge's host has not allowed your address to create games. LIST shows those that you can join.")
	case typed == "":
		return c.Misused()
	case !gameName.MatchString(name):
		return rules.Refuse("", "A game's name has up to 24 letters, digits and hyphens, as in: CREATE kota malaya.")
	}
	s, err := h.tx.Env.Library.Find(typed)
	if err != nil {
		return err
	}
	h.rejected = false
	play.AvoidIDs(h.tx, name, lo.Map(h.host.Games(), func(l outcome.Listing, _ int) string { return l.ID }))
	play.Create(h.tx, name, h.mail.From, s)
	return h.accept(c, "The game %s is created, on the scenario %s. You are its gamemaster.", name, s.Rules.Info().Title)
}

func start(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	if g.Started() {
		return rules.Refuse("", "The game has started already. RESUME ends a pause.")
	}
	if free := g.Roster.FreeSeats(); len(free) > 0 {
		return rules.Refuse("", "Nobody plays %s yet. Write SEAT %s and an address, or SEAT %[2]s STAND-IN, above START.", g.Info.SeatTitles(free), free[0])
	}
	if end := g.Prompt().End; end != nil {
		return rules.Refuse("", "With these options the game is over before it begins. %s", end.Text)
	}
	h.enact(c, game.GamemasterRuled{Text: "started the game"})
	play.Start(h.tx)
	h.tx.Welcome(g.Roster.Everyone()...)
	h.receipt.Schedule = new(outcome.ScheduleFor(g.View(h.viewer()), h.mail.From))
	return nil
}

func setOption(h *mailHandler, c command.Command) error {
	if h.tx.Game.End != nil {
		return rules.Refuse("", "The game is over. OVERRULE with OPTION decides a phase again under another option.")
	}
	set, err := argument.Option(h.tx.Game, c.Args)
	if err != nil {
		return err
	}
	h.tx.Emit(set)
	h.enact(c, game.GamemasterRuled{Text: review.OptionAct(set), Topics: []string{game.TopicOptions}})
	h.tx.Stale = true
	return nil
}

func publish(h *mailHandler, c command.Command) error {
	if !c.Fits() {
		return c.Misused()
	}
	g := h.tx.Game
	if c.SaysYes() {
		if slices.ContainsFunc(h.host.Games(), func(l outcome.Listing) bool { return l.Name == g.Name && l.ID != g.ID && !l.Hidden }) {
			return rules.Refuse("", "Another game called %s is public or is being set up, so this one cannot be public now.", g.Name)
		}
		h.tx.Emit(game.Published{Public: true})
		h.enact(c, game.GamemasterRuled{Text: "made the game public: anyone can find its web pages, and observe it"})
		return nil
	}
	dropped := dropUnadmitted(h)
	h.tx.Emit(game.Published{})
	h.enact(c, game.GamemasterRuled{Text: "made the game private: its web pages open only by the new link in its mails, and the old links are dead"})
	if dropped {
		h.tx.Tell(g.Roster.Officials(), outcome.ObserversDropped{})
	}
	return nil
}

func ownGames(h *mailHandler) []outcome.Listing {
	return slices.DeleteFunc(h.host.Games(), func(l outcome.Listing) bool { return !slices.Contains(l.People, h.mail.From) })
}

func otherGame(name string) error {
	return rules.Refuse("", "This mail is for the game %s. Write one mail for each game.", name)
}

func whichGame(own []outcome.Listing) error {
	if len(own) == 0 {
		return rules.Refuse("", "This address has no game here. LIST shows those that you can join, and HELP how to create one.")
	}
	choices := lo.Map(own, func(l outcome.Listing, _ int) string { return "GAME " + l.Name })
	return rules.Refuse("", "The judge cannot tell which game this is for. Reply to one of that game's mails, or begin with the line %s.", prose.Or(choices))
}
