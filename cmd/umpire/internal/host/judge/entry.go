package judge

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/events"
	"umpire/store"
)

// The keys of the host's records, or their prefixes. Values are JSON, but for
// the master key.
const (
	masterRecord  = "master"
	seededRecord  = "seeded"
	mailboxRecord = "mailbox"
	sentRecord    = "sent"
	serialRecord  = "serial"
	heardRecord   = "heard"
	summaryRecord = "summary/"
	personRecord  = "person/"
	keyRecord     = "key/"
	ticketRecord  = "ticket/"
	lapseRecord   = "lapse/"
	verdictRecord = "dkim/"
	asideRecord   = "aside/"
	chartRecord   = "chart/"
)

// entry is one transaction in the making. It reads its own writes, and keeps
// its first error for commit.
type entry struct {
	j     *Judge
	now   time.Time
	batch store.Batch
	// game is the state that the batch's events lead to, if it has any.
	game *adjudicator.Game
	// inReplyTo is the Message-ID that a receipt answers.
	inReplyTo string
	// vouched is set for a rehearsal's mail, which needs no key and meets no cap.
	vouched bool
	// withheld lists the people whose mail a cap has dropped.
	withheld []string
	// counted has the caps that the entry has counted against.
	counted caps
	// charts has those that the batch stores.
	charts map[*view.Chart]events.Hash
	// maps has the JSON of those that its reports show.
	maps map[*view.Map][]byte
	// tokens counts those that it has made.
	tokens int
	// then, if set, is what else the judge must remember once the entry stands.
	then func()
	err  error
}

func (j *Judge) begin(now time.Time) *entry {
	return &entry{
		j: j, now: now.UTC().Truncate(time.Second), batch: store.Batch{Records: map[string][]byte{}}, counted: caps{},
		charts: map[*view.Chart]events.Hash{}, maps: map[*view.Map][]byte{},
	}
}

func (e *entry) fail(err error) { e.err = errors.Join(e.err, err) }

// get reports whether there is such a record.
func (e *entry) get(key string, v any) bool {
	value, written := e.batch.Records[key]
	if !written {
		var err error
		value, err = e.j.store.Record(key)
		e.fail(err)
	}
	if value != nil {
		e.fail(json.Unmarshal(value, v))
	}
	return value != nil
}

func (e *entry) put(key string, v any) {
	value, err := json.Marshal(v)
	e.fail(err)
	e.batch.Records[key] = value
}

// enter adds a decision about the game of that name. The sender, if any, is
// whose mail caused it.
func (e *entry) enter(name string, d adjudicator.Decision, from sender) {
	summary := d.Game.Summary()
	if len(d.Events) > 0 {
		e.game, e.batch.Game, e.batch.Events = d.Game, summary.Name, append(e.batch.Events, d.Events...)
		e.put(summaryRecord+summary.Name, summary)
		e.excuseOldPhases(summary.Name, d.Events)
	}
	if d.Confirmed {
		e.redeem(from)
	}
	for _, address := range d.Rekey {
		e.revoke(name, address)
	}
	if from.proven && slices.Contains(summary.People, from.address) {
		e.noteWilling(name, from.address)
	}
	for _, mail := range d.Mails {
		if !mail.Receipt && mail.To != from.address && !e.mayWrite(name, mail) {
			e.withheld = append(e.withheld, mail.To)
			continue
		}
		var key string
		switch {
		case mail.Asks != nil:
			key = e.issueTicket(name, mail, from)
		case slices.Contains(summary.People, mail.To):
			key = e.keyOf(name, mail.To)
			mail.Report.Link = e.j.link(summary)
		}
		if mail.Export {
			mail.Report.Files = append(slices.Clip(mail.Report.Files), e.export(name))
		}
		e.post(summary, mail, key)
	}
	for _, result := range d.Results {
		e.batch.Notices = append(e.batch.Notices, events.Notice{Game: name, Date: e.now, Report: e.encode(result)})
	}
}

// post freezes a mail as a notice.
func (e *entry) post(game adjudicator.Summary, mail adjudicator.Outgoing, key string) {
	policy := e.j.policy
	n := events.Notice{
		Game: game.Name, From: policy.Address, To: mail.To, ReplyTo: policy.ReplyAddress(key), Date: e.now,
		Observer: mail.Observer, Deadline: mail.Deadline, Report: e.encodeReport(mail.Report),
	}
	n.MessageID = e.messageID(game, n, key)
	if game.ID != "" {
		n.Thread = threadOf(game) + "@" + policy.domain()
	}
	if mail.Receipt {
		n.InReplyTo = e.inReplyTo
	}
	e.batch.Notices = append(e.batch.Notices, n)
}

// say posts a few words of the judge's own, outside any game's record.
func (e *entry) say(to, key, subject, alert, advice string) {
	e.post(adjudicator.Summary{}, adjudicator.Outgoing{To: to, Report: fewWords(subject, alert, advice), Receipt: true}, key)
}

// tellAll posts such words to the people of a game that is not over. As mails of
// the game's, they cannot overtake its reports.
func (e *entry) tellAll(s adjudicator.Summary, subject, alert, advice string) {
	if s.Over {
		return
	}
	for _, address := range s.People {
		e.post(s, adjudicator.Outgoing{To: address, Report: fewWords("["+s.Name+"] "+subject, alert, advice)}, e.keyOf(s.Name, address))
	}
}

func fewWords(subject, alert, advice string) view.Report {
	return view.Report{Subject: subject, Sections: []view.Section{{Blocks: []view.Block{{Alert: alert}, {Text: advice}}}}}
}

func (e *entry) encode(v any) json.RawMessage {
	data, err := json.Marshal(v)
	e.fail(err)
	return data
}

func (e *entry) export(name string) view.File {
	log, err := e.j.store.Log(name)
	if !errors.Is(err, store.ErrNoGame) { // stand-ins can finish a game in the mail that creates it
		e.fail(err)
	}
	var text bytes.Buffer
	e.fail(WriteLog(&text, append(log, e.batch.Events...)))
	return view.File{Name: name + ".jsonl", Text: text.String()}
}

// commit writes the entry, and only then lets the judge's memory follow.
func (e *entry) commit() error {
	j := e.j
	if e.err != nil {
		return e.err
	}
	stands, err := e.write()
	if !stands {
		return err
	}
	if e.then != nil {
		e.then()
	}
	maps.Copy(j.caps, e.counted)
	if e.game != nil {
		j.games.keep(e.batch.Game, e.game)
		j.index[e.batch.Game] = e.game.Summary()
		delete(j.stalled, e.batch.Game)
	}
	for _, id := range e.batch.Sent {
		j.untrack(id)
	}
	if len(j.charts) > chartsInMemory {
		clear(j.charts)
	}
	maps.Copy(j.charts, e.charts)
	for _, n := range e.batch.Notices {
		j.track(n)
	}
	if len(e.batch.Notices) > 0 {
		select {
		case j.posted <- struct{}{}:
		default:
		}
	}
	for _, address := range e.withheld {
		// The entry stands, so this failure is not its caller's to try again.
		if err := j.undeliverable(address, withheldCause, e.now); err != nil {
			j.log.Error("cannot tell of withheld mail", "to", address, "cause", err)
		}
	}
	return err
}
