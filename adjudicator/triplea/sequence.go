package triplea

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/triplea/internal/gamefile"
)

// stepKind is what a step does. Those of a turn are in the sequence of WC-1.
type stepKind int

const (
	researching stepKind = iota
	purchasing
	combatMove
	fighting
	nonCombatMove
	placing
	collecting

	activating // research takes effect
	politicking
	airborne
	bidding
	// housekeeping begins the game or ends a round, which Umpire always does.
	housekeeping
)

var stepKindNames = []string{"research", "purchase", "combat move", "battle", "non-combat move", "placement", "end of turn"}

// delegates has the kind of step for each class of delegate that is played.
var delegates = map[string]stepKind{
	"initializationdelegate":  housekeeping,
	"endrounddelegate":        housekeeping,
	"useractiondelegate":      housekeeping, // each action is reported itself
	"bidpurchasedelegate":     bidding,
	"bidplacedelegate":        bidding,
	"technologydelegate":      researching,
	"techactivationdelegate":  activating,
	"politicsdelegate":        politicking,
	"specialmovedelegate":     airborne,
	"purchasedelegate":        purchasing,
	militiaDelegate:           purchasing,
	"movedelegate":            combatMove,
	"battledelegate":          fighting,
	"battledelegateordered":   fighting, // raids come first, as they always do here
	"placedelegate":           placing,
	"noaircheckplacedelegate": placing,
	"endturndelegate":         collecting,
	noIncomeDelegate:          collecting,
}

const (
	militiaDelegate  = "nopupurchasedelegate"
	noIncomeDelegate = "nopuendturndelegate"
	maxSteps         = 5000
)

// ignorableStepProperties only arrange TripleA's forum posts.
var ignorableStepProperties = gamefile.Ignorable{"skipposting": gamefile.AnyValue, "turnsummaryplayers": gamefile.AnyValue}

// usualStepProperties has what each kind of step does in TripleA, and in Umpire, without being told.
var usualStepProperties = map[stepKind]gamefile.Ignorable{
	combatMove: {
		"givebonusmovement": "true", "firerockets": "true", "resetunitstateatend": "false", "removeairthatcannotland": "false",
	},
	nonCombatMove: {
		"givebonusmovement": "false", "firerockets": "false", "resetunitstateatend": "true", "removeairthatcannotland": "true", "combatmove": "false",
	},
	purchasing: {"bid": "false"},
	placing:    {"bid": "false", "removeairthatcannotland": "true"},
	airborne:   {"airbornemove": "true"},
	bidding:    {"bid": "true"},
}

// step is one entry of the game's sequence.
type step struct {
	kind        stepKind
	name, class string
	// player is nil unless the step is part of a turn.
	player         *player
	position, line int
	// runs is the number of rounds for which it comes, or 0 for all.
	runs int
	// pass counts the turns that each power has had earlier in the same round of TripleA's.
	pass int
	// shared lists the players whose turns count as one here, if the map says so.
	shared *gamefile.Setting
}

// stepOf returns the zero step, whose line is 0, if the player has no such step.
func (p *player) stepOf(s stepKind) step {
	if i := slices.IndexFunc(p.turn, func(st step) bool { return st.kind == s }); i >= 0 {
		return p.turn[i]
	}
	return step{}
}

func readSequence(c *converter) {
	declared := gamefile.Declare(&c.Findings, "delegate", maxSteps, c.root.All("gameplay", "delegate"), func(e *gamefile.Element) *gamefile.Element { return e })
	steps := c.root.All("gameplay", "sequence", "step")
	if len(steps) > maxSteps {
		c.Fail(steps[maxSteps].Line, "a game may have %d steps at most", maxSteps)
		return
	}
	for place, e := range steps {
		// A delegate that no step names never runs.
		if delegate := declared.Named(&c.Findings, e, "delegate"); delegate != nil {
			readStep(c, e, delegate, place)
		}
	}
	c.powers = lo.Filter(c.players.List, func(p *player, _ int) bool { return p.plays() })
	if c.Mistakes == nil && len(c.powers) < 2 {
		c.Fail(c.root.Line, "the game needs a <sequence> in which at least two players take turns")
	}
	findPasses(c)
	slices.SortStableFunc(c.powers, func(a, b *player) int { return a.turnOrder() - b.turnOrder() })
}

// turnOrder is when the player's turn comes: at its combat move, if it has one.
func (p *player) turnOrder() int { return cmp.Or(p.stepOf(combatMove), p.turn[0]).position }

func readStep(c *converter, e, delegate *gamefile.Element, place int) {
	st := step{name: e.Get("name"), class: gamefile.Canonical(delegate.Class()), position: place, line: e.Line}
	defer func() { c.steps = append(c.steps, st) }()
	var known bool
	if st.kind, known = delegates[st.class]; !known {
		c.UnsupportedName(e.Line, "delegate", delegate.Class())
		return
	}
	properties := gamefile.Settings{Findings: &c.Findings, Noun: "step property"}
	for _, property := range e.All("stepproperty") {
		properties.List = append(properties.List, gamefile.NewSetting(property.Get("name"), property.Get("value"), property.Line))
	}
	if st.kind == combatMove {
		// "noncombatmove" is tested first, since it ends in "combatmove".
		name := gamefile.Canonical(e.Get("name"))
		if properties.SwitchOr("nonCombatMove", strings.HasSuffix(name, "noncombatmove")) {
			st.kind = nonCombatMove
		} else if !properties.SwitchOr("combatMove", strings.HasSuffix(name, "combatmove")) {
			c.UnsupportedAt(e.Line, "a move that is neither a combat nor a non-combat move (%s)", e.Get("name"))
			return
		}
	}
	st.shared = properties.Get("combinedTurns")
	// What is left may be on unless it is switched off, so "false" cannot be ignored.
	for _, entry := range properties.List {
		if !entry.Read && ignorableStepProperties[entry.Key] == "" && !strings.EqualFold(usualStepProperties[st.kind][entry.Key], entry.Value) {
			properties.Reject(entry)
		}
	}
	if st.kind == housekeeping {
		return
	}
	p := c.players.Named(&c.Findings, e, "player")
	runs := e.Get("maxruncount")
	switch limited := runs != "" && !strings.HasPrefix(runs, "-"); {
	case p == nil || runs == "0":
	case st.kind == bidding && runs == "1":
		p.bid = new(c.properties.Number(p.name+" bid", 0))
	case st.kind == bidding:
		c.UnsupportedAt(e.Line, "a bid in more rounds than the first")
	default:
		if limited {
			st.runs = c.Integer(e.Line, "maxRunCount", runs, 1, math.MaxInt32)
		}
		st.player = p
		p.turn = append(p.turn, st)
	}
}
