package area

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// Answer implements rules.Answerer.
func (p *presenter) Answer(b rules.SeatContext, question rules.Question, typed string) ([]view.Section, error) {
	return syntax.Read(typed, func(typed string) ([]view.Section, error) { return p.answer(b, question, typed) })
}

func (p *presenter) answer(b rules.SeatContext, question rules.Question, typed string) ([]view.Section, error) {
	w := syntax.Split(typed).Trim("of", "for")
	if len(w) > mostWords {
		return nil, rules.Refuse("", "The question is too long.")
	}
	if question == rules.AskOdds {
		return p.odds(b, w)
	}
	var sections []view.Section
	pw, isPower := p.powerNames.Exact(w.String())
	if isPower && question == rules.AskStatus {
		if sections = p.armies(pw); pw != p.neutral {
			sections = slices.Concat(p.economy(pw, b.Options), sections, p.moduleSections(pw))
		}
	}
	z, err := p.place(w)
	if _, exact := p.atlas.Exact(w.String()); isPower && !exact {
		if z, err = p.base(pw), nil; question == rules.AskStatus || pw == p.neutral {
			return sections, nil
		}
	}
	switch {
	case err != nil && w.Starts("all", "world", "everything"):
		return p.Describe(rules.SeatContext{Options: b.Options}), nil
	case err != nil:
		return nil, err
	case question == rules.AskStatus:
		return append(p.survey(z), sections...), nil
	}
	m := p.Map(b)
	m.Caption, m.Shaded = "Around "+p.name(z), []string{p.name(z)}
	m.Focus = lo.Map(append(p.Neighbours(z), z), func(z zone, _ int) view.Point { return p.atlas.Centre(z) })
	return append(titled("", view.Block{Map: m}), p.survey(z)...), nil
}

// survey describes a zone and its neighbours.
func (p *position) survey(z zone) []view.Section {
	about := func(z zone) string {
		text := fmt.Sprintf("%s (SZ %d)", p.name(z), p.atlas.Number(z))
		if owner := p.owner(z); owner != nil {
			details := []string{owner.title, fmt.Sprintf("value %d", p.value(z)), p.sites[z].city}
			if p.sites[z].impassable {
				details = append(details, "impassable")
			}
			text = fmt.Sprintf("%s (%s)", p.name(z), joined(details...))
		}
		return text + ": " + cmp.Or(p.occupants(z, nil), "empty")
	}
	return titled(p.name(z), compose.Text("%s. It touches:", about(z)), compose.List(lo.Map(p.Neighbours(z), func(z zone, _ int) string { return about(z) })...))
}

// odds answers "Ukraine", for the attack on file, or "3 inf, 1 art against Ukraine"
// or "... against 4 inf", for any other.
func (p *presenter) odds(b rules.SeatContext, w syntax.Words) ([]view.Section, error) {
	force, target, against := w.Around("against", "vs", "v", "versus", "attacking", "on")
	if where, with, found := w.Around("with"); found && !against {
		force, target, against = with, where, true
	}
	if !against {
		return p.oddsOnFile(b, w)
	}
	force, _, _ = force.Around("from")
	attack, err := p.readCounted(force)
	if err != nil {
		return nil, err
	}
	t := begin(p.registry, p.position, b)
	imagined := func(list []lot, pw *power) (units []unit) {
		for _, l := range list {
			units = append(units, slices.Repeat([]unit{{id: -1, kind: l.kind, owner: pw, exertion: Rested()}}, l.count)...)
		}
		return units
	}
	defence, err := p.readCounted(target)
	defenders, z := imagined(defence, p.neutral), nowhere
	if err == nil {
		naval := slices.ContainsFunc(append(defence, attack...), func(l lot) bool { return l.kind.Domain == battle.Sea })
		z = zone(max(0, slices.IndexFunc(slices.Collect(p.everywhere), func(z zone) bool { return p.atSea(z) == naval })))
	} else if place, notPlace := p.place(target); notPlace == nil {
		z, defenders = place, p.units(place, func(u unit) bool { return !t.SameSide(t.power, u.owner) && u.aboard == 0 })
	} else {
		if strings.ContainsAny(target.String(), "0123456789") {
			return nil, err
		}
		return nil, notPlace
	}
	outOfPlace := battle.Sea
	if p.atSea(z) {
		outOfPlace = battle.Land
	}
	attackers := imagined(attack, t.power)
	if slices.ContainsFunc(slices.Concat(attackers, defenders), func(u unit) bool { return u.kind.Domain == outOfPlace }) {
		return nil, rules.Refuse("", "Ships and land units do not meet in one battle. For a landing with its bombardment, CHECK the orders.")
	}
	e := t.engage(z, attackers, defenders)
	e.Retreat = battle.Retreat{}
	odds := e.Odds()
	return titled("Odds", compose.Text("%s against %s, to the end: %s.", spelt(attackers), spelt(e.present(e.Defend)), odds), grid([][]string{
		row("Attacker", fmt.Sprintf("%.1f%%", 100*odds.Attacker), fmt.Sprintf("%.1f", odds.UnitsLost[battle.Attacker]), fmt.Sprintf("%.0f", odds.CostLost[battle.Attacker])),
		row("Defender", fmt.Sprintf("%.1f%%", 100*odds.Defender), fmt.Sprintf("%.1f", odds.UnitsLost[battle.Defender]), fmt.Sprintf("%.0f", odds.CostLost[battle.Defender])),
	}, "Side", "Wins", "Units lost", p.currency+" lost")), nil
}

func (p *presenter) oddsOnFile(b rules.SeatContext, w syntax.Words) ([]view.Section, error) {
	z, err := p.place(w)
	if err != nil {
		return nil, rules.Refuse("", "%v Ask for ODDS and a place that you attack, or as in ODDS 3 infantry, 1 tank against 4 infantry.", err)
	}
	if p.seated(b.Seat) != nil {
		for _, o := range DryRunOnFile(p.registry, p.position, b, true).orders {
			if i := strings.Index(o.verdict.Note, "Odds in "+p.name(z)+","); i >= 0 {
				return titled("Odds", compose.Text("%s", o.verdict.Note[i:])), nil
			}
		}
	}
	return nil, rules.Refuse("", "Your orders on file start no battle in %s. To try one, ask as in ODDS 3 infantry, 1 tank against %[1]s.", p.name(z))
}
