package research

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/standin"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// researchable lists what the power can afford to research now.
func (cfg *config) researchable(t *core.Turn) []*goal {
	if cfg.noResearch(t) != "" || t.Pos.Money(t.Power) < cfg.cost {
		return nil
	}
	return cfg.undiscovered(t.Pos, t.Power)
}

func (cfg *config) offer(t *core.Turn) ([]view.Block, []string) {
	open := cfg.researchable(t)
	if len(open) == 0 {
		return nil, nil
	}
	return []view.Block{compose.Text("You can research %s, at %d a die (TE-1).", prose.Or(names(open)), cfg.cost)},
		[]string{"# To research, send only the next line, without its #. The rest waits for the result.", "# RESEARCH ___ dice" + lo.Ternary(cfg.hasChoice(), " for ___", "")}
}

// standIn has a stand-in that is rich and safe research now and then.
func (cfg *config) standIn(s *standin.Planner) bool {
	open := cfg.researchable(s.Turn)
	if len(open) == 0 || s.Turn.Pos.Money(s.Turn.Power) < 5*cfg.cost || s.Threat(s.Turn.Pos.Base(s.Turn.Power)) > 0 || s.RNG.IntN(4) > 0 {
		return false
	}
	return s.Try(researchOrder{1 + s.RNG.IntN(2), open[s.RNG.IntN(len(open))], cfg})
}
