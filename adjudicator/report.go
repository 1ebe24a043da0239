package adjudicator

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
	"umpire/adjudicator/view"
)

// mostPhasesShown bounds a report on a long run of stand-ins' turns.
const mostPhasesShown = 20

// briefing is what a full report has to tell besides the position.
type briefing struct {
	headline string
	news     []view.Block
	resolved []*phase
	welcome  bool
}

// report is the full mail: what happened, the position, and what to do next.
func (g *Game) report(reader string, now time.Time, b briefing, drawn gallery) view.Report {
	own := g.seatsOf(reader)
	brief := g.brief(g.viewpoint(reader))
	shown := b.resolved[max(0, len(b.resolved)-mostPhasesShown):]
	if len(shown) > 0 {
		brief.Recent = g.trail.since(shown[0].deciding)
	}

	sections := []view.Section{compose.Section("", append([]view.Block{g.lead(reader, now)}, b.news...)...)}
	if b.welcome {
		b.headline = "welcome"
		sections = append(sections, g.welcome(reader, now)...)
	}
	if since := g.sinceLastTurn(reader); len(g.owes(reader)) > 0 && len(shown) > 0 && len(since) > len(b.resolved)+1 {
		// With many seats, the reports between may have gone unread.
		sections = append(sections, g.catchUp(since[1:]))
		brief.Recent = g.trail.since(since[1].deciding)
	}
	if skipped := len(b.resolved) - len(shown); skipped > 0 {
		sections = append(sections, compose.Section("", compose.Text("REPLAY shows the %s before these.", prose.Count(skipped, "phase"))))
	}
	pictures, described := drawn.of(g.position, brief), g.position.Describe(brief)
	whole := len(pictures) - 1
	if i := slices.IndexFunc(described, func(s view.Section) bool { return s.Title == view.Attention }); i >= 0 && len(g.owes(reader)) > 0 {
		sections = append(sections, described[i])
		described = slices.Delete(described, i, i+1)
	}
	sections = append(sections, compose.Section("", pictures[:whole]...))
	for _, p := range shown {
		sections = append(sections, p.section(nil))
	}
	sections = append(sections, compose.Section("", pictures[whole]))
	sections = append(sections, described...)
	if g.end != nil && g.takesPart(reader) {
		for _, s := range g.seats {
			sections = append(sections, g.standingSection(s.id, false))
		}
		sections = append(sections, compose.Section("", compose.Text("The whole log comes with the game's last report. "+
			"With it, anyone can check every ruling and die: umpire import, then umpire verify.")))
	}

	report := view.Report{Subject: g.subjectFor(reader, b.headline)}
	for _, id := range own {
		if f := g.open().filing(id); f != nil && !f.done {
			choices, form := rules.Form(g.position, g.brief(id))
			sections = append(append(sections, g.standingSection(id, false)), choices...)
			if len(g.owes(reader)) > 1 {
				report.Form = append(report.Form, "AS "+string(id))
			}
			report.Form = append(append(report.Form, form...), "DONE")
		}
	}
	report.Sections = compose.NonEmpty(append(sections, g.whatNext(reader, now)...))
	report.Footer, report.Files = g.smallPrint(b.resolved)
	return report
}

// sinceLastTurn lists the resolved phases from the last in which a person
// acted. For someone who has not, it is only the latest.
func (g *Game) sinceLastTurn(reader string) []*phase {
	resolved := slices.DeleteFunc(g.live(), func(p *phase) bool { return p.decision == nil })
	from := max(0, len(resolved)-1)
	for i, p := range resolved {
		if slices.ContainsFunc(g.seatsOf(reader), func(id rules.Seat) bool { return p.filing(id) != nil }) {
			from = i
		}
	}
	return resolved[from:]
}

// catchUp sums phases up by their headlines: the rulings that carry a tag.
func (g *Game) catchUp(phases []*phase) view.Section {
	var items []string
	for _, p := range phases {
		var told []string
		for _, tag := range distinct(p.tags) {
			told = append(told, fmt.Sprintf("%s (%d)", strings.ReplaceAll(tag, "-", " "), len(p.tags)-len(without(slices.Clone(p.tags), tag))))
		}
		if len(told) > 0 {
			items = append(items, fmt.Sprintf("Phase %d, %s: %s.", p.number, p.name, strings.Join(told, ", ")))
		}
	}
	return compose.Section("Since your last turn", compose.List(items...), compose.Text("The map shows all of it. RESEND tells it in full."))
}

// note is a short mail: its own sections, and where the reader stands.
func (g *Game) note(reader string, now time.Time, headline string, sections ...view.Section) view.Report {
	if !slices.Contains(g.everyone(), reader) {
		return view.Report{Subject: g.subject(prose.Capitalise(headline)), Sections: compose.NonEmpty(sections)}
	}
	return view.Report{
		Subject:  g.subjectFor(reader, headline),
		Sections: compose.NonEmpty(append(sections, g.whatNext(reader, now)...)),
		Footer:   []string{g.logLine()},
	}
}

func (g *Game) subject(headline string) string {
	if !g.exists() {
		return "Umpire: " + headline
	}
	return "[" + g.name + "] " + headline
}

func (g *Game) subjectFor(reader, headline string) string {
	p := g.open()
	var parts []string
	if len(g.owes(reader)) > 0 && !strings.HasPrefix(headline, "NOT FINAL") && !g.paused() {
		parts = append(parts, "YOUR MOVE")
	}
	stage := "Setting up"
	if g.end != nil {
		stage = prose.Capitalise(g.turnName(g.phase(len(g.phases)).turn)) + ", game over"
		headline = cmp.Or(headline, g.result())
	} else if p != nil {
		stage = prose.Capitalise(p.name)
	}
	if parts = distinct(parts, []string{headline}); len(parts) == 0 {
		return g.subject(stage)
	}
	return g.subject(stage + ": " + strings.Join(parts, ", "))
}

func (g *Game) result() string {
	if g.end.Winner == "" {
		return "no winner"
	}
	return "victory for " + prose.Capitalise(g.end.Winner)
}

// lead is a report's first line, which a phone shows beside the subject.
func (g *Game) lead(reader string, now time.Time) view.Block {
	if g.end != nil {
		return compose.Alert("The game is over. %s", g.end.Text)
	}
	p := g.open()
	name := prose.Capitalise(p.name)
	if date := g.position.Prompt(g.options).Date; date != "" {
		name += " (" + date + ")"
	}
	if len(g.owes(reader)) > 0 && !g.due().IsZero() {
		return compose.Alert("%s. Your move, by %s.", name, when.Until(p.deadline, now, g.zone(reader)))
	}
	return compose.Text("%s.", name)
}

// whatNext is the reader's orders on file, who is to act, and by when.
func (g *Game) whatNext(reader string, now time.Time) []view.Section {
	if !g.started() {
		return []view.Section{g.seating(reader)}
	}
	p := g.open()
	if p == nil {
		return nil
	}
	var sections []view.Section
	own := g.seatsOf(reader)
	for _, id := range own {
		whose := ""
		if len(own) > 1 {
			whose = ": " + g.title(id)
		}
		if f := p.filing(id); f != nil {
			sections = append(sections, compose.Section("Orders on file"+whose, f.listing()))
		}
		sections = append(sections, compose.Section("Filed ahead"+whose, compose.Lines(g.seat(id).ahead.numbered()...)))
	}
	blocks := []view.Block{g.clockLine(reader, now)}
	for _, duty := range g.position.Prompt(g.options).Acting {
		if slices.Contains(g.owes(reader), duty.Seat) {
			blocks = append(blocks, compose.Text("%s", duty.Task))
		}
	}
	if len(g.owes(reader)) > 0 {
		blocks = append(blocks, compose.Text("Reply to this mail with one order a line, and end with DONE. HELP lists the commands."))
	}
	return append(sections, compose.Section("To act", append(blocks, g.openBusiness(reader)...)...))
}

func (f *filing) listing() view.Block {
	if len(f.orders) == 0 {
		return compose.Text("None.")
	}
	var rows [][]string
	for _, o := range f.orders {
		rows = append(rows, []string{o.Number.String(), o.Text})
	}
	return compose.Table(nil, rows)
}

func (g *Game) clockLine(reader string, now time.Time) view.Block {
	p := g.open()
	waits := fmt.Sprintf("Phase %d waits for %s.", p.number, g.titles(p.waitingFor()))
	switch free := g.freeToAct(); {
	case g.paused():
		return compose.Text("The game is paused in phase %d. Orders can be filed, but nothing is resolved until the gamemaster writes RESUME.", p.number)
	case len(free) > 0:
		return compose.Text("%s The clock stands until somebody takes the seat: JOIN %s %s, or the gamemaster's SEAT.", waits, g.name, free[0])
	case p.inGrace:
		return compose.Text("%s The deadline has passed, and the grace period ends %s.", waits, when.Until(p.deadline, now, g.zone(reader)))
	}
	return compose.Text("%s The deadline is %s.", waits, when.Until(p.deadline, now, g.zone(reader)))
}

// openBusiness lists what waits for the reader's word.
func (g *Game) openBusiness(reader string) []view.Block {
	var blocks []view.Block
	if len(g.seatsOf(reader)) > 0 {
		if p := g.openProposal(); p != nil && !slices.Contains(p.agreed, reader) {
			blocks = append(blocks, compose.Text("Proposal %d waits for your AGREE or DISAGREE: %s.", p.number, strings.Join(p.Commands, "; ")))
		}
		if offering := g.offering(offerDraw); len(offering) > 0 && !slices.Contains(offering, g.viewpoint(reader)) {
			blocks = append(blocks, compose.Text("A draw is on offer from %s. DRAW accepts it.", g.titles(offering)))
		}
	}
	if open := g.openDisputes(); len(open) > 0 && g.isOfficial(reader) {
		blocks = append(blocks, compose.Text("Disputes that wait for your UPHOLD or OVERRULE: %s.", prose.And(open)))
	}
	return blocks
}

// section tells a phase: the verdicts of the seats shown, and the outcomes.
func (p *phase) section(shown []rules.Seat) view.Section {
	title := fmt.Sprintf("Phase %d: %s", p.number, p.name)
	if p.redoes != 0 {
		title += fmt.Sprintf(" (phase %d decided again)", p.redoes)
	}
	return compose.Section(title, compose.Rulings(p.rulingsFor(shown)...))
}

func (p *phase) rulingsFor(shown []rules.Seat) []view.Ruling {
	seen := []view.Ruling{}
	for _, r := range p.rulings {
		if r.verdict == nil {
			seen = append(seen, r.view())
		} else if slices.Contains(shown, r.verdict.Seat) {
			v := r.view()
			if !v.Refused && p.filing(r.verdict.Seat).find(r.number) < 0 {
				v.Text = "Withdrawn before the dice."
			}
			seen = append(seen, v)
		}
	}
	return seen
}

func (r ruling) view() view.Ruling {
	v := view.Ruling{Number: r.number.String(), Rule: r.rule()}
	if r.verdict != nil {
		v.Order, v.Refused, v.Text = r.verdict.line(), r.verdict.Refused, r.verdict.Text
		return v
	}
	v.Text = r.outcome.Text
	for _, die := range r.outcome.Dice {
		v.Dice = append(v.Dice, die.Value)
	}
	return v
}
