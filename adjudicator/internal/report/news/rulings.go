package news

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func ofRulings(news outcome.News) Words {
	switch n := news.(type) {
	case outcome.DisputeRaised:
		return headed("a dispute", compose.Text("%s disputes ruling %s. The gamemaster has the file, and play goes on.", n.Seat, n.About))
	case outcome.DisputeLapsed:
		return plain(compose.Text("The dispute of %s is closed, since that ruling no longer stands.", n.About))
	case outcome.DisputeMoved:
		return plain(compose.Text("The dispute of %s stays open. That ruling is now %s.", n.Was, n.Now))
	case outcome.DisputesAtStake:
		return plain(disputesAtStake(n)...)
	case outcome.ActDone:
		by := " by the gamemaster"
		if n.Act.Author == game.ByAgreement {
			by = " by agreement"
		}
		return headed(string(n.Verb)+by, compose.Alert("%s %s.", n.Authority, n.Act.Text), quoteIfAny(n.Act.Reason))
	case outcome.PositionChanged:
		if len(n.Changes) == 0 {
			return plain(unchanged(n.Partial))
		}
		return plain(compose.Text("What changes:"), Changes(n.Changes))
	case outcome.PhasesAbandoned:
		return plain(abandoned(n)...)
	case outcome.FileOverruled:
		return plain(compose.Text("The phase is still open, so only the orders on file change."))
	case outcome.RollbackPreview:
		return plain(compose.Text("The game would go back to the opening of phase %d (%s).", n.Phase.Number, n.Phase.Name))
	case outcome.RedoPreview:
		return plain(redoPreview(n)...)
	case outcome.PhaseRedone:
		kept := lo.Ternary(n.DiceChanged, "Its other dice", "Dice that were rolled")
		again := compose.Text("Phase %d is decided again as phase %d. %s keep their values.", n.Redo.Phase.Number, n.As, kept)
		return plain(slices.Concat([]view.Block{quoteIfAny(n.Redo.Order)}, abandoned(n.Abandoned), fallen(n.Redo), []view.Block{again}, difference(n.Redo))...)
	}
	return Words{}
}

func unchanged(partial bool) view.Block {
	return compose.Text("%s", lo.Ternary(partial, "Nothing changes that you can see.", "The position does not change."))
}

func disputesAtStake(n outcome.DisputesAtStake) []view.Block {
	blocks := []view.Block{{}} // a section leaves an empty block out
	for _, about := range n.Closed {
		blocks = append(blocks, compose.Text("The dispute of %s would be closed, since that ruling would no longer stand.", about))
	}
	for _, about := range n.Unsure {
		blocks = append(blocks, compose.Text("The dispute of %s stays open if that ruling still stands, and is closed if not.", about))
	}
	return blocks
}

func quoteIfAny(line string) view.Block {
	if line == "" {
		return view.Block{}
	}
	return compose.Quote(line)
}

func abandoned(n outcome.PhasesAbandoned) []view.Block {
	if len(n.Phases) == 0 {
		return []view.Block{{}} // a section leaves an empty block out
	}
	var items []string
	for _, p := range n.Phases {
		state := "not yet resolved"
		if p.Resolved {
			state = prose.Count(p.Outcomes, "ruling")
		}
		items = append(items, fmt.Sprintf("Phase %d, %s: %s", p.Number, p.Name, state))
		for _, r := range p.Adjustments {
			items = append(items, fmt.Sprintf("%s is undone with it. %s", r.Number, r.Text))
		}
	}
	return []view.Block{compose.Text("These phases are abandoned. They stay on record, and their orders are mailed back:"), compose.List(items...)}
}

func redoPreview(n outcome.RedoPreview) []view.Block {
	p := n.Redo.Phase
	blocks := []view.Block{compose.Text(`Phase %d (%s) would be decided again. The book of rulings would say: "%s."`, p.Number, p.Name, n.Change), quoteIfAny(n.Redo.Order)}
	blocks = append(blocks, fallen(n.Redo)...)
	switch {
	case n.Secret:
		return append(blocks, compose.Text("How it would come out is not shown to a player, since it depends on secret standing orders."))
	case n.NewDice:
		return append(blocks, compose.Text("How it would come out cannot be shown, since it needs new dice."))
	}
	return append(blocks, difference(n.Redo)...)
}

func fallen(r outcome.Redo) []view.Block {
	if len(r.Fallen) == 0 {
		return nil
	}
	return []view.Block{compose.Text("These orders fall with that change, since they are replaced or no longer legal:"), compose.Quote(r.Fallen...)}
}

func difference(r outcome.Redo) []view.Block {
	if len(r.Changes) == 0 {
		return []view.Block{compose.Text("That phase ends as it did before%s.", lo.Ternary(r.Partial, ", as far as you can see", ""))}
	}
	if r.Carried {
		return nil
	}
	return []view.Block{compose.Text("How that phase ends differently:"), Changes(r.Changes)}
}

// Changes lists the differences between two positions.
func Changes(changes []rules.Change) view.Block {
	return compose.List(lo.Map(changes, func(c rules.Change, _ int) string {
		switch {
		case c.Before == nil:
			return c.After.Subject + ": now " + Entry(*c.After)
		case c.After == nil:
			return c.Before.Subject + ": was " + Entry(*c.Before) + "; now gone"
		}
		return c.After.Subject + ": was " + Entry(*c.Before) + "; now " + Entry(*c.After)
	})...)
}

// Entry gives a subject's state, and its place unless that goes without saying.
func Entry(e rules.Entry) string {
	if e.Place == "" || strings.Contains(e.State, e.Place) || e.Subject == e.Place || strings.HasSuffix(e.Subject, " in "+e.Place) {
		return e.State
	}
	return e.Place + ", " + e.State
}
