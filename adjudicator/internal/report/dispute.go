package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// maxDiceBlanks bounds the blanks in a suggested OVERRULE with DICE.
const maxDiceBlanks = 12

// disputeFile is all that one reader needs to settle a dispute.
func disputeFile(r reader, file outcome.DisputeFile) view.Report {
	v, about := r.view, file.Dispute.About
	p, headline := v.Phases.Get(about.Phase), "dispute of "+about.String()
	claim := compose.Section("", compose.Alert("%s disputes ruling %s, of phase %d (%s).", v.Info.SeatTitle(file.Dispute.Seat), about, p.Number, p.Name),
		compose.Quote(cmp.Or(file.Dispute.Reason, "No reason was given.")))
	answers := compose.Section("To answer", compose.Text("Reply with one of these lines, and a line that begins with REASON. "+
		"PREVIEW shows what would change; RULING and a sentence adds a clarification for the future."), compose.Lines(waysToSettle(r, about)...))
	ruling, visible := v.Ruling(about)
	if !visible {
		return note(r, headline, claim, compose.Section("", compose.Text("It is the verdict on an order of the open phase, and you hold a seat, so it stays sealed. "+
			"A deputy with no seat would see it; so will you, if it is disputed again once the phase is resolved.")), answers)
	}

	sections := []view.Section{claim, compose.Section("The ruling",
		append([]view.Block{compose.Rulings(ruling.Entry()), compose.Links(linkTo(v, about))}, otherDecisions(v, ruling)...)...)}
	if behind, ok := v.VerdictBehind(ruling); ok {
		sections = append(sections, orderAsWritten(behind.Verdict))
	}
	reasons, positions := grounds(v, ruling, file.Audit)
	report := note(r, headline, append(append(sections, reasons...), answers)...)
	report.Files = []view.File{positions}
	return report
}

func orderAsWritten(verdict *game.OrderJudged) view.Section {
	arrived := "As it arrived:"
	if verdict.By == game.ByStandIn {
		arrived = "As the stand-in wrote it:"
	}
	blocks := []view.Block{compose.Text("%s", arrived), compose.Quote(verdict.Typed)}
	if verdict.Order == nil {
		blocks = append(blocks, compose.Text("It was not understood."))
	} else {
		blocks = append(blocks, compose.Text("As it was understood:"), compose.Quote(verdict.Order.Text))
	}
	return compose.Section("The order", blocks...)
}

// waysToSettle lists the commands that can settle a dispute of a ruling.
func waysToSettle(r reader, about rules.Number) []string {
	p := r.view.Phases.Get(about.Phase)
	ways := []string{"UPHOLD " + about.String()}
	if !r.view.Phases.Abandoned(p) {
		for _, change := range overrulings(r.view, about) {
			ways = append(ways, "OVERRULE "+about.String()+" "+change)
		}
		ways = append(ways, reversals(r.view, about)...)

	}
	if p.Closed {
		ways = append(ways, fmt.Sprintf("ROLLBACK TO PHASE %d", p.Number))
	}
	if !r.isOfficial() {
		for i := range ways {
			ways[i] = "PROPOSE " + ways[i]
		}
	}
	return ways
}

// reversals lists the ADJUST commands that take back what a ruling did, if it has any.
func reversals(v *game.View, about rules.Number) []string {
	ruling, visible := v.Ruling(about)
	if !visible {
		return nil
	}
	return lo.Uniq(lo.FilterMap(v.Facts(ruling.Before, v.After(ruling)), func(fact rules.Fact, _ int) (string, bool) {
		f, ok := fact.(rules.Reversible)
		if !ok || f.Reversal() == "" {
			return "", false
		}
		return "ADJUST " + f.Reversal(), true
	}))
}

// overrulings lists what can follow OVERRULE and a ruling's number.
func overrulings(v *game.View, about rules.Number) []string {
	ruling, visible := v.Ruling(about)
	if !visible {
		return []string{"ALLOW", "REFUSE"} // to offer only one would tell the verdict
	}
	var changes []string
	switch behind, ok := v.VerdictBehind(ruling); {
	case ok && !behind.Verdict.Refused:
		changes = append(changes, "REFUSE")
	case ok && behind.Verdict.Order != nil:
		changes = append(changes, "ALLOW")
	}
	if n := len(ruling.Dice()); n > 0 {
		changes = append(changes, "DICE"+strings.Repeat(" "+view.Blank, min(n, maxDiceBlanks)), "REROLL")
	}
	return changes
}
