package state

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
)

// Switch is a yes or no in the position. Triggers change it, and other rules can
// hold only while it is on, so that they need to know nothing of triggers.
type Switch struct {
	Index           int
	Name            string
	SaysOn, SaysOff string
}

// Says is the sentence that tells of a change.
func (s *Switch) Says(on bool) string {
	return cmp.Or(lo.Ternary(on, s.SaysOn, s.SaysOff), fmt.Sprintf("The condition %q %s.", s.Name, lo.Ternary(on, "now holds", "no longer holds")))
}

// AddSwitch gives the opening position and its scenario one more.
func (p *Position) AddSwitch(s Switch, on bool) {
	s.Index = len(p.switches)
	p.Scenario.Switches, p.switches = append(p.Scenario.Switches, &s), append(p.switches, on)
}

// IsOn is true of nil, which stands for a rule that always holds.
func (p *Position) IsOn(s *Switch) bool { return s == nil || p.switches[s.Index] }

// SwitchSet turns a switch on or off.
type SwitchSet struct {
	Switch string `json:"switch"`
	On     bool   `json:"on,omitempty"`
}

// Kind implements rules.Fact.
func (SwitchSet) Kind() (string, int) { return "area.switch-set", 1 }

// Apply implements Fact.
func (s SwitchSet) Apply(f *Applier) {
	i := slices.IndexFunc(f.Pos.Scenario.Switches, func(known *Switch) bool { return known.Name == s.Switch })
	if i < 0 {
		f.Unknown("switch", s.Switch)
		return
	}
	f.Pos.switches = lists.CopyWith(f.Pos.switches, i, s.On)
	if len(f.Pos.Scenario.Refits) > 0 {
		f.updateRanges()
	}
}
