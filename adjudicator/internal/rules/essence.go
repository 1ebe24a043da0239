package rules

// After an OVERRULE a later phase is kept if it comes out the same, as a player would
// judge that. So its facts are compared by their essence, which leaves out what only
// keeps accounts of earlier play: a treasury, a pool, the serial number of a unit.

// Distiller is a Position that knows the essence of its family's facts.
type Distiller interface {
	// Essence is given a fact of a ruling, before the position takes it in. It returns
	// a fact that is only for comparing, or nil if nothing in it counts.
	Essence(Ruling, Fact) Fact
}

// Distilled is a Fact that knows its own essence, as those of a module must.
type Distilled interface {
	// Essence is as in Distiller.
	Essence() Fact
}

// Essence returns what counts of a fact, or nil. Unless the family says otherwise, all of it does.
func Essence(p Position, ruling Ruling, fact Fact) Fact {
	if distilled, ok := fact.(Distilled); ok {
		return distilled.Essence()
	}
	if distiller, ok := As[Distiller](p); ok {
		return distiller.Essence(ruling, fact)
	}
	return fact
}
