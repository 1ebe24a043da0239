package ask

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/internal/syntax"
)

// Reading and judging wishes and answers, among the family's own orders.

// Parse implements rules.Position.
func (p *position) Parse(seat rules.Seat, line string) ([]rules.Order, error) {
	return p.readLine(rules.SeatContext{Seat: seat}, line, func(line string) ([]rules.Order, error) { return p.family.Parse(seat, line) })
}

// Read implements sentence.Reader.
func (p *position) Read(c rules.SeatContext, line string) ([]rules.Order, error) {
	return p.readLine(c, line, func(line string) ([]rules.Order, error) { return sentence.Read(p.family, forFamily(c), line) })
}

// lineReader reads a line as the family's orders.
type lineReader func(line string) ([]rules.Order, error)

func (p *position) readLine(c rules.SeatContext, line string, family lineReader) ([]rules.Order, error) {
	read := func(line string) ([]rules.Order, error) { return p.readOrder(c.Seat, line, family) }
	before, words, negated, found := cutWish(line)
	if !found || c.Seat == "" {
		return read(line)
	}
	g := p.scenario.grammar
	w, plain, err := g.read(words, negated)
	meant := strings.HasPrefix(line, wishVerb) || g.cues.MatchString(strings.ToLower(words))
	if before == "" {
		switch {
		case err == nil && w.role == defending:
			return nil, rules.Refuse(ruleWish, "An order lasts only for this phase. For your defence, write STANDING %s.", w.text(g.terms))
		case err == nil && (!plain || meant || p.asks(c.Seat)):
			return []rules.Order{w.order(g.terms)}, nil
		case err != nil && meant:
			return nil, err
		}
		return read(line)
	}
	// The order can go on after the wish: "ask me after each round, retreat when 2 units left".
	if err != nil || w.fromRound+w.leastUnits+w.mostUnits+w.oddsBelow+len(w.lost.Tests) > 0 {
		for _, at := range orderWords.FindAllStringIndex(words, maxPlaceWords) {
			if shorter, _, err := g.read(words[:at[0]], negated); err == nil {
				if orders, err := read(before + " " + words[at[0]:]); err == nil {
					return p.withWish(c, orders, shorter)
				}
			}
		}
	}
	orders, orderErr := read(before)
	switch remark := errors.Is(orderErr, rules.ErrNoOrder); {
	case orderErr == nil && err == nil:
		return p.withWish(c, orders, w)
	case orderErr == nil:
		return nil, err
	case err == nil && meant && (remark || p.placeNamed(before) != ""):
		return nil, rules.Refuse(ruleWish, "To be asked, end an attack with \"%s\", or begin a line with ASK.", w.text(g.terms))
	case err == nil && !remark:
		return nil, orderErr
	}
	return read(line)
}

// orderWords finds where an order may go on after a wish.
var orderWords = regexp.MustCompile(`(?i)\b(?:retreat|withdraw|advance|with|using|from)\b`)

// placeNamed returns the place that some words are, or "".
func (p *position) placeNamed(typed string) string {
	place, err := p.scenario.terms.FindPlace(syntax.Split(typed).Trim("in", "at", "for"))
	return lo.Ternary(err == nil, place, "")
}

// withWish adds a wish for the place of some orders, which is the first that the last of them names.
func (p *position) withWish(c rules.SeatContext, orders []rules.Order, w wish) ([]rules.Order, error) {
	last := orders[len(orders)-1]
	switch {
	case w.place != "":
	case isAnswer(last):
		w.place = p.waiting().Place
	case len(last.Places) == 0:
		return nil, rules.Refuse(ruleWish, "%s leads to no battle. Put \"%s\" on an attack, or on a line of its own.", last.Text, w.text(p.scenario.terms))
	default:
		w.place = last.Places[0]
	}
	// "ATTACK Poland ask me" is about the attack that has been ordered, and does not replace it.
	if _, target, _ := strings.Cut(last.Text, " "); len(orders) == 1 && target == w.place &&
		slices.ContainsFunc(c.Orders, func(old rules.Order) bool { return old.Text != last.Text && old.Clashes(last) }) {
		orders = nil
	}
	return append(orders, w.order(p.scenario.terms)), nil
}

// numberedAnswer finds a line that can only be meant as an answer.
var numberedAnswer = regexp.MustCompile(`^(?:ANSWER\b|(?i:answer)\W+\d)`)

// readOrder reads a line with no wish in it.
func (p *position) readOrder(seat rules.Seat, line string, family lineReader) ([]rules.Order, error) {
	if !p.asks(seat) {
		if numberedAnswer.MatchString(line) {
			return nil, refuseUnasked()
		}
		return family(line)
	}
	answer, err := p.waiting().read(line)
	if err == nil {
		return []rules.Order{answer.order()}, nil
	}
	orders, familyErr := family(line) // it may be for the seat's next turn
	switch remark := errors.Is(familyErr, rules.ErrNoOrder); {
	case familyErr == nil:
		return orders, nil
	case !errors.Is(err, rules.ErrNoOrder):
		return nil, err
	case remark && !p.waiting().concerns(line), !remark && p.beginsAsOrder(line):
		return nil, familyErr
	}
	return nil, p.waiting().refusal()
}

func (p *position) beginsAsOrder(line string) bool {
	first, _, _ := strings.Cut(strings.ToUpper(line), " ")
	return slices.ContainsFunc(p.scenario.info.Verbs, func(v rules.Verb) bool { return v.Called(first) })
}

// ParseStanding implements rules.Position.
func (p *position) ParseStanding(seat rules.Seat, line string) (rules.Standing, error) {
	w, isWish, err := p.scenario.grammar.readWhole(line)
	if !isWish || p.scenario.info.Seat(seat) == nil {
		return p.family.ParseStanding(seat, line)
	}
	return w.standing(p.scenario.terms), err
}

// Check implements rules.Position.
func (p *position) Check(c rules.SeatContext, orders []rules.Order) []rules.Verdict {
	return p.check(c, orders, func(orders []rules.Order) []rules.Verdict { return p.family.Check(forFamily(c), orders) })
}

// check judges the wishes and answers, and has the family judge the rest.
func (p *position) check(c rules.SeatContext, orders []rules.Order, family func([]rules.Order) []rules.Verdict) []rules.Verdict {
	var others []rules.Verdict
	if p.waiting() == nil {
		others = family(familyOrders(orders))
	}
	verdicts := make([]rules.Verdict, len(orders))
	for i, o := range orders {
		accepted := func(_ rules.Order, k int) bool { return verdicts[k].Refusal == nil }
		switch {
		case !isFamilyOrder(o) && slices.ContainsFunc(lo.Filter(orders[:i], accepted), o.Clashes):
			verdicts[i].Refusal = rules.Refuse(lo.Ternary(isWish(o), ruleWish, ruleQuestion), "Another of your lines says otherwise. Keep one of them.")
		case isWish(o):
			verdicts[i] = p.checkWish(c, o, orders)
		case isAnswer(o):
			verdicts[i] = p.checkAnswer(c.Seat, o)
		case p.waiting() != nil:
			verdicts[i].Refusal = rules.Refuse(ruleQuestion, "The turn has stopped for the question in %s, and takes no other order until that is answered. "+
				"If this is for your next turn, write AHEAD above it.", p.waiting().Place)
		default:
			verdicts[i], others = others[0], others[1:]
		}
	}
	return verdicts
}

func (p *position) checkWish(c rules.SeatContext, o rules.Order, all []rules.Order) rules.Verdict {
	w, _, err := p.scenario.grammar.readWhole(o.Text)
	where := lo.Ternary(w.place == "", "your battles of this phase", "the battle in "+w.place)
	switch {
	case err != nil:
		return rules.Verdict{Refusal: rules.AsRefusal(err)}
	case w.never:
		return rules.Verdict{Rule: ruleWish, Note: "Your orders and standing orders will decide " + where + "."}
	case c.Options.Fog():
		return rules.Verdict{Refusal: rules.Refuse(rules.RuleFog, "With fog nobody is asked, since the question would tell the enemy that something has happened. Standing orders decide.")}
	case !c.Options.On(switchOption):
		return rules.Verdict{Refusal: rules.Refuse(ruleWish, "The gamemaster has turned asking off, so orders and standing orders make every choice. Leave the request out.")}
	}
	note := fmt.Sprintf("You will get a mail for each such choice in %s. If you do not answer in time, your orders and standing orders decide.", where)
	if w.place != "" && p.waiting() == nil && !slices.ContainsFunc(all, func(other rules.Order) bool { return slices.Contains(other.Places, w.place) }) {
		note += " No other order of yours names " + w.place + "."
	}
	return rules.Verdict{Rule: ruleWish, Note: note}
}

func (p *position) checkAnswer(seat rules.Seat, o rules.Order) rules.Verdict {
	if !p.asks(seat) {
		return rules.Verdict{Refusal: refuseUnasked()}
	}
	question := p.waiting()
	answer, err := question.read(o.Text)
	if err != nil {
		return rules.Verdict{Refusal: rules.AsRefusal(err)}
	}
	note := "It answers the question in " + question.where() + "."
	if answer.Choice >= 0 {
		note = strings.TrimSpace(note + " " + question.Choices[answer.Choice].Outlook)
	}
	return rules.Verdict{Rule: ruleQuestion, Note: note}
}

func isFamilyOrder(o rules.Order) bool { return !isWish(o) && !isAnswer(o) }

func familyOrders(orders []rules.Order) []rules.Order {
	return lo.Filter(orders, func(o rules.Order, _ int) bool { return isFamilyOrder(o) })
}

func forFamily(c rules.SeatContext) rules.SeatContext {
	c.Orders = familyOrders(c.Orders)
	return c
}

// AnswerAmong returns the one of some orders that answers a question.
func AnswerAmong(orders []rules.Order) (rules.Order, bool) { return lo.Find(orders, isAnswer) }
