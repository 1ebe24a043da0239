package hex

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Adjust implements rules.Position.
func (p *position) Adjust(line string) (string, []rules.Fact, error) {
	words := phrase.Split(line)
	if len(words) == 0 || len(words) > phrase.Longest {
		words = phrase.Words{""}
	}
	adjust := (*position).adjustUnknown
	switch verb := words[0]; {
	case phrase.Among(verb, "add", "place"):
		adjust = (*position).adjustAdd
	case phrase.Among(verb, "remove", "eliminate"):
		adjust = (*position).adjustRemove
	case phrase.Among(verb, "move"):
		adjust = (*position).adjustMove
	case phrase.Among(verb, "owner"):
		adjust = (*position).adjustOwner
	case phrase.Among(verb, "set"):
		adjust = (*position).adjustSet
	case phrase.Among(verb, "money"):
		return "", nil, rules.Refuse("", "This game has no money. It has victory points, which ADJUST SET points N changes.")
	}
	done, facts, err := adjust(p, words[1:])
	if err != nil {
		return "", nil, rules.AsRefusal(err)
	}
	return done, facts, nil
}

func (p *position) adjustUnknown(phrase.Words) (string, []rules.Fact, error) {
	return "", nil, rules.Refuse("", "After ADJUST write ADD unit at place, REMOVE unit, MOVE unit to place, OWNER place side, or SET and what to set.")
}

func (p *position) adjustAdd(ph phrase.Words) (string, []rules.Fact, error) { return p.put(ph, true) }
func (p *position) adjustMove(ph phrase.Words) (string, []rules.Fact, error) {
	return p.put(ph, false)
}

// put sets units down in a place, either from out of play or from another place.
func (p *position) put(ph phrase.Words, fresh bool) (string, []rules.Fact, error) {
	who, where, _ := ph.Cut(toWords...)
	units, err := phrase.List(who, p.names.Find)
	if err != nil {
		return "", nil, err
	}
	at, err := p.destination(where)
	if err != nil {
		return "", nil, err
	}
	draft := p.clone().begin(p.mover, nil, nil, nil)
	var facts []rules.Fact
	for _, u := range units {
		if refusal := draft.mayPut(u, at, fresh); refusal != nil {
			return "", nil, refusal
		}
		more := []rules.Fact{placed{Unit: u.name, At: p.code(at), Steps: lists.Either(fresh, len(u.values), p.pieces[u.id].steps)}}
		if draft.holder(at) == u.side.enemy {
			more = append(more, captured{Hex: p.code(at), Seat: u.side.seat})
		}
		if p.book.entering != nil {
			lost, _ := p.book.entering(draft.position, u, at)
			more = append(more, lost...)
		}
		draft.rule(nil, rules.Ruling{}, more...)
		facts = append(facts, more...)
	}
	done := fmt.Sprintf("%s %s now at %s", prose.And(unitNames(units)), lists.Either(len(units) == 1, "is", "are"), p.label(at))
	if holder := draft.holder(at); holder != p.holder(at) {
		done += ", which passes to " + holder.name
	}
	return done + ".", facts, nil
}

func (p *position) mayPut(u *unit, at place, fresh bool) *rules.Refusal {
	switch from := p.at(u); {
	case fresh && from != nowhere:
		return rules.Refuse("", "%s is already in play, at %s. Use ADJUST MOVE.", u.name, p.label(from))
	case !fresh && from == nowhere:
		return rules.Refuse("", "%s. Use ADJUST ADD.", p.absence(u))
	case !onMap(at) && p.holder(at) != u.side:
		return rules.Refuse("", "%s is only for the units of %s.", p.name(at), u.side.enemy.name)
	case p.occupies(u.side.enemy, at):
		return rules.Refuse("HX-2", "%s is occupied by %s, and the two sides cannot share a hex. Move or remove them first.",
			p.label(at), prose.And(unitNames(p.stack(u.side.enemy, at))))
	case !p.fits(u, at):
		return rules.Refuse("HX-5", "%s would overstack %s, where %s take %d of the %d stacking points.",
			u.name, p.label(at), prose.And(unitNames(p.stack(u.side, at))), bulk(p.stack(u.side, at)), p.stacking)
	}
	return nil
}

func (p *position) adjustRemove(ph phrase.Words) (string, []rules.Fact, error) {
	units, err := phrase.List(ph, p.names.Find)
	if err != nil {
		return "", nil, err
	}
	if i := slices.IndexFunc(units, func(u *unit) bool { return p.pieces[u.id].steps == 0 }); i >= 0 {
		return "", nil, rules.Refuse("", "%s already.", p.absence(units[i]))
	}
	done := fmt.Sprintf("%s %s out of the game, with no change to the victory points.", prose.And(unitNames(units)), lists.Either(len(units) == 1, "is", "are"))
	return done, lists.Each(units, func(u *unit) rules.Fact { return placed{Unit: u.name} }), nil
}

func (p *position) adjustOwner(ph phrase.Words) (string, []rules.Fact, error) {
	if len(ph) < 2 {
		return "", nil, rules.Refuse("", "Write the town and then the side, as in OWNER %s %s.", p.name(p.victory.goal), p.sides[0].seat)
	}
	s, err := p.findSide(lists.Last(ph))
	if err != nil {
		return "", nil, err
	}
	at, err := p.findHex(ph[:len(ph)-1].Trim("to", "is").String())
	switch {
	case err != nil:
		return "", nil, err
	case p.holder(at) == nil:
		return "", nil, rules.Refuse("", "There is no town in %s, and only towns have an owner.", p.label(at))
	case p.occupies(s.enemy, at):
		return "", nil, rules.Refuse("", "%s is occupied by %s. Move or remove them first.", p.label(at), prose.And(unitNames(p.stack(s.enemy, at))))
	}
	return fmt.Sprintf("%s is now held by %s.", p.name(at), s.name), []rules.Fact{captured{Hex: p.code(at), Seat: s.seat}}, nil
}
