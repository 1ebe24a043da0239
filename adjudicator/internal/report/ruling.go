package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/audit"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/report/news"
	"umpire/adjudicator/internal/report/picture"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Ruling sets out one ruling that the view shows: what the officials did about it,
// what replaced it, and its grounds.
func Ruling(v *game.View, ruling game.Ruling, finding audit.Finding) view.Report {
	var acts []string
	for _, act := range v.Book() {
		if v.Phases.SameRuling(act.About, ruling.Number) {
			acts = append(acts, act.Citation())
		}
	}
	head := compose.Section("", append([]view.Block{compose.Rulings(ruling.Entry()), compose.List(acts...)}, otherDecisions(v, ruling)...)...)
	sections, _ := grounds(v, ruling, finding)
	return view.Report{
		Subject:  fmt.Sprintf("Ruling %s, of %s", ruling.Number, v.Phases.Get(ruling.Number.Phase).Name),
		Sections: compose.NonEmpty(append([]view.Section{head}, sections...)),
	}
}

// grounds is what followed from a ruling, its rule, the position, its dice and the audit's finding.
func grounds(v *game.View, ruling game.Ruling, finding audit.Finding) ([]view.Section, view.File) {
	p, e := v.Phases.Get(ruling.Number.Phase), effectOf(v, ruling)
	sections := compose.SectionIfAny("What followed", compose.Rulings(entries(v, e.consequences)...))
	for _, rule := range v.Info.RulesNamedIn(ruling.Rule()) {
		sections = append(sections, compose.Section("The rule: "+rule.ID+", "+rule.Title, compose.Text("%s%s", rule.Text, v.ForPublic().Book().Precedent(rule.ID))))
	}
	position, file := beforeAndAfter(v, ruling, e)
	sections = append(sections, position)
	if len(ruling.Dice()) > 0 {
		sections = append(sections, compose.Section("The dice", compose.Lines(proofLines(v, p, []game.Ruling{ruling})...)))
	}
	return append(sections, compose.Section("The audit", compose.Text("%s%s", rejudged(finding.Rejudged), audited(p, finding)))), file
}

// effect is what a ruling did, together with all that followed from it.
type effect struct {
	// span names it: "the ruling".
	span         string
	consequences []game.Ruling
	facts        []rules.Fact
}

// effectOf takes a verdict's effect to be that of its whole phase.
func effectOf(v *game.View, ruling game.Ruling) effect {
	factsOf := func(r game.Ruling) []rules.Fact { return v.Facts(r.Before, v.After(r)) }
	if ruling.Outcome == nil {
		return effect{span: "the phase", facts: factsOf(ruling)}
	}
	e := effect{span: "the ruling", facts: factsOf(ruling)}
	if !v.SeesAllPlay() { // facts cannot be applied to what fog leaves of a position
		return e
	}
	outcomes := v.Outcomes(v.Phases.Get(ruling.Number.Phase))
	at := slices.IndexFunc(outcomes, func(r game.Ruling) bool { return r.Number == ruling.Number })
	if at < 0 { // an adjustment
		return e
	}
	withFacts := lo.Map(outcomes, func(r game.Ruling, _ int) rules.Ruling {
		outcome := *r.Outcome
		outcome.Facts = factsOf(r)
		return outcome
	})
	for _, i := range rules.Consequences(v.Position(), withFacts, at) {
		e.consequences, e.facts = append(e.consequences, outcomes[i]), append(e.facts, withFacts[i].Facts...)
	}
	return e
}

// beforeAndAfter shows what a ruling's effect changed.
func beforeAndAfter(v *game.View, ruling game.Ruling, e effect) (view.Section, view.File) {
	before, options := v.PositionAt(ruling.Before), v.OptionsIn(v.Phases.Get(ruling.Number.Phase))
	after := v.PositionAt(v.After(ruling))
	if len(e.consequences) > 0 {
		after = before.Clone()
		for _, fact := range e.facts {
			_ = after.Apply(fact) // each has been applied before, and those left out between them were of other units
		}
	}
	was := rules.Map(before, rules.SeatContext{Options: options})
	now := rules.Map(after, rules.SeatContext{Options: options, Recent: e.facts})
	picture.FocusOnRuling(ruling.Entry().Text, was, now)

	var blocks []view.Block
	it := e.span
	if was != nil {
		blocks, it = []view.Block{compose.Text("Before %s:", e.span), {Map: was}}, "it"
	}
	if len(e.consequences) > 0 {
		it += " and what followed"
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
