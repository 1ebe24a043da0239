package judge

import (
	"slices"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/message"
	"umpire/cmd/umpire/internal/host/msgid"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/events"
)

// send queues a message outside any game's thread.
func (t *tx) send(to, key string, m message.Message) {
	t.enqueue(adjudicator.Summary{}, adjudicator.Outgoing{To: to, Report: m.Report(), Receipt: true}, key)
}

// reply answers a mail with a message, which has its sender's key if they take part in the game.
func (t *tx) reply(to keys.Sender, m message.Message) {
	key := ""
	if t.j.index.TakesPart(to.Game, to.Address) {
		key = t.keys.KeyOf(to.Game, to.Address)
	}
	t.send(to.Address, key, m)
}

// broadcast queues a message for the people of a game. As a mail of that
// game, it cannot overtake its reports.
func (t *tx) broadcast(game adjudicator.Summary, m message.Message) {
	for _, address := range game.People {
		t.tell(game, address, m)
	}
}

// tell is broadcast for one of them.
func (t *tx) tell(game adjudicator.Summary, address string, m message.Message) {
	t.enqueue(game, adjudicator.Outgoing{To: address, Report: m.In(game.Name).Report()}, t.keys.KeyOf(game.Name, address))
}

// enqueue adds a mail to the outbox as a notice. That fixes its report, date and
// Message-ID, so every copy that is ever sent is the same.
func (t *tx) enqueue(game adjudicator.Summary, mail adjudicator.Outgoing, key string) {
	policy := t.j.policy
	n := events.Notice{
		Game: game.Name, From: policy.Address, To: mail.To, ReplyTo: policy.replyAddress(key), Date: t.now,
		Observer: mail.Observer, Deadline: mail.Deadline, CausedBy: t.causedBy, Report: t.charts.Encode(mail.Report),
	}
	game.Announced = max(game.Announced, mail.TeamWrote) // to this reader
	n.MessageID = t.messageID(game, n, key)
	if game.ID != "" {
		n.Thread = policy.messageID(msgid.Thread(game), "")
	}
	if mail.Receipt {
		n.InReplyTo = t.inReplyTo
	}
	if !slices.Contains(t.muted, n.To) {
		t.batch.Notices = append(t.batch.Notices, n)
	}
}

func (t *tx) messageID(game adjudicator.Summary, n events.Notice, key string) string {
	local := msgid.Nonce(t.j.master, t.newToken(n.To), n)
	if game.ID != "" {
		stamp := msgid.Stamp{Thread: msgid.Thread(game), Events: game.Events, Phase: game.Phase, Date: n.Date, Deadline: game.Deadline}
		if len(t.batch.Events) == 0 {
			// Or the answer to a reply could show whether another seat had written by now.
			stamp.Events = max(game.Announced, game.Opened)
		}
		t.records.Get(record.Timeout+stamp.Thread, &stamp.LastTimeout)
		local = stamp.Encode(t.j.master, local)
	}
	return t.j.policy.messageID(local, key)
}

// newToken derives a token from the mail or event that caused the transaction,
// if any. So a restored judge that reads the same mail issues the same token.
func (t *tx) newToken(purpose string) string {
	t.tokens++
	switch b := t.batch; {
	case b.Mail != nil:
		return t.j.master.Derive("token/mail/%s/%d/%s", b.Mail.ID, t.tokens, purpose)
	case len(b.Events) > 0:
		return t.j.master.Derive("token/event/%s/%d/%d/%s", b.Game, b.Events[len(b.Events)-1].Number, t.tokens, purpose)
	}
	var serial uint64
	t.records.Get(record.Serial, &serial)
	t.records.Put(record.Serial, serial+1)
	return t.j.master.Derive("token/%d/%d/%s", serial, t.now.Unix(), purpose)
}
