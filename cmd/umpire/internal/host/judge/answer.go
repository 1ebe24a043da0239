package judge

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/doubt"
	"umpire/cmd/umpire/internal/host/gameindex"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/message"
	"umpire/cmd/umpire/internal/host/msgid"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/mailer"
)

// answer handles a person's mail, which counts as having arrived at that time.
func (t *tx) answer(in incoming, at time.Time) error {
	j := t.j
	from := t.identify(in)
	if from.Proven || from.HadKey {
		t.causedBy = from.Address
	} else if t.mayBeCreating(from) {
		t.causedBy = creatorPrefix + from.Address // so that its answer does not queue behind strangers'
	}
	// A game's mails and deadlines are taken in time order. Other games' can wait.
	if err := tickGame(j, from.Game, at, t.now); err != nil {
		return err
	}
	if in.capped || t.isCapped(from, in.outline) {
		t.replaceExposedKeys(in)
		t.sendNewKeys()
		return nil
	}
	var v verdict
	if in.readErr == nil && in.dkimErr == nil {
		err := t.prepareSkip(in, from)
		if err != nil {
			return err
		}
		if v, err = t.adjudicate(in, from); err != nil {
			return err
		}
	}
	t.replaceExposedKeys(in)
	switch {
	case (in.dkimErr != nil || in.readErr != nil && in.arrival.Junk) && !from.Proven && !j.index.Knows(from.Address):
		// It is most likely spam, and its From someone else's.
		j.log.Info("mail ignored: a stranger's, and unsigned or junk", "from", from.Address)
	case in.readErr != nil:
		t.refuse(from, "your mail could not be read", in.readErr, "Send your commands again as plain text, with nothing attached.")
	case in.dkimErr != nil:
		t.refuseUnsigned(from, in.dkimErr)
	default:
		t.addVerdict(in, from, v)
	}
	t.sendNewKeys()
	return nil
}

// identify works out who a letter is from, and for which game. A key counts
// unless the letter names another game than the key's.
func (t *tx) identify(in incoming) keys.Sender {
	letter, named, explicit := in.letter, in.named, in.explicit
	from := keys.Sender{Game: t.j.index.Find(named, letter.From), Address: letter.From, Proven: t.trusted}
	candidates := t.j.policy.keysIn(letter)
	holder, hasKey := t.keys.Authenticate(letter.From, candidates)
	former, hadKey := t.keys.FormerHolder(letter.From, candidates)
	switch {
	case hasKey && (named == gameindex.Called(holder.Game) || !explicit && !t.j.index.Has(from.Game)):
		if from = holder; holder.Proven && t.mayComeFromForward(in, holder) {
			from = keys.Sender{Game: holder.Game, Address: holder.Address, HadKey: true}
		}
	case hadKey && (named == "" || former.Game == from.Game):
		from = former
		from.Proven = t.trusted
	case named == "":
		from.Game = t.j.index.GuessGame(letter)
	}
	return t.keys.WithLastRequest(t.avoidHidden(from))
}

func (t *tx) refuse(from keys.Sender, what string, cause error, advice string) {
	t.j.log.Info("mail refused", "from", from.Address, "cause", cause)
	if t.mayAnswer(from, adjudicator.Decision{}) {
		t.reply(from, message.Message{Subject: "Umpire: NOT APPLIED, " + what, Alert: sentence(cause.Error()), Advice: "Nothing in it was carried out. " + advice})
	}
}

// verdict is what a game has made of a mail.
type verdict struct {
	decision prepared
	fault    error
	lines    []adjudicator.Line
	noDice   bool
	// excerpt is what to keep of the mail.
	excerpt []byte
}

// adjudicate gives a mail to its game. Other games go on meanwhile, so the transaction
// must not yet have changed what theirs may change too.
func (t *tx) adjudicate(in incoming, from keys.Sender) (v verdict, err error) {
	j := t.j
	length, followsWithheld := j.index[from.Game].Events, len(t.withheldBefore(in, from)) > 0
	takesPart := j.index.TakesPart(from.Game, from.Address)
	j.unlocked(func() {
		if takesPart {
			in.letter = t.reread(in.letter, from)
		}
		v.excerpt = excerpt(in.arrival, in.letter)
	})
	lines := convertLines(in.letter.Lines)
	if len(lines) == 0 && strings.EqualFold(strings.TrimSpace(in.letter.Subject), "help") {
		lines = []adjudicator.Line{{Text: "HELP"}}
	}
	answered := msgid.Parse(j.master, in.letter.InReplyTo)
	if j.history != nil && from.ByTicket { // the lost log may have been longer when the question was asked
		answered.Events = min(answered.Events, from.Request().Events)
	}
	mail := adjudicator.Mail{
		From: from.Address, Proven: from.Proven, Alias: from.Alias, MessageID: msgid.Public(in.letter.MessageID, t.keys.Valid),
		Lines: lines, Unclear: convertLines(in.letter.Unclear), Form: convertLines(in.letter.Form),
		Answers: cmp.Or(answered.LogLength(j.index[from.Game]), logLengthBySubject(in.letter.Subject, j.index[from.Game])),
		Held:    from.Request(), Forgeable: !t.trusted, ByTicket: from.ByTicket,
	}
	mail.FollowsWithheld = followsWithheld
	t.keys.Describe(from, &mail)
	if from.Alias != "" && mail.Held != nil {
		mail.Lines = slices.Concat(mail.Held.Lines, lines) // to be confirmed again, along with the alias
	}
	host := j.host(t.now)
	host.Arrived = in.arrival.Time
	host.NoDice = t.secretInDoubt(from.Game, t.now)
	host.AwaitsMail = t.awaitsMail(in, from)
	host.MayCreate = j.policy.MayCreate == nil || j.policy.MayCreate(from.Address)
	host.Games = j.listGames
	v.lines, v.noDice = lines, host.NoDice
	v.decision, v.fault = j.decideUnlocked(from.Game, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.Receive(mail, host) })
	if j.queue.Err() == nil && j.index[from.Game].Events != length {
		return v, errChanged
	}
	return v, j.queue.Err()
}

// addVerdict adds a verdict to the transaction, unless a rate limit drops it.
func (t *tx) addVerdict(in incoming, from keys.Sender, v verdict) {
	j, d, lines := t.j, v.decision.Decision, v.lines
	if v.fault != nil {
		t.keep(in, in.arrival.Raw)
		t.setAside(from, v.fault)
		return
	}
	if len(d.Mails) > 0 && (!t.mayAnswer(from, d) || !t.mayAnswerProse(from, lines, d)) && !t.keepInRestore(from, d) {
		return
	}
	t.judged = judged{from, v}
	t.explainDelay(in, from, d)
	if !d.OverLimit && (len(d.Events) > 0 || j.index.TakesPart(from.Game, from.Address)) {
		t.keep(in, v.excerpt)
	}
	j.log.Info("mail read", "game", from.Game, "from", from.Address, "mail", in.id, "proven", from.Proven, "events", len(d.Events), "mails", len(d.Mails))
	if v.noDice && len(d.Events) > 0 {
		t.holdDice(from.Game)
		t.doubtMail(from, doubt.NotRolled)
	}
	t.doubtUnconfirmed(in, from, d)
	if d.Entry != nil {
		t.passOn(from.Address, *d.Entry)
	}
	t.addPrepared(from.Game, v.decision, from)
}

func (t *tx) setAside(from keys.Sender, fault error) {
	id := t.batch.Mail.ID
	t.j.log.Error("mail set aside", "game", from.Game, "from", from.Address, "mail", id, "fault", fault)
	t.doubtMail(from, doubt.SetAside)
	t.records.Put(record.SetAside+id.String(), SetAside{Game: from.Game, From: from.Address, Time: t.now, Fault: fault.Error()})
	if t.mayAnswer(from, adjudicator.Decision{}) {
		t.reply(from, message.Message{
			Subject: "Umpire: NOT APPLIED, your mail was set aside",
			Alert:   "The judge ran into a fault of its own, and carried out nothing in your mail.",
			Advice:  "The mail is kept, and the fault is in the host's log. Please tell the gamemaster, who can stop the clock with PAUSE.",
		})
	}
}

func convertLines(lines []mailer.Line) []adjudicator.Line {
	converted := make([]adjudicator.Line, len(lines))
	for i, line := range lines {
		converted[i] = adjudicator.Line(line)
	}
	return converted
}

func sentence(text string) string {
	return strings.ToUpper(text[:1]) + strings.TrimSuffix(text[1:], ".") + "."
}
