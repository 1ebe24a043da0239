package choices

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/state"
)

// sailable counts the side's convoy points at a station that the draft has not moved.
func (m *menu) sailable(at station) int {
	if !m.side.RunsConvoys() || at != convoyStation(at.Place) {
		return 0
	}
	return m.end.Sailable(at.Place)
}

// convoyMovesAt lists the draft's that begin or end at a station.
func (m *menu) convoyMovesAt(at station) []core.ConvoyMove {
	return lo.FilterMap(m.commands, func(c core.Command, _ int) (core.ConvoyMove, bool) {
		move, ok := c.(core.ConvoyMove)
		return move, ok && (convoyStation(move.From) == at || convoyStation(move.To) == at)
	})
}

func (m *menu) convoyOrder(from, to *state.Place) (index int) {
	return slices.IndexFunc(m.commands, func(c core.Command) bool {
		move, ok := c.(core.ConvoyMove)
		return ok && move.From == from && move.To == to
	})
}

func (m *menu) convoysSent(from, to *state.Place) int {
	if i := m.convoyOrder(from, to); i >= 0 {
		return m.commands[i].(core.ConvoyMove).Points
	}
	return 0
}

// withConvoys adds to an edit that so many points in all sail between two places.
func (m *menu) withConvoys(e rules.Edit, from, to *state.Place, points int) rules.Edit {
	order := core.ConvoyMove{Points: points, From: from, To: to, Box: core.HighestBox}.Order()
	switch i := m.convoyOrder(from, to); {
	case i < 0:
		return e.Add(order)
	case points == 0:
		return e.Drop(i)
	default:
		return e.Rewrite(i, order)
	}
}

func (m *menu) convoyControl(from, to *state.Place) rules.Control {
	sent := m.convoysSent(from, to)
	control := rules.Control{
		Heading: "Convoys to " + to.The(), Label: "From " + from.The(), Note: fmt.Sprintf("%d left", m.end.Sailable(from)),
		Stepper: family.Stepper(sent, func(n int) rules.Edit { return m.withConvoys(rules.Edit{}, from, to, n) }),
	}
	if to.Port {
		return control
	}
	if more := min(m.end.Pos.Shortfall(to), m.end.Sailable(from)); more > 0 {
		control.Options = []rules.Offer{{Label: fmt.Sprintf("Send %d", sent+more), Edit: m.withConvoys(rules.Edit{}, from, to, sent+more)}}
	}
	return control
}

// convoysPanel has a row for each port that could fill a gap in the chains.
func (m *menu) convoysPanel() rules.Panel {
	gaps := func(t *core.Impulse) []*state.Place {
		return lo.Filter(m.scenario.Areas, func(area *state.Place, _ int) bool { return t.Pos.Shortfall(area) > 0 })
	}
	if !m.side.RunsConvoys() || len(gaps(m.start)) == 0 {
		return rules.Panel{}
	}
	return rules.Panel{ID: "convoys", Title: "Convoys", Note: prose.Count(len(gaps(m.end)), "gap") + " left", Controls: func() (controls []rules.Control) {
		for _, area := range gaps(m.start) {
			for _, port := range m.start.ConvoySources(area) {
				control := m.convoyControl(port, area)
				control.Note += fmt.Sprintf(", and the area lacks %d", max(0, m.end.Pos.Shortfall(area)))
				controls = append(controls, control)
			}
		}
		return controls
	}}
}
