package engine

import (
	"cmp"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// runner carries out one command, or returns the refusal of it.
type runner func(*mailHandler, command.Command) error

// run carries out one command, if its sender may use it, and refuses it otherwise.
func run(h *mailHandler, c command.Command) {
	if h.tx.Err() != nil {
		return
	}
	// PREVIEW and REASON do nothing by themselves, and go with PROPOSE too.
	modifier := c.Verb == command.Preview || c.Verb == command.Reason
	official := c.Verb.Role() == command.Official
	h.allOrNothing = h.allOrNothing || official && (!modifier || c.Refusal != nil) || c.Verb == command.Create || c.Verb == command.Play
	err := c.Refusal
	if err == nil && !modifier || c.Verb == command.Order { // a refused order goes on the record
		if err = permit(h, c); err == nil {
			if official {
				closeDrafts(h) // it may close the phase or the seat that they are for
			}
			if c.Verb.Is(command.Question) {
				h.receipt.FirstQuestion = cmp.Or(h.receipt.FirstQuestion, c.Verb)
			}
			doubt := keyDoubt(h, c)
			if err = runnerFor(c.Verb)(h, c); err == nil && doubt != nil {
				raise(h, command.Command{}, doubtKey, doubt)
			}
		}
	}
	if c.IsParaphrase() {
		showReading(h, c, err == nil)
	}
	if err != nil {
		h.refuse(c, err)
	}
}

// permit says why the sender cannot use a command here, or returns nil.
func permit(h *mailHandler, c command.Command) error {
	g, from, role := h.tx.Game, h.mail.From, c.Verb.Role()
	if name := c.GameName(); name != "" && c.Verb != command.Create && name != g.Name && !isUnseen(h, c) {
		h.rejected = true // or the lines after it would go to the wrong game
		if g.Exists() {
			return otherGame(g.Name)
		}
		return noSuchGame(h, name)
	}
	switch {
	case role == command.Anyone || h.author == game.ByAgreement:
		return nil
	case !g.Exists():
		return whichGame(ownGames(h))
	case !g.Roster.Has(from):
		return rules.Refuse("", "This address has no part in the game %s. JOIN %[1]s asks for a free seat, and OBSERVE %[1]s for its reports.", g.Name)
	case role == command.Official && !g.Roster.IsOfficial(from):
		return rules.Refuse("", "Only the gamemaster can %s. A player can write PROPOSE %s, which is carried out when all players agree.", c.Verb, c.Quoted())
	case role == command.Player && len(h.senderSeats()) == 0 && !h.proxy && c.Verb != command.Check:
		if g.Roster.IsOfficial(from) {
			return rules.Refuse("", "You hold no seat. To write for a player, put FOR and the seat on a line above.")
		}
		return rules.Refuse("", "An observer cannot play. JOIN %s asks for a free seat.", g.Name)
	}
	return nil
}

// runnerFor is a switch and not a map, since AGREE runs other commands, and a
// map that led back to itself could not be initialised.
func runnerFor(verb command.Verb) runner {
	switch verb {
	case command.Game, command.End, command.Check, command.Preview, command.Reason:
		return doNothing
	case command.Confirm:
		return refuseConfirm

	// Questions.
	case command.Help:
		return askHelp
	case command.Rule:
		return askRule
	case command.Scenarios:
		return askScenarios
	case command.List:
		return askGames
	case command.Status, command.Map, command.Odds:
		return askPosition
	case command.Replay:
		return askReplay
	case command.Resend:
		return resend
	case command.History:
		return asking(outcome.HistoryQuery{})
	case command.Rulings:
		return asking(outcome.BookQuery{})
	case command.Observers:
		return asking(outcome.ObserversQuery{})
	case command.Dice:
		return asking(outcome.LuckQuery{})

	// Orders.
	case command.Order:
		return onDraft(addOrder)
	case command.Done:
		return sayDone
	case command.Pass, command.Wait:
		return onDraft(setIntent)
	case command.Add:
		return onDraft(keepFile)
	case command.Cancel:
		return onDraft(cancelOrders)
	case command.Clear:
		return onDraft(clearOrders)
	case command.Luck:
		return setLuck
	case command.Standing:
		return standingOrders
	case command.Ahead:
		return writeAhead
	case command.As:
		return writeAs
	case command.For:
		return writeFor

	// Setting up, and people.
	case command.Play:
		return playAlone
	case command.Create:
		return create
	case command.Option:
		return setOption
	case command.Publish:
		return publish
	case command.Start:
		return start
	case command.Seat:
		return assignSeat
	case command.Join:
		return join
	case command.Observe:
		return observe
	case command.Admit:
		return admit
	case command.Decline:
		return decline
	case command.Observer:
		return setObserver
	case command.Deputy:
		return setDeputy
	case command.Resign:
		return resign
	case command.Leave:
		return leave
	case command.Team:
		return setTeamRule
	case command.Substitute:
		return nameSubstitute
	case command.Timezone:
		return setZone
	case command.Address:
		return changeOwnAddress
	case command.Readdress:
		return readdress
	case command.NewKey:
		return newKey
	case command.SkipMail:
		return skipMail
	case command.Press, command.Broadcast:
		return sendPress

	// The clock.
	case command.Pace:
		return setPace
	case command.Grace:
		return setGrace
	case command.Deadline:
		return setDeadline
	case command.Extend:
		return extendDeadline
	case command.Pause:
		return pause
	case command.Resume:
		return resume
	case command.Process:
		return process
	case command.Absent:
		return bookAbsence

	// Agreements and rulings.
	case command.Draw, command.Concede:
		return makeOffer
	case command.EndGame:
		return endGame
	case command.Propose:
		return propose
	case command.Agree:
		return agree
	case command.Disagree:
		return disagree
	case command.Dispute:
		return dispute
	case command.Uphold:
		return uphold
	case command.Ruling:
		return clarify
	case command.Overrule:
		return overrule
	case command.Rollback:
		return rollback
	case command.Adjust:
		return adjust
	}
	return nil
}

// openPhase returns the phase that waits for orders, or a refusal that says why there is none.
func openPhase(g *game.Game) (*game.Phase, error) {
	switch {
	case g.End != nil:
		return nil, rules.Refuse("", "The game is over. The gamemaster can reopen it with ROLLBACK TO PHASE n.")
	case !g.Started():
		return nil, rules.Refuse("", "The game has not started. The gamemaster opens it with START.")
	}
	return g.Phases.Open(), nil
}

// doNothing runs a verb that has had its effect before any command is run.
func doNothing(*mailHandler, command.Command) error { return nil }
