package judge

import (
	"bytes"
	"errors"
	"slices"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/exportfile"
	"umpire/cmd/umpire/internal/host/gamecache"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/events"
	"umpire/store"
)

// addDecision adds the events, key changes and notices of a decision about the
// game of that name. The sender, if any, is whose mail caused it.
func (t *tx) addDecision(name string, d adjudicator.Decision, from keys.Sender) {
	if len(d.Events) > 0 && !t.j.index.has(name) {
		_, name = t.j.index.namesakes(d.Game.Summary().Name)
	}
	game := summarise(name, d.Game)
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
	for _, result := range d.Results {
		t.batch.Notices = append(t.batch.Notices, events.Notice{Game: name, Date: t.now, Report: t.records.Encode(result)})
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

// addMail gives one of a decision's mails its key, link and attachment, and queues it.
func (t *tx) addMail(name string, game adjudicator.Summary, mail adjudicator.Outgoing, from keys.Sender) {
	t.explainNewKey(name, &mail)
	var key string
	switch {
	case mail.Asks != nil:
		key = t.newToken(called(name) + "/" + mail.To)
		t.keys.IssueTicket(key, name, mail.To, mail.Asks, from)
	case mail.Reminds != "":
		key = t.keys.Remind(mail.Reminds)
	case slices.Contains(game.People, mail.To):
		key = t.keys.KeyOf(name, mail.To)
		t.addLink(&mail.Report, game)
	}
	if mail.Export {
		mail.Report.Files = append(slices.Clip(mail.Report.Files), t.exportFile(name))
	}
	t.rememberSent(game, mail)
	if mail.Receipt && isHiddenFrom(game, mail.To) {
		game.ID = "" // or the Message-ID would say how far the game has come
	}
	t.enqueue(game, mail, key)
}

// exportFile is a game's log, with the events of this transaction.
func (t *tx) exportFile(name string) view.File {
	log, err := t.j.store.Log(name)
	if !errors.Is(err, store.ErrNoGame) { // stand-ins can finish a game in the mail that creates it
		t.records.Fail(err)
	}
	var text bytes.Buffer
	t.records.Fail(exportfile.Write(&text, append(log, t.batch.Events...)))
	return view.File{Name: called(name) + ".jsonl", Text: text.String()}
}

// decideAndCommit is for an action that no mail asked for. If the adjudicator
// fails, it stops the game's clock and tells its people once.
func (t *tx) decideAndCommit(name string, act gamecache.Action) error {
	j := t.j
	d, fault := j.decide(name, act)
	if fault == nil {
		t.addDecision(name, d, keys.Sender{})
		return t.commit()
	}
	j.log.Error("the game's clock is stopped", "game", name, "fault", fault)
	if j.stalled[name] {
		return nil
	}
	for _, address := range j.index[name].People {
		t.send(address, t.keys.KeyOf(name, address), Message{
			Subject: "[" + called(name) + "] The clock is stopped",
			Alert:   "The judge ran into a fault of its own in this game.",
			Advice:  "No deadline will fall until the host has restarted the judge, or a mail has changed the game. All orders are kept.",
		})
	}
	t.onCommit = func() { j.stalled[name] = true }
	return t.commit()
}
