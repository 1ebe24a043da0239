package hex

import (
	"fmt"
	"slices"
	"strconv"

	"umpire/adjudicator/internal/rules"
)

// fact is a rules.Fact of this family.
type fact interface {
	rules.Fact
	apply(*evolution)
}

// evolution is one fact being folded in. A look-up that fails notes the error
// and returns something harmless, which spares each fact the checking.
type evolution struct {
	*position
	err error
}

// Apply implements rules.Position.
func (p *position) Apply(f rules.Fact) error {
	kind, version := f.Kind()
	known, ok := f.(fact)
	if !ok || !p.catalogue.Has(kind, version) {
		return fmt.Errorf("%s is not a fact of the scenario %s", kind, p.sheet.Name)
	}
	e := evolution{position: p}
	known.apply(&e)
	if e.err != nil {
		return fmt.Errorf("%s: %w", kind, e.err)
	}
	return nil
}

func (e *evolution) unknown(what, name string) { e.err = fmt.Errorf("unknown %s %q", what, name) }

func (s *scenario) unitCalled(name string) *unit {
	if i := slices.IndexFunc(s.units, func(u *unit) bool { return u.name == name }); i >= 0 {
		return s.units[i]
	}
	return nil
}

// decode is the inverse of code. It returns nowhere for an unknown place.
func (s *scenario) decode(code string) place {
	if n, err := strconv.Atoi(code); err == nil && s.board.Has(place(n)) {
		return place(n)
	}
	if i := slices.IndexFunc(s.boxes, func(b box) bool { return b.name == code }); i >= 0 {
		return firstBox - place(i)
	}
	return nowhere
}

func (e *evolution) piece(name string) (*unit, *piece) {
	u := e.unitCalled(name)
	if u == nil {
		e.unknown("unit", name)
		return e.units[0], &piece{}
	}
	return u, &e.pieces[u.id]
}

func (e *evolution) place(code string) place {
	at := e.decode(code)
	if at == nowhere && code != "" {
		e.unknown("place", code)
	}
	return at
}

func (e *evolution) hex(code string) place {
	at := e.decode(code)
	if !onMap(at) {
		e.unknown("hex", code)
	}
	return max(at, nowhere)
}

func (e *evolution) side(seat rules.Seat) *side {
	s := e.seated(seat)
	if s == nil {
		e.unknown("seat", string(seat))
		return e.mover
	}
	return s
}

func (f turnBegan) apply(e *evolution) { e.turn, e.mover, e.paused = f.Turn, e.side(f.Seat), false }

func (f moved) apply(e *evolution) {
	_, piece := e.piece(f.Unit)
	for _, code := range f.Path {
		piece.at = e.place(code)
	}
}

func (f marchSet) apply(e *evolution) {
	_, piece := e.piece(f.Unit)
	piece.goal = e.place(f.Goal)
}

func (f captured) apply(e *evolution) {
	if at := e.decode(f.Hex); onMap(at) {
		e.holders[at] = e.side(f.Seat).id
	} else {
		e.unknown("hex", f.Hex)
	}
}

func (attacked) apply(*evolution) {}

func (f stepsLost) apply(e *evolution) {
	u, state := e.piece(f.Unit)
	if f.Steps < 1 || f.Steps > state.steps {
		e.unknown("step of", f.Unit)
		return
	}
	e.losses[u.side.id] += f.Steps
	if state.steps -= f.Steps; state.steps == 0 {
		*state = piece{}
	}
}

func (f supplyTraced) apply(e *evolution) {
	_, piece := e.piece(f.Unit)
	piece.cutOff = f.CutOff
}

func (f placed) apply(e *evolution) {
	u, state := e.piece(f.Unit)
	if f.Steps < 0 || f.Steps > len(u.values) {
		e.unknown("step of", f.Unit)
		return
	}
	if at := e.place(f.At); at != state.at {
		*state = piece{at: at}
	}
	state.steps = f.Steps
}

func (f optionChosen) apply(e *evolution) {
	if c := e.choiceCalled(f.Option); c != nil {
		e.bought[c.id] = f.Chosen
	} else {
		e.unknown("option", f.Option)
	}
}

func (f scored) apply(e *evolution) { e.awards += f.Points }

func (f lossesSet) apply(e *evolution) { e.losses[e.side(f.Seat).id] = f.Steps }
