package ask

import (
	"fmt"
	"maps"
	"slices"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
)

// tagAsked is the tag of the ruling that puts a question.
const tagAsked = "question"

// Asker puts the questions of one resolution. A nil Asker wants none.
type Asker struct {
	scenario   *scenario
	resolution *rules.Resolution
	// phases has the interrupted phase, and then one for each question that it has had.
	// Play has reached that with the index phase.
	phases    []rules.Played
	questions []*asked
	phase     int
	dice      dice.Preset
	// passed has the seats that have left a question unanswered.
	passed []rules.Seat
	// finishes is set if no new question may be put.
	finishes bool

	// waits is set once a new question is put. The family plays on, with dice that mean
	// nothing, and all that follows the question is dropped.
	waits    bool
	question asked
}

func (p *position) newAsker(phases []rules.Played, roller dice.Roller) *Asker {
	a := &Asker{scenario: p.scenario, phases: phases, questions: p.pause.questions, dice: dice.Preset{Dice: map[string]dice.Die{}, Rest: roller}}
	for _, phase := range phases {
		for _, die := range phase.Dice {
			a.dice.Dice[die.Label] = die
		}
	}
	return a
}

// play resolves the interrupted phase on a copy of the position that it began with, up to any new question.
func (a *Asker) play(start rules.Position) ([]rules.Ruling, error) {
	first := a.phases[0]
	resolution := rules.Resolution{Options: maps.Clone(first.Options), Orders: withoutWishes(first.Orders), Standing: map[rules.Seat]rules.StandingOrders{}}
	maps.Copy(resolution.Standing, first.Standing)
	family, _ := start.Clone().(Position)
	rulings, err := resolution.Play(asking{family, a}, roller{a})
	if a.waits {
		for !slices.Contains(rulings[len(rulings)-1].Tags, tagAsked) {
			rulings = rulings[:len(rulings)-1]
		}
		rulings[len(rulings)-1].Facts = []rules.Fact{a.question}
	}
	return rulings, err
}

// asking is a position that resolves with an Asker.
type asking struct {
	Position
	asker *Asker
}

func (p asking) Resolve(r *rules.Resolution) {
	p.asker.resolution = r
	p.ResolveAsking(r, p.asker)
}

// roller keeps the phase's key from all dice that come after a new question.
type roller struct{ *Asker }

func (r roller) Roll(label string, sides int) dice.Die {
	if r.waits {
		return dice.NewKey(nil, "unplayed").Roll(label, sides)
	}
	return r.dice.Roll(label, sides)
}

func (a *Asker) rolledEarlier(die dice.Die) bool { return a.dice.Dice[die.Label] == die }

// Wants reports whether a seat is to be asked. It changes nothing. If it is true, tell
// what has happened so far, and then call Put.
func (a *Asker) Wants(o Occasion) bool {
	if a == nil || a.waits || slices.Contains(a.passed, o.Seat) || !allowed(a.phases[a.phase].Options) {
		return false
	}
	if a.finishes && (a.phase == len(a.phases)-1 || a.questions[a.phase].subject != o.subject()) {
		return false
	}
	return a.wishFor(o).covers(o)
}

func (o Occasion) subject() subject {
	return subject{Seat: o.Seat, Topic: o.Topic, Place: o.Place, Round: o.Round}
}

// wishFor finds the wish that is in force (AK-1). The zero wish covers nothing.
func (a *Asker) wishFor(o Occasion) wish {
	topics := []string{wish{place: o.Place}.topic(), standingTopic}
	read := func(text string) wish {
		w, _, _ := a.scenario.grammar.readWhole(text) // it was read when it was given
		return w
	}
	for _, phase := range slices.Backward(a.phases[:a.phase+1]) {
		for _, topic := range topics {
			orders := phase.Orders[o.Seat]
			if i := slices.IndexFunc(orders, func(order rules.Order) bool { return isWish(order) && slices.Contains(order.Claims, topic) }); i >= 0 {
				return read(orders[i].Text)
			}
		}
	}
	for _, topic := range topics {
		if text, given := a.phases[a.phase].Standing[o.Seat].On(topic); given {
			return read(text)
		}
	}
	return wish{}
}

// Put asks a question that the seat Wants. Unless an answer is given, the family decides
// as if it had not asked. Standing orders and options may have changed when it returns.
//
// Each question is met again whenever its phase is resumed. So what is slow to work out,
// which is the Situation, the Advised choice and the outlooks, is left to explain.
func (a *Asker) Put(o Occasion, q Question, explain func(*Question)) (answer Answer, given bool) {
	question, title := asked{o.subject(), q}, a.scenario.info.SeatTitle(o.Seat)
	a.resolution.Rule(rules.Ruling{
		Rule: ruleQuestion, Seat: o.Seat, Tags: []string{tagAsked}, Text: fmt.Sprintf("%s. %s was asked %s.", question.where(), title, q.Text),
	})
	if a.phase == len(a.phases)-1 {
		explain(&question.Question)
		a.waits, a.question = true, question
		return Answer{}, false
	}
	sameQuestion := a.questions[a.phase].subject == question.subject
	phase := a.nextPhase()
	if i := slices.IndexFunc(phase.Orders[o.Seat], isAnswer); i >= 0 && sameQuestion {
		order := phase.Orders[o.Seat][i]
		if answer, err := question.read(order.Text); err == nil {
			a.resolution.Rule(rules.Ruling{Rule: ruleQuestion, Seat: o.Seat, Order: order.Number, Text: fmt.Sprintf("%s chose to %s.", title, answer.line)})
			return answer, true
		}
	}
	a.passed = append(a.passed, o.Seat)
	a.resolution.Rule(rules.Ruling{Rule: ruleQuestion, Seat: o.Seat, Text: title + " left the choice to its orders."})
	return Answer{}, false
}

// nextPhase changes the resolution's maps in place, since the family holds on to them.
func (a *Asker) nextPhase() rules.Played {
	a.phase++
	phase := a.phases[a.phase]
	maps.Copy(a.resolution.Options, phase.Options)
	clear(a.resolution.Standing)
	maps.Copy(a.resolution.Standing, phase.Standing)
	return phase
}
