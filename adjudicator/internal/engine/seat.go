package engine

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/argument"
	"umpire/adjudicator/internal/engine/lineup"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// SEAT: which seats it names, and who is to hold them.

func assignSeat(h *mailHandler, c command.Command) error {
	changes, err := seatChanges(h, c)
	switch {
	case err != nil:
		return err
	case len(changes) == 0:
		return h.accept(c, "That is how it is already.")
	}
	h.enact(c, game.GamemasterRuled{Text: seatAct(h.tx.Game, changes)})
	lineup.Fill(h.tx, changes...)
	return nil
}

// seatChanges returns what a SEAT would change.
func seatChanges(h *mailHandler, c command.Command) (changes []lineup.Change, err error) {
	g := h.tx.Game
	typed, who, ok := strings.Cut(c.Args, " ")
	if !ok {
		return nil, c.Misused()
	}
	seats, err := argument.SeatOrSide(g.Scenario, typed)
	if err != nil {
		return nil, err
	}
	for _, id := range seats {
		change, err := parseSeatChange(h, id, who)
		if err != nil {
			return nil, err
		}
		if old := g.Roster.Seat(id); !lo.ElementsMatch(old.Holders, change.Holders) || old.StandIn != change.StandIn {
			changes = append(changes, change)
		}
	}
	return changes, nil
}

// seatsAtStake says whom some SEAT lines would put out.
func seatsAtStake(h *mailHandler, commands []command.Command) []outcome.News {
	g := h.tx.Game
	lost := map[string][]rules.Seat{}
	for _, c := range commands {
		if c.Verb != command.Seat || c.Refusal != nil {
			continue
		}
		changes, _ := seatChanges(h, c) // a SEAT that is refused puts nobody out
		for _, change := range changes {
			for _, address := range lo.Without(g.Roster.Seat(change.Seat).Holders, change.Holders...) {
				lost[address] = append(lost[address], change.Seat)
			}
		}
	}
	return lo.Map(slices.Sorted(maps.Keys(lost)), func(address string, _ int) outcome.News {
		return outcome.SeatAtStake{Address: address, Seat: g.Info.SeatTitles(lo.Uniq(lost[address]))}
	})
}

// teamEdit matches "ADD people", "REMOVE people" and "people OFF".
var teamEdit = regexp.MustCompile(`(?i)^(?:(?:add |\+ ?)(.+)|remove (.+)|(.+) off)$`)

func parseSeatChange(h *mailHandler, id rules.Seat, who string) (change lineup.Change, err error) {
	holders := h.tx.Game.Roster.Seat(id).Holders
	change = lineup.Change{Seat: id, Blind: h.author != game.ByAgreement && !h.viewer().Trusted(id)}
	switch strings.Join(syntax.FoldedWords(who), "") {
	case "standin":
		change.StandIn = true
		return change, nil
	case "free", "open", "nobody":
		return change, nil
	}
	edit := teamEdit.FindStringSubmatch(who)
	if edit != nil {
		who = strings.Join(edit[1:], "")
	}
	named, err := parsePeople(h, who)
	switch {
	case err != nil:
		return change, err
	case edit == nil:
		change.Holders = named
	case edit[1] != "":
		change.Holders = game.People(holders, named)
	default:
		change.Holders = lo.Without(holders, named...)
		change.StandIn = h.tx.Game.Roster.Seat(id).StandIn
		for _, address := range named {
			if !slices.ContainsFunc(h.tx.Game.Info.SideOf(id), func(ally rules.Seat) bool { return h.tx.Game.Roster.Seat(ally).HeldBy(address) }) {
				return change, rules.Refuse("", "%s does not hold %s.", address, h.tx.Game.Info.SeatTitle(id))
			}
		}
	}
	if len(change.Holders) > lineup.MaxTeam {
		return change, rules.Refuse("", "A team can have %d people at most.", lineup.MaxTeam)
	}
	return change, nil
}

func parsePeople(h *mailHandler, list string) ([]string, error) {
	var people []string
	for _, typed := range lineup.SplitPeople(list) {
		address, err := argument.Address(typed)
		switch {
		case syntax.Fold(typed) == "me":
			address = h.mail.From
		case typed == "":
			return nil, rules.Refuse("", "An address is missing from the list. Write them all on one line, with commas between them.")
		case err != nil:
			return nil, err
		}
		people = append(people, address)
	}
	return game.People(people), nil
}

// seatAct says what some changes do, each kind once. It names addresses only before the start.
func seatAct(g *game.Game, changes []lineup.Change) string {
	kinds := lo.PartitionBy(changes, func(c lineup.Change) string { return seatActOn(g, c, "") })
	return prose.And(lo.Map(kinds, func(alike []lineup.Change, _ int) string {
		return seatActOn(g, alike[0], g.Info.SeatTitles(lineup.Seats(alike)))
	}))
}

func seatActOn(g *game.Game, c lineup.Change, titles string) string {
	switch {
	case c.StandIn:
		return "gave " + titles + " to the stand-in"
	case len(c.Holders) == 0:
		return "freed the seat of " + titles
	case !g.Started():
		return "gave " + titles + " to " + prose.And(c.Holders)
	case lo.Some(g.Roster.Seat(c.Seat).Holders, c.Holders):
		return "changed the team of " + titles
	case len(c.Holders) > 1:
		return "gave " + titles + " to a new team"
	}
	return "gave " + titles + " to a new player"
}

// checkSides rejects a mail that leaves one of a team on both sides. It looks only once
// all lines have run, so that people can swap sides in one mail.
func checkSides(h *mailHandler) {
	c, _, found := lo.FindLastIndexOf(h.commands, func(c command.Command) bool {
		return slices.Contains([]command.Verb{command.Seat, command.Join, command.Admit}, c.Verb)
	})
	if !found {
		return
	}
	if err := lineup.CheckSides(h.tx.Game); err != nil {
		h.refuse(c, err)
		h.rejected = true
	}
}
