package rail

import (
	"fmt"

	"umpire/adjudicator/internal/hex/dialect"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/sentence"
)

const byRail sentence.Manner = "by rail"

func registerDialect(h *dialect.Hooks) {
	h.Words = append(h.Words, func(l *sentence.Lexicon, _ *state.Side) { l.AddManner(byRail, "by rail", "by train", "by railway") })
	h.Readings = append(h.Readings, func(_ dialect.Dialect, c dialect.Clause) ([]string, error) {
		if !c.Has(byRail) {
			return nil, nil
		}
		if !c.Travels() && c.Action != "RAIL" || c.Goal == "" || c.Purpose != "" || !c.Within(byRail) || len(c.Via)+len(c.Escorts) > 0 {
			return nil, sentence.ErrUnclear
		}
		return []string{fmt.Sprintf("RAIL %s to %s", c.Who(), c.Goal)}, nil
	})
}
