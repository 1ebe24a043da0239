package rules

import (
	"maps"
	"slices"

	"umpire/adjudicator/view"
)

// Chooser is a Position whose turns can be built from choices, on a board.
type Chooser interface {
	// Menu is for an acting seat. The context's Orders are its draft, and are legal together.
	// Unless it WantsOdds, the menu is to be quick: it may give view.OddsToCome, or a Partial selection.
	Menu(SeatContext) Menu
}

// Menu proposes changes to a draft. It need not know which of them are legal: the
// player sees only those that Try accepts.
type Menu interface {
	// Spots lists the places where the seat has something to select.
	Spots() []view.Spot
	// Select takes the Place and Picked of a view.BoardRequest. It returns nil for an unknown place.
	Select(place string, picked map[string]int) *Selection
	Panels() []Panel
	// Try accepts a changed draft only if Check would refuse none of it. It may cut a
	// long search short, and leave out the notes that are slow. The odds are those of the
	// battle in a place, which may be empty, if the orders bring one about.
	Try(orders []Order, place string) (verdicts []Verdict, odds string)
}

// ArrowDrawer is a Menu that draws those of the draft's orders that a report's map does not.
type ArrowDrawer interface{ Arrows() []view.Arrow }

// Warning is a view.Warning before its remedy has been tried.
type Warning struct {
	Text, Panel string
	Remedy      *Offer
}

// Selection is a view.Selection before its offers have been tried.
type Selection struct {
	view.Location
	Groups []view.Group
	// Offers each have a To. Those for one place come with the most usual first.
	Offers   []Offer
	Controls []Control
	// Note is a hint at what else could be offered.
	Note string
	// Partial is set if offers were left out that are slow to try.
	Partial bool
}

// Panel is a view.Panel whose controls are worked out only when it is opened.
type Panel struct {
	ID, Title, Note string
	Controls        func() []Control
}

// Control is a view.Control before its offers have been tried.
type Control struct {
	Heading, Label, Note string
	Stepper              *Stepper
	Options              []Offer
}

// Stepper is a view.Stepper before its offers have been tried.
type Stepper struct {
	Value      int
	Less, More *Offer
}

// Offer is a view.Choice before it has been tried.
type Offer struct {
	Edit  Edit
	Label string
	// To is the place to tap, if there is one.
	To   view.Location
	Kind string
	Path []view.Point
	// Note, if set, stands in for the verdict's.
	Note   string
	Chosen bool
	// Joiners names the units that it gives an order although they are not picked.
	Joiners []string
	// Like is shared by offers that stand or fall together, so that only one of them is
	// tried: the family's own search has found each legal in all that sets them apart.
	// A unit can have hundreds of destinations, and to try each with a long draft is slow.
	Like string
}

// Edit is a change to a draft, whose orders it knows by their indexes.
type Edit struct {
	// Rewritten has the orders that take the place of others. A nil one drops the other.
	Rewritten map[int]*Order
	// Added go below all the rest.
	Added []Order
}

// Rewrite returns a copy of the edit that also puts an order in another's place.
func (e Edit) Rewrite(i int, o Order) Edit { return e.with(i, &o) }

// Drop returns a copy of the edit that also takes an order away.
func (e Edit) Drop(i int) Edit { return e.with(i, nil) }

func (e Edit) with(i int, o *Order) Edit {
	rewritten := make(map[int]*Order, len(e.Rewritten)+1)
	maps.Copy(rewritten, e.Rewritten)
	rewritten[i], e.Rewritten = o, rewritten
	return e
}

// Add returns a copy of the edit that also adds some orders.
func (e Edit) Add(orders ...Order) Edit {
	e.Added = slices.Concat(e.Added, orders)
	return e
}

// Apply returns the draft as the edit leaves it.
func (e Edit) Apply(draft []Order) []Order {
	orders := make([]Order, 0, len(draft)+len(e.Added))
	for i, old := range draft {
		if o, rewritten := e.Rewritten[i]; !rewritten {
			orders = append(orders, old)
		} else if o != nil {
			orders = append(orders, *o)
		}
	}
	return append(orders, e.Added...)
}

// Clashes reports whether two orders share a claim. Alternatives, of which only one can go ahead, do not.
func (o Order) Clashes(other Order) bool {
	if o.IsConditional() && o.Opposite == other.Condition {
		return false
	}
	return slices.ContainsFunc(o.Claims, func(claim string) bool { return slices.Contains(other.Claims, claim) })
}
