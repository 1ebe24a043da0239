package judge

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/charts"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/doubt"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/outbox"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/cmd/umpire/internal/host/unread"
	"umpire/events"
	"umpire/store"
)

// Reader is the part of a Judge that only reads the store. It takes no lock, so
// it never delays a mail.
type Reader struct {
	store  *store.Store
	master keys.Master
	policy Policy
}

// OpenReader opens a data folder, and changes no byte of it.
func OpenReader(dir string) (*Reader, error) {
	s, err := store.OpenReadOnly(filepath.Join(dir, datadir.Database))
	if err != nil {
		return nil, err
	}
	master, err := s.Record(record.Master)
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return &Reader{store: s, master: master}, nil
}

// Close releases the data folder.
func (r *Reader) Close() error { return r.store.Close() }

// WriteTo writes a copy of the store, and fails if that is damaged.
func (r *Reader) WriteTo(w io.Writer) (int64, error) { return r.store.WriteTo(w) }

// FolderID is the same for a folder and its backups, and differs for any other.
func (r *Reader) FolderID() string { return r.master.Derive("folder")[:6] }

// Games lists the games' names.
func (r *Reader) Games() ([]string, error) { return r.store.Games() }

// Log returns the events of a game, whose name may be in any case.
func (r *Reader) Log(name string) ([]events.Event, error) {
	log, err := r.store.Log(strings.ToLower(name))
	if errors.Is(err, store.ErrNoGame) {
		names, _ := r.store.Games() // only for the message
		return nil, fmt.Errorf("there is no game %q; the folder has: %s", name, cmp.Or(strings.Join(names, ", "), "none"))
	}
	return log, err
}

// Outbox returns unsent notices whose IDs are past after, oldest first.
func (r *Reader) Outbox(after uint64, limit int) ([]events.Notice, error) {
	notices, err := r.store.Outbox(after, limit)
	if err != nil {
		return nil, err
	}
	for i := range notices {
		n := &notices[i]
		r.policy.readdress(n)
		if n.Report, err = charts.Expand(r.store, n.Report); err != nil {
			return nil, err
		}
	}
	return notices, nil
}

// Envelopes is Outbox without the reports, which take most of its time.
func (r *Reader) Envelopes(after uint64, limit int) ([]events.Notice, error) {
	return r.store.Envelopes(after, limit)
}

// Overview is what a folder holds, as far as that is known without a replay.
type Overview struct {
	Games []adjudicator.Summary
	// SetAside is oldest first.
	SetAside []SetAside
	Unread   []unread.Mail
	// Failures is oldest first.
	Failures []outbox.Failure
	// Differences are what restores have reported.
	Differences []doubt.Difference
	// Account is the real address that the folder was last served as, if any.
	Account string
}

// SetAside is the record of a mail that could not be handled.
type SetAside struct {
	// ID is the mail's hash, which is in the record's key.
	ID    string    `json:"-"`
	Game  string    `json:"game"`
	From  string    `json:"from"`
	Time  time.Time `json:"time"`
	Fault string    `json:"fault"`
}

// Overview returns what it could read even if it fails.
func (r *Reader) Overview() (o Overview, err error) {
	o.Account, err = servedAs(r.store)
	err = errors.Join(err,
		record.Each(r.store, record.Summary, func(_ string, game adjudicator.Summary) { o.Games = append(o.Games, game) }),
		record.Each(r.store, record.Unread, func(_ string, u unread.Mail) { o.Unread = append(o.Unread, u) }),
		record.Each(r.store, record.Failure, func(_ string, f outbox.Failure) { o.Failures = append(o.Failures, f) }),
		record.Each(r.store, record.Differs, func(_ string, d doubt.Difference) { o.Differences = append(o.Differences, d) }),
		record.Each(r.store, record.SetAside, func(id string, mail SetAside) {
			mail.ID = id
			o.SetAside = append(o.SetAside, mail)
		}))
	slices.SortStableFunc(o.SetAside, func(a, b SetAside) int { return a.Time.Compare(b.Time) })
	slices.SortStableFunc(o.Failures, func(a, b outbox.Failure) int { return a.Time.Compare(b.Time) })
	return o, err
}

// KeptMail returns what is kept of a mail. For one that was set aside, that is the
// whole, and the start of its ID is enough.
func (r *Reader) KeptMail(id string) ([]byte, error) {
	var found []string
	if err := record.Each(r.store, record.SetAside+id, func(rest string, _ SetAside) { found = append(found, id+rest) }); err != nil {
		return nil, err
	}
	if len(id) == hex.EncodedLen(len(events.Hash{})) {
		found = []string{id}
	}
	if len(found) != 1 {
		return nil, fmt.Errorf("%d set-aside mails have an id that begins with %q; umpire status lists them", len(found), id)
	}
	var hash events.Hash
	if _, err := hex.AppendDecode(hash[:0], []byte(found[0])); err != nil {
		return nil, err
	}
	text, err := r.store.Mail(hash)
	if err == nil && len(text) == 0 {
		err = fmt.Errorf("no text is kept of a mail with the id %s", id)
	}
	return text, err
}
