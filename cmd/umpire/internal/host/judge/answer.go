package judge

import (
	"slices"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/mailer"
)

// aside is the record of a mail that could not be handled.
type aside struct {
	Game  string    `json:"game"`
	From  string    `json:"from"`
	Time  time.Time `json:"time"`
	Fault string    `json:"fault"`
}

// answer takes up a letter that counts as of that time.
func (e *entry) answer(in intake, at time.Time) error {
	j := e.j
	lines := typed(in.Lines)
	if len(lines) == 0 && strings.EqualFold(strings.TrimSpace(in.Subject), "help") {
		lines = []adjudicator.Line{{Text: "HELP"}}
	}
	from := e.identify(in.Letter, lines)
	// A game's mails and deadlines are taken in time order. Other games' can wait.
	if err := j.tick(from.game, at, e.now); err != nil {
		return err
	}
	known := from.proven || slices.Contains(j.index[from.game].People, from.address)
	switch {
	case !known && (in.unsigned != nil || in.unreadable != nil && in.junk):
		// It is most likely spam, and its From someone else's.
		j.log.Info("mail ignored: a stranger's, and unsigned or junk", "from", from.address)
	case in.unreadable != nil:
		e.refuse(from, "your mail could not be read", in.unreadable, "Send your commands again as plain text, with nothing attached.")
	case in.unsigned != nil:
		from.proven = false
		e.refuse(from, "your mail is not signed", in.unsigned, "This judge takes only mail that the sender's provider has signed (DKIM). "+
			"Send it again through your provider's own server. If it was not you who wrote, ignore this.")
	default:
		e.carryOut(in, lines, from)
	}
	return nil
}

func (e *entry) refuse(from sender, what string, cause error, advice string) {
	e.j.log.Info("mail refused", "from", from.address, "cause", cause)
	if e.admit(from, adjudicator.Decision{}) {
		e.tell(from, "Umpire: NOT APPLIED, "+what, sentence(cause.Error()), "Nothing in it was carried out. "+advice)
	}
}

// tell answers a letter in the judge's own words.
func (e *entry) tell(from sender, subject, alert, advice string) {
	key := ""
	if slices.Contains(e.j.index[from.game].People, from.address) {
		key = e.keyOf(from.game, from.address)
	}
	e.say(from.address, key, subject, alert, advice)
}

func (e *entry) carryOut(in intake, lines []adjudicator.Line, from sender) {
	j := e.j
	answered := j.stampIn(in.InReplyTo)
	if j.hindsight != nil && from.byTicket { // the lost log may have been longer when the question was put
		answered.events = min(answered.events, from.grant.Held.Events)
	}
	mail := adjudicator.Mail{
		From: from.address, Proven: from.proven, Alias: from.alias, MessageID: e.publicID(in.MessageID),
		Lines: lines, Form: typed(in.Form), Answers: answered.length(j.index[from.game]), Held: from.grant.Held,
	}
	if from.alias != "" && mail.Held != nil {
		mail.Lines = slices.Concat(mail.Held.Lines, lines) // to be asked again, along with the alias
	}
	host := j.host(e.now)
	host.Arrived = in.arrived
	host.MayCreate = j.policy.MayCreate == nil || j.policy.MayCreate(from.address)
	d, fault := j.decide(from.game, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.Receive(mail, host) })
	if fault != nil {
		j.log.Error("mail set aside", "game", from.game, "from", from.address, "mail", e.batch.Mail.ID, "fault", fault)
		e.put(asideRecord+e.batch.Mail.ID.String(), aside{Game: from.game, From: from.address, Time: e.now, Fault: fault.Error()})
		if e.admit(from, adjudicator.Decision{}) {
			e.tell(from, "Umpire: NOT APPLIED, your mail was set aside", "The judge ran into a fault of its own, and carried out nothing in your mail.",
				"The mail is kept, and the fault is in the host's log. Please tell the gamemaster, who can stop the clock with PAUSE.")
		}
		return
	}
	if len(d.Mails) > 0 && !e.admit(from, d) {
		return
	}
	j.log.Info("mail read", "game", from.game, "from", from.address, "proven", from.proven, "events", len(d.Events), "mails", len(d.Mails))
	e.enter(from.game, d, from)
}

func typed(lines []mailer.Line) []adjudicator.Line {
	converted := make([]adjudicator.Line, len(lines))
	for i, line := range lines {
		converted[i] = adjudicator.Line(line)
	}
	return converted
}

func sentence(text string) string {
	return strings.ToUpper(text[:1]) + strings.TrimSuffix(text[1:], ".") + "."
}
