package engine

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
)

// A guess at what a line in everyday words means waits for CONFIRM, and as a rule
// its whole mail waits with it. A player's orders must not be lost for want of a
// CONFIRM, though, so they are filed unless the guess bears on them.

// bearsOnOrders are the verbs that change what a mail's orders come to.
var bearsOnOrders = []command.Verb{command.Cancel, command.Clear, command.Wait, command.Ahead, command.Standing, command.Resign, command.Concede, command.Leave}

// waitsApart reports whether a command is a guess that waits while the rest of its mail is carried out.
func waitsApart(h *mailHandler, c command.Command) bool {
	return c.Guessed && c.Verb.Role() != command.Official && !slices.Contains(bearsOnOrders, c.Verb) &&
		command.Any(h.commands, command.Order) && !command.Any(h.commands, command.For)
}

// askApart returns the request to confirm the guesses that wait apart, or nil if there is none to make.
func askApart(h *mailHandler) *command.Held {
	if h.dropped != nil {
		return nil
	}
	var asked, ending []command.Command
	for _, c := range h.guesses {
		if c.Verb != command.Done && c.Verb != command.Pass {
			asked = append(asked, c)
		} else if ending = endingLines(h); len(ending) > 0 {
			c.Text = string(command.Done) // "no more moves" below orders is no PASS
		} else {
			continue
		}
		h.alert(guessed(c))
	}
	if asked = append(asked, ending...); len(asked) == 0 {
		return nil
	}
	h.alert(outcome.GuessWaits{})
	h.withdrawn = h.withdrawn || h.waiting() != nil // a CONFIRM can answer only one question
	return requestFor(h, asked, []string{doubtWords})
}

// endingLines returns the commands that would make all of the mail's orders final.
func endingLines(h *mailHandler) []command.Command {
	g := h.tx.Game
	var lines []command.Command
	for _, d := range h.drafts {
		if d.phase != len(g.Phases) || g.End != nil || g.IsFinal(d.batch.Seat, d.ahead) {
			continue
		}
		if len(h.senderSeats()) > 1 || len(h.drafts) > 1 {
			lines = append(lines, command.Parse("AS "+string(d.batch.Seat)))
		}
		if d.ahead {
			lines = append(lines, command.Parse("AHEAD"))
		}
		lines = append(lines, command.Parse("DONE"))
	}
	return lines
}

func guessed(c command.Command) outcome.Guessed {
	return outcome.Guessed{Said: prose.Clip(c.Said, command.MaxQuoted), Command: c.Quoted()}
}

// isRetyped reports whether a mail gives the commands that the judge had guessed
// at, so that the question is answered.
func isRetyped(held *command.Held, commands []command.Command) bool {
	return slices.Contains(held.Shown, doubtWords) && lo.EveryBy(command.Scan(held.Lines), func(c command.Command) bool {
		return c.Verb == command.As || c.Verb == command.Ahead || c.Verb != command.Chat && command.Any(commands, c.Verb)
	})
}
