package engine

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/everyday"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Commands in everyday words: what they are read by, and how the sender is shown the reading.

func everydayContext(v *game.View, from string) everyday.Context {
	names := sync.OnceValue(func() map[string]rules.Seat { return seatsByName(v) })
	ctx := everyday.Context{
		State:     everyday.Created,
		Seat:      func(name string) string { return string(names()[syntax.Fold(name)]) },
		Players:   byName(lo.Uniq(lo.FlatMap(v.Roster.Seats, func(s game.Seat, _ int) []string { return s.Holders }))),
		Observers: byName(v.Roster.Observers),
		Options:   lo.Map(v.Info.Options, func(o rules.Option, _ int) string { return o.Name }),
	}
	seats := v.Roster.SeatsOf(from)
	for state, holds := range map[everyday.State]bool{
		everyday.Outsider:    !v.Roster.TakesPart(from),
		everyday.Member:      v.Roster.Has(from),
		everyday.Player:      len(seats) > 0,
		everyday.Official:    v.Roster.IsOfficial(from),
		everyday.NotStarted:  !v.Started(),
		everyday.SettingUp:   !v.Started() && v.Roster.IsOfficial(from),
		everyday.Running:     v.Phases.Open() != nil && !v.Paused(),
		everyday.Paused:      v.Paused(),
		everyday.Substituted: v.Roster.ActingFor(from) != from,
		everyday.InTeam:      slices.ContainsFunc(seats, func(id rules.Seat) bool { return v.Roster.Seat(id).Shared() }),
		everyday.DrawOffered: len(v.Offering(game.OfferDraw)) > 0,
	} {
		if holds {
			ctx.State |= state
		}
	}
	if p := v.OpenProposal(); p != nil {
		ctx.State, ctx.Proposal = ctx.State|everyday.ProposalOpen, strconv.Itoa(p.Number)
	}
	// With orders for another seat or phase on file too, nobody knows which is the last.
	acting := lo.Filter(seats, func(id rules.Seat, _ int) bool { return v.Phases.Open().Involves(id) })
	if len(acting) == 1 && len(v.Orders(acting[0])) > 0 && lo.EveryBy(seats, func(id rules.Seat) bool { return len(v.Ahead(id).Orders) == 0 }) {
		last := slices.MaxFunc(v.Orders(acting[0]), func(a, b rules.Order) int { return a.Number.Index - b.Number.Index })
		ctx.LastOrder = last.Number.String()
	}
	return ctx
}

// seatsByName has each seat under its whole names, folded: "it" is not short for Italy
// here. Its player's address serves too, and the first word of that, if no other seat has it.
func seatsByName(v *game.View) map[string]rules.Seat {
	seats := map[string]rules.Seat{}
	for name, address := range byName(lo.FlatMap(v.Roster.Seats, func(s game.Seat, _ int) []string { return s.Holders })) {
		// "Replace Bob" must not put out his whole team.
		if address != "" && !allShared(&v.Roster, v.Roster.SeatsHeldBy(address)) {
			seats[name] = v.Roster.SeatsHeldBy(address)[0]
		}
	}
	for _, s := range v.Info.Seats {
		for _, name := range append([]string{string(s.Seat), s.Title}, s.Aliases...) {
			seats[syntax.Fold(name)] = s.Seat
		}
	}
	delete(seats, "")
	return seats
}

// byName has each address under itself and its first word, folded. A name that occurs twice has "".
func byName(addresses []string) map[string]string {
	named := map[string]string{}
	for _, address := range addresses {
		if end := strings.IndexAny(address, ".@"); end > 0 {
			for _, name := range []string{syntax.Fold(address), syntax.Fold(address[:end])} {
				_, taken := named[name]
				named[name] = lo.Ternary(taken, "", address)
			}
		}
	}
	return named
}

// showReading tells the sender what a line was taken for. A guess that would work
// is put to them.
func showReading(h *mailHandler, c command.Command, works bool) {
	if c.Guessed && works {
		raise(h, c, doubtWords, guessed(c))
	} else {
		h.alert(outcome.ReadAs{Said: prose.Clip(c.Said, command.MaxQuoted), Command: c.Quoted()})
	}
}
