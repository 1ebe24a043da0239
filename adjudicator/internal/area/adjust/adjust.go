// Package adjust reads a gamemaster's ADJUST, and turns it into facts. It refuses a
// change that would leave an impossible position.
package adjust

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

func readManual(r *core.Registry, p *state.Position, line string) (string, []rules.Fact, error) {
	type adjustment struct {
		done  string
		facts []rules.Fact
	}
	read := func(line string) (adjustment, error) {
		done, facts, err := readAdjustment(r, p, line)
		if err != nil {
			return adjustment{}, err
		}
		return adjustment{done, facts}, nil
	}
	var a adjustment
	var err error
	switch {
	case !syntax.Split(line).Starts("money"):
		a, err = syntax.Read(line, read)
	case looseSign.MatchString(line): // without its sign, the sum would replace the treasury
		err = rules.Refuse("", "Write the money as N, +N or -N, with a plain sign and no space after it.")
	default: // a sign has no second meaning here
		a, err = read(line)
	}
	return a.done, a.facts, err
}

// looseSign matches a sign that syntax.Split would part from its number.
var looseSign = regexp.MustCompile(`([-+][^\pL\d]+|[−–—][^\pL\d]*)\d`)

func readAdjustment(r *core.Registry, p *state.Position, line string) (string, []rules.Fact, error) {
	if w := syntax.Split(line); (len(w) > 1 || w.Starts("set")) && len(w) <= phrase.MaxWords {
		switch rest := w[1:]; strings.ToLower(w[0]) {
		case "add":
			return adjustAdd(p, rest)
		case "remove":
			return adjustRemove(p, rest)
		case "move":
			return adjustMove(p, rest)
		case "clear":
			return adjustClear(p, rest)
		case "owner":
			return adjustOwner(p, rest)
		case "money":
			return adjustMoney(p, rest)
		case "set":
			return adjustSet(r, p, rest)
		}
		if verb := moduleVerb(r, w); verb != nil {
			return verb.Read(p, w[1:])
		}
	}
	return "", nil, rules.Refuse("", "After ADJUST write one of these: %s; SET and what to set.", strings.Join(verbUsages(r), "; "))
}

// moduleForms parts what modules have added. A usage that begins in capitals is a verb, and needs no SET.
func moduleForms(r *core.Registry) (verbs, settings []core.Setting) {
	return lo.FilterReject(r.Settings, func(s core.Setting, _ int) bool { return unicode.IsUpper(rune(s.Usage[0])) })
}

// moduleVerb returns the module's verb that some words begin, or nil.
func moduleVerb(r *core.Registry, w syntax.Words) *core.Setting {
	verbs, _ := moduleForms(r)
	return formOf(verbs, w)
}

// formOf returns the form that some words begin, or nil.
func formOf(forms []core.Setting, w syntax.Words) *core.Setting {
	for _, s := range forms {
		if key, _, _ := strings.Cut(s.Usage, " "); w.Starts(strings.ToLower(key)) {
			return &s
		}
	}
	return nil
}

func usagesOf(forms []core.Setting, before string) []string {
	return lo.Map(forms, func(s core.Setting, _ int) string { return before + s.Usage })
}

func verbUsages(r *core.Registry) []string {
	verbs, _ := moduleForms(r)
	return append([]string{"ADD POWER UNITS in PLACE", "REMOVE POWER UNITS from PLACE", "MOVE POWER UNITS from PLACE to PLACE", "CLEAR PLACE", "OWNER PLACE POWER", "MONEY POWER N, +N or -N"},
		usagesOf(verbs, "")...)
}

// Usages lists all that can follow ADJUST in a scenario.
func Usages(r *core.Registry) []string {
	usages := verbUsages(r)
	for _, pw := range r.Scenario.Economies[len(r.Scenario.Powers):] {
		usages = append(usages, "MONEY "+pw.Title+" N, +N or -N")
	}
	_, settings := moduleForms(r)
	return append(usages, usagesOf(settings, "SET ")...)
}

// readPowerUnits reads "POWER UNITS in PLACE".
func readPowerUnits(p *state.Position, w syntax.Words) (pw *state.Power, list []state.Lot, z state.Zone, err error) {
	if pw, w, err = phrase.CutPower(p.Scenario, w); err != nil {
		return nil, nil, state.Nowhere, err
	}
	what, where, _ := w.Around("in", "at", "to", "from")
	if list, err = phrase.ReadCounted(p.Scenario, what); err == nil {
		z, err = phrase.ReadZone(p.Scenario, where)
	}
	return pw, list, z, err
}

// unitsOf lists those of a power and its treasuries, which a gamemaster need not tell apart (TT-1).
func unitsOf(p *state.Position, pw *state.Power, z state.Zone) []state.Unit {
	return p.Units(z, func(u state.Unit) bool { return u.Owner.Leader() == pw.Leader() })
}

// raiseUnits gives facilities to the treasury whose land they stand on, and all else to the power that moves it (TT-1).
func raiseUnits(p *state.Position, pw *state.Power, z state.Zone, list []state.Lot) ([]rules.Fact, error) {
	pw = pw.Leader()
	if !slices.Contains(pw.Treasuries, p.Owner(z)) {
		return state.AddUnits(p, pw, z, list)
	}
	works, forces := lo.FilterReject(list, func(l state.Lot, _ int) bool { return l.Type.IsFacility() })
	facts, err := state.AddUnits(p, p.Owner(z), z, works)
	if err != nil {
		return nil, err
	}
	more, err := state.AddUnits(p, pw, z, forces)
	return append(facts, more...), err
}

// removeUnits takes units off the map, empty transports first.
func removeUnits(p *state.Position, pw *state.Power, z state.Zone, list []state.Lot) (gone []state.Unit, facts []rules.Fact, err error) {
	for _, l := range list {
		there := lo.Filter(unitsOf(p, pw, z), func(u state.Unit, _ int) bool { return u.Type == l.Type })
		if len(there) < l.Count {
			return nil, nil, rules.Refuse("", "%s has %s in %s, not %s.", pw.Subject(), state.NameUnits(unitsOf(p, pw, z)), p.Scenario.Board.Name(z), l)
		}
		slices.SortStableFunc(there, func(a, b state.Unit) int { return p.RoomAboard(z, b) - p.RoomAboard(z, a) })
		gone = append(gone, there[:l.Count]...)
	}
	if p.Has(z, func(u state.Unit) bool {
		return slices.Contains(state.IDs(gone), u.Aboard) && !slices.Contains(state.IDs(gone), u.ID)
	}) {
		return nil, nil, rules.Refuse("", "That would leave troops in %s without their transport. Name them too.", p.Scenario.Board.Name(z))
	}
	facts, decks := p.Remove(z, gone, false), p.FreeDecks(pw, z, state.AnyUnit)
	for _, f := range facts {
		err = errors.Join(err, p.Apply(f))
	}
	if p.Scenario.Board.IsSea(z) && p.FreeDecks(pw, z, state.AnyUnit) < min(0, decks) {
		return nil, nil, rules.Refuse("", "That would leave aircraft in %s without a deck. Name them too.", p.Scenario.Board.Name(z))
	}
	return gone, facts, err
}

// acts puts a verb after a power: "Germany gains", but "The neutrals gain".
func acts(p *state.Position, pw *state.Power, verb string) string {
	if !p.Scenario.Seated(pw) && strings.HasSuffix(pw.Name, "s") {
		return pw.Subject() + " " + verb
	}
	return pw.Subject() + " " + verb + "s"
}

func adjustAdd(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	pw, list, z, err := readPowerUnits(p, w)
	if err != nil {
		return "", nil, err
	}
	done := fmt.Sprintf("%s %s in %s.", acts(p, pw, "gain"), state.NameLots(list), p.Scenario.Board.Name(z))
	facts, err := raiseUnits(p.Clone(), pw, z, list)
	return done, facts, err
}

func adjustRemove(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	pw, list, z, err := readPowerUnits(p, w)
	if err != nil {
		return "", nil, err
	}
	_, facts, err := removeUnits(p.Clone(), pw, z, list)
	return fmt.Sprintf("%s %s in %s.", acts(p, pw, "lose"), state.NameLots(list), p.Scenario.Board.Name(z)), facts, err
}

func adjustMove(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	w, where, _ := w.Around("to")
	pw, list, from, err := readPowerUnits(p, w)
	if err != nil {
		return "", nil, err
	}
	to, err := phrase.ReadZone(p.Scenario, where)
	if err != nil {
		return "", nil, err
	}
	done := fmt.Sprintf("%s of %s go from %s to %s, free to move again.", state.NameLots(list), pw.Name, p.Scenario.Board.Name(from), p.Scenario.Board.Name(to))
	c := p.Clone()
	gone, facts, err := removeUnits(c, pw, from, list)
	if err != nil {
		return "", nil, err
	}
	there := state.IDs(c.Stacks[to])
	more, err := raiseUnits(c, pw, to, list)
	come := c.Units(to, func(u state.Unit) bool { return !slices.Contains(there, u.ID) })
	for _, old := range gone { // they keep their damage
		if i := slices.IndexFunc(come, func(u state.Unit) bool { return u.Type == old.Type }); i >= 0 && p.DamageOf(from, old) > 0 {
			more, come = append(more, c.SetDamage(to, come[i], min(p.DamageOf(from, old), c.MaxDamage(to, old.Type)))), slices.Delete(come, i, i+1)
		}
	}
	return done, append(facts, more...), err
}

func adjustClear(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	zones, err := phrase.ReadZones(p.Scenario, w)
	var facts []rules.Fact
	for i, z := range zones {
		if !slices.Contains(zones[:i], z) {
			facts = append(facts, p.Remove(z, p.Stacks[z], false)...)
		}
	}
	return "No unit is left in " + prose.And(p.Scenario.Board.Names(zones)) + ".", facts, err
}

// adjustOwner reads "PLACE POWER", with "taken" after it for a capture of this turn.
func adjustOwner(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	w, _, taken := w.Around("taken")
	for n := len(w) - 1; n > 0; n-- {
		pw, ok := p.Scenario.PowerIndex.Exact(w[n:].String())
		if !ok {
			continue
		}
		z, err := phrase.ReadTerritory(p.Scenario, w[:n].Trim("of", "to"))
		if err != nil {
			return "", nil, err
		}
		if strangers := p.Units(z, func(u state.Unit) bool { return !u.Type.IsFacility() && !p.Friends(pw, u.Owner) }); len(strangers) > 0 {
			return "", nil, rules.Refuse("", "%s cannot hold %s while %s are there. REMOVE them first, or CLEAR the place.", pw.Subject(), p.Scenario.Board.Name(z), state.NameForces(strangers))
		}
		return fmt.Sprintf("%s belongs to %s.", p.Scenario.Board.Name(z), pw.Name), combat.Transfer(p, z, pw, !taken), nil
	}
	return "", nil, phrase.Usage("ADJUST OWNER PLACE POWER")
}

func adjustMoney(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	pw, w, err := phrase.CutPower(p.Scenario, w)
	if err != nil {
		return "", nil, err
	}
	n, err := phrase.ReadNumber(w.Trim("ipc", "ipcs", "pu", "pus"), "The money", -state.MaxNumber)
	if !strings.ContainsAny(w.String(), "+-") {
		n -= p.Money(pw)
	}
	if err == nil && p.Money(pw)+n < 0 {
		err = rules.Refuse("", "%s has only %s.", pw.Subject(), p.Scenario.Cash(p.Money(pw)))
	}
	return fmt.Sprintf("%s has %s.", pw.Subject(), p.Scenario.Cash(p.Money(pw)+n)), []rules.Fact{state.Paid{To: pw.Seat, Amount: n, For: "adjustment"}}, err
}

func adjustSet(r *core.Registry, p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	_, settings := moduleForms(r)
	if s := formOf(settings, w); s != nil {
		return s.Read(p, w[1:])
	}
	return "", nil, rules.Refuse("", "After ADJUST SET write one of these: %s.", strings.Join(usagesOf(settings, ""), "; "))
}
