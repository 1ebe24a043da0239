// Package triplea converts a game in TripleA's format to an ordinary area
// scenario. The rules engine knows nothing of that format.
//
// Nothing in a game file is passed over in silence. Each element, step, option
// and property is played, or is listed with the reason why it cannot affect
// play, or is reported as unsupported. Whatever is unknown is unsupported.
// A mistake, such as a name that stands for nothing, is an error with its line.
//
// The files are untrusted. They are read through an fs.FS, nothing is fetched, no
// entity is expanded, and whatever can grow has a bound.
package triplea

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/chart"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/naming"
)

// converter is what has been read of a game so far. The functions that fill it
// record each mistake and carry on, so that a map's author learns of many at once.
type converter struct {
	gamefile.Findings
	// hostNotes are those that the players are not told.
	hostNotes   []string
	root        *gamefile.Element
	properties  *gamefile.Settings
	attachments []*attachment

	zones   gamefile.Index[*zone]
	canals  []chart.Canal
	players gamefile.Index[*player]
	// neutralFleet is nil unless the map has ships with no owner.
	neutralFleet *player
	// powers are the players that take turns, in their sequence.
	powers, treasuries []*player
	steps              []step
	// passes is how many turns each power has in one of TripleA's rounds.
	passes    int
	sides     []string
	types     gamefile.Index[*unitType]
	resources map[string]bool
	// token is nil unless kamikaze are for sale. It is a type only on price lists.
	token *unitType

	profile battle.Profile
	// sections has the parts of the scenario that their readers write as they go.
	sections     schema.Scenario
	supports     []*support
	technologies gamefile.Index[*technology]

	rules      gamefile.Index[*productionRule]
	frontiers  gamefile.Index[[]*productionRule]
	conditions conditions
	// politics is nil unless pairs of players have relationships of their own.
	politics *politics
	switches switches
	triggers []schema.Trigger
}

// Convert reads the game whose XML file is at gameFile in fsys. It looks for the
// map's outlines beside that file and in the two folders above. The scenario is
// called name or, if that is empty, after the game.
func Convert(fsys fs.FS, gameFile, name string) (*Game, error) {
	src, err := gamefile.ReadSource(fsys, gameFile)
	if err != nil {
		return nil, err
	}
	return convert(src, name)
}

func convert(src *gamefile.Source, name string) (*Game, error) {
	c := &converter{Findings: gamefile.Findings{File: gamefile.Printable(path.Base(src.Name))}}
	// The outlines take longer to read and simplify than the game does.
	outlines := make(chan *chart.Geometry, 1)
	go func() {
		outlines <- chart.Files{Polygons: src.Polygons, Centres: src.Centres, Properties: src.Properties}.Read()
	}()
	var err error
	if c.root, err = c.Parse(src.Game); err != nil {
		return nil, err
	}
	if err := readGame(c); err != nil {
		return nil, err
	}

	title := cmp.Or(c.root.First("info").Get("name"), strings.TrimSuffix(c.File, path.Ext(c.File)))
	g := &Game{name: cmp.Or(name, naming.Slug(title), "imported"), Source: c.File, nameGiven: name != ""}
	mapFile, chartNotes, err := (<-outlines).Draw(c.chartZones(), c.canals)
	if err != nil {
		return nil, fmt.Errorf("the map cannot be drawn: %w", err)
	}
	slices.SortStableFunc(c.Unsupported, func(a, b Feature) int { return a.Lines[0] - b.Lines[0] })
	g.mapFile, g.Notes, g.Unsupported = mapFile, slices.Concat(c.Notes, lo.Uniq(c.hostNotes), chartNotes), c.Unsupported
	g.scenarioFile = writeScenario(c, g, title)
	return g, nil
}

// readGame stops after the first group of readers that finds a mistake, since each
// group relies on those before it and would only repeat their mistakes.
func readGame(c *converter) error {
	c.CheckGrammar(c.root)
	for _, group := range [][]func(*converter){
		{readProperties, readZones, readPlayers, readUnitTypes, readResources},
		{readConnections, readSequence, readAttachments},
		{keepBoxes, addNeutralFleet, readTreasuries, readSides},
		{readTurns, readAbilities, readTerritories, readCanals, readFacilities, readSites, readSupports, readProduction},
		{readRelationships, readSetUp, readCapitals, readProfile, declareTechnologies, readResearch, readTechnologies},
		{readRedirections, readBlockades, readSeaLanes, readScrambling, readInterception, readKamikaze, readAmbushes, readLastingDamage, readTerrain, readStacking, readBattleRounds},
		{indexConditions, readRules, readPacific, readActions, readHandovers, readTriggers},
		{readVictory, listSupports, noteRepairs, closeNeutralSkies, notePlayersRules, checkLackingRules, rejectUnreadSettings},
	} {
		for _, read := range group {
			read(c)
		}
		if len(c.Mistakes) > 0 {
			return errors.Join(c.Mistakes...)
		}
	}
	return nil
}
