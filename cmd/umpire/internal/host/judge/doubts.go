package judge

import (
	"bytes"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/doubt"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/record"
)

func (t *tx) addDoubt(game string, d doubt.Doubt) {
	if t.j.index.Has(game) {
		doubt.Add(t.records, game, d)
	}
}

// doubtMail does nothing outside a restore. Nor does it for a mail without a key,
// which the lost judge did not carry out either, so no stranger can have a game paused.
func (t *tx) doubtMail(from keys.Sender, text string) {
	if t.j.history != nil && from.Proven {
		t.addDoubt(from.Game, doubt.Doubt{Text: text, From: from.Address})
	}
}

// doubtUnconfirmed is for a judge without plus-addressing, where a mail whose signature
// has expired waits for CONFIRM. If that follows, the lost judge had asked for it too.
func (t *tx) doubtUnconfirmed(in incoming, from keys.Sender, d adjudicator.Decision) {
	if t.j.history == nil || !t.j.policy.NoPlus {
		return
	}
	waits := doubt.Doubt{Text: doubt.Waiting, From: from.Address}
	asks := slices.ContainsFunc(d.Mails, func(m adjudicator.Outgoing) bool { return m.Asks != nil })
	switch {
	case d.Confirmed && doubt.Remove(t.records, from.Game, waits):
	case asks && from.HadKey && !in.signed && bytes.Contains(bytes.ToLower(in.arrival.Raw), []byte("dkim-signature:")):
		t.addDoubt(from.Game, waits)
	}
}

// doubtOldInbox is for a judge that leaves an address, perhaps before a restore has read its mail.
func (t *tx) doubtOldInbox(game, address string) {
	if t.records.Get(record.Restoring, &struct{}{}) {
		t.addDoubt(game, doubt.Doubt{Text: "The mail that went to " + address + " after the backup was not read again, so its orders are missing."})
	}
}

// AddDoubts stores doubts about a game for End to report, along with those that unread
// mail gives. One that it has already counts once.
func (r LockedRecovery) AddDoubts(name string, texts []string, now time.Time) error {
	t, game := r.j.begin(now), r.j.index[name]
	for _, text := range texts {
		t.addDoubt(name, doubt.Doubt{Text: text})
	}
	for _, u := range r.j.unreadInOrder() {
		if !game.Over && !u.Waiting && u.MayConcern(name, game.People...) {
			t.addDoubt(name, doubt.Doubt{Text: doubt.Unread, From: u.From})
		}
	}
	if len(t.records.Writes()) == 0 {
		return t.records.Err()
	}
	return t.commit()
}

// PauseIfInDoubt pauses a running game about which the restore has any doubt, and
// returns those doubts in words that name nobody.
func (r LockedRecovery) PauseIfInDoubt(name string, now time.Time) (why []string, err error) {
	t := r.j.begin(now)
	why = lo.Uniq(lo.Map(doubt.Of(t.records, name), func(d doubt.Doubt, _ int) string { return d.Text }))
	if len(why) == 0 {
		return nil, t.records.Err()
	}
	return why, t.decideAndCommit(name, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.Pause(r.j.host(now)) })
}

// reportDoubts turns a game's doubts into a Difference, and tells of it.
func (t *tx) reportDoubts(game adjudicator.Summary) {
	d := doubt.Difference{Game: game.Name, Time: t.now, Doubts: doubt.Of(t.records, game.Name), Paused: game.Paused && !game.Over}
	t.records.Delete(record.Doubts + game.Name)
	if len(d.Doubts) == 0 {
		return
	}
	t.records.Put(record.Differs+game.Name, d)
	for _, reader := range doubt.Readers(game) {
		t.tell(game, reader, d.MessageTo(reader, game))
	}
}

func (t *tx) reportLost(game doubt.LostGame) {
	t.records.Put(record.Differs+"/"+game.Thread, game.Difference(t.now))
	for _, address := range game.Writers {
		t.send(address, "", game.Message())
	}
}

// forgetDifference is for a game that has changed. To resume it is to accept what a restore reported.
func (t *tx) forgetDifference(game adjudicator.Summary) {
	if t.j.index[game.Name].Paused && (!game.Paused || game.Over) {
		t.records.Delete(record.Differs + game.Name)
	}
}
