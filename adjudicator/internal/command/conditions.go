package command

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/internal/syntax"
)

// A condition on a line of its own is for the order above it, or heads those below. No
// order that it may be for is filed without it (CO-1).

// maxConditionWords bounds a line that is taken for a condition, though it names nothing in the game.
const maxConditionWords = 8

var (
	leadsOn  = shape(`.*(:|\bthen\W*)`)
	tiesBack = shape(`\W*(but|and|or|except)\b.*`)
)

// mayHead reports whether the first of some scanned lines, which rejoin would take for
// the end of the line above, could as well head the line below.
func (cl *Classifier) mayHead(above Command, lines []Command) bool {
	line := lines[0]
	if len(lines) < 2 || !cl.isLoneCondition(line) {
		return false
	}
	// Someone who begins orders with a capital would begin a heading with one.
	next := lines[1]
	return leadsOn.MatchString(line.Text) || len(above.Text) < wrapWidth && next.follows && beginsSmall(next.Text)
}

func beginsSmall(line string) bool {
	first, _ := utf8.DecodeRuneInString(line)
	return unicode.IsLower(first)
}

// placeConditions joins each lone condition to the order above it, if it can be for no
// other. Otherwise it refuses the line, and every order that it may be for.
func (cl *Classifier) placeConditions(lines []Command) []Command {
	for i := 0; i < len(lines); i++ {
		c := lines[i]
		if !cl.isLoneCondition(c) {
			continue
		}
		heads := leadsOn.MatchString(c.Text)
		above, below := i > 0 && !heads && cl.takesCondition(lines[i-1]), cl.headed(lines[i+1:], heads)
		touchesAbove, touchesBelow := above && c.follows, len(below) > 0 && lines[i+1].follows
		switch {
		case touchesAbove && (!touchesBelow || tiesBack.MatchString(c.Text)):
			below = nil
		case touchesBelow && !touchesAbove:
			above = false
		case !touchesAbove && !heads && !cl.mayBeOrder(c.Text):
			continue // a remark in a paragraph of its own
		}
		if above && len(below) == 0 {
			lines[i-1] = cl.withCondition(lines[i-1], c.Text)
			lines[i-1].Span.End = c.Span.End
			lines, i = slices.Delete(lines, i, i+1), i-1
			continue
		}
		if above {
			below = append(below, &lines[i-1])
		}
		for _, order := range below {
			order.Refusal = rules.Refuse(condition.RuleOrders, "%s may be meant for this order, so it is not filed. "+
				"Send it again, with any condition on the same line.", prose.Quote(c.Text))
		}
		if len(below) > 0 {
			lines[i].Verb, lines[i].Refusal = Order, rules.Refuse(condition.RuleOrders, "It is not clear which orders this is for. "+
				"Write a condition on the line of each order that it is for. If it is a remark, begin it with #.")
		}
	}
	return lines
}

// isLoneCondition reports whether a line is a condition, understood or not, with no order of its own.
func (cl *Classifier) isLoneCondition(c Command) bool {
	if len(c.Text) > MaxQuoted || c.HasBlank() || !condition.Opens(c.Text) || cl.isOrder(c.Text) {
		return false
	}
	words := syntax.Words(syntax.FoldedWords(c.Text))
	for i := 1; i < len(words); i++ {
		isVerb := slices.ContainsFunc(cl.orderVerbs(), func(v rules.Verb) bool { return v.Called(strings.ToUpper(words[i])) })
		if isVerb && i > 2 && i+1 < len(words) && !syntax.Is(words[i-1], "the", "my", "our", "this", "that", "i", "we", "they", "enemy") {
			return false // "If Poland falls, move ...", with some fault
		}
	}
	if cl.mayBeOrder(c.Text) || leadsOn.MatchString(c.Text) && !isTalk(words) {
		return true
	}
	return !isTalk(words) && len(words) <= maxConditionWords && !strings.ContainsAny(strings.TrimRight(c.Text, ","), ",!?")
}

// isTalk is true of the words of a line that begins as a condition does, but as remarks often do too.
func isTalk(words syntax.Words) bool {
	return words.Has("you", "your", "youre") || words.Starts("when", "whenever", "once")
}

// headed returns the orders that a condition above some lines could be for: those of
// its paragraph, or in a mail with a blank line after each, all up to another kind of line.
func (cl *Classifier) headed(lines []Command, surely bool) (orders []*Command) {
	for i, c := range lines {
		switch {
		case i > 0 && lines[0].follows && !c.follows:
			return orders
		case surely && cl.isHeading(c):
		case !cl.takesCondition(c) || !surely && cl.hasCondition(c):
			return orders
		default:
			orders = append(orders, &lines[i])
		}
	}
	return orders
}

func (cl *Classifier) takesCondition(c Command) bool {
	return c.Verb == Standing && c.Args != "" || c.Verb == Order && !cl.isHeading(c) && !cl.isLoneCondition(c)
}

func (cl *Classifier) isHeading(c Command) bool {
	return cl.anyOrderOf(c, func(o rules.Order) bool { return o.Heading })
}

func (cl *Classifier) hasCondition(c Command) bool {
	return cl.anyOrderOf(c, func(o rules.Order) bool { return o.Condition != "" })
}

func (cl *Classifier) anyOrderOf(c Command, test func(rules.Order) bool) bool {
	return c.isValidOrder && slices.ContainsFunc(cl.sender.Seats, func(id rules.Seat) bool {
		orders, _ := sentence.Read(cl.sender.Position, cl.seatContext(id), c.Text)
		return lo.SomeBy(orders, test)
	})
}

// withCondition returns an order or a standing order with some words added.
func (cl *Classifier) withCondition(c Command, words string) Command {
	c.Text += " " + words
	if c.Verb == Standing {
		c.Args += " " + words
	} else {
		c.isValidOrder = cl.isOrder(c.Text)
	}
	return c
}
