package ask

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const (
	wishVerb      = "ASK"
	standingTopic = "ask"
)

// Occasion is a choice that has arisen, with what a wish to be asked can depend on.
type Occasion struct {
	Seat rules.Seat
	// Topic is a Topic.Name.
	Topic, Place string
	// Round is the battle's, or 0 before the first and in a battle that has no rounds.
	Round     int
	Defending bool
	// Routine is set if "after each round" includes it.
	Routine bool
	// Units counts the seat's own in the battle, and Worth is their price.
	Units, Worth int
	// Odds gives the seat's chance as anybody could work it out, from 0 to 1.
	Odds func() float64
	// Lost counts the seat's units of a kind that the battle has cost.
	Lost losses
}

// losses is a condition.View that knows only of losses.
type losses func(condition.Kind) int

func (l losses) Value(m condition.Measure) int { return l(m.Kind) }

// wish is when a player wants to be asked (AK-1).
type wish struct {
	// One of never and everything is set, or else eachRound, some topics or both.
	never, everything, eachRound bool
	topics                       []string
	place                        string

	// The thresholds must all hold. One of 0 is off.
	role                              role
	fromRound                         int
	leastUnits, mostUnits, leastWorth int
	oddsBelow                         int
	lost                              condition.Condition
}

type role string

const (
	attacking role = "attacking"
	defending role = "defending"
)

func (w wish) covers(o Occasion) bool {
	switch {
	case !w.everything && !slices.Contains(w.topics, o.Topic) && (!w.eachRound || !o.Routine),
		w.role != "" && (w.role == defending) != o.Defending,
		o.Round < w.fromRound, o.Units < w.leastUnits, w.mostUnits > 0 && o.Units > w.mostUnits, o.Worth < w.leastWorth,
		w.lost.Tests != nil && (o.Lost == nil || !w.lost.Holds(o.Lost)):
		return false
	}
	return w.oddsBelow == 0 || o.Odds != nil && 100*o.Odds() < float64(w.oddsBelow)
}

// text is the wish in full, as a standing order has it.
func (w wish) text(terms Terms) string { return "ask me " + w.when(terms) }

// when is what follows "ask me".
func (w wish) when(terms Terms) string {
	var scope, thresholds []string
	add := func(list *[]string, on bool, format string, args ...any) {
		if on {
			*list = append(*list, fmt.Sprintf(format, args...))
		}
	}
	add(&scope, w.never, "never")
	add(&scope, w.everything, "about everything")
	add(&scope, w.eachRound, "after each round")
	add(&scope, len(w.topics) > 0, "about %s", prose.And(w.topics))
	add(&thresholds, w.role != "", "%s", w.role)
	add(&thresholds, w.fromRound > 0, "round %d is reached", w.fromRound)
	add(&thresholds, w.leastUnits > 0, "%d or more units are at stake", w.leastUnits)
	add(&thresholds, w.mostUnits > 0, "%d or fewer units are left", w.mostUnits)
	add(&thresholds, w.leastWorth > 0, "%d %s or more are at stake", w.leastWorth, terms.Currency)
	add(&thresholds, w.oddsBelow > 0, "my odds are below %d%%", w.oddsBelow)
	add(&thresholds, w.lost.Tests != nil, "%s", w.lost.Clause())
	return prose.Join(" when ", prose.Join(" in ", prose.And(scope), w.place), prose.And(thresholds))
}

func (w wish) topic() string { return prose.Join(" in ", standingTopic, w.place) }

func (w wish) standing(terms Terms) rules.Standing {
	return rules.Standing{Topic: w.topic(), Text: w.text(terms)}
}

// order names no place, since nothing that changes there matters to it.
func (w wish) order(terms Terms) rules.Order {
	return rules.Order{Text: wishVerb + " me " + w.when(terms), Claims: []string{w.topic()}}
}
