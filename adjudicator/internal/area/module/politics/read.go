package politics

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// addVerbs replaces the DECLARE of WC-14, and adds POLITICS.
func (cfg *config) addVerbs(r *core.Registry) {
	s := r.Scenario
	enemy := lo.FindOrElse(s.Powers, nil, func(pw *state.Power) bool { return pw.Side != s.Powers[0].Side })
	*r.FindVerb("DECLARE") = core.Verb{
		Verb: core.NewVerb("DECLARE", "Starts a war with one country or several. The receipt lists all that this changes.", []string{"DOW"}, "DECLARE WAR on "+enemy.Title),
		Read: cfg.readDeclaration,
	}
	all := lo.FlatMap(s.Powers, func(pw *state.Power, _ int) []*action { return cfg.actions[pw] })
	if len(all) > 0 {
		example := lo.FindOrElse(all, all[0], func(a *action) bool { return len(a.enemies(s.Opening)) == 0 })
		r.AddVerbs(core.Verb{Verb: core.NewVerb("POLITICS", "Takes a political action by its name.", nil, example.Order(s).Text), Read: cfg.readAction})
	}
}

func (cfg *config) readDeclaration(s *state.Scenario, pw *state.Power, w syntax.Words) ([]core.Command, error) {
	if w = w.Trim("war", "on", "against"); len(w) == 0 {
		return nil, phrase.Usage("DECLARE WAR on a country")
	}
	d := declaration{cfg: cfg}
	for rest := w; len(rest) > 0; {
		name := rest
		if _, whole := s.PowerIndex.Exact(rest.String()); whole {
			rest = nil
		} else {
			name, rest, _ = rest.Cut(syntax.Comma, "and")
		}
		if rest = rest.Trim("and", "on"); len(name) == 0 {
			continue
		}
		target, err := cfg.readTarget(s, pw, name)
		if err != nil {
			return nil, err
		}
		d.targets = lists.AppendUnique(d.targets, target)
	}
	return []core.Command{d}, nil
}

// readTarget takes no side and no territory for a country, since a war with the wrong one cannot be undone.
func (cfg *config) readTarget(s *state.Scenario, pw *state.Power, name syntax.Words) (*state.Power, error) {
	typed := name.Trim("the", "all").String()
	target, exact := s.PowerIndex.Exact(typed)
	if z, isPlace := s.Board.Atlas.Exact(typed); isPlace && !exact && !s.Board.IsSea(z) {
		owner := s.Opening.Owner(z)
		return nil, rules.Refuse("PO-2", `War is declared on a country. %s began the game as land of %s: "DECLARE WAR on %s".`, s.Board.Name(z), owner.Name, owner.Title)
	}
	if !exact && !syntax.Is(typed, s.Sides...) {
		var err error
		if target, err = s.PowerIndex.Find(name.String()); err != nil {
			return nil, err
		}
	}
	if target != nil && target != s.Neutral && target != pw {
		return target, nil
	}
	open := lists.UniqMap(lo.FlatMap(cfg.actions[pw], func(a *action, _ int) []*state.Power { return a.enemies(s.Opening) }), func(other *state.Power, _ int) string { return other.Title })
	return nil, rules.Refuse("PO-2", "Name each country%s.", lo.Ternary(len(open) > 0, ", from among "+prose.And(open), ""))
}

func (cfg *config) readAction(_ *state.Scenario, pw *state.Power, w syntax.Words) ([]core.Command, error) {
	names := syntax.NewNames[*action]("political action")
	for _, a := range cfg.actions[pw] {
		names.Add(a, a.name)
	}
	a, err := names.Find(w.String())
	return []core.Command{a}, err
}

func setRelationship(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	s := p.Scenario
	a, w, err := phrase.CutPower(s, w)
	if err != nil {
		return "", nil, err
	}
	b, w, err := phrase.CutPower(s, w.Trim("and", "with"))
	if err != nil {
		return "", nil, err
	}
	if p.Relationship(a.Leader(), b.Leader()) == nil {
		return "", nil, rules.Refuse("PO-1", "Name two countries.")
	}
	names := syntax.NewNames[*state.Relationship]("relationship")
	for _, is := range s.Relationships {
		names.Add(is, is.Name)
	}
	is, err := names.Find(w.Trim("to").String())
	if err != nil {
		return "", nil, err
	}
	// A power and its treasuries are one country (TT-1).
	facts := lo.CrossJoinBy2(a.Leader().Economies(), b.Leader().Economies(), func(a, b *state.Power) rules.Fact {
		return state.RelationSet{Power: a.Seat, With: b.Seat, Are: is.Name}
	})
	return s.TellRelations(facts), facts, nil
}
