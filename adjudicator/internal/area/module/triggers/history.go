package triggers

import (
	"fmt"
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
	latest *event
	// undone has the numbers of the events that a gamemaster has taken back.
	undone []int
}

// event is one ruling of a trigger. Events are numbered through the game, and positions share them.
type event struct {
	triggerFired
	number, round int
	earlier       *event
}

// events lists them all, the latest first.
func (h *history) events() (all []*event) {
	for e := h.latest; e != nil; e = e.earlier {
		all = append(all, e)
	}
	return all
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
	// Moment is empty if a gamemaster fired it.
	Moment string `json:"moment"`
	Used   bool   `json:"used,omitempty"`
	// Account is there if the firing is an event.
	Account *account `json:"account,omitempty"`
}

// account words an event for a dispute. It is kept, since terms are tested on a position that no ruling shows (TR-2).
type account struct {
	Because string `json:"because"`
	// First is the number of the first event of the same firing, which takes in the triggers that it fired.
	First int `json:"first"`
	// Undo has the adjustments that take it back.
	Undo []string `json:"undo,omitempty"`
}

// Kind implements rules.Fact.
func (triggerFired) Kind() (string, int) { return "area.trigger-fired", 1 }

// WithoutWording implements rules.Worded.
func (g triggerFired) WithoutWording() rules.Fact {
	g.Account = nil
	return g
}

// Reversal implements rules.Reversible.
func (g triggerFired) Reversal() string {
	if g.Account == nil {
		return ""
	}
	return fmt.Sprint("UNDO event ", g.Account.First)
}

// Apply implements state.Fact.
func (g triggerFired) Apply(f *state.Applier) {
	h := state.Of[history](f.Pos)
	if g.Moment != "" && !slices.Contains(h.played, g.Moment) {
		h.played = append(slices.Clip(h.played), g.Moment)
	}
	if g.Used {
		h.used = lo.Assign(h.used, map[string]int{g.Trigger: h.used[g.Trigger] + 1})
	}
	if g.Account != nil {
		h.latest = &event{triggerFired: g, number: lo.FromPtr(h.latest).number + 1, round: f.Pos.Round, earlier: h.latest}
	}
}

// triggerSet is a gamemaster's: it gives how many of a trigger's uses are spent, and any event of it that is taken back.
type triggerSet struct {
	Trigger string `json:"trigger"`
	Used    int    `json:"used"`
	Undone  int    `json:"undone,omitempty"`
}

// Kind implements rules.Fact.
func (triggerSet) Kind() (string, int) { return "area.trigger-set", 1 }

// Apply implements state.Fact.
func (s triggerSet) Apply(f *state.Applier) {
	h := state.Of[history](f.Pos)
	h.used = lo.OmitByValues(lo.Assign(h.used, map[string]int{s.Trigger: s.Used}), []int{0})
	if s.Undone > 0 {
		h.undone = append(slices.Clip(h.undone), s.Undone)
	}
}

// ledger has an entry for each event, so that a dispute shows it among what the ruling changed.
func ledger(p *state.Position) (entries []rules.Entry) {
	h := state.Of[history](p)
	for _, e := range slices.Backward(h.events()) {
		if !slices.Contains(h.undone, e.number) {
			entries = append(entries, rules.Entry{
				Subject: fmt.Sprint("event ", e.number),
				State:   fmt.Sprintf("%q of round %d, fired because %s", e.Trigger, e.round, e.Account.Because),
			})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(h.used)) {
		entries = append(entries, rules.Entry{Subject: "trigger " + name, State: "fired " + prose.Count(h.used[name], "time")})
	}
	if len(h.played) > 0 {
		entries = append(entries, rules.Entry{Subject: "triggers of this turn", State: strings.Join(h.played, ", ")})
	}
	return entries
}
