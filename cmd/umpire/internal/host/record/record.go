// Package record reads and writes what the host stores beside the games' logs:
// small JSON values under string keys, outside the hash chain.
package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"umpire/store"
)

// The keys of all records. One that ends in a slash is a prefix. They are part
// of the data format, so none may change.
const (
	Master       = "master"   // the master key, as raw bytes
	Seeded       = "seeded"   // present if the master key came from a seed
	Mailbox      = "mailbox"  // the account that the inbox cursor belongs to
	SentPerHour  = "sent"     // how many mails were sent in each of the last 24 hours
	Serial       = "serial"   // a counter for tokens that no mail or event causes
	Heartbeat    = "heard"    // when the inbox was last known to be readable
	Restoring    = "restored" // present until a restored folder has read its mail again
	RestoreEnded = "back"     // when the last restore ended
	Salts        = "salts"    // one for each restore, from which the dice's secrets have derived since

	Summary  = "summary/" // by game
	LostTime = "delay/"   // by game: the lost time that it has been given back
	DiceHeld = "nodice/"  // by game: present while a restore must not roll for it
	Doubts   = "doubts/"  // by game: what may differ, while a restore goes on
	Differs  = "differs/" // by game, or by thread if that is lost: what a restore has reported
	Timeout  = "lapse/"   // by thread: the last phase that a deadline ended
	Person   = "person/"  // by game and address
	Evidence = "quotes/"  // by game and address: fingerprints of the latest mail
	Key      = "key/"     // by key: what it grants
	Ticket   = "ticket/"  // by ticket: what it grants
	DKIM     = "dkim/"    // by mail: the result of checking its signature
	SetAside = "aside/"   // by mail: why it could not be handled
	Chart    = "chart/"   // by hash

	SignInLink = "link/"    // by its token's hash: whom it signs in to the board
	Session    = "session/" // by its token's hash: who is signed in

	Limit         = "limit/"       // by what is counted: a rate limit's window
	SentForGame   = "sent/game/"   // by game: as SentPerHour
	SentForPerson = "sent/person/" // by who caused the mail: as SentPerHour

	Unread     = "unread/" // by place in the mailbox: a mail that reading has gone past
	SentMail   = "posted/" // by Message-ID: a notice that was sent, and may yet bounce
	SentReport = "copy/"   // by Message-ID: that notice's report
	Failure    = "failed/" // by game and address: the last mail that failed for good
)

// Tx collects the writes of one transaction, and reads them back before they
// are committed. Its methods return no errors: check Err before committing.
type Tx struct {
	store  *store.Store
	writes map[string][]byte
	err    error
}

// Begin takes no lock and writes nothing, so a Tx can simply be dropped.
func Begin(s *store.Store) *Tx { return &Tx{store: s, writes: map[string][]byte{}} }

// Get decodes a record into v, and reports whether it exists.
func (t *Tx) Get(key string, v any) bool {
	value, written := t.writes[key]
	if !written {
		var err error
		value, err = t.store.Record(key)
		t.Fail(err)
	}
	if value != nil {
		t.Fail(json.Unmarshal(value, v))
	}
	return value != nil
}

// Put writes v as JSON.
func (t *Tx) Put(key string, v any) { t.PutRaw(key, t.Encode(v)) }

// PutRaw writes a value that is encoded already.
func (t *Tx) PutRaw(key string, value []byte) { t.writes[key] = value }

// Delete removes a record, which need not exist.
func (t *Tx) Delete(key string) { t.writes[key] = nil }

// Committed returns the stored records under a prefix, without this Tx's writes.
func (t *Tx) Committed(prefix string) map[string][]byte {
	records, err := t.store.Records(prefix)
	t.Fail(err)
	return records
}

// Encode is json.Marshal, with any error left for Err.
func (t *Tx) Encode(v any) json.RawMessage {
	data, err := json.Marshal(v)
	t.Fail(err)
	return data
}

// Fail adds err, unless it is nil, to the errors that prevent a commit.
func (t *Tx) Fail(err error) { t.err = errors.Join(t.err, err) }

// Err returns every failure so far.
func (t *Tx) Err() error { return t.err }

// Writes is the Records of the store.Batch that commits the transaction.
func (t *Tx) Writes() map[string][]byte { return t.writes }

// Each decodes the records under a prefix, in order. A name is a key without the prefix.
func Each[T any](s *store.Store, prefix string, use func(name string, value T)) error {
	records, err := s.Records(prefix)
	for _, key := range slices.Sorted(maps.Keys(records)) {
		var value T
		if err := json.Unmarshal(records[key], &value); err != nil {
			return fmt.Errorf("%w (the record %s: %w)", store.ErrDamaged, key, err)
		}
		use(strings.TrimPrefix(key, prefix), value)
	}
	return err
}
