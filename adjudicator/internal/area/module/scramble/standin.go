package scramble

import (
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
)

// relief lists the aircraft that a stand-in must expect to meet in a zone.
func (cfg *config) relief(t *core.Turn, z state.Zone) []state.Unit {
	if !cfg.ToLand && !t.Pos.Scenario.Board.IsSea(z) {
		return nil
	}
	return planesOf(filled(cfg.fields(t, z), state.MaxNumber))
}
