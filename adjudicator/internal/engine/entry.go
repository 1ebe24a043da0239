package engine

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/argument"
	"umpire/adjudicator/internal/engine/lineup"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/everyday"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// Requests to enter a game, and the officials' answers to them.

// RequestEntry passes a stranger's JOIN or OBSERVE on to a hidden game. If it cannot
// be granted, or is past a cap, nothing happens: the stranger must not learn that.
func RequestEntry(g *game.Game, from string, entry outcome.Entry, env play.Env) (play.Result, error) {
	tx := play.Begin(g, env)
	lineup.RequestUnseen(tx, from, entry)
	return tx.Commit(nil)
}

// isUnseen reports whether a command asks to enter a game that its sender cannot
// see, be there one or not.
func isUnseen(h *mailHandler, c command.Command) bool {
	g, name := h.tx.Game, c.GameName()
	switch {
	case c.Verb != command.Join && c.Verb != command.Observe:
		return false
	case g.Exists():
		return name == g.Name && g.Hidden() && !g.Roster.Has(h.mail.From)
	}
	return gameName.MatchString(name) && !knowsGame(h, name)
}

// enterUnseen answers alike whether the game is hidden or there is none.
func enterUnseen(h *mailHandler, c command.Command) error {
	if h.entry != nil {
		h.rejected = true
		return rules.Refuse("", "A mail can ask to enter one game, once.")
	}
	_, typed, _ := strings.Cut(c.Args, " ")
	h.entry = &outcome.Entry{Game: c.GameName(), Play: c.Verb == command.Join, Seat: typed}
	if h.tx.Game.Exists() {
		lineup.RequestUnseen(h.tx, h.mail.From, *h.entry)
	}
	h.tx.Tell([]string{h.mail.From}, outcome.EntryUnseen(*h.entry))
	return nil
}

// askAdmission is JOIN or OBSERVE from someone who may know of the game.
func askAdmission(h *mailHandler, id rules.Seat) error {
	if err := lineup.Request(h.tx, h.mail.From, id); err != nil {
		return err
	}
	h.tx.Tell([]string{h.mail.From}, outcome.EntryAsked{})
	return nil
}

func admit(h *mailHandler, c command.Command) error {
	q, err := requestMeant(h, c)
	switch {
	case err != nil:
		return err
	case q.Seat == "":
		return admitObserver(h, c, q.Address)
	}
	c.Args = string(q.Seat) + " " + q.Address
	return assignSeat(h, c)
}

func decline(h *mailHandler, c command.Command) error {
	q, err := requestMeant(h, c)
	if err != nil {
		return err
	}
	g := h.tx.Game
	h.tx.Emit(game.EntryDeclined{Address: q.Address})
	told := "They are not told, since that would show that the game exists."
	if !g.Hidden() || g.Roster.Has(q.Address) {
		told = "They are told."
		h.tx.Send(outcome.Mail{To: q.Address, View: g.View(g.Roster.Viewer(q.Address)), Content: outcome.Note{News: []outcome.News{outcome.EntryDeclined{Game: g.Name}}}})
	}
	return h.accept(c, "The request of %s is declined, and they cannot ask again for %s. %s", q.Address, when.Length(game.RequestLife), told)
}

// requestMeant returns the request that ADMIT or DECLINE answers. With no address,
// that is only ever the one whose mail this is a reply to.
func requestMeant(h *mailHandler, c command.Command) (game.EntryRequest, error) {
	open := h.tx.Game.Roster.OpenRequests(h.tx.Env.Now)
	q, found := requestAnswered(h)
	asked := wasShown(h, c, 0)
	if asked { // it means the request that it meant when it was typed
		held := h.mail.Held
		open = lo.Filter(open, func(q game.EntryRequest, _ int) bool { return q.Event <= held.Events })
		q, found = lo.Find(open, func(q game.EntryRequest) bool { return q.Event == held.Answers })
	}
	if c.Args != "" {
		address, err := argument.Address(c.Args)
		if err != nil {
			return q, err
		}
		if !found || q.Address != address {
			q, _, found = lo.FindLastIndexOf(open, func(q game.EntryRequest) bool { return q.Address == address })
		}
	} else if c.Confirmed && !asked || h.author == game.ByAgreement {
		found = false // the mail in hand is not the one in which it was typed
	}
	switch {
	case found:
		return q, nil
	case len(open) == 0:
		return q, rules.Refuse("", "No request waits for an answer. OBSERVER and an address invites someone to watch, and SEAT fills a seat.")
	}
	choices := lo.Uniq(lo.Map(open, func(q game.EntryRequest, _ int) string { return string(c.Verb) + " " + q.Address }))
	return q, rules.Refuse("", "Say whose request you mean. Write %s.", prose.Or(choices))
}

// requestAnswered returns the open request whose mail the mail in hand is a reply to.
func requestAnswered(h *mailHandler) (game.EntryRequest, bool) {
	return lo.Find(h.tx.Game.Roster.OpenRequests(h.tx.Env.Now), func(q game.EntryRequest) bool { return q.Event == h.mail.Answers })
}

// withAsker lets "let him in" mean the person whose request the mail is a reply to.
// A yes or a no belongs to the judge's own question, though, if one waits.
func withAsker(h *mailHandler, ctx everyday.Context) everyday.Context {
	q, ok := requestAnswered(h)
	if !ok || h.mail.Held != nil || !slices.Contains(h.tx.Game.Roster.EntryDeciders(), h.mail.From) {
		return ctx
	}
	kind := everyday.AskedToWatch
	if q.Seat != "" {
		kind = everyday.AskedToPlay
	}
	ctx.State, ctx.Asker = ctx.State|everyday.Asked|kind, q.Address
	return ctx
}
