package load

import (
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
)

func (l *Loader) loadSwitches(f *schema.Scenario) {
	l.Under("switches")
	l.switches = map[string]*state.Switch{}
	for i, w := range f.Switches {
		l.Require(w.Name.Value != "" && l.switches[w.Name.Value] == nil, w.Name.Line, "each switch needs a name of its own")
		l.Scenario.Opening.AddSwitch(state.Switch{Name: w.Name.Value, SaysOn: w.SaysOn, SaysOff: w.SaysOff}, w.StartsOn)
		l.switches[w.Name.Value] = l.Scenario.Switches[i]
	}
}

// While looks up a switch. It returns nil, which is always on, if the name is left out.
func (l *Loader) While(name schema.Text) *state.Switch {
	s := l.switches[name.Value]
	l.Require(s != nil || name.Value == "", name.Line, "there is no switch %q", name.Value)
	return s
}
