package area

import (
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// Research in the order form, and the stand-in's.

// researchable lists what the power can afford to research now.
func (t *turn) researchable() []technology {
	if t.lab == nil || t.noResearch() != "" || t.money(t.power) < t.lab.cost {
		return nil
	}
	return t.undiscovered(t.power)
}

func (t *turn) researchForm() ([]view.Block, []string) {
	open := t.researchable()
	if open == nil {
		return nil, nil
	}
	return []view.Block{paragraph("You can research %s, at %d a die (TE-1).", prose.Or(lists.Each(open, technology.String)), t.lab.cost)},
		[]string{"# To research, send only the next line, without its #. The rest waits for the result.", "# RESEARCH ___ dice for ___"}
}

// dabble has a stand-in that is rich and safe research now and then.
func (s *standIn) dabble() bool {
	open := s.researchable()
	if open == nil || s.money(s.power) < 5*s.lab.cost || s.menace(s.base(s.power)) > 0 || s.whim.IntN(4) > 0 {
		return false
	}
	return s.try(research{1 + s.whim.IntN(2), open[s.whim.IntN(len(open))]})
}
