package naval

import (
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/hex/core"
)

// events are what conditions can ask about Force Z. Its standing order is not among them.
func events() []core.Event {
	return []core.Event{{
		Event:    condition.Event{Name: "Force Z has intercepted", Synonyms: []string{"Force Z intercepts", "Force Z intercept", "Force Z has shown up", "Force Z has appeared"}},
		Happened: func(t *core.Turn) bool { return core.Local[convoy](t).intercepted },
		TooSoon: func(t *core.Turn) string {
			if core.Local[convoy](t).exposed {
				return ""
			}
			return "No voyage before this order can meet Force Z, so there is nothing to go by. Write it below a SAIL on the East Coast, while Force Z is afloat (NM-15)."
		},
	}, {
		Event: condition.Event{
			Name: "Force Z is sunk", Synonyms: []string{"Force Z sinks", "Force Z is destroyed"}, Opposites: []string{"Force Z is afloat", "Force Z survives"},
		},
		Happened: func(t *core.Turn) bool { return navyOf(t.Pos).forceZSunk },
	}}
}
