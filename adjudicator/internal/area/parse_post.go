package area

import (
	"errors"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/forum"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// postedTurn is one power's turn in a forum post, on its way to being orders.
type postedTurn struct {
	*turn
	hooks *ForumHooks
	lines []*postLine
	// mail is all that was sent, with the orders typed around the post.
	mail []rules.MailLine
}

// postLine is a line of a post, and what is made of it.
type postLine struct {
	forum.Entry
	commands []command
	// typed is an order as a player would write it.
	typed, note string
	err         error
}

const ownDice = "Umpire rolls its own dice, so the post's rolls, losses, conquests and income count for nothing."

// ForumHooks are the points at which modules read their part of a post.
type ForumHooks struct {
	// Filters leave out the lines that do not belong in the open phase. One that
	// reports true has settled that, and the rest are not asked.
	Filters []func(*postedTurn) bool
	// Translators see each line that the base rules have no order for. One that
	// reports true has dealt with it.
	Translators []func(*postedTurn, *postLine) bool
}

// Transcribe turns the posts in a mail into orders.
func Transcribe(r *registry, hooks *ForumHooks, p *position, options rules.Options, mail []rules.MailLine) []rules.Passage {
	lines := lo.Map(forum.Read(mail, r.forumNames()), func(e forum.Entry, _ int) *postLine { return &postLine{Entry: e} })
	lines = lo.Filter(lines, func(l *postLine, _ int) bool {
		if l.Kind != forum.Other {
			return true
		}
		_, err := r.read(p.mover, l.Text)
		return !errors.Is(err, rules.ErrNoOrder)
	})
	turns := map[*power][]*postLine{}
	for _, l := range lines {
		pw := p.author(l)
		turns[pw] = append(turns[pw], l)
	}
	for _, pw := range p.powers {
		(&postedTurn{turn: newTurn(r, p, pw, options), hooks: hooks, lines: turns[pw], mail: mail}).translate()
	}
	for _, l := range turns[nil] {
		p.translateLoose(l)
	}
	var passages []rules.Passage
	for _, l := range lines {
		passages = append(passages, p.passage(l))
	}
	return passages
}

func (s *registry) forumNames() forum.Names {
	return forum.Names{
		Place: s.namesPlace,
		Unit:  func(name string) bool { _, ok := s.arsenal.Exact(name); return ok },
		Power: func(name string) bool { _, ok := s.powerNames.Exact(name); return ok },
		Order: func(line string) bool {
			// The rest of a list of losses would be refused too, but it begins with a number.
			_, err := s.read(s.powers[0], line)
			return err == nil || !errors.Is(err, rules.ErrNoOrder) && !syntax.Numeric(line)
		},
	}
}

// author returns the power whose line it is, or nil.
func (s *scenario) author(l *postLine) *power {
	pw, _ := s.powerNames.Exact(l.Power)
	if pw == s.neutral {
		return nil
	}
	return pw
}

// translateLoose deals with a line that stands in no turn of this game's powers.
func (p *position) translateLoose(l *postLine) {
	switch {
	case l.Kind == forum.Frame:
	case l.Power != "":
		if l.Kind == forum.Heading && l.Step != forum.TurnEnd {
			l.err = rules.Refuse("", "This game has no power called %s, so the lines of this step were left out. Check that the post is of this game.", prose.Quote(l.Power))
		}
	case l.Kind < forum.Bought:
		l.note = ownDice
	default:
		l.typed = l.Text
	}
}

func (p *position) passage(l *postLine) rules.Passage {
	passage := rules.Passage{First: l.First, Lines: l.Lines, Text: l.Text, Note: l.note}
	if pw := p.author(l); pw != nil && l.Kind != forum.Frame {
		passage.Seat = pw.seat
	}
	if l.Kind == forum.Heading && l.Step == forum.TurnEnd {
		passage.Closing = "Turn Complete"
	}
	if l.err != nil {
		passage.Refusal = rules.AsRefusal(l.err)
		return passage
	}
	for _, c := range l.commands {
		passage.Orders = append(passage.Orders, c.order(p.scenario).Text)
	}
	if l.typed != "" {
		passage.Orders = append(passage.Orders, l.typed)
	}
	return passage
}

func (t *postedTurn) translate() {
	if len(t.lines) == 0 {
		return
	}
	t.keepOneRound()
	t.keepThisPhase()
	waits := false
	for _, l := range t.lines {
		switch l.Kind {
		case forum.Frame:
		case forum.Heading:
			// Moves say themselves when they are made. This lets the turn end with one mail (WC-1).
			if later := l.Step >= forum.NonCombatMove; later != waits && (later || l.Step == forum.CombatMove) {
				l.commands, waits = []command{part{afterDice: later}}, later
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

func (t *postedTurn) translateLine(l *postLine) {
	switch l.Kind {
	case forum.Bought:
		t.buy(l)
	case forum.Repaired:
		t.repair(l)
	case forum.Moved:
		t.move(l)
	case forum.Placed:
		l.commands, l.err = t.readPlacement(t.power, t.spelt(l, "placed in", "in"))
	case forum.Edit:
		l.err = rules.Refuse("", "An edit changes the position, which only the gamemaster can do, with ADJUST. Ask for it, and leave this line out.")
	case forum.Undo:
		l.err = rules.Refuse("", "The judge cannot tell which line this takes back. CANCEL that order, or send the post again without both lines.")
	case forum.Garbled, forum.Other:
		if _, l.err = t.registry.read(t.power, l.Text); errors.Is(l.err, rules.ErrNoOrder) {
			l.err = rules.Refuse("", `This stands among your orders, but the judge cannot read it. Write it as in "3 infantry moved from" one place `+
				`"to" another, on one line, or begin it with # if it is a remark.`)
		}
		l.typed = l.Text
	case forum.Rocket:
		if l.note = ownDice; !t.afterDice {
			l.typed = "ROCKET " + l.Rest
		}
	case forum.Retreat:
		l.note = `A retreat in the post followed TripleA's dice, and is no order. To break off here, add a line such as "ATTACK" and the place, "retreat after round 1".`
	default:
		for _, translate := range t.hooks.Translators {
			if translate(t, l) {
				return
			}
		}
		l.note = ownDice
	}
}

// leave takes lines out of the turn, with a note if any of them was an order.
func (t *postedTurn) leave(out func(*postLine) bool, format string, args ...any) {
	for _, l := range lo.Filter(t.lines, func(p *postLine, _ int) bool { return out(p) }) {
		if l.Kind >= forum.Bought {
			l.note = fmt.Sprintf(format, args...)
		}
	}
	t.lines = slices.DeleteFunc(t.lines, out)
}

// keepOneRound picks from a longer history the round that is to be played, or else the last.
func (t *postedTurn) keepOneRound() {
	due := t.nextRoundOf(t.power)
	round := t.lines[len(t.lines)-1].Round
	if slices.ContainsFunc(t.lines, func(l *postLine) bool { return l.Round == due }) {
		round = due
	}
	t.leave(func(l *postLine) bool { return l.Round != round }, "The post has several of your turns. Only that of round %d was read.", round)
	if round != due && round != 0 {
		t.lines[0].note = fmt.Sprintf("The post is of round %d, and your turn is in round %d. Check that it is the right one.", round, due)
	}
}

// keepThisPhase leaves out the steps that are over, or whose time has not come.
func (t *postedTurn) keepThisPhase() {
	for _, filter := range t.hooks.Filters {
		if filter(t) {
			return
		}
	}
	if t.power == t.mover && t.afterDice {
		t.leave(func(l *postLine) bool { return forum.Outside < l.Step && l.Step < forum.Combat },
			"The dice of this turn have been rolled, so the post's purchases and combat moves were left out.")
	}
}
