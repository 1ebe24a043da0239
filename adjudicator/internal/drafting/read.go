package drafting

import (
	"errors"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/everyday"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/scenario"
	"umpire/adjudicator/internal/sentence"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// read reads a draft as the mail of the seat's player. It sets the draft's standing
// orders on the turn, since they bear on its odds.
func read(s *scenario.Scenario, v *game.View, turn *play.Turn, text string) *draft {
	d, context := &draft{seat: turn.Seat}, turn.Context()
	typed := lo.Map(strings.Split(lineEnds.Replace(strings.TrimSpace(text)), "\n"), func(t string, _ int) string { return strings.TrimSpace(t) })
	commands := classifierFor(s, v, d.seat).Read(lo.Map(typed, func(t string, _ int) command.Line { return command.Line{Text: t} }))
	for next := 0; next < len(typed) && typed[0] != ""; {
		var own []command.Command
		end := next + 1
		for ; len(commands) > 0 && commands[0].Span.First < end; commands = commands[1:] {
			own, end = append(own, commands[0]), max(end, commands[0].Span.End)
		}
		l := readLine(v.Position(), context, typed[next:end], own)
		for _, o := range l.orders {
			context.Orders = append(context.Orders, o.Order)
		}
		if l.standing != nil {
			turn.SetStanding(*l.standing)
		}
		d.lines, next = append(d.lines, l), end
	}
	return d
}

func classifierFor(s *scenario.Scenario, v *game.View, seat rules.Seat) *command.Classifier {
	sender := command.Sender{
		Game: v.Name, Scenario: s, Options: v.Options, Position: v.Position(), Seats: []rules.Seat{seat}, TakesPart: true,
		// No order is read by the name of a seat's player, and the board takes nothing else.
		Everyday: everyday.Context{State: everyday.Created | everyday.Member | everyday.Player | everyday.Running, Seat: func(string) string { return "" }},
	}
	if v.Phases.Open().Involves(seat) {
		sender.Acting = []rules.SeatContext{{Seat: seat, Options: v.Options}}
	}
	return command.NewClassifier(sender)
}

// readLine makes one line of the typed ones that some commands were read from. If any
// part cannot be read, it has no orders.
func readLine(p rules.Position, context rules.SeatContext, typed []string, commands []command.Command) line {
	l := line{typed: strings.Join(typed, "\n")}
	l.bare = strings.Join(lo.Compact(lo.Map(typed, func(t string, _ int) string { return command.Parse(t).Text })), " ")
	l.comments = lo.Compact(lo.Map(typed, func(t string, _ int) string { return command.Comment(t) }))
	if len(commands) == 0 && l.bare != "" {
		l.refusal = rules.Refuse("", "Nothing is read from %s on. Take that line out.", command.End)
	}
	for _, c := range commands {
		if err := l.add(p, context, c); err != nil {
			return line{typed: l.typed, refusal: rules.AsRefusal(err)}
		}
	}
	return l
}

func (l *line) add(p rules.Position, context rules.SeatContext, c command.Command) error {
	switch {
	case c.Refusal != nil:
		return c.Refusal
	case c.Verb == command.Chat, c.Verb == command.Record:
		return nil
	case l.standing != nil, c.Verb == command.Standing && len(l.orders) > 0:
		return rules.Refuse("", "Write each standing order on a line of its own.")
	case c.Verb == command.Standing:
		standing, err := p.ParseStanding(context.Seat, c.Args)
		l.standing = &standing
		return err
	case c.Verb == command.Done, c.Verb == command.Pass:
		return rules.Refuse("", "The board writes %s for you. Take this line out, and choose End my turn under Send.", c.Verb)
	case c.Verb != command.Order:
		return rules.Refuse("", "The board takes only orders and standing orders. Take this line out, and write %s in a mail if you want it.", c.Verb)
	}
	orders, err := sentence.Read(p, context, c.Text)
	if errors.Is(err, rules.ErrNoOrder) {
		return rules.Refuse("", "This is no order. If it is a remark, begin it with #.")
	}
	l.orders = append(l.orders, lo.Map(orders, func(o rules.Order, _ int) judged { return judged{Order: o, index: -1} })...)
	return err
}
