package judge

import (
	"bytes"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/record"
)

// Doubt is one way in which a restored game may differ from the lost judge's.
type Doubt struct {
	// Text says what may differ, and names nobody.
	Text string `json:"text"`
	// From is the sender of the mail in question, if there is one.
	From string `json:"from,omitempty"`
}

func (d Doubt) String() string {
	if d.From == "" {
		return d.Text
	}
	return d.Text + " It is from " + d.From + "."
}

// The doubts that arise as a restore reads a mail again.
const (
	doubtNotRolled = "A mail came when the old judge may have resolved its phase already. It is filed, but no dice were rolled, and later reports are void."
	doubtRefused   = "A mail was refused for its signature (DKIM), which may still have been valid when the old judge read it."
	doubtWaiting   = "A mail waits for CONFIRM, since its signature (DKIM) does not hold now. The old judge may have carried it out."
	doubtOverLimit = "A mail was carried out though its sender had written too many. The old judge may have refused it."
	doubtUnread    = "The mail server holds back a mail, which the old judge may have carried out. It will be read when the server gives it."
	doubtOvertaken = "The mail server held back a mail, and the old judge went on without it. The restore has read all mail in the order of arrival, " +
		"so orders may count that did not, or miss a phase that was kept open."
	doubtSkipped  = "A mail has SKIP MAIL. The mail that it gave up could be read now, and was carried out."
	doubtSetAside = "A mail was set aside for a fault of the judge's. The old judge may have carried it out."
)

func doubtsOf(records *record.Tx, game string) (doubts []Doubt) {
	records.Get(record.Doubts+game, &doubts)
	return doubts
}

func (t *tx) addDoubt(game string, doubt Doubt) {
	if doubts := doubtsOf(t.records, game); t.j.index.Has(game) && !slices.Contains(doubts, doubt) {
		t.records.Put(record.Doubts+game, append(doubts, doubt))
	}
}

// doubtMail does nothing outside a restore. Nor does it for a mail without a key,
// which the lost judge did not carry out either, so no stranger can have a game paused.
func (t *tx) doubtMail(from keys.Sender, text string) {
	if t.j.history != nil && from.Proven {
		t.addDoubt(from.Game, Doubt{text, from.Address})
	}
}

// doubtUnconfirmed is for a judge without plus-addressing, where a mail whose signature
// has expired waits for CONFIRM. If that follows, the lost judge had asked for it too.
func (t *tx) doubtUnconfirmed(in incoming, from keys.Sender, d adjudicator.Decision) {
	if t.j.history == nil || !t.j.policy.NoPlus {
		return
	}
	doubt, doubts := Doubt{doubtWaiting, from.Address}, doubtsOf(t.records, from.Game)
	asks := slices.ContainsFunc(d.Mails, func(m adjudicator.Outgoing) bool { return m.Asks != nil })
	switch i := slices.Index(doubts, doubt); {
	case d.Confirmed && i >= 0:
		t.records.Put(record.Doubts+from.Game, slices.Delete(doubts, i, i+1))
	case asks && from.HadKey && !in.signed && bytes.Contains(bytes.ToLower(in.arrival.Raw), []byte("dkim-signature:")):
		t.addDoubt(from.Game, doubt)
	}
}

// doubtOldInbox is for a judge that leaves an address, perhaps before a restore has read its mail.
func (t *tx) doubtOldInbox(game, address string) {
	if t.records.Get(record.Restoring, &struct{}{}) {
		t.addDoubt(game, Doubt{Text: "The mail that went to " + address + " after the backup was not read again, so its orders are missing."})
	}
}

// AddDoubts stores doubts about a game for End to report, along with those that unread
// mail gives. One that it has already counts once.
func (r LockedRecovery) AddDoubts(name string, texts []string, now time.Time) error {
	t, game := r.j.begin(now), r.j.index[name]
	for _, text := range texts {
		t.addDoubt(name, Doubt{Text: text})
	}
	for _, u := range r.j.unreadInOrder() {
		if !game.Over && !u.Waiting && u.MayConcern(name, game.People...) {
			t.addDoubt(name, Doubt{doubtUnread, u.From})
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
	why = lo.Uniq(lo.Map(doubtsOf(t.records, name), func(d Doubt, _ int) string { return d.Text }))
	if len(why) == 0 {
		return nil, t.records.Err()
	}
	return why, t.decideAndCommit(name, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.Pause(r.j.host(now)) })
}
