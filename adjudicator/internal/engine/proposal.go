package engine

import (
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// A proposal is a gamemaster's mail that the players write together.

func propose(h *mailHandler, c command.Command) error {
	proposed := command.Parse(c.Args)
	switch {
	case h.proxy:
		return rules.Refuse("", "Only a seat's own player can PROPOSE.")
	case proposed.Verb == command.Preview:
		return rules.Refuse("", "PREVIEW cannot be proposed. Propose the command itself, as in PROPOSE PAUSE: nothing changes until every player agrees.")
	case proposed.Verb.Role() != command.Official || proposed.Verb == command.For:
		return rules.Refuse("", "PROPOSE takes a gamemaster's command, as in PROPOSE EXTEND 3d. HELP GAMEMASTER lists them; FOR cannot be proposed.")
	case proposed.Verb == command.Seat && slices.Contains(syntax.FoldedWords(proposed.Args), "me"):
		return rules.Refuse("", "In a proposal, write the address in full.")
	}
	if _, err := voters(h, []string{proposed.Text}); err != nil {
		return err
	}
	h.proposed = append(h.proposed, proposed)
	return nil
}

// closeProposal tries the mail's PROPOSE lines as one, and puts them to the
// players if they would work.
func closeProposal(h *mailHandler) {
	if len(h.proposed) == 0 {
		return
	}
	g := h.tx.Game
	made := game.ProposalMade{Reason: h.reason, Commands: lo.Map(h.proposed, func(c command.Command, _ int) string { return c.Text })}
	trial := runProposal(h, h.tx.DryFork(), made, h.mail.From)
	if refused := trial.receipt.Verdicts.Refused; len(refused) > 0 {
		h.receipt.Verdicts.Add(outcome.Verdicts{Refused: refused})
		h.refusals++
		return
	}
	made.GoesBack = slices.ContainsFunc(trial.doubts, func(d doubt) bool { return d.kind == doubtBack })
	if old := g.OpenProposal(); old != nil {
		h.tx.Tell(g.Roster.Participants(), outcome.ProposalOvertaken{Number: old.Number, Replaced: true})
	}
	h.tx.Emit(made)
	h.tx.Tell(g.Roster.Participants(), outcome.ProposalMade{
		Seats: g.Info.SeatTitles(h.senderSeats()), Number: g.Proposals, Proposal: made, Effects: append(reasonsOf(trial.doubts), seatsAtStake(h, h.proposed)...),
	})
	if err := assent(h); err != nil {
		h.refuse(h.proposed[0], err)
	}
}

// runProposal runs a proposal's commands on a fork of the mail's transaction, and
// returns the handler that holds what came of them.
func runProposal(h *mailHandler, fork *play.Tx, made game.ProposalMade, proposer string) *mailHandler {
	sub := &mailHandler{tx: fork, host: h.host, mail: h.mail, author: game.ByAgreement, proposer: proposer, reason: made.Reason}
	sub.commands = lo.Map(made.Commands, func(line string, _ int) command.Command { return command.Parse(line) })
	g := h.tx.Game
	for _, c := range sub.commands {
		if free := g.Roster.FreeSeats(); len(free) > 0 && g.Started() && !slices.Contains([]command.Verb{command.Seat, command.Admit, command.Decline}, c.Verb) {
			sub.refuse(c, rules.Refuse("", "Nobody can agree for %s, whose seat is free. Until it is filled, only SEAT can be proposed.", g.Info.SeatTitles(free)))
		} else {
			run(sub, c)
		}
	}
	checkSides(sub)
	return sub
}

func agree(h *mailHandler, c command.Command) error {
	p := h.tx.Game.OpenProposal()
	switch {
	case h.proxy:
		return rules.Refuse("", "Only a seat's own player can AGREE.")
	case p == nil:
		return rules.Refuse("", "No proposal is open. To accept a draw, write DRAW.")
	case c.Args != "" && c.Args != strconv.Itoa(p.Number),
		// A bare AGREE must not land on a proposal that its sender has not seen.
		c.Args == "" && p.Number > 1 && !wasShown(h, c, p.Event) && (c.Confirmed || h.mail.Answers < p.Event):
		return rules.Refuse("", "The open proposal is number %d: %s. To agree to that one, write AGREE %[1]d.", p.Number, prose.And(p.Commands))
	}
	if err := assent(h); err != nil {
		return err
	}
	return h.accept(c, "You agree to proposal %d.", p.Number)
}

// clockVerbs are the commands on which a substitute votes in the player's place.
var clockVerbs = []command.Verb{command.Pace, command.Grace, command.Deadline, command.Extend, command.Pause, command.Resume}

// voters returns those for whom the sender's yes to some commands counts, the sender first.
func voters(h *mailHandler, commands []string) ([]string, error) {
	r, from := &h.tx.Game.Roster, h.mail.From
	switch {
	case lo.EveryBy(commands, func(line string) bool { return slices.Contains(clockVerbs, command.Parse(line).Verb) }):
		return append([]string{from}, r.PlayingFor(from)...), nil
	case len(r.SeatsHeldBy(from)) == 0 && len(r.PlayingFor(from)) > 0:
		return nil, rules.Refuse("", "A substitute votes only on the clock, as on EXTEND or PAUSE. This is for the seat's own player.")
	}
	return []string{from}, nil
}

// assent records the sender's agreement, and carries the proposal out if it
// was the last one missing.
func assent(h *mailHandler) error {
	g := h.tx.Game
	agreeing, err := voters(h, g.Proposal.Commands)
	if err != nil {
		return err
	}
	for _, address := range lo.Without(agreeing, g.Proposal.Agreed...) {
		h.tx.Emit(game.ProposalAgreed{Address: address})
	}
	p := g.Proposal
	if len(g.Roster.YetToAgree(p)) > 0 {
		return nil
	}
	h.tx.Emit(game.ProposalClosed{})
	sub := runProposal(h, h.tx.Fork(), p.ProposalMade, p.Agreed[0])
	if refused := sub.receipt.Verdicts.Refused; len(refused) > 0 {
		h.tx.Tell(lo.Without(g.Roster.Players(), h.mail.From), outcome.ProposalLapsed{Number: p.Number, Refused: refused})
		return rules.Refuse("", "Proposal %d can no longer be carried out. %s", p.Number, refused[0].Text)
	}
	h.tx, h.rolls = sub.tx, append(h.rolls, sub.rolls...)
	h.receipt.Verdicts.Add(sub.receipt.Verdicts)
	return nil
}

func disagree(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	p := g.OpenProposal()
	if p == nil || h.proxy {
		return rules.Refuse("", "No proposal waits for you.")
	}
	h.tx.Emit(game.ProposalClosed{})
	h.tx.Tell(g.Roster.Participants(), outcome.ProposalDeclined{Seats: g.Info.SeatTitles(h.senderSeats()), Number: p.Number})
	return h.accept(c, "The proposal is closed.")
}
