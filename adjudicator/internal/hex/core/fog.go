package core

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// A turn under fog of war (FW-3 to FW-6). Its orders were checked on what their side saw. So
// they are planned on that again, and only then meet what is really there.

// fog is what a turn needs that is played on the true position with fog on.
type fog struct {
	// known is what the side saw as the phase began.
	known *state.Position
	// witnessed is set while both sides see what happens.
	witnessed bool
	// passed has the hexes that the side's units have entered since it last looked about.
	passed []terrain.Place
	// changed is set if there has been a fact since then.
	changed bool
}

// Contact is a unit's meeting with an enemy that was hidden as the phase began.
type Contact struct {
	Unit *state.Unit
	// Path is its way there.
	Path []terrain.Place
}

// Noticed is a module's fact that the other side can learn of, though it does not see who acts.
type Noticed interface {
	// Notice says so in a sentence, before the fact is applied. It is empty if the other side learns nothing.
	Notice(p *state.Position, actor *state.Side) string
}

// Known is the position on which the side's orders were checked, less the moves made since.
func (t *Turn) Known() *state.Position {
	if t.fog == nil {
		return t.Pos
	}
	return t.fog.known
}

// SeenBy is what a side sees now.
func (t *Turn) SeenBy(s *state.Side) *state.Position {
	if t.fog == nil {
		return t.Pos
	}
	return t.Pos.SeenBy(s)
}

// Blind reports whether a hex was out of the side's sight as the phase began.
func (t *Turn) Blind(at terrain.Place) bool { return t.Known().OutOfSight(at) }

// KnowsDefenders reports whether the side knew the strength of all of a battle's defenders as the phase began.
func (t *Turn) KnowsDefenders(b Battle) bool {
	return !t.Blind(b.Target) && lo.EveryBy(b.Defenders, func(u *state.Unit) bool { return !u.Unknown && t.Known().At(u) == b.Target })
}

// planned is Known, with the side's units where they are now, and less any enemy that has been overrun.
func (t *Turn) planned() *Turn {
	p := t.fog.known.Clone()
	for _, u := range p.Units() {
		if u.Side == t.Side {
			*p.Piece(u) = *t.Pos.Piece(u)
		} else if !t.Pos.Occupies(u.Side, p.At(u)) {
			p.Piece(u).At = terrain.Nowhere
		}
	}
	return t.registry.newTurn(p, t.Side, t.Options, nil)
}

// MeetsHidden reports whether a hex is next to an enemy that the side did not know of as the phase began.
func (t *Turn) MeetsHidden(at terrain.Place) bool {
	return t.fog != nil && slices.ContainsFunc(t.Map.Exits(at), func(e terrain.Exit) bool {
		return t.Blind(e.To) && t.Pos.Occupies(t.Side.Enemy, e.To)
	})
}

// UntilContact returns a path as far as the first hex that is next to a hidden enemy (FW-5).
func (t *Turn) UntilContact(path []terrain.Place) []terrain.Place {
	if i := slices.IndexFunc(path, t.MeetsHidden); i >= 0 {
		return path[:i+1]
	}
	return path
}

// StopShort is UntilContact for a unit that moves by itself. If it is stopped, it ends in the last hex with room.
func (t *Turn) StopShort(u *state.Unit, path []terrain.Place) (covered []terrain.Place, stopped bool) {
	covered = t.UntilContact(path)
	if len(covered) == len(path) {
		return path, false
	}
	return t.UntilRoom(u, covered), true
}

// UntilRoom returns a path as far as its last hex that has room for a unit.
func (t *Turn) UntilRoom(u *state.Unit, path []terrain.Place) []terrain.Place {
	for !t.Pos.Fits(u, terrain.End(path)) {
		path = path[:len(path)-1]
	}
	return path
}

// Halt carries out the part of a special move that contact has left of it.
func (t *Turn) Halt(o *ParsedOrder, u *state.Unit, covered []terrain.Place) {
	facts, taken := state.Travel(t.Pos, u, "move", covered)
	t.Limits[u.ID] = MoveLimit{Rule: ruleContact, Reason: "met the enemy"}
	t.Contacts = append(t.Contacts, Contact{u, covered})
	text := fmt.Sprintf("%s found its way from %s barred by the enemy, and stopped at %s.%s", u.Name, t.Map.Name(covered[0]), t.Map.Label(terrain.End(covered)), taken)
	if len(covered) == 1 {
		text = fmt.Sprintf("%s found its way barred by the enemy, and stayed at %s.", u.Name, t.Map.Label(covered[0]))
	}
	t.Rule(o, rules.Ruling{Rule: ruleContact, Text: text, Tags: []string{tagContact}}, append(facts, state.EndMarch(t.Pos, u)...)...)
}

// salvageMove returns as much as is left of a move that counted on an overrun which came to nothing, or nil.
func salvageMove(t *Turn, m order.Move, f terrain.Front) []terrain.Place {
	if t.fog == nil || len(t.Contacts) == 0 || !t.Pos.OnMap(m.Unit) || t.Allowance(m.Unit) == 0 || !terrain.OnMap(m.To) {
		return nil
	}
	return marchPath(t, m.Unit, t.Pos.At(m.Unit), m.To, f)
}

// The rules of fog that the core applies. Their texts come with the module that switches fog on.
const (
	ruleSight       = "FW-3"
	ruleContact     = "FW-5"
	ruleBlindAttack = "FW-6"

	tagContact = "contact"
)

// Witness has both sides know of all that is ruled until the function that it returns is called.
func (t *Turn) Witness() (done func()) {
	if t.fog == nil {
		return func() {}
	}
	was := t.fog.witnessed
	t.fog.witnessed = true
	return func() { t.fog.witnessed = was }
}

// Announce is Rule for an outcome that both sides know of, fog or no fog.
func (t *Turn) Announce(o *ParsedOrder, ruling rules.Ruling, facts ...rules.Fact) {
	defer t.Witness()()
	t.Rule(o, ruling, facts...)
}

// Recognise makes units that have fought known to their enemy (FW-4).
func (t *Turn) Recognise(units ...*state.Unit) {
	if t.fog != nil && len(units) > 0 {
		t.Record(state.Recognised{Units: state.UnitNames(units)})
	}
}

// Overfly puts hexes in the side's sight for the rest of its turn (FW-7).
func (t *Turn) Overfly(hexes ...terrain.Place) {
	if t.fog != nil && len(hexes) > 0 {
		t.Record(state.Overflown{Seat: t.Side.Seat, Hexes: t.Map.Codes(hexes)})
	}
}

// ruleInFog makes a ruling that is secret unless it is witnessed. What the other side
// notices of a secret one follows as rulings of their own.
func (t *Turn) ruleInFog(ruling rules.Ruling, facts []rules.Fact) {
	ruling.Secret, t.fog.changed = !t.fog.witnessed, true
	var own []rules.Fact
	var notices []rules.Ruling
	var shown []*state.Unit
	for _, fact := range facts {
		if text := t.notice(fact); text != "" && ruling.Secret {
			notices = append(notices, rules.Ruling{Rule: ruleSight, Seat: t.Side.Seat, Text: text, Facts: []rules.Fact{fact}})
			continue
		}
		own = append(own, fact)
		switch f := fact.(type) {
		case state.Moved:
			u := t.Scenario.Unit(f.Unit)
			if shown = append(shown, u); u.Side == t.Side && ruling.Secret {
				t.fog.passed = append(t.fog.passed, lo.Map(f.Path, func(code string, _ int) terrain.Place { return t.Map.Decode(code) })...)
			}
		case state.StepsLost:
			u := t.Scenario.Unit(f.Unit)
			if shown = append(shown, u); ruling.Secret {
				own = append(own, state.LossUnseen{Seat: u.Side.Seat, Steps: f.Steps})
			}
		}
	}
	if t.resolution.Rule(ruling, own...); !ruling.Secret {
		t.Recognise(shown...)
	}
	for _, notice := range notices {
		facts, notice.Facts = notice.Facts, nil
		t.resolution.Rule(notice, facts...)
	}
}

func (t *Turn) notice(fact rules.Fact) string {
	switch f := fact.(type) {
	case state.Captured:
		return fmt.Sprintf("%s took %s.", prose.Capitalise(t.Scenario.Side(f.Seat).Name), t.Map.Label(t.Map.Decode(f.Hex)))
	case Noticed:
		return f.Notice(t.Pos, t.Side)
	}
	return ""
}

// lookAbout has both sides note what they see after a step, and tells each what is new to it.
func (t *Turn) lookAbout() {
	if t.fog == nil || !t.fog.changed {
		return
	}
	passed := lo.Filter(lo.Uniq(t.fog.passed), func(at terrain.Place, _ int) bool { return terrain.OnMap(at) })
	t.fog.changed, t.fog.passed = false, nil
	for _, looked := range []state.Looked{{Seat: t.Side.Seat, Passed: t.Map.Codes(passed)}, {Seat: t.Side.Enemy.Seat}} {
		s := t.Scenario.Side(looked.Seat)
		before, inSight := t.Pos.Sightings(s), t.Pos.InSight(s)
		t.resolution.Record(looked)
		if text := describeSightings(t.Map, before, t.Pos.Sightings(s), inSight); text != "" {
			t.resolution.Rule(rules.Ruling{Rule: ruleSight, Seat: s.Seat, Secret: true, Text: text, Tags: []string{rules.TagSighting}})
		}
	}
}

// describeSightings says where a side sees the enemy anew, and which hexes in its sight it has found empty.
func describeSightings(m *terrain.Map, before, after []state.Sighting, inSight []bool) string {
	byHex := func(x state.Sighting) terrain.Place { return x.At }
	was, now := lo.GroupBy(before, byHex), lo.GroupBy(after, byHex)
	var found, left []string
	for _, there := range lo.PartitionBy(after, byHex) {
		at, what := there[0].At, state.ListSightings(there)
		if old := was[at]; there[0].Current && (what != state.ListSightings(old) || !old[0].Current) {
			found = append(found, what+" at "+m.Label(at))
		}
	}
	for _, at := range lists.UniqMap(before, func(x state.Sighting, _ int) terrain.Place { return x.At }) {
		if inSight[at] && len(now[at]) == 0 {
			left = append(left, m.Label(at))
		}
	}
	var text string
	if len(found) > 0 {
		text = "The enemy was seen: " + prose.Join("; ", found...) + "."
	}
	if len(left) > 0 {
		text = prose.Join(" ", text, "The enemy had left "+prose.And(left)+".")
	}
	return text
}

// attackBlind deals with an attack on a hex that was out of sight, and reports false if there
// is an enemy in it to be fought (FW-6).
func attackBlind(t *Turn, o *ParsedOrder, b Battle, advancing []*state.Unit) bool {
	if !t.Blind(b.Target) || len(b.Defenders) > 0 {
		return false
	}
	for _, u := range b.Attackers {
		t.Engaged[u.ID] = true
	}
	if t.DryRun() {
		t.Fought = append(t.Fought, b.Target)
		t.Record(attackFact(t, b))
		t.Accept(o, ruleBlindAttack, t.Pos.DescribeOutOfSight(b.Target)+" If the enemy is there, the attack goes in at any odds.")
		return true
	}
	t.Rule(o, rules.Ruling{Rule: ruleBlindAttack, Text: fmt.Sprintf("%s found no enemy at %s.", state.ListUnits(b.Attackers), t.Map.Label(b.Target))})
	advance(t, o, b, advancing)
	return true
}
