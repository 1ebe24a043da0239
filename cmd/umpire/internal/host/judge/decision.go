package judge

import (
	"slices"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/gamecache"
	"umpire/cmd/umpire/internal/host/gameindex"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/message"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/events"
)

// addDecision adds the events, key changes and notices of a decision about the
// game of that name, which no player's mail has caused.
func (t *tx) addDecision(name string, d adjudicator.Decision) {
	t.addPrepared(name, t.j.prepare(name, t.batch.Events, d), keys.Sender{})
}

// addPrepared is addDecision with the sender, if any, whose mail caused it.
func (t *tx) addPrepared(name string, d prepared, from keys.Sender) {
	t.records.Fail(d.err)
	if len(d.Events) > 0 && !t.j.index.Has(name) {
		_, name = t.j.index.Namesakes(d.Game.Summary().Name)
	}
	game := gameindex.Summarise(name, d.Game)
	if len(d.Events) > 0 {
		t.game, t.batch.Game, t.batch.Events = d.Game, game.Name, append(t.batch.Events, d.Events...)
		t.records.Put(record.Summary+game.Name, game)
		t.resetLostTime(game.Name, d.Events)
		t.forgetDifference(game)
	}
	for _, ticket := range d.Dropped {
		t.keys.Drop(ticket)
	}
	if d.Confirmed {
		t.keys.Redeem(from)
	}
	mails := t.withinLimits(name, d.Mails, from) // before Revoke forgets who has replied
	for _, address := range d.Rekey {
		t.keys.Revoke(name, address)
	}
	if from.Proven && slices.Contains(game.People, from.Address) {
		t.keys.MarkReplied(name, from.Address)
	}
	for _, mail := range mails {
		t.addMail(name, game, mail, from)
	}
	for _, result := range d.results {
		t.batch.Notices = append(t.batch.Notices, events.Notice{Game: name, Date: t.now, Report: result})
	}
}

// withinLimits returns the mails that may be sent, and notes whose are withheld.
func (t *tx) withinLimits(name string, mails []adjudicator.Outgoing, from keys.Sender) (allowed []adjudicator.Outgoing) {
	for _, mail := range mails {
		if mail.Receipt || mail.To == from.Address || t.maySendUnsolicited(name, mail) || t.muteInRestore(mail.To) {
			allowed = append(allowed, mail)
		} else {
			t.withheld = append(t.withheld, mail.To)
		}
	}
	return allowed
}

// addMail gives one of a decision's mails its key and link, and queues it.
func (t *tx) addMail(name string, game adjudicator.Summary, mail adjudicator.Outgoing, from keys.Sender) {
	t.explainNewKey(name, &mail)
	var key string
	switch {
	case mail.Asks != nil:
		key = t.newToken(gameindex.Called(name) + "/" + mail.To)
		t.keys.IssueTicket(key, name, mail.To, mail.Asks, from)
	case mail.Reminds != "":
		key = t.keys.Remind(mail.Reminds)
	case slices.Contains(game.People, mail.To):
		key = t.keys.KeyOf(name, mail.To)
		t.addLink(&mail.Report, game)
	}
	t.rememberSent(game, mail)
	if mail.Receipt && gameindex.IsHiddenFrom(game, mail.To) {
		game.ID = "" // or the Message-ID would say how far the game has come
	}
	t.enqueue(game, mail, key)
}

// decideAndCommit is for an action that no mail asked for.
func (t *tx) decideAndCommit(name string, act gamecache.Action) error {
	d, fault := t.j.decide(name, act)
	return t.commitDecision(name, t.j.prepare(name, nil, d), fault)
}

// commitDecision stops the game's clock if the adjudicator has failed, and tells its people once.
func (t *tx) commitDecision(name string, d prepared, fault error) error {
	j := t.j
	if fault == nil {
		t.addPrepared(name, d, keys.Sender{})
		return t.commit()
	}
	j.log.Error("the game's clock is stopped", "game", name, "fault", fault)
	if j.stalled[name] {
		return nil
	}
	for _, address := range j.index[name].People {
		t.send(address, t.keys.KeyOf(name, address), message.Message{
			Subject: "The clock is stopped",
			Alert:   "The judge ran into a fault of its own in this game.",
			Advice:  "No deadline will fall until the host has restarted the judge, or a mail has changed the game. All orders are kept.",
		}.In(name))
	}
	t.onCommit = func() { j.stalled[name] = true }
	return t.commit()
}
