package triggers

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/syntax"
)

// kind is a kind of effect. Those of one moment are played in this sequence (TR-2).
type kind int

const (
	saying kind = iota
	switching
	valuing
	relating
	teaching
	giving
	removing
	reserving
	placing
	paying
	firingOthers
	winning
)

// play changes a dry run, and says what it did. It says nothing if nothing changed that players would notice.
type play func(t *core.Turn, times int) string

type effect struct {
	kind kind
	// It has play or fires.
	play        play
	fires       *trigger
	ifMet, free bool
}

// readEffect returns the one effect that is written, or none if there is a mistake.
func readEffect(l *load.Loader, name schema.Text, w schema.Effect, triggers map[string]*trigger) (effects []effect) {
	w.To.Line = max(w.To.Line, name.Line)
	for _, key := range []struct {
		given bool
		kind  kind
		read  func(*load.Loader, schema.Effect) play
	}{
		{w.Says.Value != "", saying, readSaying},
		{w.TurnsOn.Value+w.TurnsOff.Value != "", switching, readSwitching},
		{w.Values.Value != "", valuing, readValuing},
		{w.Relates != nil, relating, readRelating},
		{w.Teaches.Value != "", teaching, readTeaching},
		{len(w.Gives) > 0, giving, readGiving},
		{w.Removes.Value != "", removing, readRemoving},
		{w.Reserves.Value != "", reserving, readReserving},
		{w.Places.Value != "", placing, readPlacing},
		{w.Pays.Line > 0, paying, readPaying},
		{w.Dice.Line > 0, paying, readDice},
		{w.Wins.Value != "", winning, readWinning},
	} {
		if key.given {
			effects = append(effects, effect{kind: key.kind, play: key.read(l, w)})
		}
	}
	if w.Fires.Value != "" {
		l.Require(triggers[w.Fires.Value] != nil, w.Fires.Line, "there is no trigger %q", w.Fires.Value)
		effects = append(effects, effect{kind: firingOthers, fires: triggers[w.Fires.Value], ifMet: w.IfMet, free: w.Free})
	}
	l.Require(len(effects) == 1, name.Line, "%s: each effect does one thing, such as places, pays or turns-on", name.Value)
	return effects
}

func readSaying(_ *load.Loader, w schema.Effect) play {
	return func(*core.Turn, int) string { return w.Says.Value }
}

func readSwitching(l *load.Loader, w schema.Effect) play {
	on := w.TurnsOn.Value != ""
	l.Require(!on || w.TurnsOff.Value == "", w.TurnsOn.Line, "an effect has turns-on or turns-off, not both")
	s := l.While(lo.Ternary(on, w.TurnsOn, w.TurnsOff))
	return func(t *core.Turn, _ int) string {
		if t.Pos.IsOn(s) == on {
			return ""
		}
		t.Do(state.SwitchSet{Switch: s.Name, On: on})
		return lo.Ternary(on, s.SaysOn, s.SaysOff)
	}
}

func readValuing(l *load.Loader, w schema.Effect) play {
	z, value := l.Territory(w.Values), l.Number(w.At, "a value", 0)
	return func(t *core.Turn, _ int) string {
		if t.Pos.Value(z) == value {
			return ""
		}
		name := t.Pos.Scenario.Board.Name(z)
		t.Do(state.GroundSet{Zone: name, Value: value, Damage: int(t.Pos.Territories[z].Damage)})
		return fmt.Sprintf("%s is now worth %d.", name, value)
	}
}

// readRelating says nothing, since a ruling tells all its changes of relationship together.
func readRelating(l *load.Loader, w schema.Effect) play {
	g := l.Pairing(*w.Relates)
	return func(t *core.Turn, _ int) string {
		t.Do(g.Changes(t.Pos)...)
		return ""
	}
}

func readTeaching(l *load.Loader, w schema.Effect) play {
	taught, to := l.Technology(w.Teaches), l.Power(w.To)
	l.Require(l.Scenario.Profile.Technology, w.Teaches.Line, "teaches needs a scenario with technologies")
	return func(t *core.Turn, _ int) string {
		if t.Pos.Knows(to, taught) {
			return ""
		}
		t.Do(state.TechnologySet{Power: to.Seat, Technology: taught.Name})
		return fmt.Sprintf("%s got %s (%s).", to.Subject(), taught, taught.Rule)
	}
}

func readGiving(l *load.Loader, w schema.Effect) play {
	zones, to := l.Territories(w.Gives), l.Country(w.To)
	var from *state.Power
	if w.From.Value != "" {
		from = l.Country(w.From)
	}
	return func(t *core.Turn, _ int) string {
		given := lo.Filter(zones, func(z state.Zone, _ int) bool { return t.Pos.Owner(z) != to && (from == nil || t.Pos.Owner(z) == from) })
		if len(given) == 0 {
			return ""
		}
		if !w.Captured {
			for _, z := range given {
				t.Do(state.Captured{Zone: t.Pos.Scenario.Board.Name(z), Power: to.Seat, Quietly: true})
			}
			return fmt.Sprintf("%s went to %s.", prose.And(t.Pos.Scenario.Board.Names(given)), to.Name)
		}
		defer t.ActAs(to)()
		return prose.Join(" ", lo.Map(given, func(z state.Zone, _ int) string { return capture(t, z) })...)
	}
}

// capture has the turn's power take a territory as if its troops had entered it, if they could have.
func capture(t *core.Turn, z state.Zone) string {
	if is := t.Pos.Relationship(t.Power, t.Pos.Owner(z)); is != nil && is.Relation != state.War && !is.TakeOver {
		return ""
	}
	joined := lo.Map(t.Registry.Hooks.Entered, func(enter func(*core.Turn, state.Zone) string, _ int) string { return enter(t, z) })
	ruling, facts := combat.Capture(t, z)
	t.Do(facts...)
	return prose.Join(" ", append([]string{ruling.Text}, joined...)...)
}

// readRemoving reads units of which "all" takes any number, from the zones named or else from every zone.
func readRemoving(l *load.Loader, w schema.Effect) play {
	lots, err := phrase.ReadLots(l.Scenario, syntax.Split(w.Removes.Value))
	l.Require(err == nil, w.Removes.Line, "%v", err)
	zones, owner := l.Zones(w.In), l.Country(schema.Text{Value: w.From.Value, Line: w.Removes.Line})
	if zones == nil {
		zones = slices.Collect(l.Scenario.Board.Zones)
	}
	return func(t *core.Turn, times int) string {
		var said []string
		for _, z := range zones {
			var gone []state.Unit
			for _, lot := range lots {
				like := t.Pos.Units(z, func(u state.Unit) bool { return u.Owner == owner && (lot.Type == nil || u.Type == lot.Type) })
				gone = append(gone, like[:lo.Ternary(lot.Count == state.All, len(like), min(len(like), times*lot.Count))]...)
			}
			if gone = lo.Uniq(gone); len(gone) > 0 {
				// A map upgrades a facility by taking it away and placing another, which is no loss.
				t.Do(t.Pos.Remove(z, gone, lo.EveryBy(gone, func(u state.Unit) bool { return u.Type.IsFacility() }))...)
				said = append(said, state.NameUnits(gone)+" in "+t.Pos.Scenario.Board.Name(z))
			}
		}
		return lo.Ternary(said == nil, "", owner.Subject()+" lost "+strings.Join(said, "; ")+".")
	}
}

func readReserving(l *load.Loader, w schema.Effect) play {
	lots, owner := l.Lots(w.Reserves), l.Economy(w.To)
	return func(t *core.Turn, times int) string {
		for _, lot := range multiplied(lots, times) {
			t.Do(state.Reserved{Power: owner.Seat, Unit: lot.Type.Name, Count: lot.Count})
		}
		return fmt.Sprintf("%s got %s to place.", owner.Subject(), state.NameLots(multiplied(lots, times)))
	}
}

func readPlacing(l *load.Loader, w schema.Effect) play {
	lots, zones, owner := l.Lots(w.Places), l.Zones(w.In), l.Country(w.To)
	l.Require(len(zones) > 0, w.Places.Line, "places needs a list of zones under in")
	for _, z := range zones {
		for _, lot := range lots {
			fits := lot.Type.Domain == battle.Air || (lot.Type.Domain == battle.Sea) == l.Scenario.Board.IsSea(z)
			l.Require(fits && !lot.Type.OffBoard, w.Places.Line, "%s cannot be placed in %s", lot, l.Scenario.Board.Name(z))
		}
	}
	return func(t *core.Turn, times int) string {
		// New units cannot move in this turn, but a factory works at once.
		names := t.Pos.Scenario.Board.Names(zones)
		for _, name := range names {
			for _, lot := range multiplied(lots, times) {
				t.Do(state.Raised{Power: owner.Seat, Unit: lot.Type.Name, Count: lot.Count, Zone: name, Ready: lot.Type.Move == 0})
			}
		}
		return fmt.Sprintf("%s got %s in %s%s.", owner.Subject(), state.NameLots(multiplied(lots, times)), lo.Ternary(len(names) > 1, "each of ", ""), prose.And(names))
	}
}

func multiplied(lots []state.Lot, times int) []state.Lot {
	return lo.Map(lots, func(l state.Lot, _ int) state.Lot {
		return state.Lot{Type: l.Type, Count: min(times*l.Count, state.MaxNumber)}
	})
}

func readPaying(l *load.Loader, w schema.Effect) play {
	amount, to := l.Number(w.Pays, "a payment", -state.MaxNumber), l.Economy(w.To)
	return func(t *core.Turn, times int) string {
		switch sum := max(times*amount, -max(0, t.Pos.Money(to))); {
		case sum > 0:
			t.Do(state.Paid{To: to.Seat, Amount: sum, For: "event"})
			return fmt.Sprintf("%s got %s.", to.Subject(), t.Pos.Scenario.Cash(sum))
		case sum < 0:
			t.Do(state.Paid{From: to.Seat, Amount: -sum, For: "event"})
			return fmt.Sprintf("%s lost %s.", to.Subject(), t.Pos.Scenario.Cash(-sum))
		}
		return ""
	}
}

// readDice leaves it to research to refuse a scenario that keeps no dice.
func readDice(l *load.Loader, w schema.Effect) play {
	dice, to := l.Number(w.Dice, "research-dice", 1), l.Power(w.To)
	return func(t *core.Turn, times int) string {
		give, _ := t.Registry.Hooks.ResearchDice.Get()
		give(t, to, times*dice)
		return fmt.Sprintf("%s got %d research %s (TE-1).", to.Subject(), times*dice, prose.Plural(times*dice, "die", "dice"))
	}
}

func readWinning(l *load.Loader, w schema.Effect) play {
	l.Require(slices.Contains(l.Scenario.Sides, w.Wins.Value), w.Wins.Line, "the sides are %s, and no others", prose.And(l.Scenario.Sides))
	return func(t *core.Turn, _ int) string {
		if t.Pos.End != nil {
			return ""
		}
		won := state.Won{Side: w.Wins.Value, Text: fmt.Sprintf("The %s won in round %d.", w.Wins.Value, t.Pos.Round)}
		t.Do(won)
		return won.Text
	}
}
