package news

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// NotFinal is the headline for orders that are not final. It outranks all others.
const NotFinal = "NOT FINAL"

func ofOrders(news outcome.News) Words {
	switch n := news.(type) {
	case outcome.OrdersRechecked:
		if n.Verdicts.Doubtful() {
			again := lo.Ternary(n.StillDone, " Write DONE or PASS again, or the rest are played at the deadline.", "")
			return headed("orders refused", compose.Alert("Some of your orders no longer stand.%s", again), compose.Rulings(n.Verdicts.Refused...))
		}
		return headed("orders checked", compose.Text("Your orders on file were checked again, and still stand."))
	case outcome.OrdersReturned:
		return headed("orders returned",
			compose.Text("Your orders for phase %d (%s) no longer stand. They were:", n.Phase.Number, n.Phase.Name), compose.Lines(n.Orders...))
	case outcome.OrdersRedrafted:
		return plain(compose.Text("Your orders of phase %d are on file again, as a draft. Change what you like, and then write DONE.", n.Phase),
			compose.Rulings(n.Verdicts.Refused...))
	case outcome.FilingReopened:
		return headed(NotFinal, compose.Alert("The orders of %s are no longer final, since this ruling was made without seeing them. "+
			"Look them over, and write DONE or PASS again.", n.Seat))
	case outcome.OrdersOverruled:
		return plain(inSequence(n.Verdicts)...)
	case outcome.OrdersEntered:
		blocks := Finality(n.Finality).Blocks
		for _, s := range Verdicts(n.Verdicts, "") {
			blocks = append(blocks, s.Blocks...)
		}
		return headed("orders entered for you", blocks...)
	case outcome.StandingEntered:
		return headed("standing orders set for you", compose.Rulings(n.Verdict))
	case outcome.AheadJudged:
		return plain(compose.Text("The orders that you filed ahead have come up."), refusedFirst(n.Verdicts))
	case outcome.AheadReturned:
		return headed("orders returned", compose.Text("What you filed ahead no longer stands."), Ahead(n.Ahead))
	}
	return Words{}
}

func refusedFirst(v outcome.Verdicts) view.Block {
	return compose.Rulings(slices.Concat(v.Refused, v.Accepted)...)
}

func cleared(v outcome.Verdicts) []view.Block {
	if v.Cleared == "" {
		return nil
	}
	return []view.Block{compose.Text("%s", v.Cleared)}
}

// inSequence tells another than its writer what became of a mail's lines.
func inSequence(v outcome.Verdicts) []view.Block {
	return append(cleared(v), refusedFirst(v), compose.List(v.Notes...))
}

// Verdicts sets out what became of a mail's lines, with a title for the accepted ones.
func Verdicts(v outcome.Verdicts, accepted string) []view.Section {
	var dropped []view.Block
	if len(v.Dropped) > 0 {
		dropped = []view.Block{compose.Text("Your mail repeats most of the orders on file, so it replaces them. " +
			"These are no longer on file; to keep one, send it again by itself."), compose.Lines(v.Dropped...)}
	}
	return []view.Section{
		compose.Section("Refused", compose.Rulings(v.Refused...)),
		compose.Section("Dropped", dropped...),
		compose.Section(accepted, append(cleared(v), compose.Rulings(v.Accepted...), compose.List(v.Notes...))...),
		compose.Section("Odds that this changes", compose.Rulings(v.Restated...)),
	}
}

// Ahead lists what a seat has filed ahead.
func Ahead(ahead game.AheadFiled) view.Block {
	lines := lo.Map(ahead.Orders, func(o game.AheadOrder, _ int) string { return o.Numbered().Listed() })
	switch {
	case !ahead.Done:
	case len(lines) == 0:
		lines = append(lines, "PASS")
	default:
		lines = append(lines, "DONE")
	}
	return compose.Lines(lines...)
}

// Finality says whether orders are final, and what to do if not.
func Finality(f outcome.Finality) Words {
	whose, forSeat, seatIs := "Your orders", "", ""
	if f.Named {
		whose, forSeat, seatIs = "The orders for "+f.Seat, " for "+f.Seat, f.Seat+" is "
	}
	ahead := prose.Join(" for ", "filed ahead", f.Turn)
	switch f.State {
	case outcome.PassedOn:
		return plain(compose.Text("The lines for %s are passed on. Only its player sees how they met the orders on file.", f.Seat))
	case outcome.NothingAhead:
		return headed("nothing filed ahead", compose.Text("Nothing is filed ahead now%s, so you will be asked for orders when the turn comes.", forSeat))
	case outcome.NotToAct:
		return headed("not your turn", compose.Alert("It is not your turn: phase %d is %s. Nothing is filed ahead, so there is nothing to make final.", f.Phase, f.PhaseName))
	case outcome.HeldBack:
		return headed(NotFinal, compose.Alert("%sNOT FINAL: %s. No die has been rolled. %s%s", seatIs, obstacles[f.Obstacle], remedy(f), route(f.Route)))
	case outcome.AwaitsTeam:
		return headed(NotFinal+", waiting for your team", compose.Text("Your DONE%s stands, and the orders wait for that of %s. At the deadline, what is on file is played.", forSeat, prose.And(f.Awaits)))
	case outcome.FiledAhead:
		if f.OnFile == 0 {
			return headed("filed ahead", compose.Text("PASS is filed ahead%s.", forSeat))
		}
		return headed("filed ahead", compose.Text("%s are %s.", whose, ahead))
	case outcome.AheadNotDone:
		return headed("filed ahead", compose.Text("%s are %s, but not final. Reply DONE when they are.%s", whose, ahead, route(f.Route)))
	case outcome.NotDone:
		if f.Unanswered {
			return headed("NOT ANSWERED", compose.Alert("The question%s is NOT ANSWERED. Reply with the number of your choice, or PASS to leave it to your orders, which otherwise decide at the deadline.", forSeat))
		}
		return headed(NotFinal, compose.Text("%s are not final. Reply DONE when they are; at the deadline, what is on file is played.%s", whose, route(f.Route)))
	case outcome.FinalResolved:
		return headed("orders final", compose.Text("%s are final, and phase %d is resolved.", whose, f.Phase))
	}
	return headed("orders final", compose.Text("%s are final. Until the phase is resolved, WAIT takes that back.", whose))
}

var obstacles = map[outcome.Obstacle]string{
	outcome.OrdersDropped:  "your mail repeats most of your orders, so it replaces them all, and that drops some",
	outcome.AwaitsConfirm:  "some of your orders wait for CONFIRM",
	outcome.LineRefused:    "a line was refused",
	outcome.PassWithOrders: "PASS means a turn with no orders, and you have some on file; CLEAR drops them",
	outcome.DoneInForm:     "the only DONE in your mail came with the copied form",
	outcome.ChangedByTeam:  "the orders have changed since the mail that you answer, and are listed below",
	outcome.NothingOnFile:  "you have no orders on file",
}

// remedy says what makes orders final that were held back. It must work as
// written, or a player who follows it gets the same answer for ever.
func remedy(f outcome.Finality) string {
	switch {
	case f.Unconfirmed:
		return "Reply CONFIRM and DONE to play them, or NO and DONE to play without them."
	case f.Obstacle == outcome.ChangedByTeam && f.OnFile > 0:
		return "Reply DONE if you agree to them."
	case f.Obstacle == outcome.DoneInForm:
		return "Reply DONE to end your turn with what is on file."
	case f.OnFile == 0:
		return "Send orders and DONE, or PASS for a turn with none."
	}
	return "Send what is missing and DONE, or just DONE to play the orders on file as they are."
}

// route is a sentence to append to advice, or "" if the player needs no more lines.
func route(r outcome.Route) string {
	var above []string
	if r.As != "" {
		above = append(above, "AS "+string(r.As))
	}
	if r.Ahead {
		above = append(above, "AHEAD")
	}
	if len(above) == 0 {
		return ""
	}
	return " Above that, write a line " + strings.Join(above, " and a line ") + "."
}
