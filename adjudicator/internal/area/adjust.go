package area

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Adjust reads the words after a gamemaster's ADJUST. It returns what is done, as
// a sentence, and the facts that do it.
func Adjust(r *registry, p *position, line string) (string, []rules.Fact, error) {
	type adjustment struct {
		done  string
		facts []rules.Fact
	}
	read := func(line string) (adjustment, error) {
		done, facts, err := adjust(r, p, line)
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

func adjust(r *registry, p *position, line string) (string, []rules.Fact, error) {
	if w := syntax.Split(line); len(w) > 1 && len(w) <= mostWords {
		switch rest := w[1:]; strings.ToLower(w[0]) {
		case "add":
			return p.adjustAdd(rest)
		case "remove":
			return p.adjustRemove(rest)
		case "move":
			return p.adjustMove(rest)
		case "clear":
			return p.adjustClear(rest)
		case "owner":
			return p.adjustOwner(rest)
		case "money":
			return p.adjustMoney(rest)
		case "set":
			return adjustSet(r, p, rest)
		}
	}
	return "", nil, rules.Refuse("", "After ADJUST write one of these: ADD POWER UNITS in PLACE; REMOVE POWER UNITS from PLACE; "+
		"MOVE POWER UNITS from PLACE to PLACE; CLEAR PLACE; OWNER PLACE POWER; MONEY POWER N, +N or -N; SET and what to set.")
}

// powerFirst reads a power's name off the front.
func (s *scenario) powerFirst(w syntax.Words) (*power, syntax.Words, error) {
	w = w.Trim()
	for n := min(3, len(w)); n > 0; n-- {
		if pw, ok := s.powerNames.Exact(w[:n].String()); ok && w[n-1] != "," && strings.Trim(w[n-1], "+-0123456789") != "" {
			return pw, w[n:], nil
		}
	}
	return nil, nil, rules.Refuse("", "Name the power first: %s.", prose.Or(lo.Map(s.powers, func(pw *power, _ int) string { return string(pw.seat) })))
}

// force reads "POWER UNITS in PLACE".
func (p *position) force(w syntax.Words) (pw *power, list []lot, z zone, err error) {
	if pw, w, err = p.powerFirst(w); err != nil {
		return nil, nil, nowhere, err
	}
	what, where, _ := w.Around("in", "at", "to", "from")
	if list, err = p.readCounted(what); err == nil {
		z, err = p.place(where)
	}
	return pw, list, z, err
}

// add puts new units on the map, troops at sea aboard transports, unless that
// makes an impossible position.
func (p *position) add(pw *power, z zone, list []lot) (facts []rules.Fact, err error) {
	if p.foreign(pw, z) {
		return nil, rules.Refuse("", "%s belongs to %s, so units of %s cannot stand there.", p.name(z), p.owner(z).name, pw.name)
	}
	// Ships come before what they carry, and the largest cargo first.
	sequence := []battle.Domain{battle.Sea, battle.Air, battle.Land}
	slices.SortStableFunc(list, func(a, b lot) int {
		return cmp.Or(slices.Index(sequence, a.kind.Domain)-slices.Index(sequence, b.kind.Domain), b.kind.TransportSize-a.kind.TransportSize)
	})
	for _, l := range list {
		k := l.kind
		fresh := raised{Power: pw.seat, Unit: k.Name, Count: l.count, Zone: p.name(z), Ready: true}
		switch {
		case k.Freighter:
			return nil, rules.Refuse("", "Freighters belong to routes, not to places. A gamemaster adds one with ADJUST SET freighter.")
		case k.Domain == battle.Sea && (!p.atSea(z) || pw == p.neutral), k.Factory && (p.owner(z) != pw || l.count > 1 || p.hasFactory(z)):
			return nil, rules.Refuse("", "%s cannot have %s in %s.", pw.Name(), l, p.name(z))
		case k.Domain == battle.Air && p.atSea(z) && (!k.LandsOnCarriers() || p.freeDecks(pw, z, anyUnit) < k.berths(l.count)):
			return nil, rules.Refuse("", "There is no deck for %s in %s.", l, p.name(z))
		case k.Domain == battle.Land && p.atSea(z):
			fresh.Count = 1
		}
		for range l.count / fresh.Count {
			if k.Domain == battle.Land && p.atSea(z) {
				ships := p.units(z, func(u unit) bool {
					return k.TransportSize > 0 && p.friends(pw, u.owner) && p.room(z, u) >= k.TransportSize
				})
				if len(ships) == 0 {
					return nil, rules.Refuse("", "No transport in %s has room for %s.", p.name(z), l)
				}
				fresh.Aboard = ships[0].id
			}
			facts, err = append(facts, fresh), p.Apply(fresh)
		}
	}
	return facts, err
}

// remove takes units off the map, empty transports first.
func (p *position) remove(pw *power, z zone, list []lot) ([]rules.Fact, error) {
	var gone []unit
	for _, l := range list {
		there := p.units(z, func(u unit) bool { return u.owner == pw && u.kind == l.kind })
		if len(there) < l.count {
			return nil, rules.Refuse("", "%s has %s in %s, not %s.", pw.Name(), spelt(p.own(pw, z)), p.name(z), l)
		}
		slices.SortStableFunc(there, func(a, b unit) int { return p.room(z, b) - p.room(z, a) })
		gone = append(gone, there[:l.count]...)
	}
	if p.has(z, func(u unit) bool { return slices.Contains(ids(gone), u.aboard) && !slices.Contains(ids(gone), u.id) }) {
		return nil, rules.Refuse("", "That would leave troops in %s without their transport. Name them too.", p.name(z))
	}
	f := destroyed{Units: ids(gone), Zone: p.name(z)}
	decks := p.freeDecks(pw, z, anyUnit)
	err := p.Apply(f)
	if p.atSea(z) && p.freeDecks(pw, z, anyUnit) < min(0, decks) {
		return nil, rules.Refuse("", "That would leave aircraft in %s without a deck. Name them too.", p.name(z))
	}
	return []rules.Fact{f}, err
}

func (p *position) adjustAdd(w syntax.Words) (string, []rules.Fact, error) {
	pw, list, z, err := p.force(w)
	if err != nil {
		return "", nil, err
	}
	done := fmt.Sprintf("%s gains %s in %s.", pw.Name(), speltLots(list), p.name(z))
	facts, err := p.clone().add(pw, z, list)
	return done, facts, err
}

func (p *position) adjustRemove(w syntax.Words) (string, []rules.Fact, error) {
	pw, list, z, err := p.force(w)
	if err != nil {
		return "", nil, err
	}
	facts, err := p.clone().remove(pw, z, list)
	return fmt.Sprintf("%s loses %s in %s.", pw.Name(), speltLots(list), p.name(z)), facts, err
}

func (p *position) adjustMove(w syntax.Words) (string, []rules.Fact, error) {
	w, where, _ := w.Around("to")
	pw, list, from, err := p.force(w)
	if err != nil {
		return "", nil, err
	}
	to, err := p.place(where)
	if err != nil {
		return "", nil, err
	}
	done := fmt.Sprintf("%s of %s go from %s to %s, free to move again.", speltLots(list), pw.name, p.name(from), p.name(to))
	c := p.clone()
	facts, err := c.remove(pw, from, list)
	if err != nil {
		return "", nil, err
	}
	more, err := c.add(pw, to, list)
	return done, append(facts, more...), err
}

func (p *position) adjustClear(w syntax.Words) (string, []rules.Fact, error) {
	zones, err := p.places(w)
	var facts []rules.Fact
	for i, z := range zones {
		if !slices.Contains(zones[:i], z) {
			facts = append(facts, destroyed{Units: ids(p.stacks[z]), Zone: p.name(z)})
		}
	}
	return "No unit is left in " + prose.And(p.names(zones)) + ".", facts, err
}

// adjustOwner reads "PLACE POWER", with "taken" after it for a capture of this turn.
func (p *position) adjustOwner(w syntax.Words) (string, []rules.Fact, error) {
	w, _, taken := w.Around("taken")
	for n := len(w) - 1; n > 0; n-- {
		pw, ok := p.powerNames.Exact(w[n:].String())
		if !ok {
			continue
		}
		z, err := p.territory(w[:n].Trim("of", "to"))
		if err != nil {
			return "", nil, err
		}
		if strangers := p.units(z, func(u unit) bool { return !u.kind.Factory && !p.friends(pw, u.owner) }); len(strangers) > 0 {
			return "", nil, rules.Refuse("", "%s cannot hold %s while %s are there. REMOVE them first, or CLEAR the place.", pw.Name(), p.name(z), forces(strangers))
		}
		return fmt.Sprintf("%s belongs to %s.", p.name(z), pw.name), p.transfer(z, pw, !taken), nil
	}
	return "", nil, usage("ADJUST OWNER PLACE POWER")
}

func (p *position) adjustMoney(w syntax.Words) (string, []rules.Fact, error) {
	pw, w, err := p.powerFirst(w)
	if err != nil {
		return "", nil, err
	}
	n, err := readNumber(w.Trim("ipc", "ipcs", "pu", "pus"), "The money", -mostOfAnything)
	if !strings.ContainsAny(w.String(), "+-") {
		n -= p.money(pw)
	}
	if err == nil && p.money(pw)+n < 0 {
		err = rules.Refuse("", "%s has only %s.", pw.Name(), p.cash(p.money(pw)))
	}
	return fmt.Sprintf("%s has %s.", pw.Name(), p.cash(p.money(pw)+n)), []rules.Fact{paid{To: pw.seat, Amount: n, For: "adjustment"}}, err
}

func adjustSet(r *registry, p *position, w syntax.Words) (string, []rules.Fact, error) {
	for _, s := range r.Settings {
		if key, _, _ := strings.Cut(s.usage, " "); w.Starts(key) {
			return s.read(p, w[1:])
		}
	}
	return "", nil, rules.Refuse("", "After ADJUST SET write one of these: %s.", strings.Join(lo.Map(r.Settings, func(s setting, _ int) string { return s.usage }), "; "))
}
