package air

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/dialect"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/sentence"
)

const (
	airbase   sentence.Target = "airbase"
	airStrike sentence.Action = "AIR STRIKE"
)

func (r *roster) registerDialect(h *dialect.Hooks) {
	h.Words = append(h.Words, r.addWords)
	h.Readings = append(h.Readings, r.readMission)
	h.Adjustments = append(h.Adjustments, r.adjustment)
	h.Whereabouts = append(h.Whereabouts, func(p *state.Position, s *state.Side, name string) (terrain.Place, bool) {
		if a, ok := r.index[s.ID].Exact(name); ok {
			return baseOf(p, a), true
		}
		return terrain.Nowhere, false
	})
}

func (r *roster) addWords(l *sentence.Lexicon, s *state.Side) {
	for a, spelling := range r.index[s.ID].Spellings() {
		l.AddUnit(a.name, spelling)
		l.AddUnitKind(string(a.role), a.name)
		l.KeepOutOfStacks(a.name)
	}
	l.AddVerb(airStrike, "air strike")
	l.AddTarget(airbase, "airfield", "airfields", "airbase", "air base")
}

// readMission takes a clause whose units are all air units. "Attack" could be
// either ground support or a raid, so it needs the word "airfield".
func (r *roster) readMission(d dialect.Dialect, c dialect.Clause) ([]string, error) {
	if !lo.EveryBy(c.Units, func(name string) bool { return r.has(d.Side, name) }) {
		return nil, nil
	}
	action := c.Action
	if c.Travels() || action == sentence.Fly {
		action = cmp.Or(c.Purpose, sentence.Fly)
	} else if c.Purpose != "" {
		return nil, sentence.ErrUnclear
	}
	// An air strike on a hex that is being attacked could be its support.
	if c.Target == airbase && action == sentence.Attack || action == airStrike && !d.Claimed(order.TargetClaim(c.Goal)) {
		action = sentence.Bomb
	}
	// With no task, FLY is a transfer to a friendly hex, and asks for one elsewhere.
	job, known := map[sentence.Action]task{
		sentence.Support: groundSupport, sentence.Bomb: raid, sentence.Raid: raid, sentence.Transfer: transfer, sentence.Fly: "to", "SUPPLY": airlift,
	}[action]
	if !known || c.Goal == "" || !c.Within() || len(c.Via) > 0 {
		return nil, sentence.ErrUnclear
	}
	line := fmt.Sprintf("FLY %s %s %s", c.Who(), job, c.Goal)
	if len(c.Escorts) == 0 {
		return []string{line}, nil
	}
	escorts, err := d.Pick(c.Escorts)
	return []string{line + " escort " + strings.Join(escorts, ", ")}, err
}

// adjustment writes an edit of an air unit as its setting.
func (r *roster) adjustment(name string, e sentence.Edit) string {
	switch _, ours := r.find(name); {
	case !ours || len(e.Figures) > 0:
	case e.Action == sentence.Set && slices.Equal(e.States, []sentence.Manner{dialect.Due}):
		return fmt.Sprintf("SET air %s due", name)
	case len(e.States) > 0:
	case e.Action == sentence.Remove:
		return fmt.Sprintf("SET air %s destroyed", name)
	default:
		return fmt.Sprintf("SET air %s at %s", name, e.Place)
	}
	return ""
}
