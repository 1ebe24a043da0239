package adjudicator

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// findRuling reads the ruling's number that args begins with.
func (g *Game) findRuling(args string) (p *phase, found ruling, rest string, err error) {
	typed, rest, _ := strings.Cut(args, " ")
	if strings.EqualFold(typed, "ruling") {
		typed, rest, _ = strings.Cut(rest, " ")
	}
	var number rules.Number
	if number.UnmarshalText([]byte(strings.TrimRight(typed, ":,."))) != nil {
		return nil, found, "", rules.Refuse("", "A ruling goes by the number that stands before it in a report or receipt, such as 12.3.")
	}
	switch p = g.phase(number.Phase); {
	case p == nil:
		return nil, found, "", rules.Refuse("", "There is no ruling %s: the game has had %s.", number, prose.Count(len(g.phases), "phase"))
	case number.Index > len(p.rulings):
		return nil, found, "", rules.Refuse("", "There is no ruling %s. REPLAY PHASE %d lists those of that phase.", number, p.number)
	}
	return p, p.rulings[number.Index-1], rest, nil
}

// verdictBehind returns a verdict itself, or the one that led to an outcome.
func (p *phase) verdictBehind(r ruling) (ruling, bool) {
	if r.verdict == nil {
		if i := r.outcome.Order.Index; i > 0 && i <= len(p.rulings) {
			r = p.rulings[i-1]
		}
	}
	return r, r.verdict != nil
}

func (r *reading) dispute(c command) error {
	g := r.g
	p, ruled, reason, err := g.findRuling(c.args)
	if err != nil {
		return err
	}
	id := r.seatMeant()
	if ruled.verdict != nil {
		if id = ruled.verdict.Seat; !r.trusts(id) {
			return rules.Refuse("", "%s is the verdict on another seat's order. You can dispute what came of it: the rulings in the report.", ruled.number)
		}
	}
	if slices.ContainsFunc(g.disputes, func(d dispute) bool { return d.About == ruled.number && d.Seat == id && !d.settled }) {
		return r.accept(c, "Your dispute of %s is open already. To add to it, use PRESS TO gamemaster.", ruled.number)
	}
	raised := disputeRaised{About: ruled.number, Seat: id, Reason: reason}
	r.emit(raised)
	judges := g.officials()
	if len(judges) == 0 {
		judges = g.players()
	}
	for _, judge := range judges {
		sections, files := r.dossier(p, ruled, raised, judge)
		report := g.note(judge, r.host.Now, "dispute of "+ruled.number.String(), sections...)
		report.Files = files
		r.direct = append(r.direct, Outgoing{To: judge, Report: report})
	}
	others := slices.DeleteFunc(g.players(), func(a string) bool { return a == r.mail.From || slices.Contains(judges, a) })
	r.tell(others, "a dispute", compose.Text("%s disputes ruling %s. The gamemaster has the file, and play goes on.", g.title(id), ruled.number))
	return r.accept(c, "The file on %s has gone to whoever rules on this game. The clock runs on.", ruled.number)
}

// dossier is all that one reader needs to settle a dispute. By disputing a
// verdict of a closed phase, its owner lays it open.
func (r *reading) dossier(p *phase, ruled ruling, raised disputeRaised, reader string) ([]view.Section, []view.File) {
	g := r.g
	claim := compose.Section("", compose.Alert("%s disputes ruling %s, of phase %d (%s).", g.title(raised.Seat), ruled.number, p.number, p.name),
		compose.Quote(cmp.Or(raised.Reason, "No reason was given.")))
	answers := compose.Section("To answer", compose.Text("Reply with one of these lines, and a line that begins with REASON. "+
		"PREVIEW shows what would change; RULING and a sentence adds a clarification for the future."), compose.Lines(g.answersTo(p, ruled, reader)...))
	if g.sealed(ruled) && !g.trusts(reader, raised.Seat) {
		return []view.Section{claim, compose.Section("", compose.Text("It is the verdict on an order of the open phase, and you hold a seat, so it stays sealed. "+
			"A deputy with no seat would see it; so will you, if it is disputed again once the phase is resolved.")), answers}, nil
	}

	sections := []view.Section{claim, compose.Section("The ruling", compose.Rulings(ruled.view()))}
	if v, ok := p.verdictBehind(ruled); ok {
		arrived := "As it arrived:"
		if v.verdict.By == byStandIn {
			arrived = "As the stand-in wrote it:"
		}
		order := []view.Block{compose.Text("%s", arrived), compose.Quote(v.verdict.Typed)}
		if v.verdict.Order == nil {
			order = append(order, compose.Text("It was not understood."))
		} else {
			order = append(order, compose.Text("As it was understood:"), compose.Quote(v.verdict.Order.Text))
		}
		sections = append(sections, compose.Section("The order", order...))
	}
	grounds, file := g.groundsOf(p, ruled)
	return append(append(sections, grounds...), answers), []view.File{file}
}

// groundsOf is a ruling's rule, its dice, the position and the audit's verdict.
func (g *Game) groundsOf(p *phase, ruled ruling) ([]view.Section, view.File) {
	var sections []view.Section
	for _, rule := range rulesIn(g.sheet(), ruled.rule()) {
		sections = append(sections, compose.Section("The rule: "+rule.ID+", "+rule.Title, compose.Text("%s%s", rule.Text, g.precedent(rule.ID, ""))))
	}
	if ruled.outcome != nil && len(ruled.outcome.Dice) > 0 {
		sections = append(sections, compose.Section("The dice", compose.Lines(slices.Concat([]string{p.pledge.line()}, p.keyLines(), p.diceLinesOf(ruled))...)))
	}
	position, file := g.beforeAndAfter(p, ruled)
	return append(sections, position, compose.Section("The audit", compose.Text("%s", g.auditRuling(p, ruled)))), file
}

// beforeAndAfter shows what an outcome changed, or what the phase of a verdict did.
func (g *Game) beforeAndAfter(p *phase, ruled ruling) (view.Section, view.File) {
	end := g.trail
	if p.closed {
		end = p.ending
	}
	span := "the phase"
	if ruled.outcome != nil {
		if span = "the ruling"; ruled.number.Index < len(p.rulings) {
			end = p.rulings[ruled.number.Index].before
		}
	}
	before, after := g.positionAt(ruled.before), g.positionAt(end)
	brief := rules.SeatContext{Options: g.optionsOf(p)}
	was := rules.Map(before, brief)
	brief.Recent = end.since(ruled.before)
	now := rules.Map(after, brief)
	was.Focus = scene(ruled.view().Text, was, now)
	blocks := []view.Block{compose.Text("Before %s:", span), {Map: was}}
	if changed := changes(before, after); len(changed) > 0 {
		now.Focus = was.Focus
		blocks = append(blocks, compose.Text("After it:"), compose.List(changed...), view.Block{Map: now})
	} else {
		blocks = append(blocks, compose.Text("After it: the same."))
	}
	var whole strings.Builder
	for i, position := range []rules.Position{before, after} {
		fmt.Fprintf(&whole, "%s %s\n\n", []string{"BEFORE", "\nAFTER"}[i], ruled.number)
		for _, e := range position.Ledger() {
			fmt.Fprintf(&whole, "%s: %s\n", e.Subject, describe(e))
		}
	}
	file := view.File{Name: "position-" + ruled.number.String() + ".txt", Text: whole.String()}
	return compose.Section("The position", blocks...), file
}

func (g *Game) optionsOf(p *phase) rules.Options {
	if p.options != nil {
		return p.options
	}
	return g.options
}

// answersTo lists the commands that can settle a dispute of that ruling.
func (g *Game) answersTo(p *phase, ruled ruling, reader string) []string {
	overrule := "OVERRULE " + ruled.number.String()
	answers := []string{"UPHOLD " + ruled.number.String()}
	v, hasOrder := p.verdictBehind(ruled)
	switch {
	case g.abandoned(p):
	case g.sealed(ruled) && !g.trusts(reader, v.verdict.Seat):
		answers = append(answers, overrule+" ALLOW", overrule+" REFUSE")
	case hasOrder && v.verdict.Refused && v.verdict.Order != nil:
		answers = append(answers, overrule+" ALLOW")
	case hasOrder && !v.verdict.Refused:
		answers = append(answers, overrule+" REFUSE")
	}
	if ruled.outcome != nil && len(ruled.outcome.Dice) > 0 && !g.abandoned(p) {
		answers = append(answers, overrule+" DICE"+strings.Repeat(" "+view.Blank, min(len(ruled.outcome.Dice), 12)), overrule+" REROLL")
	}
	if p.closed {
		answers = append(answers, fmt.Sprintf("ROLLBACK TO PHASE %d", p.number))
	}
	if !g.isOfficial(reader) {
		for i := range answers {
			answers[i] = "PROPOSE " + answers[i]
		}
	}
	return answers
}

func (r *reading) uphold(c command) error {
	_, ruled, reason, err := r.g.findRuling(c.args)
	if err != nil {
		return err
	}
	act := r.signed(c, gamemasterRuled{Text: "upheld ruling " + ruled.number.String(), About: ruled.number, Topics: topicsOf(ruled)})
	act.Reason = cmp.Or(act.Reason, reason)
	r.sitting.enact(act)
	return nil
}

func topicsOf(r ruling) []string { return []string{cmp.Or(r.rule(), topicGeneral)} }

func (g *Game) openDisputes() []string {
	var open []string
	for _, d := range g.disputes {
		if !d.settled && !g.abandoned(g.phase(d.About.Phase)) {
			open = append(open, d.About.String())
		}
	}
	return distinct(open)
}

func (g *Game) outcomeOf(d dispute) string {
	if d.settled {
		for _, act := range slices.Backward(g.acts) {
			if act.About == d.About {
				return "settled. " + g.authority(act) + " " + act.Text
			}
		}
	}
	if g.abandoned(g.phase(d.About.Phase)) {
		return "closed, since its phase was abandoned"
	}
	return "open"
}
