package hex

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
)

const faces = 6

// combatTable has a column for each odds, and a row for each modified die from 0.
type combatTable struct {
	columns       []ratio
	rows          [][]result
	armour, flank int
}

type ratio struct{ attack, defence int }

func (r ratio) String() string { return fmt.Sprintf("%d-%d", r.attack, r.defence) }

// result is the steps that each side loses, and whether the defenders retreat.
type result struct {
	attacker, defender int
	retreat            bool
}

func (r result) String() string {
	return fmt.Sprintf("%d/%d%s", r.attacker, r.defender, lists.Either(r.retreat, "R", ""))
}

// modifier is added to the attacker's die.
type modifier struct {
	die    int
	reason string
}

// The reasons that modules look for.
const (
	overRiver   = "the river"
	outflanking = "outflanking"
)

// battle is an attack before its die is rolled.
type battle struct {
	target               place
	attackers, defenders []*unit
	landings             []landing
	attack, defence      int
	// airborne is what the attack and the defence include for air support.
	airborne [2]int
	column   int
	// hopeless is set below the lowest column, on which it is fought if it must be.
	hopeless  bool
	modifiers []modifier
}

// battle weighs an attack by the given units from where they stand, and by
// those that are landing there.
func (t *turn) battle(target place, overland []*unit) battle {
	b := battle{target: target, defenders: t.stack(t.side.enemy, target)}
	for _, l := range t.landings {
		if l.to == target && t.at(l.unit) == inTransit {
			b.landings, b.attackers = append(b.landings, l), append(b.attackers, l.unit)
		}
	}
	b.attackers = append(b.attackers, overland...)
	for _, u := range b.attackers {
		b.attack += t.strength(u).attack
	}
	for _, u := range b.defenders {
		b.defence += t.strength(u).defence
	}
	if t.book.support != nil {
		t.book.support(t, &b)
	}
	b.hopeless = true
	for i, odds := range t.combat.columns {
		if b.attack*odds.defence >= b.defence*odds.attack {
			b.column, b.hopeless = i, false
		}
	}
	if len(b.attackers) > 0 {
		b.modifiers = t.modifiers(b, lists.Each(overland, t.at))
		for _, die := range t.book.dice {
			b.modifiers = append(b.modifiers, die(t, b))
		}
		b.modifiers = slices.DeleteFunc(b.modifiers, func(m modifier) bool { return m.die == 0 })
	}
	return b
}

func (t *turn) modifiers(b battle, posts []place) []modifier {
	ground := t.row(t.board.Terrain(b.target))
	approaches := lists.Each(b.landings, func(l landing) modifier { return l.modifier })
	for _, from := range posts {
		approaches = append(approaches, t.crossing(from, b.target))
	}
	easiest := slices.MaxFunc(approaches, func(x, y modifier) int { return x.die - y.die })
	modifiers := []modifier{{ground.die, ground.name}, easiest, {t.fortification(t.side.enemy, b.target), "fortifications"}}

	if slices.ContainsFunc(b.attackers, t.armoured) && !slices.ContainsFunc(b.defenders, t.armoured) {
		modifiers = append(modifiers, modifier{t.combat.armour, "armour"})
	}
	outflanks := func(a place) bool {
		return len(b.landings) > 0 || slices.ContainsFunc(posts, func(other place) bool { return t.board.Distance(a, other) > 1 })
	}
	if slices.ContainsFunc(posts, outflanks) {
		modifiers = append(modifiers, modifier{t.combat.flank, outflanking})
	}
	return modifiers
}

func (s *scenario) crossing(from, to place) modifier {
	switch e, _ := s.exit(from, to); {
	case e.side&board.Strait != 0:
		return modifier{s.row(strait).die, "the strait"}
	case e.side&board.River != 0:
		return modifier{s.row(river).die, overRiver}
	}
	return modifier{}
}

func (b battle) modified(die int) int {
	for _, m := range b.modifiers {
		die += m.die
	}
	return die
}

// result looks a die up. No side loses more steps than it has in the battle.
func (p *position) result(b battle, die int) result {
	r := p.combat.rows[min(max(b.modified(die), 0), len(p.combat.rows)-1)][b.column]
	r.attacker, r.defender = min(r.attacker, p.steps(b.attackers)), min(r.defender, p.steps(b.defenders))
	return r
}

func (p *position) steps(units []*unit) int {
	steps := 0
	for _, u := range units {
		steps += p.pieces[u.id].steps
	}
	return steps
}

// prospect sums a battle's results over the faces of the die.
type prospect struct{ wins, attacker, defender int }

func (p *position) prospect(b battle) (sum prospect) {
	for die := 1; die <= faces; die++ {
		r := p.result(b, die)
		sum.attacker += r.attacker
		sum.defender += r.defender
		if r.retreat || r.defender == p.steps(b.defenders) {
			sum.wins++
		}
	}
	return sum
}

// terms gives a battle's odds and modifiers: "16 to 6 is 2-1, with -1 for jungle".
func (s *scenario) terms(b battle) string {
	text := fmt.Sprintf("%d to %d %s %s", b.attack, b.defence, lists.Either(b.hopeless, "counts as", "is"), s.combat.columns[b.column])
	if b.airborne != [2]int{} {
		text += fmt.Sprintf(" (air support: %d in attack, %d in defence)", b.airborne[0], b.airborne[1])
	}
	if len(b.modifiers) == 0 {
		return text
	}
	return text + ", with " + prose.And(lists.Each(b.modifiers, func(m modifier) string { return fmt.Sprintf("%+d for %s", m.die, m.reason) }))
}

func (t *turn) forecast(b battle) string {
	wins := t.prospect(b).wins
	return fmt.Sprintf("Against %s, %s. It clears the hex on %d of %d rolls (%d%%).",
		strings.Join(unitNames(b.defenders), ", "), t.terms(b), wins, faces, (100*wins+faces/2)/faces) + moduleOf[*airForce](t.position).threat(t, b)
}
