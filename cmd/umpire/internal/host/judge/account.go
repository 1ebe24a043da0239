package judge

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/message"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/store"
)

var errSeeded = errors.New("a rehearsal made this folder, so its dice and keys are no secret. " +
	"Use a new folder; export and import can bring a game along")

// mailbox is the record of the account that the inbox cursor belongs to.
type mailbox struct {
	Address string    `json:"address"`
	Since   time.Time `json:"since"`
}

// realAddress is the address, or "" if that is the built-in post office's.
func (m mailbox) realAddress() string {
	if m.Address == Address {
		return ""
	}
	return m.Address
}

// servedAs returns the real address that a folder was last served as, if any.
func servedAs(s *store.Store) (string, error) {
	var box mailbox
	records := record.Begin(s)
	records.Get(record.Mailbox, &box)
	return box.realAddress(), records.Err()
}

// checkAccount refuses a folder that has lost its config. Its judge would put
// real players' mail into the built-in post office, and call it sent.
func checkAccount(s *store.Store, policy Policy) error {
	address, err := servedAs(s)
	if address != "" && policy.Address == Address {
		return MissingAccountError(address)
	}
	return err
}

// MissingAccountError is the address that a folder was served as, when its
// config no longer names any account.
type MissingAccountError string

func (e MissingAccountError) Error() string {
	return fmt.Sprintf("the folder is that of the judge %s, but its umpire.toml is missing or names no account. "+
		"Put that back, or write it anew with umpire init", string(e))
}

// Attach notes that the judge is about to read its account, and returns the time
// from which mail counts. That is the earliest that was ever wanted for this
// address, or else now: rewriting the config must not skip orders. The cursor of
// an earlier account is dropped.
func (j *Judge) Attach(wanted, now time.Time) (since time.Time, err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	t := j.begin(now)
	if j.policy.Address != Address && t.records.Get(record.Seeded, new(bool)) {
		return since, errSeeded
	}
	wanted = cmp.Or(wanted, t.now)
	var box mailbox
	t.records.Get(record.Mailbox, &box)
	switch {
	case box.Address != j.policy.Address:
		if old := box.realAddress(); old != "" {
			announceNewAddress(t, old)
		}
		box, t.batch.Cursor = mailbox{j.policy.Address, wanted}, &store.Cursor{}
		t.records.Put(record.Mailbox, box)
	case wanted.Before(box.Since):
		box.Since = wanted
		t.records.Put(record.Mailbox, box)
	}
	return box.Since, cmp.Or(t.commit(), datadir.MarkServed(j.dir))
}

// announceNewAddress gives everyone a mail from the new address to reply to.
func announceNewAddress(t *tx, old string) {
	t.j.log.Warn("the judge's address has changed, and the old inbox is no longer read", "was", old)
	for _, game := range t.j.index.Sorted() {
		if game.Over {
			continue
		}
		t.doubtOldInbox(game.Name, old)
		t.broadcast(game, message.Message{
			Subject: "The judge has a new address",
			Alert:   "Mail to " + old + " is no longer read. From now on, reply to this mail or a later one.",
			Advice:  "Reply STATUS to see your orders on file, and send again whatever is missing.",
		})
	}
}
