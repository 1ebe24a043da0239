package hex

import (
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/module/air"
	"umpire/adjudicator/internal/hex/module/bonus"
	"umpire/adjudicator/internal/hex/module/exploit"
	"umpire/adjudicator/internal/hex/module/fog"
	"umpire/adjudicator/internal/hex/module/lendlease"
	"umpire/adjudicator/internal/hex/module/naval"
	"umpire/adjudicator/internal/hex/module/overrun"
	"umpire/adjudicator/internal/hex/module/rail"
	"umpire/adjudicator/internal/hex/module/replacements"
	"umpire/adjudicator/internal/hex/module/supply"
	"umpire/adjudicator/internal/hex/module/weather"
	"umpire/adjudicator/internal/hex/module/works"
	"umpire/adjudicator/internal/hex/module/zones"
)

// newModules lists every module, by the section of a scenario that switches it
// on, and wires those that know each other. The sequence decides that of the
// ledger, the reports and the stand-in's plan, so a new module goes last, but before
// fog, which takes note of all that the others have set up.
func newModules() module.List {
	seasons, bonuses, sites, railways := weather.New(), bonus.New(), works.New(), rail.New()
	lines := supply.New(seasons, railways)
	aircraft := air.New(seasons, sites, lines)
	pools := replacements.New(aircraft)
	return module.List{
		module.Section("naval", naval.New()).BeforeArmies(),
		module.Section("weather", seasons),
		module.Section("bonuses", bonuses),
		module.Section("limited-zones", zones.New()),
		module.Section("construction", sites),
		module.Section("air", aircraft).Needs("construction"),
		module.Section("replacements", pools),
		module.Section("lend-lease", lendlease.New(seasons, pools)).Needs("replacements"),
		module.Section("overruns", overrun.New(seasons, sites, bonuses)),
		module.Section("rail", railways),
		module.Section("supply", lines).Needs("rail"),
		module.Section("exploitation", exploit.New(seasons)),
		module.Section("fog", fog.New(seasons)),
	}
}
