package ask

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/view"
)

// position is a family's position with any question that waits. The optional
// interfaces that it lacks are found through Unwrap.
type position struct {
	scenario *scenario
	family   rules.Position
	pause    pause
}

// pause is an interrupted phase. It is zero if there is none.
type pause struct {
	// start is the family's position before the phase. It never changes.
	start rules.Position
	// told has the family's facts since, and questions all that were put.
	told      []rules.Fact
	questions []*asked
	// waits is set until the last of those is answered.
	waits bool
}

var _ interface {
	rules.Position
	rules.Wrapper
	rules.Fogged
	rules.Mapper
	rules.FormWriter
	rules.Answerer
	rules.Player
	rules.Chooser
	sentence.Reader
} = (*position)(nil)

// Waits reports whether a position has stopped for a question.
func Waits(p rules.Position) bool {
	own, ok := p.(*position)
	return ok && own.pause.waits
}

// SameQuestion reports whether two positions have stopped for the same choice, in the same state of a battle.
func SameQuestion(a, b rules.Position) bool {
	if !Waits(a) || !Waits(b) {
		return false
	}
	one, other := a.(*position).waiting(), b.(*position).waiting()
	return rules.SameFact(*one, *other) && slices.Equal(one.Situation, other.Situation)
}

func (p *position) Unwrap() any { return p.family }

// SeenBy has no question to hide, since nobody is asked under fog.
func (p *position) SeenBy(seat rules.Seat) rules.Position {
	fogged, _ := rules.As[rules.Fogged](p.family) // or its scenario would not have the option
	return &position{scenario: p.scenario, family: fogged.SeenBy(seat)}
}

// waiting returns the question that waits, or nil.
func (p *position) waiting() *asked {
	if !p.pause.waits {
		return nil
	}
	return p.pause.questions[len(p.pause.questions)-1]
}

func (p *position) asks(seat rules.Seat) bool { return p.pause.waits && p.waiting().Seat == seat }

func (p *position) Clone() rules.Position {
	c := *p
	c.family, c.pause.told, c.pause.questions = p.family.Clone(), slices.Clip(p.pause.told), slices.Clip(p.pause.questions)
	return &c
}

func (p *position) Apply(fact rules.Fact) error {
	switch f := fact.(type) {
	case interrupted:
		p.pause = pause{start: p.family.Clone()}
	case asked:
		if p.pause.start == nil || p.scenario.info.Seat(f.Seat) == nil || f.Advised < 0 || f.Advised >= len(f.Choices) {
			return errors.New("the question belongs to no interrupted phase, or lacks a seat or a choice")
		}
		p.pause.questions, p.pause.waits = append(p.pause.questions, &f), true
	case resumed:
		if !p.pause.waits {
			return errors.New("no question waits")
		}
		if p.pause.waits = false; f.Restarts {
			p.family = p.pause.start.Clone()
		}
		if f.Finishes {
			p.pause = pause{}
		}
	default:
		if p.pause.start != nil {
			p.pause.told = append(p.pause.told, fact)
		}
		return p.family.Apply(fact)
	}
	return nil
}

func (p *position) Prompt(options rules.Options) rules.Prompt {
	question := p.waiting()
	if question == nil {
		return p.family.Prompt(options)
	}
	prompt := p.pause.start.Prompt(options)
	prompt.Name += ", question in " + question.Place
	prompt.Acting = []rules.Duty{{Seat: question.Seat, Task: fmt.Sprintf("%s: say %s.", question.where(), question.Text)}}
	prompt.Continues, prompt.End, prompt.TimeToAnswer = true, nil, time.Duration(options.Int(hoursOption))*time.Hour
	return prompt
}

func (p *position) Ledger() []rules.Entry {
	entries := p.family.Ledger()
	if q := p.waiting(); q != nil {
		entries = append(entries, rules.Entry{Subject: "question", State: fmt.Sprintf("for %s, about %s, in %s", p.scenario.info.SeatTitle(q.Seat), q.Topic, q.where())})
	}
	return entries
}

// Adjust refuses all in a pause: the rest of the phase is played from the position that it began with.
func (p *position) Adjust(line string) (string, []rules.Fact, error) {
	if q := p.waiting(); q != nil {
		return "", nil, rules.Refuse(ruleQuestion, "The position cannot be adjusted in the middle of the battle in %s. "+
			"Wait for the answer, or have it fought out with PROCESS, or ROLLBACK to before it; then ADJUST.", q.Place)
	}
	return p.family.Adjust(line)
}

func (p *position) Describe(c rules.SeatContext) []view.Section {
	sections := p.family.Describe(forFamily(c))
	q := p.waiting()
	if q == nil {
		return sections
	}
	// What the family would have a seat see to is for a turn that takes orders.
	sections = slices.DeleteFunc(sections, func(s view.Section) bool { return s.Title == view.Attention })
	if q.Seat == c.Seat {
		return sections
	}
	return slices.Insert(sections, 0, compose.Section("The battle in "+q.where(), compose.List(q.Situation...)))
}

func (p *position) Form(c rules.SeatContext) ([]view.Section, []string) {
	if q := p.waiting(); q != nil {
		return []view.Section{q.section()}, q.form()
	}
	return rules.Form(p.family, forFamily(c))
}

func (p *position) Map(c rules.SeatContext) *view.Map { return rules.Map(p.family, forFamily(c)) }

func (p *position) Answer(c rules.SeatContext, question rules.Question, words string) ([]view.Section, error) {
	if q := p.waiting(); q != nil && question == rules.AskOdds && p.placeNamed(words) == q.Place {
		return []view.Section{q.odds()}, nil
	}
	return rules.Answer(p.family, forFamily(c), question, words)
}

func (p *position) StandIn(c rules.SeatContext, rng *rand.Rand) []string {
	if q := p.waiting(); q != nil {
		return []string{q.choose(q.Advised).order().Text}
	}
	return rules.StandIn(p.family, forFamily(c), rng)
}
