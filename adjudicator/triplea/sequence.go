package triplea

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"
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
var ignorableStepProperties = ignorable{"skipposting": anyValue, "turnsummaryplayers": anyValue}

// usualStepProperties has what each kind of step does in TripleA, and in Umpire, without being told.
var usualStepProperties = map[stepKind]ignorable{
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
	// shared lists the players whose turns count as one here, if the map says so.
	shared *setting
}

// stepOf returns the zero step, whose line is 0, if the player has no such step.
func (p *player) stepOf(s stepKind) step {
	if i := slices.IndexFunc(p.turn, func(st step) bool { return st.kind == s }); i >= 0 {
		return p.turn[i]
	}
	return step{}
}

func readSequence(c *converter) {
	declared := declare(&c.findings, "delegate", maxSteps, c.root.all("gameplay", "delegate"), func(e *element) *element { return e })
	steps := c.root.all("gameplay", "sequence", "step")
	if len(steps) > maxSteps {
		c.fail(steps[maxSteps].line, "a game may have %d steps at most", maxSteps)
		return
	}
	for place, e := range steps {
		// A delegate that no step names never runs.
		if delegate := declared.named(&c.findings, e, "delegate"); delegate != nil {
			readStep(c, e, delegate, place)
		}
	}
	c.powers = lo.Filter(c.players.list, func(p *player, _ int) bool { return p.plays() })
	if c.mistakes == nil && len(c.powers) < 2 {
		c.fail(c.root.line, "the game needs a <sequence> in which at least two players take turns")
	}
	slices.SortStableFunc(c.powers, func(a, b *player) int { return a.turnOrder() - b.turnOrder() })
}

// turnOrder is when the player's turn comes: at its combat move, if it has one.
func (p *player) turnOrder() int { return cmp.Or(p.stepOf(combatMove), p.turn[0]).position }

func readStep(c *converter, e, delegate *element, place int) {
	st := step{name: e.get("name"), class: canonical(delegate.class()), position: place, line: e.line}
	defer func() { c.steps = append(c.steps, st) }()
	var known bool
	if st.kind, known = delegates[st.class]; !known {
		c.unsupportedName(e.line, "delegate", delegate.class())
		return
	}
	properties := settings{findings: &c.findings, noun: "step property"}
	for _, property := range e.all("stepproperty") {
		properties.list = append(properties.list, newSetting(property.get("name"), property.get("value"), property.line))
	}
	if st.kind == combatMove {
		// "noncombatmove" is tested first, since it ends in "combatmove".
		name := canonical(e.get("name"))
		if properties.switchOr("nonCombatMove", strings.HasSuffix(name, "noncombatmove")) {
			st.kind = nonCombatMove
		} else if !properties.switchOr("combatMove", strings.HasSuffix(name, "combatmove")) {
			c.unsupportedAt(e.line, "a move that is neither a combat nor a non-combat move (%s)", e.get("name"))
			return
		}
	}
	st.shared = properties.get("combinedTurns")
	// What is left may be on unless it is switched off, so "false" cannot be ignored.
	for _, entry := range properties.list {
		if !entry.read && ignorableStepProperties[entry.key] == "" && !strings.EqualFold(usualStepProperties[st.kind][entry.key], entry.value) {
			properties.reject(entry)
		}
	}
	if st.kind == housekeeping {
		return
	}
	p := c.players.named(&c.findings, e, "player")
	runs := e.get("maxruncount")
	switch limited := runs != "" && !strings.HasPrefix(runs, "-"); {
	case p == nil || runs == "0":
	case st.kind == bidding && runs == "1":
		p.bid = new(c.properties.number(p.name+" bid", 0))
	case st.kind == bidding:
		c.unsupportedAt(e.line, "a bid in more rounds than the first")
	case limited:
		c.unsupportedAt(e.line, "a step that runs only in the first rounds (maxRunCount)")
	default:
		st.player = p
		p.turn = append(p.turn, st)
	}
}
