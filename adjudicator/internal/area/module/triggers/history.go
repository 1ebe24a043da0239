package triggers

import (
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// history is the module's state.
type history struct {
	// used counts the firings of the triggers that have a number of uses.
	used map[string]int
	// played has the moments of this turn at which anything fired. A phase can come to a moment twice.
	played []string
}

// BeginTurn implements state.TurnScoped.
func (h *history) BeginTurn() { h.played = nil }

func (m moment) String() string {
	if m.of == nil {
		return m.at
	}
	return m.at + " of " + string(m.of.Seat)
}

// triggerFired notes that a trigger has had its say at a moment, and whether that took one of its uses.
type triggerFired struct {
	Trigger string `json:"trigger"`
	Moment  string `json:"moment"`
	Used    bool   `json:"used,omitempty"`
}

// Kind implements rules.Fact.
func (triggerFired) Kind() (string, int) { return "area.trigger-fired", 1 }

// Apply implements state.Fact.
func (g triggerFired) Apply(f *state.Applier) {
	h := state.Of[history](f.Pos)
	if !slices.Contains(h.played, g.Moment) {
		h.played = append(slices.Clip(h.played), g.Moment)
	}
	if g.Used {
		h.used = lo.Assign(h.used, map[string]int{g.Trigger: h.used[g.Trigger] + 1})
	}
}

func ledger(p *state.Position) (entries []rules.Entry) {
	h := state.Of[history](p)
	for _, name := range slices.Sorted(maps.Keys(h.used)) {
		entries = append(entries, rules.Entry{Subject: "trigger " + name, State: "fired " + prose.Count(h.used[name], "time")})
	}
	if len(h.played) > 0 {
		entries = append(entries, rules.Entry{Subject: "triggers of this turn", State: strings.Join(h.played, ", ")})
	}
	return entries
}
