// Package review reads what an OVERRULE changes, and decides a resolved phase again: for a
// preview, or in earnest. It also says who may see the order behind a disputed ruling.
package review

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/engine/argument"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// afreshWords are AFRESH, and the ways to say it after the change. A match that begins
// with a negation asks for nothing.
var afreshWords = regexp.MustCompile(`(?i)[,;.]?\s*\b(?:(?:and|but|then) )*(not |never |do not |don['’]t )?` +
	`(?:(?:(?:re)?play|start)(?: on| again| it all| everything| the rest)* )?` +
	`(?:afresh|anew|from scratch|(?:replay|redo) (?:everything|it all|the rest)|play (?:everything|it all|the rest) again)\b[.!]?`)

// CutAfresh takes AFRESH out of the words after a ruling's number, and reports whether it was there.
func CutAfresh(typed string) (rest string, afresh bool) {
	match := afreshWords.FindStringSubmatch(typed)
	return strings.TrimSpace(afreshWords.ReplaceAllString(typed, "")), match != nil && match[1] == ""
}

// ParseChange reads the words after a ruling's number. It also returns what
// the change is, in words that do not name the order.
func ParseChange(g *game.Game, ruling game.Ruling, typed string) (o play.Overruling, did string, err error) {
	record := g.Record(g.Phases.Get(ruling.Number.Phase))
	behind, hasOrder := g.VerdictBehind(ruling)
	if hasOrder && behind.Number.Phase == ruling.Number.Phase {
		o.Verdict = behind.Number.Index
	}
	switch form, args, _ := strings.Cut(typed, " "); strings.ToUpper(form) {
	case "ALLOW":
		switch {
		case !hasOrder || !behind.Verdict.Refused:
			return o, "", rules.Refuse("", "%s refused no order, so there is nothing to allow.", ruling.Number)
		case behind.Verdict.Order == nil:
			return o, "", rules.Refuse("", "%s was not understood as an order, so no rule can be waived for it. FOR %s enters the order that was meant.",
				ruling.Number, behind.Verdict.Seat)
		}
		o.Kind, o.Waived = play.Allow, []string{behind.Verdict.Rule}
		for _, rule := range g.Info.RulesNamedIn(args) {
			o.Waived = append(o.Waived, rule.ID)
		}
		return o, "allowed the order of " + g.Info.SeatTitle(behind.Verdict.Seat) + ", this once", nil
	case "REFUSE", "STRIKE":
		if !hasOrder || g.Record(g.Phases.Get(behind.Number.Phase)).Filing(behind.Verdict.Seat).Index(behind.Number) < 0 {
			return o, "", rules.Refuse("", "%s is not an order on file, nor the outcome of one, so there is nothing to strike. To undo what the rules brought about, ADJUST the position.", ruling.Number)
		}
		o.Kind, o.Verdict = play.Strike, behind.Number.Index
		return o, "struck the order of " + g.Info.SeatTitle(behind.Verdict.Seat), nil
	case "DICE", "DIE":
		values := strings.Fields(strings.ReplaceAll(args, ",", " "))
		if o.Kind, err = play.ChangeDice, checkRolled(record, ruling); err == nil {
			o.Set, err = parseDice(ruling, values)
		}
		return o, "set its dice to " + strings.Join(values, " "), err
	case "REROLL":
		o.Kind, o.Rerolled = play.ChangeDice, lo.Map(ruling.Dice(), func(d dice.Die, _ int) string { return d.Label })
		return o, "had its dice rolled again", checkRolled(record, ruling)
	case "OPTION":
		o.Kind = play.ChangeOption
		o.Option, err = argument.Option(g, args)
		return o, OptionAct(o.Option), err
	}
	return o, "", rules.Refuse("", "After the number comes ALLOW, REFUSE, DICE and their values, REROLL, or OPTION with a name and value.")
}

// checkRolled refuses a change of dice to a ruling that has none.
func checkRolled(record *game.Record, ruling game.Ruling) error {
	if len(ruling.Dice()) > 0 {
		return nil
	}
	var rolled []string
	for _, other := range record.Outcomes() {
		if len(other.Dice()) > 0 && !other.Outcome.Secret {
			rolled = append(rolled, other.Number.String())
		}
	}
	return rules.Refuse("", "%s rolled no dice. In phase %d, those that did are: %s.", ruling.Number, ruling.Number.Phase, cmp.Or(prose.And(rolled), "none"))
}

func parseDice(ruling game.Ruling, values []string) ([]dice.Die, error) {
	set := slices.Clone(ruling.Dice())
	if len(values) != len(set) {
		return nil, rules.Refuse("", "%s rolled %v. Give %s, in that sequence.", ruling.Number, ruling.Entry().Dice, prose.Count(len(set), "value"))
	}
	for i := range set {
		value, err := strconv.Atoi(values[i])
		if err != nil || value < 1 || value > set[i].Sides {
			return nil, rules.Refuse("", "%s is not on a die, which shows 1 to %d.", prose.Quote(values[i]), set[i].Sides)
		}
		set[i].Value, set[i].Origin = value, dice.Set
	}
	return set, nil
}

// OptionAct says what setting an option does, after the name of whoever does it.
func OptionAct(set game.OptionSet) string {
	return fmt.Sprintf("set the option %s to %s", set.Name, set.Value)
}

// DisputedByOwner reports whether the seat whose order is behind a ruling has disputed that ruling.
func DisputedByOwner(g *game.Game, r game.Ruling) bool {
	behind, found := g.VerdictBehind(r)
	return found && slices.ContainsFunc(g.Disputes, func(d game.Dispute) bool {
		return g.Phases.SameRuling(d.About, r.Number) && d.Seat == behind.Verdict.Seat
	})
}

// Viewer returns a viewer who also sees the order behind a ruling, if its seat has asked for that.
func Viewer(g *game.Game, viewer game.Viewer, r game.Ruling) game.Viewer {
	if DisputedByOwner(g, r) {
		return viewer.Reviewing(r.Number)
	}
	return viewer
}
