package area

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// researchable lists what the power can afford to research now.
func (lab *laboratory) researchable(t *turn) []technology {
	if t.noResearch() != "" || t.money(t.power) < lab.cost {
		return nil
	}
	return lab.undiscovered(t.position, t.power)
}

func (lab *laboratory) offer(t *turn) ([]view.Block, []string) {
	open := lab.researchable(t)
	if len(open) == 0 {
		return nil, nil
	}
	return []view.Block{compose.Text("You can research %s, at %d a die (TE-1).", prose.Or(lo.Map(open, func(t technology, _ int) string { return t.String() })), lab.cost)},
		[]string{"# To research, send only the next line, without its #. The rest waits for the result.", "# RESEARCH ___ dice for ___"}
}

// standIn has a stand-in that is rich and safe research now and then.
func (lab *laboratory) standIn(s *standIn) bool {
	open := lab.researchable(s.turn)
	if len(open) == 0 || s.money(s.power) < 5*lab.cost || s.menace(s.base(s.power)) > 0 || s.whim.IntN(4) > 0 {
		return false
	}
	return s.try(research{1 + s.whim.IntN(2), open[s.whim.IntN(len(open))], lab})
}
