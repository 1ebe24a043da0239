package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/report/digest"
	"umpire/adjudicator/internal/report/picture"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// seatPriorities rank the news of a reader's seats, so that one who holds many still
// has room for their choices.
var seatPriorities = [...]view.Priority{view.Essential, view.Urgent, view.Urgent, view.Useful}

// whatHappened tells each of the reader's seats of its effects, one that is to act
// first. Then come the battles of the phases that were resolved, the enemy's moves, and
// the orders that lapsed.
func whatHappened(r reader, effects digest.Digest, resolved []*game.Phase) []view.Section {
	v, own := r.view, lo.Union(r.owes(), r.seats())
	outcomes := lo.FlatMap(resolved, func(p *game.Phase, _ int) []game.Ruling { return v.Outcomes(p) })
	effects = effects.WithUnasked(outcomes)
	var sections []view.Section
	for _, id := range own {
		title := "What happened to " + lo.Ternary(len(own) > 1, v.Info.SeatTitle(id), "you")
		priority := seatPriorities[min(len(sections), len(seatPriorities)-1)]
		sections = append(sections, compose.Ranked(priority, compose.SectionIfAny(title, compose.List(effects.For(id).Items()...))...)...)
	}
	if _, tells := rules.As[rules.Reporter](v.Position()); tells && v.SeesAllPlay() && len(sections) == 0 && len(own) > 0 && len(resolved) > 0 {
		sections = compose.SectionIfAny("", compose.Text("Nothing of yours was lost or damaged."))
	}
	lapsed := lo.Filter(outcomes, func(ruling game.Ruling, _ int) bool {
		return slices.Contains(own, ruling.Outcome.Seat) && slices.Contains(ruling.Outcome.Tags, rules.TagLapsed)
	})
	attacks, defences := battleLists(v, own, battles(v, effects, resolved))
	sections = append(sections, compose.Section("Your attacks", compose.List(attacks...)))
	// Only the effects are kept of the phases that earlier reports told.
	inPart := len(resolved) > 0 && slices.ContainsFunc(effects.For(own...), func(e game.Effect) bool {
		return e.Kind == rules.Fought && e.Ruling.Phase < resolved[0].Number
	})
	return append(sections, compose.Ranked(view.Urgent,
		compose.Section(lo.Ternary(inPart, "The latest attacks on you", "Attacks on you"), compose.List(defences...)), enemyMoves(r, effects),
		conditions(v, "Your conditions", own, resolved...), compose.Section("Your orders that lapsed", compose.Rulings(entries(v, lapsed)...)))...)
}

// battles lists those of some phases. One that stops for a question goes on in the next phase.
func battles(v *game.View, effects digest.Digest, phases []*game.Phase) (all []digest.Battle) {
	var turns [][]game.Ruling
	for i, p := range phases {
		if i == 0 || !p.IsQuestion() {
			turns = append(turns, nil)
		}
		turns[len(turns)-1] = append(turns[len(turns)-1], v.Outcomes(p)...)
	}
	for i, outcomes := range turns {
		fought := effects.Battles(outcomes)
		if i == len(turns)-1 && len(fought) > 0 && v.Phases.Open().IsQuestion() {
			fought[len(fought)-1].Paused = true
		}
		all = append(all, fought...)
	}
	return all
}

// battleLists gives a line to each battle that some seats began, and to each other that they were in.
func battleLists(v *game.View, own []rules.Seat, all []digest.Battle) (attacks, defences []string) {
	for _, b := range all {
		if slices.Contains(own, b.Attacker) {
			attacks = append(attacks, b.Place+": "+b.Tell(v.Info.SideOf(b.Attacker)))
		} else if i := slices.IndexFunc(own, func(id rules.Seat) bool { return b.Involves(id) }); i >= 0 {
			by := lo.Ternary(len(v.Roster.AllSeats()) > 2, ", by "+v.Info.SeatTitle(b.Attacker), "")
			defences = append(defences, b.Place+by+": "+b.Tell(v.Info.SideOf(own[i])))
		}
	}
	return attacks, defences
}

// maxEnemyMoves is how many places a report names that the enemy has moved to.
const maxEnemyMoves = 6

// enemyMoves tells one who is to act where the enemy has gone, from the nearest place.
func enemyMoves(r reader, effects digest.Digest) view.Section {
	v, in := r.view, interests(r, nil)
	if in.Side == "" {
		return view.Section{}
	}
	moves := effects.For(lo.Without(v.Roster.AllSeats(), v.Info.SideOf(r.owes()[0])...)...).Moves()
	if len(moves) == 0 {
		return view.Section{}
	}
	distance := picture.DistanceFrom(rules.Map(v.Position(), rules.SeatContext{Options: v.Options}), in.Side)
	slices.SortStableFunc(moves, func(a, b digest.Move) int { return distance(a.Place.At) - distance(b.Place.At) })
	items := lo.Map(moves, func(m digest.Move, _ int) string {
		return lo.Ternary(len(in.Enemies) > 1, v.Info.SeatTitle(m.Seat)+" to ", "To ") + m.Place.Name + ": " + m.Units + "."
	})
	if len(items) > maxEnemyMoves+1 {
		items = append(items[:maxEnemyMoves], fmt.Sprintf("And to %d more places, no nearer to you.", len(items)-maxEnemyMoves))
	}
	return compose.Section("The enemy's moves", compose.List(items...))
}

// conditions says which conditions of some seats held, in some phases.
func conditions(v *game.View, title string, seats []rules.Seat, phases ...*game.Phase) view.Section {
	asides := lo.FlatMap(phases, func(p *game.Phase, _ int) []rules.Aside { return v.Asides(p, seats) })
	return compose.Section(title+" (secret)", compose.List(lists.UniqMap(asides, func(a rules.Aside, _ int) string {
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
	felt := lo.Keyify(digest.Of(v, []*game.Phase{p}).GainsAndLosses().Rulings())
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
