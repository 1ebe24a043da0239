// Package argument reads the words after a command's verb: addresses, seats, options and
// dates. It changes nothing, and each of its errors is a refusal.
package argument

import (
	"net/mail"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/scenario"
	"umpire/adjudicator/internal/syntax"
)

// maxAddressLength is the limit of SMTP.
const maxAddressLength = 254

// Address returns a mail address in small letters, without any name.
func Address(typed string) (string, error) {
	parsed, err := mail.ParseAddress(typed)
	if err != nil || len(parsed.Address) > maxAddressLength || strings.ContainsAny(parsed.Address, " \"<>,;\\") ||
		!strings.Contains(parsed.Address[strings.LastIndex(parsed.Address, "@"):], ".") {
		return "", rules.Refuse("", "%s is not a mail address, such as name@example.org.", prose.Quote(typed))
	}
	return strings.ToLower(parsed.Address), nil
}

// AddressOrOff reads the arguments of DEPUTY and OBSERVER.
func AddressOrOff(args string) (address string, off bool, err error) {
	typed, off := strings.CutSuffix(strings.ToLower(args), " off")
	address, err = Address(typed)
	return address, off, err
}

// SeatOrSide returns one seat, or all of a side.
func SeatOrSide(s *scenario.Scenario, typed string) ([]rules.Seat, error) {
	typed = strings.TrimSuffix(typed, ":")
	id, err := s.FindSeat(typed)
	if err == nil {
		return []rules.Seat{id}, nil
	}
	info, side := s.Rules.Info(), syntax.Fold(strings.TrimPrefix(strings.ToLower(typed), "the "))
	if seat, ok := lo.Find(info.Seats, func(seat rules.SeatInfo) bool { return seat.Side != "" && syntax.Fold(seat.Side) == side }); ok {
		return info.SideOf(seat.Seat), nil
	}
	return nil, err
}

var seatList = regexp.MustCompile(`(?i)^as |,? and |, ?`)

// Seats reads a list of seats and sides. If it is empty, the first seat is meant.
func Seats(s *scenario.Scenario, list string) (asked []rules.Seat, err error) {
	for _, typed := range lo.Compact(seatList.Split(list, -1)) {
		seats, err := SeatOrSide(s, typed)
		if err != nil {
			return nil, err
		}
		asked = append(asked, seats...)
	}
	if len(asked) == 0 {
		return []rules.Seat{s.Rules.Info().Seats[0].Seat}, nil
	}
	return asked, nil
}

// switchWords are other ways to write the value of an option that is on or off.
var switchWords = map[string]string{"": "on", "yes": "on", "true": "on", "no": "off", "false": "off"}

var fogOfWar = regexp.MustCompile(`(?i)^(fog[ -]of[ -]war|double[ -]blind)\b`)

// Option reads the name and the value of one of a scenario's.
func Option(g *game.Game, args string) (game.OptionSet, error) {
	info, names := g.Info, syntax.NewNames[int]("option")
	var all []string
	for i, o := range info.Options {
		names.Add(i, o.Name)
		all = append(all, o.Name)
	}
	typed, value, _ := strings.Cut(fogOfWar.ReplaceAllString(args, rules.FogOption), " ")
	if strings.HasPrefix(strings.ToLower(typed), rules.FogOption) && !slices.Contains(all, rules.FogOption) {
		return game.OptionSet{}, rules.Refuse("", "This game's scenario, %s, has no rules for fog of war: it does not say what a side can see of the other. "+
			"SCENARIOS marks those that have.", info.Name)
	}
	i, err := names.Find(typed)
	if err != nil {
		return game.OptionSet{}, rules.Refuse("", "%v This scenario has: %s.", err, prose.And(all))
	}
	o := info.Options[i]
	if o.Name == rules.FogOption && g.Started() {
		return game.OptionSet{}, rules.Refuse(rules.RuleFog, "Fog is set before START, and then holds for the whole game. It is %s in this one.", g.Options[o.Name])
	}
	if synonym, ok := switchWords[strings.ToLower(value)]; ok && slices.Contains(o.Values, synonym) {
		value = synonym
	}
	value, ok := o.Read(value)
	if !ok {
		return game.OptionSet{}, rules.Refuse("", "The option %s can be %s.", o.Name, o.Choices())
	}
	return game.OptionSet{Name: o.Name, Value: value}, nil
}

// RollbackTarget returns the phase that ROLLBACK names, or the first of its turn.
func RollbackTarget(g *game.Game, c command.Command) (*game.Phase, error) {
	if !c.Fits() {
		return nil, c.Misused()
	}
	words := strings.Fields(strings.ToLower(c.Args))
	n, _ := strconv.Atoi(words[len(words)-1]) // too large a number is no phase
	if !slices.Contains(words, "turn") {
		return g.Phases.Find(n)
	}
	phases, err := g.FindTurn(n)
	if err != nil {
		return nil, err
	}
	return phases[0], nil
}
