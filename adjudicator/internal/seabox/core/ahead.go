package core

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
)

// Upsets implements rules.Watcher. What matters is an enemy unit that arrives or is
// not as it was, a port that changes hands, and a target that has gone. The weather
// does not: it is rolled anew for each impulse, so the order was written without it.
func (g Game) Upsets(s *state.Side, o rules.Order, change rules.Change) string {
	commands, _ := g.reader(s).read(o.Bare())
	strikes := false
	switch lo.FirstOrEmpty(commands).(type) {
	case Search, Raid:
		strikes = true
	}
	entry := change.Latest()
	if u := g.Pos.Scenario.Unit(entry.Subject); u != nil {
		if u.Side == s || change.After == nil && !strikes || onlyTurned(change) {
			return ""
		}
		return fmt.Sprintf("%s is now %s.", u.Name, g.Pos.Status(u))
	}
	at, none := g.Pos.Scenario.Place(entry.Place), state.ConvoyPoints(0)
	switch {
	case at.Port && g.Pos.Owner(at) == s.Enemy && !strings.HasSuffix(change.Before.State, s.Enemy.Name):
		return fmt.Sprintf("%s is now held by %s.", at.Name, s.Enemy.Name)
	case strikes && !s.RunsConvoys() && g.Pos.Convoys[at.ID] == 0 && !strings.HasPrefix(change.Before.State, none):
		return fmt.Sprintf("No convoy is left %s.", at.Where())
	}
	return ""
}

// onlyTurned reports whether a unit is as it was, but for which face is up and when it was seen.
func onlyTurned(change rules.Change) bool {
	faceUp := func(e *rules.Entry) string {
		undated, _, _ := strings.Cut(e.State, state.SeenMark)
		return strings.Replace(undated, state.Facing(true), state.Facing(false), 1)
	}
	return change.Before != nil && change.After != nil && faceUp(change.Before) == faceUp(change.After)
}
