package forum

import (
	"errors"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/parse"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// PostedTurn is one power's turn in a forum post, on its way to being orders.
type PostedTurn struct {
	Turn  *core.Turn
	hooks *Hooks
	read  ReadFunc
	Lines []*PostLine
	// mail is all that was sent, with the orders typed around the post.
	mail []rules.MailLine
}

// PostLine is a line of a post, and what is made of it.
type PostLine struct {
	Entry
	Commands []core.Command
	// typed is an order as a player would write it.
	typed, note string
	Err         error
}

// OwnDice is the note on a line of a post that tells a result.
const OwnDice = "Umpire rolls its own dice, so the post's rolls, losses, conquests and income count for nothing."

// Hooks are the points at which modules read their part of a post.
type Hooks struct {
	// Filters leave out the lines that do not belong in the open phase. One that
	// reports true has settled that, and the rest are not asked.
	Filters []func(*PostedTurn) bool
	// Translators see each move, and each line that the base rules have no order for. One
	// that reports true has dealt with it.
	Translators []func(*PostedTurn, *PostLine) bool
	// Actions names the political actions, so that a wrapped line can be made whole.
	Actions []string
}

// ReadFunc tries a typed line as a power's order, and returns the error of sentence.Read.
type ReadFunc func(pw *state.Power, line string) error

// Transcribe turns the posts in a mail into orders.
func Transcribe(r *core.Registry, hooks *Hooks, read ReadFunc, p *state.Position, options rules.Options, mail []rules.MailLine) []rules.Passage {
	lines := lo.Map(readEntries(mail, namesOf(r, hooks, read)), func(e Entry, _ int) *PostLine { return &PostLine{Entry: e} })
	lines = lo.Filter(lines, func(l *PostLine, _ int) bool {
		return l.Kind != Other || !errors.Is(read(p.Mover, l.Text), rules.ErrNoOrder)
	})
	turns := map[*state.Power][]*PostLine{}
	for _, l := range lines {
		pw := author(p.Scenario, l)
		turns[pw] = append(turns[pw], l)
	}
	for _, pw := range p.Scenario.Powers {
		(&PostedTurn{Turn: core.NewTurn(r, p, pw, options), hooks: hooks, read: read, Lines: turns[pw], mail: mail}).translate()
	}
	for _, l := range turns[nil] {
		translateLoose(l)
	}
	var passages []rules.Passage
	for _, l := range lines {
		passages = append(passages, passageOf(p, l))
	}
	return passages
}

func namesOf(s *core.Registry, hooks *Hooks, read ReadFunc) nameTests {
	return nameTests{
		Place: s.Scenario.Board.NamesPlace,
		Unit:  func(name string) bool { _, ok := s.Scenario.UnitNames.Exact(name); return ok },
		Power: func(name string) bool { _, ok := s.Scenario.PowerIndex.Exact(name); return ok },
		Action: func(name string) bool {
			return slices.ContainsFunc(hooks.Actions, func(own string) bool { return syntax.Fold(own) == syntax.Fold(name) })
		},
		Order: func(line string) bool {
			// The rest of a wrapped list of losses would be refused too, but it has no verb.
			err := read(s.Scenario.Powers[0], line)
			return err == nil || !errors.Is(err, rules.ErrNoOrder) && slices.ContainsFunc(syntax.Split(line), s.Scenario.IsVerb)
		},
	}
}

// author returns the power in whose turn a line stands, or nil. A treasury's steps are part of its leader's (TT-1).
func author(s *state.Scenario, l *PostLine) *state.Power {
	if pw, named := s.PowerIndex.Exact(l.Power); named && s.Seated(pw.Leader()) {
		return pw.Leader()
	}
	return nil
}

// economyOf returns the power, or the one of its treasuries, that a line is about.
func (t *PostedTurn) economyOf(l *PostLine) *state.Power {
	pw, _ := t.Turn.Pos.Scenario.PowerIndex.Exact(l.Power)
	return pw
}

// translateLoose deals with a line that stands in no turn of this game's powers.
func translateLoose(l *PostLine) {
	switch {
	case l.Kind == Frame:
	case l.Power != "":
		if l.Kind == Heading && l.Step != TurnEnd {
			l.Err = rules.Refuse("", "This game has no power called %s, so the lines of this step were left out. Check that the post is of this game.", prose.Quote(l.Power))
		}
	case l.Kind < Bought:
		l.note = OwnDice
	default:
		l.typed = l.Text
	}
}

func passageOf(p *state.Position, l *PostLine) rules.Passage {
	passage := rules.Passage{First: l.First, Lines: l.Lines, Text: l.Text, Note: l.note}
	if pw := author(p.Scenario, l); pw != nil && l.Kind != Frame {
		passage.Seat = pw.Seat
	}
	if l.Kind == Heading && l.Step == TurnEnd {
		passage.Closing = "Turn Complete"
	}
	if l.Err != nil {
		passage.Refusal = rules.AsRefusal(l.Err)
		return passage
	}
	for _, c := range l.Commands {
		passage.Orders = append(passage.Orders, c.Order(p.Scenario).Text)
	}
	if l.typed != "" {
		passage.Orders = append(passage.Orders, l.typed)
	}
	return passage
}

func (t *PostedTurn) translate() {
	if len(t.Lines) == 0 {
		return
	}
	t.keepOneRound()
	t.keepThisPhase()
	waits := false
	for _, l := range t.Lines {
		switch l.Kind {
		case Frame:
		case Heading:
			// Moves say themselves when they are made. This lets the turn end with one mail (WC-1).
			if later := l.Step >= NonCombatMove; later != waits && (later || l.Step == CombatMove) {
				l.Commands, waits = []core.Command{core.Heading{AfterDice: later}}, later
			}
		default:
			t.translateLine(l)
		}
	}
	t.followBlitzes()
	t.joinFlights()
	t.leaveGuests()
	t.findRaids()
	t.refuseUnaimedRockets()
	t.mergeRepeats()
}

func (t *PostedTurn) translateLine(l *PostLine) {
	switch l.Kind {
	case Bought:
		t.buy(l)
	case Repaired:
		t.repair(l)
	case Moved:
		t.move(l)
		t.offerToModules(l)
	case Placed:
		l.Commands, l.Err = parse.ReadPlacement(t.Turn.Pos.Scenario, t.Turn.Power, t.reworded(l, "placed in", "in"))
	case Edit:
		l.Err = rules.Refuse("", "An edit changes the position, which only the gamemaster can do, with ADJUST. Ask for it, and leave this line out.")
	case Undo:
		l.Err = rules.Refuse("", "The judge cannot tell which line this takes back. CANCEL that order, or send the post again without both lines.")
	case Garbled, Other:
		if l.Err = t.read(t.Turn.Power, l.Text); errors.Is(l.Err, rules.ErrNoOrder) {
			l.Err = rules.Refuse("", `This stands among your orders, but the judge cannot read it. Write it as in "3 infantry moved from" one place `+
				`"to" another, on one line, or begin it with # if it is a remark.`)
		}
		l.typed = l.Text
	case Rocket:
		if l.note = OwnDice; !t.Turn.Pos.AfterDice {
			l.typed = "ROCKET " + l.Rest
		}
	case Retreat:
		l.note = `A retreat in the post followed TripleA's dice, and is no order. To break off here, add a line such as "ATTACK" and the place, "retreat after round 1".`
	case Defence:
		l.note = "Scrambles, interceptors and kamikaze in the post count for nothing. The defender decides here, by standing order or when asked."
	case Acted:
		if !t.offerToModules(l) {
			l.Err = rules.Refuse("", `You have no political action %s in this game. To start a war, write "DECLARE WAR on" and the country.`, prose.Quote(l.Rest))
		}
	default:
		if !t.offerToModules(l) {
			l.note = OwnDice
		}
	}
}

func (t *PostedTurn) offerToModules(l *PostLine) (taken bool) {
	return slices.ContainsFunc(t.hooks.Translators, func(translate func(*PostedTurn, *PostLine) bool) bool { return translate(t, l) })
}

// LeaveOut takes lines out of the turn, with a note if any of them was an order.
func (t *PostedTurn) LeaveOut(out func(*PostLine) bool, format string, args ...any) {
	for _, l := range lo.Filter(t.Lines, func(p *PostLine, _ int) bool { return out(p) }) {
		if l.Kind >= Bought {
			l.note = fmt.Sprintf(format, args...)
		}
	}
	t.Lines = slices.DeleteFunc(t.Lines, out)
}

// keepOneRound picks from a longer history the round that is to be played, or else the last.
func (t *PostedTurn) keepOneRound() {
	due := t.Turn.Pos.NextRoundOf(t.Turn.Power)
	round := t.Lines[len(t.Lines)-1].Round
	if slices.ContainsFunc(t.Lines, func(l *PostLine) bool { return l.Round == due }) {
		round = due
	}
	t.LeaveOut(func(l *PostLine) bool { return l.Round != round }, "The post has several of your turns. Only that of round %d was read.", round)
	if round != due && round != 0 {
		t.Lines[0].note = fmt.Sprintf("The post is of round %d, and your turn is in round %d. Check that it is the right one.", round, due)
	}
}

// keepThisPhase leaves out the steps that are over, or whose time has not come.
func (t *PostedTurn) keepThisPhase() {
	for _, filter := range t.hooks.Filters {
		if filter(t) {
			return
		}
	}
	if t.Turn.Power == t.Turn.Pos.Mover && t.Turn.Pos.AfterDice {
		buysLate := t.Turn.Registry.PeriodOf(core.PurchaseStep) == core.AfterDice
		t.LeaveOut(func(l *PostLine) bool {
			return Outside < l.Step && l.Step < Combat && (l.Step != Purchase || !buysLate)
		},
			"The dice of this turn have been rolled, so the post's purchases and combat moves were left out.")
	}
}
