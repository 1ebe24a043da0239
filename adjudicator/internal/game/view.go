package game

import (
	"iter"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// View is a game as one Viewer may see it. It reads the game that it was made
// from, so take it from a Clone if that game is going to change.
type View struct {
	*Public

	game   *Game
	viewer Viewer
	sight  sight
	// disclosed is the verdict that shows whoever's it is, if any.
	disclosed rules.Number
	// seen is the position as fog leaves it at seenAt, once it has been asked for.
	seen   rules.Position
	seenAt *History
}

// View is the one place that decides what a viewer may see. Reports, receipts,
// the checking of orders, the stand-in, web pages and published results all get
// the position, its facts and the rulings from here.
//
// The position, its facts and the outcomes of play are public, unless there is fog of war
// (fog.go). Orders, the verdicts on them, standing orders and asides show only to those
// trusted with the seat, with two exceptions: without fog, the verdict behind a ruling under
// review shows once its phase has closed, and the game's end reveals all standing orders
// to those who took part.
func (g *Game) View(viewer Viewer) *View {
	v := &View{Public: &g.Public, game: g, viewer: viewer, sight: g.sightOf(viewer)}
	if reviewed, found := g.Phases.ruling(viewer.reviewing); found && !g.Phases.Sealed(reviewed) && v.sight.all {
		verdict, _ := g.VerdictBehind(reviewed)
		v.disclosed = verdict.Number
	}
	return v
}

func (v *View) showsStanding(id rules.Seat) bool {
	return v.viewer.Trusted(id) || v.viewer.takesPart && v.End != nil
}

func (v *View) shows(r Ruling) bool {
	if r.Verdict == nil {
		return v.sight.knows(r.Outcome)
	}
	return v.showsOrders(r.Verdict.Seat) || r.Number == v.disclosed
}

func (v *View) showsOrders(id rules.Seat) bool {
	return v.viewer.Trusted(id) && (v.sight.all || v.sight.seat == id)
}

// ForPublic returns the public's view of the same game.
func (v *View) ForPublic() *View { return v.game.View(PublicViewer()) }

// TrustedSeats lists the seats whose orders the viewer sees.
func (v *View) TrustedSeats() []rules.Seat {
	return v.Roster.seatsWhere(func(s *Seat) bool { return v.viewer.Trusted(s.ID) })
}

// Position returns the present position, which the caller must not change.
func (v *View) Position() rules.Position {
	if v.sight.all {
		return v.game.position
	}
	if v.seen == nil || v.seenAt != v.History {
		v.seen, v.seenAt = v.Filter(v.game.position), v.History
	}
	return v.seen
}

// PositionAt returns the position that a history leads to.
func (v *View) PositionAt(h *History) rules.Position { return v.Filter(v.game.FullPositionAt(h)) }

// Filter returns what the viewer sees of a position that the engine has in full.
func (v *View) Filter(full rules.Position) rules.Position {
	if v.sight.all {
		return full
	}
	return rules.SeenBy(full, v.sight.seat, v.Options)
}

// SeesAllPlay reports whether positions, facts and outcomes show in full, so that
// one picture can serve all such viewers.
func (v *View) SeesAllPlay() bool { return v.sight.all }

// Endings yields the position at the end of each of some closed phases, which
// follow each other on one line of play. A position is good until the next.
func (v *View) Endings(phases []*Phase) iter.Seq2[*Phase, rules.Position] {
	return func(yield func(*Phase, rules.Position) bool) {
		position := v.game.Scenario.Rules.Open()
		var reached *History
		for _, p := range phases {
			p.Ending.applyTo(position, reached)
			if reached = p.Ending; !yield(p, v.Filter(position)) {
				return
			}
		}
	}
}

// Facts returns the facts between two points of a history, oldest first.
func (v *View) Facts(from, to *History) []rules.Fact { return to.since(from, v.sight) }

// SeatContext is what a family is told about a seat. For the empty seat, or one
// whose secrets the viewer does not see, it is what the public knows.
func (v *View) SeatContext(id rules.Seat) rules.SeatContext {
	c := rules.SeatContext{Seat: id, Options: v.Options, Standing: v.Standing(id), Orders: v.Orders(id)}
	if p := v.Phases.Open(); p != nil && p.Options != nil {
		c.Options, c.Standing = p.Options, nil
		if v.showsStanding(id) {
			c.Standing = p.record.Standing[id]
		}
	}
	return c
}

// Orders returns a seat's orders on file for the open phase.
func (v *View) Orders(id rules.Seat) []rules.Order {
	if f := v.game.Filing(id); f != nil && v.viewer.Trusted(id) {
		return f.Orders
	}
	return nil
}

// Ahead returns what a seat has filed for its next phase.
func (v *View) Ahead(id rules.Seat) AheadFiled {
	if !v.viewer.Trusted(id) {
		return AheadFiled{}
	}
	return v.game.Ahead(id)
}

// Standing returns a seat's standing orders, without the defaults.
func (v *View) Standing(id rules.Seat) rules.StandingOrders {
	if s := v.Roster.Seat(id); s != nil && v.showsStanding(id) {
		return s.standing
	}
	return nil
}

// Rulings returns a phase's verdicts, adjustments and outcomes, in sequence.
func (v *View) Rulings(p *Phase) []Ruling { return v.visible(p.record.Rulings) }

// Outcomes returns the rulings of a phase's resolution.
func (v *View) Outcomes(p *Phase) []Ruling { return v.visible(p.record.Outcomes()) }

// Asides returns what a phase's resolution told those of some seats whose orders the viewer sees.
func (v *View) Asides(p *Phase, seats []rules.Seat) []rules.Aside {
	return lo.Filter(p.record.asides, func(a rules.Aside, _ int) bool { return slices.Contains(seats, a.Seat) && v.showsOrders(a.Seat) })
}

func (v *View) visible(rulings []Ruling) []Ruling {
	return lo.Filter(rulings, func(r Ruling, _ int) bool { return v.shows(r) })
}

// Effects returns what a phase's outcomes did to the seats. Those of the last round
// outlive Abridge, though their rulings do not. A game with fog is never abridged.
func (v *View) Effects(p *Phase) []Effect {
	if v.sight.all {
		return p.record.effects
	}
	return lo.Reject(p.record.effects, func(e Effect, _ int) bool { return v.Hides(e.Ruling) })
}

// Ruling reports false if there is no such ruling, or the viewer does not see it.
func (v *View) Ruling(number rules.Number) (Ruling, bool) {
	if r, found := v.Phases.ruling(number); found && v.shows(r) {
		return r, true
	}
	return Ruling{}, false
}

// VerdictBehind is Game.VerdictBehind, and reports false for a hidden verdict too.
func (v *View) VerdictBehind(r Ruling) (Ruling, bool) {
	if verdict, ok := v.game.VerdictBehind(r); ok && v.shows(verdict) {
		return verdict, true
	}
	return Ruling{}, false
}

// Withdrawn reports whether a verdict accepted an order that has since left the file.
func (v *View) Withdrawn(r Ruling) bool {
	return r.Verdict != nil && !r.Verdict.Refused && v.Phases.Get(r.Number.Phase).record.Filing(r.Verdict.Seat).Index(r.Number) < 0
}

// After is the history once an outcome had taken effect or, for a verdict, once
// its phase had.
func (v *View) After(r Ruling) *History {
	p := v.Phases.Get(r.Number.Phase)
	switch next := p.record.place(r.Number.Index) + 1; {
	case r.Outcome != nil && next < len(p.record.Rulings):
		return p.record.Rulings[next].Before
	case p.Closed:
		return p.Ending
	}
	return v.History
}

// Book returns the officials' acts. One that settles a sealed verdict is filed
// under no topic, unless the viewer sees that verdict.
func (v *View) Book() Book {
	book := make(Book, len(v.game.acts))
	for i, act := range v.game.acts {
		act.Authority = v.Roster.Authority(act.Author)
		act.Undone = slices.Contains(act.Topics, TopicPosition) && !act.holdsAt(v.History)
		if r, found := v.Phases.ruling(act.About); found && v.Phases.Sealed(r) && !v.shows(r) {
			act.Topics = nil
		}
		book[i] = v.blurred(act)
	}
	return book
}
