package report

import (
	"cmp"
	"fmt"
	"strings"

	"umpire/adjudicator/internal/audit"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/report/news"
	"umpire/adjudicator/internal/report/picture"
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

	sections := []view.Section{claim, compose.Section("The ruling", compose.Rulings(ruling.Entry()))}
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

// grounds is a ruling's rule, its dice, the position and the audit's finding.
func grounds(v *game.View, ruling game.Ruling, finding audit.Finding) ([]view.Section, view.File) {
	p := v.Phases.Get(ruling.Number.Phase)
	var sections []view.Section
	for _, rule := range v.Info.RulesNamedIn(ruling.Rule()) {
		sections = append(sections, compose.Section("The rule: "+rule.ID+", "+rule.Title, compose.Text("%s%s", rule.Text, v.ForPublic().Book().Precedent(rule.ID))))
	}
	if len(ruling.Dice()) > 0 {
		sections = append(sections, compose.Section("The dice", compose.Lines(proofLines(p, []game.Ruling{ruling})...)))
	}
	position, file := beforeAndAfter(v, ruling)
	return append(sections, position, compose.Section("The audit", compose.Text("%s%s", rejudged(finding.Rejudged), audited(p, finding)))), file
}

// beforeAndAfter shows what an outcome changed, or what the phase of a verdict did.
func beforeAndAfter(v *game.View, ruling game.Ruling) (view.Section, view.File) {
	span := "the phase"
	if ruling.Outcome != nil {
		span = "the ruling"
	}
	end, options := v.After(ruling), v.OptionsIn(v.Phases.Get(ruling.Number.Phase))
	before, after := v.PositionAt(ruling.Before), v.PositionAt(end)
	was := rules.Map(before, rules.SeatContext{Options: options})
	now := rules.Map(after, rules.SeatContext{Options: options, Recent: v.Facts(ruling.Before, end)})
	picture.FocusOnRuling(ruling.Entry().Text, was, now)

	var blocks []view.Block
	it := span
	if was != nil {
		blocks, it = []view.Block{compose.Text("Before %s:", span), {Map: was}}, "it"
	}
	if changes := rules.Changes(before, after); len(changes) > 0 {
		blocks = append(blocks, compose.Text("After %s:", it), news.Changes(changes), view.Block{Map: now})
	} else {
		blocks = append(blocks, compose.Text("After %s: the same.", it))
	}
	text := fmt.Sprintf("BEFORE %s\n\n%s\nAFTER %[1]s\n\n%[3]s", ruling.Number, ledgerText(before), ledgerText(after))
	return compose.Section("The position", blocks...), view.File{Name: "position-" + ruling.Number.String() + ".txt", Text: text}
}

func ledgerText(position rules.Position) string {
	var text strings.Builder
	for _, e := range position.Ledger() {
		fmt.Fprintf(&text, "%s: %s\n", e.Subject, news.Entry(e))
	}
	return text.String()
}

func rejudged(verdict *rules.Verdict) string {
	switch {
	case verdict == nil:
		return ""
	case verdict.Refusal != nil:
		return fmt.Sprintf("Judged again by itself, on the position as it stood, the order is refused under %s. ", verdict.Refusal.Rule)
	}
	return "Judged again by itself, on the position as it stood, the order is legal. "
}

func audited(p *game.Phase, finding audit.Finding) string {
	switch {
	case !p.Resolved():
		return "The phase has not been resolved, so it has no dice to check."
	case finding.Fault != nil:
		return fmt.Sprintf("The audit of phase %d FAILS: %v.", p.Number, finding.Fault)
	case finding.OtherRules:
		return "The dice match the pledged secret. The rulings cannot be checked, since another version of the rules made them."
	}
	return fmt.Sprintf("The audit of phase %d passes: the dice match the pledged secret, and deciding it again gives the same rulings.", p.Number)
}
