package hex

import (
	"cmp"
	"maps"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// rulebook is the fixed part of a set of rules. The core has one, and each
// module that a scenario switches on adds its own.
type rulebook struct {
	verbs    []verb
	topics   []topic
	segments []segment
	settings []setting
	facts    []rules.Fact
	rules    []rules.Rule
	options  []rules.Option
	tables   []view.Section
	// awards are further rows for the victory table.
	awards [][]string
	// tagged gives the tag of a battle that has a modifier for some reason.
	tagged map[string]string
	hooks
}

// hooks are the points at which a module bears on the core's own rules.
type hooks struct {
	// pace changes a unit's movement points.
	pace func(*position, int) int
	// zones marks up a side's front, as the game's options have it.
	zones func(*turn, *side, front)
	// motorised reports that armour does not count as such in combat.
	motorised func(*position, *unit) bool
	// supplyReach replaces the path of HX-8, and marks the hexes in supply.
	supplyReach func(*position, *side) []bool
	// entering returns what else comes of a unit's entering a hex, and names it.
	entering func(*position, *unit, place) ([]rules.Fact, []string)
	// support adds to the strengths in a battle. Scramble comes just before the die.
	support  func(*turn, *battle)
	scramble func(*turn, *filed, battle)
	// dice each return a modifier, given the battle with the core's own.
	dice []func(*turn, battle) modifier
	// campaign replaces the stand-in's plan for the ground units.
	campaign func(*standIn)
}

func (h *hooks) add(more hooks) {
	h.pace = lists.Either(more.pace == nil, h.pace, more.pace)
	h.zones = lists.Either(more.zones == nil, h.zones, more.zones)
	h.motorised = lists.Either(more.motorised == nil, h.motorised, more.motorised)
	h.supplyReach = lists.Either(more.supplyReach == nil, h.supplyReach, more.supplyReach)
	h.entering = lists.Either(more.entering == nil, h.entering, more.entering)
	h.support = lists.Either(more.support == nil, h.support, more.support)
	h.scramble = lists.Either(more.scramble == nil, h.scramble, more.scramble)
	h.campaign = lists.Either(more.campaign == nil, h.campaign, more.campaign)
	h.dice = append(h.dice, more.dice...)
}

// add joins a module's rulebook on. A segment takes the place of one of its
// name, and a rule with an id that is taken adds its sentences to that rule.
func (b *rulebook) add(more rulebook) {
	b.hooks.add(more.hooks)
	maps.Copy(b.tagged, more.tagged)
	b.segments = lists.Only(b.segments, func(old segment) bool {
		return !slices.ContainsFunc(more.segments, func(s segment) bool { return s.name == old.name })
	})
	for _, rule := range more.rules {
		if i := slices.IndexFunc(b.rules, func(old rules.Rule) bool { return old.ID == rule.ID }); i >= 0 {
			b.rules[i].Text += " " + rule.Text
		} else {
			b.rules = append(b.rules, rule)
		}
	}
	b.verbs = append(b.verbs, more.verbs...)
	b.topics = append(b.topics, more.topics...)
	b.segments = append(b.segments, more.segments...)
	b.settings = append(b.settings, more.settings...)
	b.facts = append(b.facts, more.facts...)
	b.options = append(b.options, more.options...)
	b.tables = append(b.tables, more.tables...)
	b.awards = append(b.awards, more.awards...)
	slices.SortStableFunc(b.segments, func(x, y segment) int { return cmp.Compare(x.stage, y.stage) })
}

// segment is one step of a side's turn.
type segment struct {
	name  string
	stage stage
	play  func(*turn)
}

// stage puts the segments of the core and the modules in the sequence of HX-1.
type stage int

const (
	// These need no orders. They run as the turn before ends, so that the
	// player sees their outcome before writing any.
	weatherStage stage = iota
	supplyStage
	arrivalStage

	setUpStage
	replacementStage
	constructionStage
	navalStage
	overrunStage
	railStage
	movementStage
	airStage
	combatStage
	exploitationStage
	aftermathStage
)

// module is an optional system's part of a position, and its share in the advice.
type module interface {
	rulebook(*scenario) rulebook
	clone() module
	ledger(*position) []rules.Entry
	describe(*position) []view.Section
	// form returns its part of what the side can order, and of the form.
	form(*turn) ([]view.Section, []string)
	// status says what it lets a unit do, and which places to shade.
	status(*turn, *unit) (string, []place)
	// deliver rehearses bringing a unit within reach of attacking a hex, and says
	// how, as in "sail to Singora". It says nothing if it has no way to.
	deliver(*turn, *unit, place) string
	// standIn gives its orders and rehearses them, before any move is planned.
	standIn(*standIn)
	// alerts lists what a side must not overlook.
	alerts(*position, *side) []string
	// features says what it has in a hex.
	features(*position, place) []string
	mark(*position, *view.Map)
}

// silent is embedded by a module, for the parts that it has no share in.
type silent struct{}

func (silent) ledger(*position) []rules.Entry        { return nil }
func (silent) describe(*position) []view.Section     { return nil }
func (silent) form(*turn) ([]view.Section, []string) { return nil, nil }
func (silent) status(*turn, *unit) (string, []place) { return "", nil }
func (silent) deliver(*turn, *unit, place) string    { return "" }
func (silent) standIn(*standIn)                      {}
func (silent) alerts(*position, *side) []string      { return nil }
func (silent) features(*position, place) []string    { return nil }
func (silent) mark(*position, *view.Map)             {}

// noteOf returns what a module remembers for the length of a turn.
func noteOf[N any](t *turn, m module) *N {
	note, ok := t.notes[m].(*N)
	if !ok {
		note = new(N)
		t.notes[m] = note
	}
	return note
}

// moduleOf returns the position's module of that type, or nil if it is off.
func moduleOf[M module](p *position) M { return lists.OfType[M](p.modules) }
