package adjudicator

import (
	"regexp"
	"slices"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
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
	r.alerts = append(r.alerts, compose.Text("What waited for your CONFIRM is dropped:"), compose.Quote(held.shown()...))
	return commands
}

func (r *reading) holdsOrders(h *Held) bool {
	return slices.ContainsFunc(newSorter(r.g, r.mail.From).read(h.Lines), func(c command) bool { return c.verb == orderVerb })
}

func (h *Held) shown() []string {
	var asked []string
	for _, line := range h.Lines {
		if line.Text != "" {
			asked = append(asked, prose.Clip(line.Text, longestTyped))
		}
	}
	return asked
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
	why := compose.Text("A mail in your name asks for what follows. Anyone can put your name on a mail, so the judge checks with you. " +
		"If it was not you, ignore this.")
	if r.mail.Alias != "" {
		why = compose.Text("A mail with your key asks for what follows, but it came from %s. CONFIRM also lets that address write for you from now on. "+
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
	if slices.ContainsFunc(commands, func(c command) bool { return c.verb.files }) {
		why = append(why, r.doubtOrders()...)
	}
	report := view.Report{Subject: r.g.subjectFor(r.mail.From, "please CONFIRM")}
	if r.g.open() != nil {
		report.Sections = []view.Section{compose.Section("", r.g.clockLine(r.mail.From, r.host.Now))}
	}
	return r.ask(commands, shown, report, why...)
}

// doubtOrders puts in doubt the orders that the sender owes, and those that the
// mail would change. It returns a word on each that was final.
func (r *reading) doubtOrders() (undone []view.Block) {
	for _, id := range r.g.owes(r.mail.From) {
		r.mark(r.g.open().filing(id), false, true)
	}
	for _, d := range r.drafts {
		if d.proxy || !slices.Contains(r.g.seatsOf(r.mail.From), d.seat) || !d.touched && d.intent != "WAIT" {
			continue
		}
		final, onFile := r.g.isFinal(d.seat, d.ahead), 0
		if f := r.g.open().filing(d.seat); d.ahead {
			onFile = len(r.g.seat(d.seat).ahead.Orders)
			r.doubtAhead(d.seat)
		} else if f != nil {
			onFile = len(f.orders)
			r.mark(f, false, true)
		}
		if final {
			undone = append(undone, compose.Text("No die is rolled on a doubt, so your earlier %s for %s is taken back. After NO write %[1]s again, or after CONFIRM write DONE.%[3]s",
				lists.Either(onFile == 0, "PASS", "DONE"), r.g.title(d.seat), r.g.signpost(d)))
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
	blocks := slices.Concat([]view.Block{compose.Alert("Nothing has been done yet. Reply CONFIRM to go ahead, or NO.")}, why, []view.Block{compose.Quote(held.shown()...)})
	report.Sections = slices.Insert(report.Sections, 0, compose.Section("", blocks...))
	d, err := r.decide(&Outgoing{To: r.mail.From, Receipt: true, Report: report, Asks: held})
	d.Confirmed = r.confirmed || r.withdrawn
	return d, err
}

func (r *reading) nothingToConfirm(command) error {
	if !r.mail.Proven {
		return rules.Refuse("", "CONFIRM works only as a reply to the judge's question. Use Reply on that mail, and leave the address as it is.")
	}
	return rules.Refuse("", "Nothing waits for CONFIRM here. Reply to the mail that asked for it, or send the command again.")
}
