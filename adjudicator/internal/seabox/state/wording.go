package state

import (
	"fmt"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// UnitNames lists the units' names.
func UnitNames(units []*Unit) []string {
	return lo.Map(units, func(u *Unit, _ int) string { return u.Name })
}

// PlaceNames lists the places' names. It is nil for none, as a fact's empty path
// is when it has been read back from the log.
func PlaceNames(places []*Place) []string {
	if len(places) == 0 {
		return nil
	}
	return lo.Map(places, func(at *Place, _ int) string { return at.Name })
}

// Roster names units in a sentence: "Hood, Repulse and Rodney".
func Roster(units []*Unit) string { return prose.And(UnitNames(units)) }

// RosterDid tells what some units did, or is empty if there are none.
func RosterDid(units []*Unit, did string) string {
	if len(units) == 0 {
		return ""
	}
	return Roster(units) + " " + did
}

// ConvoyPoints is "1 convoy point" or "5 convoy points".
func ConvoyPoints(n int) string { return prose.Count(n, "convoy point") }

// BoxName is "box 3", or "convoys" for [ConvoyBox].
func BoxName(box int) string {
	if box == ConvoyBox {
		return "convoys"
	}
	return "box " + strconv.Itoa(box)
}

// Facing is "face down" or "face up".
func Facing(down bool) string {
	if down {
		return "face down"
	}
	return "face up"
}

// Span is a range of numbers: "3-5", or "3" if it has only one.
func Span(from, to int) string {
	if to <= from {
		return strconv.Itoa(from)
	}
	return strconv.Itoa(from) + "-" + strconv.Itoa(to)
}

// Ruling words a ruling on a side, or on neither if s is nil.
func Ruling(rule string, s *Side, format string, args ...any) rules.Ruling {
	r := rules.Ruling{Rule: rule, Text: fmt.Sprintf(format, args...)}
	if s != nil {
		r.Seat = s.Seat
	}
	return r
}
