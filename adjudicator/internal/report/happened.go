package report

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/report/digest"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// seatPriorities rank the news of a reader's seats, so that one who holds many still
// has room for their choices.
var seatPriorities = [...]view.Priority{view.Essential, view.Urgent, view.Urgent, view.Useful}

// whatHappened tells each of the reader's seats of its effects, one that is to act
// first, and of the orders that lapsed in the phases that were resolved.
func whatHappened(r reader, effects digest.Digest, resolved []*game.Phase) []view.Section {
	v, own := r.view, lo.Union(r.owes(), r.seats())
	var sections []view.Section
	for _, id := range own {
		title := "What happened to " + lo.Ternary(len(own) > 1, v.Info.SeatTitle(id), "you")
		priority := seatPriorities[min(len(sections), len(seatPriorities)-1)]
		sections = append(sections, compose.Ranked(priority, compose.SectionIfAny(title, compose.List(effects.For(id).Items()...))...)...)
	}
	if _, tells := rules.As[rules.Reporter](v.Position()); tells && v.SeesAllPlay() && len(sections) == 0 && len(own) > 0 && len(resolved) > 0 {
		sections = compose.SectionIfAny("", compose.Text("Nothing of yours was lost or damaged."))
	}
	var lapsed []game.Ruling
	for _, p := range resolved {
		lapsed = append(lapsed, lo.Filter(v.Outcomes(p), func(ruling game.Ruling, _ int) bool {
			return slices.Contains(own, ruling.Outcome.Seat) && slices.Contains(ruling.Outcome.Tags, rules.TagLapsed)
		})...)
	}
	return append(sections, compose.Ranked(view.Urgent,
		conditions(v, "Your conditions", own, resolved...), compose.Section("Your orders that lapsed", compose.Rulings(entries(v, lapsed)...)))...)
}

// conditions says which conditions of some seats held, in some phases.
func conditions(v *game.View, title string, seats []rules.Seat, phases ...*game.Phase) view.Section {
	asides := lo.FlatMap(phases, func(p *game.Phase, _ int) []rules.Aside { return v.Asides(p, seats) })
	return compose.Section(title+" (secret)", compose.List(lo.UniqMap(asides, func(a rules.Aside, _ int) string {
		return lo.Ternary(len(seats) > 1, v.Info.SeatTitle(a.Seat)+": ", "") + a.Text + " (" + a.Rule + ")"
	})...))
}

// otherSeats gives a line to each other seat that has gained or lost.
func otherSeats(r reader, effects digest.Digest) view.Section {
	items := lo.FilterMap(lo.Without(r.view.Roster.AllSeats(), r.seats()...), func(id rules.Seat, _ int) (string, bool) {
		brief := effects.For(id).Brief()
		return r.view.Info.SeatTitle(id) + " " + brief + ".", brief != ""
	})
	return compose.Section(lo.Ternary(len(r.seats()) > 0, "What happened to others", "What happened"), compose.List(items...))
}

// account lists a phase's outcomes. The reader has had the verdicts on their own
// orders in a receipt.
func account(r reader, p *game.Phase) view.Section {
	v, own := r.view, r.seats()
	outcomes := slices.DeleteFunc(v.Rulings(p), func(ruling game.Ruling) bool { return ruling.Verdict != nil })
	felt := lo.Keyify(lo.Map(digest.Of(v, []*game.Phase{p}), func(e game.Effect, _ int) rules.Number { return e.Ruling }))
	section := phaseSection(v, p, outcomes)
	firstOf := map[rules.Number]*view.Ruling{} // by order: it says what the later ones are about
	for i, ruling := range outcomes {
		o, entry := ruling.Outcome, &section.Blocks[0].Rulings[i]
		firstOf[o.Order] = cmp.Or(firstOf[o.Order], entry)
		switch {
		case len(o.Dice) > 0 && o.Order != rules.Number{} && slices.Contains(own, o.Seat) && p.Involves(o.Seat):
			entry.Interest, firstOf[o.Order].Interest = view.OwnDice, view.OwnDice
		case len(o.Dice)+len(o.Tags) > 0 || lo.HasKey(felt, ruling.Number):
			entry.Interest = view.Notable
		}
	}
	section.Priority = view.Account
	return section
}
