package adjudicator

import (
	"regexp"
	"slices"

	"umpire/adjudicator/internal/kernel"
	"umpire/adjudicator/view"
)

// Held is a request that waits for CONFIRM. The host keeps it as JSON, outside
// the log, since it may be forged or hold private press.
type Held struct {
	Lines     []Line `json:"lines,omitempty"`
	MessageID string `json:"message_id,omitempty"`
	// Phase, Rulings and Events say how far the game was when it first arrived.
	Phase   int `json:"phase,omitempty"`
	Rulings int `json:"rulings,omitempty"`
	Events  int `json:"events,omitempty"`
	// Shown lists the doubts that were put to the sender.
	Shown []string `json:"shown,omitempty"`
	// Mover is set if the request is to move that person to the address asked.
	Mover string `json:"mover,omitempty"`
}

// question is a doubt that only the sender can settle.
type question struct {
	doubt  string
	blocks []view.Block
}

const (
	doubtLate  = "late"
	doubtForm  = "form"
	doubtPress = "press"
	doubtQuit  = "quit"
	doubtBack  = "back"
)

// raise puts a doubt to the sender, unless they have confirmed the command in
// spite of it. A yes counts in the phase in which the doubt was put. For
// quitting it counts later too, but never in answer to a later mail.
func (r *reading) raise(c command, doubt string, blocks ...view.Block) {
	h := c.held
	if h != nil && slices.Contains(h.Shown, doubt) && h.answered(doubt, r) {
		return
	}
	if doubt == doubtBack || !slices.ContainsFunc(r.questions, func(q question) bool { return q.doubt == doubt }) {
		r.questions = append(r.questions, question{doubt, blocks})
	}
}

func (h *Held) answered(doubt string, r *reading) bool {
	if doubt == doubtQuit {
		return r.mail.Answers <= h.Events
	}
	return h.Phase == len(r.before.phases)
}

// waiting returns the sender's request of this phase that is still unanswered.
func (r *reading) waiting() *Held {
	if h := r.mail.Held; h != nil && r.mail.Proven && !r.confirmed && !r.withdrawn && h.Phase == len(r.before.phases) {
		return h
	}
	return nil
}

var sayingNo = regexp.MustCompile(`(?i)^(no|nope|cancel( that| it)?)([,.!].*| thanks.*)?$`)

// passOver deals with a mail that leaves a request unconfirmed. NO drops it.
// So does playing on, if the request was to quit or to go back.
func (r *reading) passOver(held *Held, commands []command) []command {
	grave := slices.Contains(held.Shown, doubtBack) || slices.ContainsFunc(scan(held.Lines), func(c command) bool {
		return c.is("RESIGN") || c.is("CONCEDE") || c.is("LEAVE") || c.is("END GAME")
	})
	switch {
	case len(commands) > 0 && sayingNo.MatchString(commands[0].text):
		commands = commands[1:]
	case grave && slices.ContainsFunc(commands, func(c command) bool { return c.verb != nil && !c.verb.asks }):
	default:
		return commands
	}
	r.withdrawn, r.topic = true, "request dropped"
	r.alerts = append(r.alerts, text("What waited for your CONFIRM is dropped:"), quote(held.shown()...))
	return commands
}

func (r *reading) holdsOrders(h *Held) bool {
	return slices.ContainsFunc(newSorter(r.g, r.mail.From).read(h.Lines), func(c command) bool { return c.verb == orderVerb })
}

func (h *Held) shown() []string {
	var asked []string
	for _, line := range h.Lines {
		if line.Text != "" {
			asked = append(asked, kernel.Clip(line.Text, longestTyped))
		}
	}
	return asked
}

// gather returns all that a mail asks for: what a CONFIRM in it releases, the
// orders typed into its quoted form, and its own lines.
func (r *reading) gather() []command {
	s := newSorter(r.g, r.mail.From)
	commands := s.read(r.mail.Lines)
	isConfirm := func(c command) bool { return c.is("CONFIRM") && c.refusal == nil }
	if held := r.mail.Held; held != nil && r.mail.Proven && slices.ContainsFunc(commands, isConfirm) {
		r.confirmed = true
		released := s.read(held.Lines)
		for i := range released {
			released[i].held = held
		}
		commands = slices.DeleteFunc(append(released, commands...), isConfirm)
		if held.Mover != "" {
			r.completeMove(held.Mover)
		}
	} else if held != nil && r.mail.Proven {
		commands = r.passOver(held, commands)
	}
	if !r.g.takesPart(r.mail.From) {
		return commands
	}
	commands = r.closePress(s, append(r.fromForm(s, commands), commands...))
	r.doubtLateness(commands)
	return commands
}

// fromForm finds orders that were typed into the quoted form. The form as sent
// has none, so they are the player's, but they may be from an earlier mail.
func (r *reading) fromForm(s sorter, typed []command) []command {
	var found []command
	for _, c := range scan(r.mail.Form) {
		if c.hasBlank() && r.answersOldPhase(r.mail.Answers) {
			continue // of a form that the sorter no longer has
		}
		c = s.sortOne(c)
		repeated := slices.ContainsFunc(typed, func(t command) bool { return t.text == c.text })
		if (c.verb == orderVerb || c.is("STANDING") && c.args != "") && !repeated && !r.hasOnFile(c) {
			found = append(found, c)
		}
	}
	if len(found) > 0 {
		r.raise(command{}, doubtForm, text("Some of these lines stand inside the quoted form, where they could be left over from an earlier mail. "+
			"Next time, copy them to the top of your reply."))
	}
	return found
}

func (r *reading) hasOnFile(c command) bool {
	return slices.ContainsFunc(r.g.seatsOf(r.mail.From), func(id kernel.Seat) bool {
		brief := r.g.brief(id)
		if c.verb != orderVerb {
			standing, err := r.g.position.ParseStanding(id, c.args)
			return err == nil && slices.Contains(brief.Standing, standing)
		}
		return !slices.ContainsFunc(r.g.submit(id, c.text), func(sub submission) bool {
			return sub.order == nil || !slices.Contains(orderTexts(brief.Orders), sub.order.Text)
		})
	})
}

// closePress ends unclosed press before its first order-like line, so that a
// forgotten END PRESS never mails a player's orders to the enemy.
func (r *reading) closePress(s sorter, commands []command) []command {
	for i := 0; i < len(commands); i++ {
		c := commands[i]
		if !c.unclosed || len(c.press) > mostLines { // the latter is refused for its length
			continue
		}
		end := slices.IndexFunc(c.press, s.looksLikeOrder)
		if end < 0 && i+1 < len(commands) && commands[i+1].isPress() {
			end = len(c.press)
		}
		if end >= 0 {
			commands[i].press, commands[i].unclosed = c.press[:end], false
			commands = slices.Insert(commands, i+1, s.read(c.press[end:])...)
			r.raise(command{}, doubtPress, text("Your press has no END PRESS, and some of its lines look like orders. "+
				"The judge has put one where it seems to belong. If all of it was press, send it again with END PRESS at its end."))
		}
	}
	return commands
}

// doubtLateness questions orders that answer a mail of an earlier phase, or a void one.
func (r *reading) doubtLateness(commands []command) {
	g := r.g
	p := g.open()
	if p == nil || !slices.ContainsFunc(g.seats, func(s seat) bool {
		return (s.address == r.mail.From || g.isOfficial(r.mail.From)) && (p.filing(s.id) != nil || g.filesAhead())
	}) {
		return
	}
	for _, c := range commands {
		answers := r.mail.Answers
		if c.held != nil {
			answers = c.held.Events
		}
		acts := c.verb != nil && (c.verb.files || c.is("PROCESS") && c.args == "")
		switch {
		case acts && answers > r.before.length:
			r.raise(c, doubtLate, text("Your mail answers one that the judge no longer knows of, having been restored from a backup. "+
				"The open phase is phase %d (%s). Read the latest report first.", p.number, p.name))
		case acts && r.answersOldPhase(answers):
			r.raise(c, doubtLate, text("Your mail answers one from before the open phase, which is phase %d (%s). "+
				"Read the latest report first: the position may have changed.", p.number, p.name))
		}
	}
}

func (r *reading) answersOldPhase(answers int) bool {
	p := r.g.open()
	return p != nil && answers > 0 && answers < p.firstEvent
}

// askOwner answers a mail that anyone could have forged. The answer goes to
// the address that it claims, and shows no more than the mail itself.
func (r *reading) askOwner(commands []command) (Decision, error) {
	r.sitting = r.before.sit(r.host)
	shown := []string{doubtQuit}
	for _, q := range r.questions {
		if q.doubt == doubtPress || q.doubt == doubtForm {
			shown = append(shown, q.doubt)
		}
	}
	why := text("A mail in your name asks for what follows. Anyone can put your name on a mail, so the judge checks with you. " +
		"If it was not you, ignore this.")
	if r.mail.Alias != "" {
		why = text("A mail with your key asks for what follows, but it came from %s. CONFIRM also lets that address write for you from now on. "+
			"If it is not yours, reply NEW KEY instead.", r.mail.Alias)
	}
	return r.ask(commands, shown, view.Report{Subject: r.g.subject("Please CONFIRM")}, why)
}

// askSender drops what the mail did, and puts its doubts to the sender.
func (r *reading) askSender(commands []command) (Decision, error) {
	if r.err != nil {
		return Decision{}, r.err
	}
	r.sitting = r.before.sit(r.host)
	var shown []string
	var why []view.Block
	for _, q := range r.questions {
		shown, why = append(shown, q.doubt), append(why, q.blocks...)
	}
	if held := r.mail.Held; r.confirmed && held.Phase == len(r.g.phases) {
		shown = distinct(shown, held.Shown)
	}
	if slices.ContainsFunc(commands, func(c command) bool { return c.verb.files }) && r.doubtOrders() {
		why = append(why, text("No die is rolled on a doubt, so your earlier DONE is taken back. Write it again with your answer."))
	}
	report := view.Report{Subject: r.g.subjectFor(r.mail.From, "please CONFIRM")}
	if r.g.open() != nil {
		report.Sections = []view.Section{section("", r.g.clockLine(r.mail.From, r.host.Now))}
	}
	return r.ask(commands, shown, report, why...)
}

// doubtOrders puts in doubt the orders that the sender owes, and those that the
// mail would change. It reports whether any of them were final.
func (r *reading) doubtOrders() (undone bool) {
	for _, id := range r.g.owes(r.mail.From) {
		r.mark(r.g.open().filing(id), false, true)
	}
	for _, d := range r.drafts {
		if d.proxy || !slices.Contains(r.g.seatsOf(r.mail.From), d.seat) || !d.touched && d.intent != "WAIT" {
			continue
		}
		undone = undone || r.g.isFinal(d.seat, d.ahead)
		if f := r.g.open().filing(d.seat); d.ahead {
			r.doubtAhead(d.seat)
		} else if f != nil {
			r.mark(f, false, true)
		}
	}
	return undone
}

func (r *reading) ask(commands []command, shown []string, report view.Report, why ...view.Block) (Decision, error) {
	g := r.g
	held := &Held{MessageID: r.mail.MessageID, Phase: len(g.phases), Events: g.length, Shown: shown}
	if p := g.open(); p != nil {
		held.Rulings = len(p.rulings)
	}
	if first := r.mail.Held; r.confirmed { // it is asked about again, but is no newer for that
		if held.MessageID = first.MessageID; first.Phase == held.Phase {
			held.Rulings = first.Rulings
		}
	}
	for _, c := range commands {
		held.Lines = append(held.Lines, c.lines()...)
	}
	blocks := slices.Concat([]view.Block{alert("Nothing has been done yet. Reply CONFIRM to go ahead, or NO.")}, why, []view.Block{quote(held.shown()...)})
	report.Sections = slices.Insert(report.Sections, 0, section("", blocks...))
	d, err := r.decide(&Outgoing{To: r.mail.From, Receipt: true, Report: report, Asks: held})
	d.Confirmed = r.confirmed || r.withdrawn
	return d, err
}

func (r *reading) nothingToConfirm(command) error {
	if !r.mail.Proven {
		return kernel.Refuse("", "CONFIRM works only as a reply to the judge's question. Use Reply on that mail, and leave the address as it is.")
	}
	return kernel.Refuse("", "Nothing waits for CONFIRM here. Reply to the mail that asked for it, or send the command again.")
}
