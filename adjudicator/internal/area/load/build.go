package load

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/area/victory"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/yamlfile"
)

// ReadFiles decodes a scenario's own file, which may have these sections, and its map.
func ReadFiles(files []yamlfile.File, sections []yamlfile.Section) (yamlfile.Document[schema.Scenario], *atlas.Atlas, error) {
	doc := yamlfile.NewDocument[schema.Scenario](sections)
	doc.Core().Profile = battle.Edition1942()
	if len(files) < 2 {
		return doc, nil, cmp.Or(doc.Decode(files[0]), files[0].Errorf(0, `the key "map" must name the map's file`))
	}
	// Reading YAML is most of the work, so the two files are read side by side.
	decoded := make(chan error, 1)
	go func() { decoded <- doc.Decode(files[0]) }()
	chart, err := atlas.Load(files[1])
	return doc, chart, cmp.Or(<-decoded, err)
}

// Build makes the scenario that a file describes, less its modules. The scenario
// is fit for use unless the loader has failed.
func Build(source yamlfile.File, f *schema.Scenario, chart *atlas.Atlas) *Loader {
	l := &Loader{
		Scenario: &state.Scenario{Board: state.NewBoard(chart), Profile: f.Profile, Currency: cmp.Or(f.Currency, "IPC"), DamageLasts: f.Damage != nil},
		errors:   yamlfile.Errors{File: source}, keyLines: sync.OnceValue(source.KeyLines),
	}
	// Each step rests on those before it.
	for _, step := range []func(*schema.Scenario){
		l.loadBoard, l.loadUnits, l.loadTechnologies, l.loadPowers, l.loadSwitches, l.loadPriceLists, l.loadPlunder,
		l.loadUnitTerms, l.loadCanals, l.loadRelationships, l.loadSetUp, l.loadVictory,
	} {
		if step(f); l.Failed() {
			break
		}
	}
	return l
}

func (l *Loader) loadBoard(f *schema.Scenario) {
	l.Require(f.Name.Value != "" && f.Title != "", f.Name.Line, "the scenario needs a name and a title")
	l.Under("profile")
	err := f.Profile.Check()
	l.Require(err == nil, 0, "profile: %v", err)
	l.Scenario.Profile.Technology = l.Scenario.Profile.Technology || len(f.Technologies) > 0 || slices.ContainsFunc(f.Powers, func(w schema.Power) bool { return len(w.Technologies) > 0 })
	for _, name := range f.Impassable {
		l.Scenario.Board.Sites[l.zone(name)].Impassable = true
	}
	l.Scenario.Board.Compounds = phrase.Compounds(l.Scenario)
}

func (l *Loader) loadUnits(f *schema.Scenario) {
	l.Under("units")
	l.Require(len(f.Units) > 0, 0, "the scenario has no units")
	l.Scenario.BattleTypes = lo.Map(f.Units, func(u schema.Unit, _ int) battle.Type {
		if u.Short.Value != "" {
			u.Aliases = append(u.Aliases, u.Short.Value)
		}
		return u.Type
	})
	for i := range l.Scenario.BattleTypes {
		t, short := &l.Scenario.BattleTypes[i], f.Units[i].Short
		err := t.Check()
		l.Require(err == nil, short.Line, "%v", err)
		t.Plural = t.Noun(2)
		k := &state.UnitType{Type: t, Index: i, Short: cmp.Or(short.Value, t.Name)}
		k.Blocks = t.Domain == battle.Sea && (!t.Submarine || l.Scenario.Profile.SubmarinesBlock) && (!t.IsTransport() || l.Scenario.Profile.TransportsBlock)
		l.Scenario.UnitTypes = append(l.Scenario.UnitTypes, k)
	}
	var err error
	l.Scenario.UnitNames, err = battle.NewTypeIndex(l.Scenario.BattleTypes)
	l.Require(err == nil, 0, "%v", err)
}

func (l *Loader) loadVictory(f *schema.Scenario) {
	l.Under("victory")
	l.Scenario.LastRound, l.Scenario.CitiesToWin = f.Victory.LastRound.Value, map[string]int{}
	l.Require(f.Victory.LastRound.Line == 0 || l.Scenario.LastRound >= 1 && l.Scenario.LastRound <= victory.MaxRounds, f.Victory.LastRound.Line,
		"victory: last-round must be from 1 to %d", victory.MaxRounds)
	l.Scenario.LandToWin, l.Scenario.CapitalsToWin = l.bySide(f.Victory.Land), l.bySide(f.Victory.Capitals)
	for _, side := range slices.Sorted(maps.Keys(f.Victory.Cities)) {
		n, held := f.Victory.Cities[side], len(victory.Cities(l.Scenario.Opening, side))
		if l.Require(slices.Contains(l.Scenario.Sides, side), n.Line, "victory: the sides are %s, and no others", prose.And(l.Scenario.Sides)) {
			l.Require(n.Value > held && n.Value <= victory.CityCount(l.Scenario), n.Line,
				"victory: the side %s needs a number of cities above the %d that it starts with, and %d at most", side, held, victory.CityCount(l.Scenario))
		}
		l.Scenario.CitiesToWin[side] = n.Value
	}
}

func (l *Loader) bySide(written map[string]schema.Number) map[string]int {
	goals := map[string]int{}
	for _, side := range slices.Sorted(maps.Keys(written)) {
		l.Require(slices.Contains(l.Scenario.Sides, side), written[side].Line, "victory: the sides are %s, and no others", prose.And(l.Scenario.Sides))
		goals[side] = l.Number(written[side], "victory: a goal", 1)
	}
	return goals
}

func (l *Loader) loadCanals(f *schema.Scenario) {
	l.Under("canals")
	board := l.Scenario.Board
	board.AnyCanal = f.AnyCanal
	all := lo.FlatMap(board.Sites, func(site state.Site, _ int) []*state.Canal { return site.Canals })
	for _, w := range f.Canals {
		canal, found := lo.Find(all, func(c *state.Canal) bool { return c.Name == w.Name.Value })
		if l.Require(found, w.Name.Line, "the map has no canal %q", w.Name.Value) {
			canal.OpenTo = append([]*state.UnitType{}, l.UnitTypes(w.OpenTo)...)
		}
	}
}
