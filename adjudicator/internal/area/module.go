package area

import (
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

	// borders can each close a territory of one's own side to a unit.
	borders []border
	// accounts each add their lines to an income statement, in this sequence.
	accounts []func(*position, rules.Options, *statement)
	// heir, if set, says in place of WC-13 who gets a captured territory.
	heir func(p *position, taker *power, z zone) (heir *power, rule string)
	// apart, if set, is the rule that keeps allies off each other's ships.
	apart string
	// levy, if set, has a say in buying and placing units.
	levy levy
}

func (b *rulebook) add(more rulebook) {
	b.verbs = append(b.verbs, more.verbs...)
	b.topics = append(b.topics, more.topics...)
	b.segments = append(b.segments, more.segments...)
	b.settings = append(b.settings, more.settings...)
	b.facts = append(b.facts, more.facts...)
	b.rules = append(b.rules, more.rules...)
	b.options = append(b.options, more.options...)
	b.tables = append(b.tables, more.tables...)
	b.borders = append(b.borders, more.borders...)
	b.accounts = append(b.accounts, more.accounts...)
	b.apart += more.apart
	if more.heir != nil {
		b.heir = more.heir
	}
	if more.levy != nil {
		b.levy = more.levy
	}
	slices.SortStableFunc(b.segments, func(x, y segment) int { return int(x.stage - y.stage) })
}

// border returns what keeps a unit out of a territory, if anything does.
type border func(p *position, w *traveller, z zone, stops bool) obstacle

// ware is something on the price list that is no unit of the core's.
type ware interface {
	// buy is called once the price is paid, and returns a note.
	buy(t *turn, o *filed, count int) (string, *rules.Refusal)
	place(t *turn, o *filed, count int, z zone) (string, *rules.Refusal)
}

// levy is a rule on where men come from.
type levy interface {
	// enlist takes what a purchase costs besides money, and returns a note.
	enlist(t *turn, o *filed, l lot) (string, *rules.Refusal)
	// muster places what it can of a lot without a factory, and says how many.
	muster(t *turn, o *filed, l lot, z zone) (int, *rules.Refusal)
	// affords is how many of a kind a power can enlist.
	affords(p *position, pw *power, k *kind) int
	// room is how many of a kind can be mustered in a territory, and whether
	// that kind may be placed there at all.
	room(p *position, pw *power, k *kind, z zone) (int, bool)
}

// segment is a step of a turn that takes no orders.
type segment struct {
	name  string
	stage stage
	play  func(*turn)
}

// stage puts orders and segments in the sequence of WC-1.
type stage int

const (
	researchStage stage = iota
	warStage
	buyStage
	combatMoveStage
	raidStage
	battleStage
	aftermathStage
	nonCombatStage
	placeStage
	// The rest close a turn, whichever of its phases is the last.
	voyageStage
	landingStage
	incomeStage
	upkeepStage
)

// module is an optional system's part of a position, and its share in the advice.
type module interface {
	rulebook(*scenario) rulebook
	clone() module
	// rest forgets what lasts for one turn.
	rest()
	ledger(*position) []rules.Entry
	// describe is for a reader, who may be nil.
	describe(p *position, reader *power) []view.Section
	draw(*position, *view.Map)
	// form returns what needs the mover's attention, and its lines of the form.
	form(*turn) (alerts, lines []string)
	// standIn is called as the stand-in comes to each stage.
	standIn(*standIn, stage)
}

// moduleOf returns the position's module of that type, or nil if it is off.
func moduleOf[M module](p *position) M { return lists.OfType[M](p.modules) }
