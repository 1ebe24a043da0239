package core

import (
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
)

// Essence is as in rules.Distiller. The end of a turn deals with every unit wherever it
// is, so only its rulings count, and not the units that each lists.
func Essence(ruling rules.Ruling, fact rules.Fact) rules.Fact {
	switch fact.(type) {
	case state.StocksChanged, state.Delivered, state.Sighted:
		return nil
	case state.WeatherChanged: // the die alone decides the weather, and this says only where that is new
		return nil
	}
	if ruling.Segment == segmentReturn || ruling.Segment == segmentReorganisation {
		return nil
	}
	return fact
}
