package rules

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// ErrNoOrder is the answer to a line that gives no order, and is not at fault.
var ErrNoOrder = errors.New("not an order")

// Order is one order, as the judge understood it.
type Order struct {
	// Text spells the order out in full. Parsing it gives the same order back.
	Text string `json:"text"`
	// Claims names what the order uses up, such as one unit's move. An order in
	// a later mail replaces those on file that share a claim with it.
	Claims []string `json:"claims,omitempty"`
	// Places lists the places that it names, as in Entry.Place. An order filed
	// ahead stops for a change there that matters to it.
	Places []string `json:"places,omitempty"`
	// Heading is set if it gives the orders below it their meaning, up to the next.
	Heading bool `json:"heading,omitempty"`
	// Condition, if any, is the end of Text: "if Poland falls". Opposite is the one
	// that holds when it does not.
	Condition string `json:"condition,omitempty"`
	Opposite  string `json:"opposite,omitempty"`
	// Number is the ruling that put it on file. The engine sets it.
	Number Number `json:"number,omitzero"`
	// Waived lists the rules that a gamemaster has lifted for this order.
	Waived []string `json:"waived,omitempty"`
}

// IsConditional reports whether the order has a condition.
func (o Order) IsConditional() bool { return o.Condition != "" }

// Bare is the order's text without its condition.
func (o Order) Bare() string { return strings.TrimSuffix(o.Text, " "+o.Condition) }

// Label is the order's number as CANCEL takes it. One that is filed ahead has no phase yet.
func (o Order) Label() string {
	if o.Number.Phase == 0 {
		return strconv.Itoa(o.Number.Index)
	}
	return o.Number.String()
}

// Listed is the order after its number.
func (o Order) Listed() string {
	if o.Number.Phase == 0 {
		return o.Label() + ". " + o.Text
	}
	return o.Label() + " " + o.Text
}

// OrderTexts returns the Text of each order.
func OrderTexts(orders []Order) []string {
	return lo.Map(orders, func(o Order, _ int) string { return o.Text })
}

// Breaks returns the refusal of an order that breaks a rule, or nil if that
// rule is waived for it. A family makes every refusal here, unless the order
// could not be carried out at all, and then goes on to the next rule.
func (o Order) Breaks(rule, format string, args ...any) *Refusal {
	if slices.Contains(o.Waived, rule) {
		return nil
	}
	return Refuse(rule, format, args...)
}

// Verdict is the judgement on one order.
type Verdict struct {
	// Refusal is nil if the order is accepted.
	Refusal *Refusal
	// Rule allows an accepted order, and Note says what the judge made of it:
	// the route, the cost, the odds.
	Rule, Note string
	// Odds is the part of the Note that gives the chances of the fighting.
	Odds string
}

// AddOdds adds sentences on the chances of the fighting.
func (v *Verdict) AddOdds(text string) {
	v.Note, v.Odds = prose.Join(" ", v.Note, text), prose.Join(" ", v.Odds, text)
}

// Refusal tells a player why a line cannot be carried out.
type Refusal struct {
	// Rule is empty where no rule is at stake, as for a misspelt name.
	Rule string
	// Text is whole sentences: the reason, then what would work.
	Text string
	// Announces is set for a line such as "Oops, a typo", which does no harm above
	// an order that replaces another.
	Announces bool
}

// Refuse makes a refusal that no gamemaster can waive.
func Refuse(rule, format string, args ...any) *Refusal {
	return &Refusal{Rule: rule, Text: prose.DropDoubleStops(fmt.Sprintf(format, args...))}
}

func (r *Refusal) Error() string { return r.Text }

// Verdict returns the refusal of a line as a receipt lists it.
func (r *Refusal) Verdict(line string) view.Ruling {
	return view.Ruling{Order: line, Refused: true, Rule: r.Rule, Text: r.Text}
}

// Reason is the first sentence, without the advice. The ruling on an order that
// lapses quotes it.
func (r *Refusal) Reason() string {
	first, _, _ := strings.Cut(r.Text, ". ")
	return strings.TrimSuffix(first, ".") + "."
}

// AsRefusal returns the refusal in err, or makes one of its text.
func AsRefusal(err error) *Refusal {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return r
	}
	return &Refusal{Text: err.Error()}
}

// Standing is one secret standing order.
type Standing struct {
	// Topic is the question that it answers. A later answer replaces it.
	Topic string `json:"topic"`
	// Text is the words after STANDING, in full. Parsing it gives the same back.
	Text string `json:"text"`
	// Condition, if any, follows the answer in Text. Otherwise is the answer for when it does not hold.
	Condition string `json:"condition,omitempty"`
	Otherwise string `json:"otherwise,omitempty"`
}

// StandingOrders holds what one seat has said, without the defaults.
type StandingOrders []Standing

// With returns a copy in which s answers its topic.
func (list StandingOrders) With(s Standing) StandingOrders {
	list = slices.DeleteFunc(slices.Clone(list), func(old Standing) bool { return old.Topic == s.Topic })
	return append(list, s)
}

// On returns the text of the standing order on a topic, if there is one.
func (list StandingOrders) On(topic string) (string, bool) {
	for _, s := range list {
		if s.Topic == topic {
			return s.Text, true
		}
	}
	return "", false
}

// RefuseUnseated is a referee's answer to orders from a seat that the game lacks.
func RefuseUnseated() *Refusal { return Refuse("", "Only a player can give orders.") }

// IsLocal reports whether it is for one place, which a Topic names after "in".
func (s Standing) IsLocal() bool { return strings.Contains(s.Topic, " in ") }
