package adjudicator

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

const (
	mostCommands = 2000
	// mostLines leaves room for chat, and is checked before any line is parsed.
	mostLines = mostCommands + 200
	// mostQuestions bounds the size of one receipt.
	mostQuestions = 12
)

// Mail is a letter to the judge, from a person.
type Mail struct {
	// From is the sender's registered address, in lower case.
	From string
	// Proven is set if the mail carries that person's key for this game.
	// Without it, the mail changes nothing until its sender confirms it.
	Proven bool
	// Alias is where an unproven mail came from, if it had From's key.
	Alias     string
	MessageID string
	// Lines is what was typed, and Form is the order form in what was quoted.
	Lines, Form []Line
	// Answers is Summary.Events as it was for the judge's mail that this one
	// answers, or 0 if that is not known.
	Answers int
	// Held is what the judge last asked this person to confirm, if anything.
	Held *Held
}

// reading is one mail being carried out.
type reading struct {
	*sitting
	mail Mail
	// author is the sender, or byAgreement while a proposal is carried out.
	author string
	reason string
	receipt

	// as is the seat named by AS or FOR, and ahead is set by AHEAD.
	as           rules.Seat
	proxy, ahead bool
	drafts       []*draft
	commands     []command
	// rolls is the work that needs new dice. It waits until the mail is sure to
	// stand, or a refusal after it could give a roll away and then undo it.
	rolls []func(*sitting)
	// proposed gathers the mail's PROPOSE lines.
	proposed []command

	// questions are what the sender must confirm before any of it is done.
	questions []question
	// whole is set for a mail that applies whole or not at all.
	whole bool
	// confirmed and withdrawn say what became of the mail's Held request.
	confirmed, withdrawn bool
}

// Receive carries out a mail, and writes its receipt and all that follows.
func (g *Game) Receive(mail Mail, host Host) (Decision, error) {
	r := &reading{sitting: g.sit(host), mail: mail, author: mail.From}
	var commands []command
	tooLong := max(len(scan(mail.Lines)), len(mail.Form)) > mostLines
	if !tooLong {
		commands = r.gather()
	}
	meant := slices.DeleteFunc(slices.Clone(commands), func(c command) bool { return c.verb == nil })
	switch {
	case g.Abridged() && slices.ContainsFunc(meant, command.needsPast):
		return Decision{}, ErrAbridged
	case tooLong || len(meant) > mostCommands:
		r.alerts = append(r.alerts, compose.Alert("Your mail has more than %d commands, so none was carried out. Send them in several mails.", mostCommands))
		r.spoilt = true
	case len(meant) == 0 && !r.confirmed && !r.withdrawn && !r.answersChat(commands):
		return Decision{Game: g}, nil
	case !mail.Proven && slices.ContainsFunc(meant, command.needsKey) && slices.Contains(g.everyone(), mail.From):
		return r.askOwner(meant)
	default:
		r.carryOut(commands)
	}
	if !mail.Proven && len(r.events) > 0 && !r.spoilt && !r.dry {
		return r.askOwner(meant) // a newcomer's, tried first so that a slip costs no mail
	}
	if len(r.questions) > 0 && !r.spoilt && !r.dry {
		return r.askSender(meant)
	}
	return r.conclude()
}

func (c command) needsKey() bool { return c.verb.who != anyone || !c.verb.asks && !c.is("GAME") }

// answersChat reports whether a mail with no command still gets a receipt:
// if its sender owes orders or an answer, or may have meant it for one of
// several games.
func (r *reading) answersChat(chat []command) bool {
	if r.g.exists() || r.waiting() != nil {
		return len(r.g.owes(r.mail.From)) > 0 || r.waiting() != nil
	}
	if own := r.ownGames(); len(chat) > 0 && len(own) > 0 {
		r.alerts = append(r.alerts, compose.Alert("%v", whichGame(own)))
		return true
	}
	return false
}

func (r *reading) carryOut(commands []command) {
	r.prepare(commands)
	var last, asked []command
	for _, c := range commands {
		switch {
		case c.verb == nil:
			r.ignore(c)
		case c.passage != nil:
			r.runPassage(c)
		case c.verb.asks:
			asked = append(asked, c)
		case c.verb.last && c.refusal == nil:
			last = append(last, c)
		default:
			r.run(c)
		}
	}
	r.closeDrafts()
	for _, c := range last {
		r.run(c)
	}
	r.closeProposal()
	if r.stale {
		r.recheck()
	}
	if r.spoilt = r.spoilt || r.whole && r.doubtful(); r.spoilt || r.dry {
		// Questions are answered from the game as it stays.
		r.wouldDo = r.sitting
		r.sitting = r.before.sit(r.host)
		r.dry = r.wouldDo.dry
		r.fail(r.wouldDo.err)
	}
	r.answerAll(asked) // before the dice, since they are about the position that the sender knows
	if !r.mail.Proven {
		return
	}
	if r.welcomeBack(); r.wouldDo == nil && len(r.questions) == 0 {
		for _, roll := range r.rolls {
			roll(r.sitting)
		}
		r.settle()
	}
}

func (r *reading) answerAll(asked []command) {
	for i, c := range asked {
		if i == mostQuestions {
			r.refuse(c, rules.Refuse("", "A mail can ask %d questions. Ask this one and the rest in another.", mostQuestions))
			break
		}
		r.run(c)
	}
}

// prepare applies the commands that hold for the whole mail, wherever they stand.
func (r *reading) prepare(commands []command) {
	r.commands = commands
	var reasons []string
	for _, c := range commands {
		switch {
		case c.verb == nil || c.refusal != nil:
		case c.verb.tries:
			r.dry, r.trial = true, c.verb.word
		case c.is("REASON"):
			reasons = append(reasons, c.args)
		}
	}
	r.reason = prose.Clip(strings.Join(reasons, " "), longestLine)
}

func (r *reading) run(c command) {
	if r.err != nil {
		return
	}
	// PREVIEW and REASON do nothing by themselves, and go with PROPOSE too.
	aside := c.is("PREVIEW") || c.is("REASON")
	r.whole = r.whole || c.verb.who == official && (!aside || c.refusal != nil) || c.is("CREATE")
	err := c.refusal
	if err == nil && !aside || c.verb == orderVerb {
		if err = r.permit(c); err == nil {
			if c.verb.who == official {
				r.closeDrafts() // it may close the phase or the seat that they are for
			}
			if c.verb.asks && r.topic == "" {
				r.topic = strings.ToLower(c.verb.word)
			}
			err = c.verb.run(r, c)
		}
	}
	if err != nil {
		r.refuse(c, err)
	}
}

// permit says why the sender cannot use a command here, or returns nil.
func (r *reading) permit(c command) error {
	g, from := r.g, r.mail.From
	if name := c.gameName(); name != "" && !c.is("CREATE") && name != g.name {
		r.spoilt = true // or the lines after it would go to the wrong game
		if g.exists() {
			return rules.Refuse("", "This mail is for the game %s. Write one mail for each game.", g.name)
		}
		return r.noSuchGame(name)
	}
	switch {
	case c.verb.who == anyone || r.author == byAgreement:
		return nil
	case !g.exists():
		return whichGame(r.ownGames())
	case !slices.Contains(g.everyone(), from):
		return rules.Refuse("", "This address has no part in the game %s. JOIN %[1]s takes a free seat, and OBSERVE %[1]s follows it.", g.name)
	case c.verb.who == official && !g.isOfficial(from):
		return rules.Refuse("", "Only the gamemaster can %s. A player can write PROPOSE %s, which is carried out when all players agree.",
			c.verb.word, prose.Clip(c.text, longestTyped))
	case c.verb.who == player && len(g.seatsOf(from)) == 0 && !r.proxy && !c.is("CHECK"):
		if g.isOfficial(from) {
			return rules.Refuse("", "You hold no seat. To write for a player, put FOR and the seat on a line above.")
		}
		return rules.Refuse("", "An observer cannot play. JOIN %s takes a free seat.", g.name)
	}
	return nil
}

// usage refuses a command whose words do not fit it.
func usage(c command) error {
	return rules.Refuse("", "Write it as: %s. It %s.", c.verb.usage, c.verb.help)
}

// running returns the open phase, or a refusal that says why there is none.
func (g *Game) running() (*phase, error) {
	switch {
	case g.end != nil:
		return nil, rules.Refuse("", "The game is over. The gamemaster can reopen it with ROLLBACK TO PHASE n.")
	case !g.started():
		return nil, rules.Refuse("", "The game has not started. The gamemaster opens it with START.")
	}
	return g.open(), nil
}

// conclude writes the receipt, and closes the sitting.
func (r *reading) conclude() (Decision, error) {
	receipt := Outgoing{To: r.mail.From, Receipt: true, Report: r.writeReceipt()}
	if r.wouldDo == nil {
		r.tellProxied()
	}
	d, err := r.decide(&receipt)
	d.Confirmed = r.confirmed && !r.dry || r.withdrawn
	return d, err
}

// answer adds the reply to a question to the receipt.
func (r *reading) answer(sections ...view.Section) error {
	r.answers = append(r.answers, sections...)
	return nil
}

// trusts reports whether the sender may see a seat's secrets. That must have
// been so before the mail too, or one that is only tried, or fails, could
// change seats for as long as it takes to look.
func (r *reading) trusts(id rules.Seat) bool {
	from := r.mail.From
	return r.author != byAgreement && r.g.trusts(from, id) && (!r.before.exists() || r.before.trusts(from, id))
}

func (r *reading) seatsSeen() []rules.Seat {
	return r.g.seatsWhere(func(s *seat) bool { return r.trusts(s.id) })
}
