package adjudicator

import (
	"umpire/adjudicator/internal/area"
	"umpire/adjudicator/internal/hex"
	"umpire/adjudicator/internal/scenario"
	"umpire/adjudicator/internal/seabox"
)

// families lists the rule families, by the name that a scenario gives as its
// "family". This is the only file that imports them.
var families = scenario.Families{
	"area":   {Load: area.Load, CheckKeys: area.CheckKeys},
	"hex":    {Load: hex.Load, CheckKeys: hex.CheckKeys, Includes: true},
	"seabox": {Load: seabox.Load, CheckKeys: seabox.CheckKeys},
}
