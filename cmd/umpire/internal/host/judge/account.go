package judge

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"umpire/events"
	"umpire/store"
)

// Address is the judge's own at the built-in post office.
const Address = "umpire@umpire.test"

// ErrRehearsed refuses to play for real where a seed gave the master key.
var ErrRehearsed = errors.New("a rehearsal made this folder, so its dice and keys are no secret. " +
	"Use a new folder; export and import can bring a game along")

// Policy is what the judge must know of its mail account. The zero Policy is
// that of the built-in post office.
type Policy struct {
	// Address is the judge's own, in lower case.
	Address string
	// NoPlus is set if mail to name+KEY@ does not arrive. The Message-ID that a
	// reply answers is then its key.
	NoPlus bool
	// MayCreate says who may create games. If it is nil, anyone may.
	MayCreate func(address string) bool
	// Verify, if set, says why a mail is not signed for its sender's domain.
	Verify func(raw []byte, from string) error
	// StrangersADay bounds the answers to all mail without a key, so that
	// forgers cannot spend the account's quota. Zero is no bound.
	StrangersADay int
}

func (p Policy) isOwn(address string) bool {
	return address == p.Address || p.tagIn(address) != "" && strings.HasSuffix(address, "@"+p.domain())
}

func (p Policy) domain() string {
	_, domain, _ := strings.Cut(p.Address, "@")
	return domain
}

// tagIn returns the KEY of name+KEY@, at any domain: forwarding may change that.
func (p Policy) tagIn(address string) string {
	local, _, _ := strings.Cut(p.Address, "@")
	tagged, _, _ := strings.Cut(address, "@")
	if key, ok := strings.CutPrefix(tagged, local+"+"); ok {
		return key
	}
	return ""
}

// ReplyAddress is the address that carries a key, or "" if none can.
func (p Policy) ReplyAddress(key string) string {
	if key == "" || p.NoPlus {
		return ""
	}
	return strings.Replace(p.Address, "@", "+"+key+"@", 1)
}

// readdress mends a notice that was frozen before the judge changed its
// address. The new account would refuse it, and halt all mail behind it.
func (p Policy) readdress(n *events.Notice) {
	if n.To != "" && n.From != p.Address {
		n.From, n.ReplyTo = p.Address, p.ReplyAddress(Policy{Address: n.From}.tagIn(n.ReplyTo))
	}
}

// mailbox is the record of the account that the cursor belongs to.
type mailbox struct {
	Address string    `json:"address"`
	Since   time.Time `json:"since"`
}

// account is the address, unless that is the built-in post office's.
func (m mailbox) account() string {
	if m.Address == Address {
		return ""
	}
	return m.Address
}

// Attach notes that the judge is about to read its account, and returns the time
// from which mail counts. That is the earliest that was ever wanted for this
// address, or else now: a config that is written anew must not skip orders. The
// cursor of an earlier account is dropped.
func (j *Judge) Attach(wanted, now time.Time) (since time.Time, err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	e := j.begin(now)
	if j.policy.Address != Address && e.get(seededRecord, new(bool)) {
		return since, ErrRehearsed
	}
	wanted = cmp.Or(wanted, e.now)
	var box mailbox
	if e.get(mailboxRecord, &box); box.Address != j.policy.Address {
		if old := box.account(); old != "" {
			e.tellMoved(old)
		}
		box, e.batch.Cursor = mailbox{j.policy.Address, wanted}, &store.Cursor{}
		e.put(mailboxRecord, box)
	} else if wanted.Before(box.Since) {
		box.Since = wanted
		e.put(mailboxRecord, box)
	}
	return box.Since, cmp.Or(e.commit(), markServed(j.dir))
}

// tellMoved gives everyone a mail to reply to that is from the new address.
func (e *entry) tellMoved(old string) {
	e.j.log.Warn("the judge's address has changed, and the old inbox is no longer read", "was", old)
	for _, s := range e.j.summaries() {
		e.tellAll(s, "The judge has a new address", "Mail to "+old+" is no longer read. From now on, reply to this mail or a later one.",
			"Reply STATUS to see your orders on file, and send again whatever is missing.")
	}
}

// countSent keeps a day's sendings by the hour, so that a restart does not
// forget how much of the daily cap is spent.
func (e *entry) countSent() {
	hours := map[int64]int{}
	e.get(sentRecord, &hours)
	hours[e.now.Truncate(time.Hour).Add(time.Hour).Unix()]++
	maps.DeleteFunc(hours, func(end int64, _ int) bool { return e.now.Sub(time.Unix(end, 0)) > day })
	e.put(sentRecord, hours)
}

// Sent returns when the last day's mails went out, oldest first, each up to an
// hour late.
func (j *Judge) Sent(now time.Time) ([]time.Time, error) {
	e, hours := j.begin(now), map[int64]int{}
	e.get(sentRecord, &hours)
	var times []time.Time
	for _, end := range slices.Sorted(maps.Keys(hours)) {
		times = append(times, slices.Repeat([]time.Time{minTime(time.Unix(end, 0), now)}, hours[end])...)
	}
	return times, e.err
}
