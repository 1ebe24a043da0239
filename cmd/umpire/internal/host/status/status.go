// Package status tells a host how a data folder is doing, and what needs attention.
package status

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/backup"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/disk"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/outbox"
	"umpire/cmd/umpire/internal/host/relay"
)

const (
	// stuckAfter is how long a mail may wait before it counts as stuck.
	stuckAfter = 30 * time.Minute
	// setAsideWarnFor is how long a set-aside mail needs attention. It is kept for ever.
	setAsideWarnFor = 7 * 24 * time.Hour
)

// Live is what only a running judge knows.
type Live struct {
	Started time.Time
	// Problems are sentences on what is failing now.
	Problems []string
	// Stalled names the games whose clocks have crashed.
	Stalled []string
	Relay   relay.Health
}

// Report is the answer of umpire status. Scripts rely on its JSON.
type Report struct {
	Served  bool      `json:"served"`
	Started time.Time `json:"started,omitzero"`
	Games   []Game    `json:"games"`
	// Unsent counts the mails in the outbox, stuck or not.
	Unsent   int              `json:"unsent"`
	Stuck    []Stuck          `json:"stuck"`
	SetAside []SetAside       `json:"set_aside"`
	Unread   []Unread         `json:"unread"`
	Failed   []outbox.Failure `json:"failed"`
	Backup   backup.Copy      `json:"backup,omitzero"`
	// DatabaseBytes is the size of umpire.db, and FreeBytes the room on its disk.
	DatabaseBytes int64 `json:"database_bytes"`
	FreeBytes     int64 `json:"free_bytes"`
	// Attention is empty if all is well.
	Attention []string `json:"attention"`
}

// Game is where a game stands.
type Game struct {
	Name     string `json:"name"`
	Scenario string `json:"scenario"`
	Stage    string `json:"stage"`
	Over     bool   `json:"over"`
	Paused   bool   `json:"paused"`
	// Awaited and FreeSeats are ids of seats.
	Awaited   []string  `json:"awaited,omitempty"`
	FreeSeats []string  `json:"free_seats,omitempty"`
	Deadline  time.Time `json:"deadline,omitzero"`
}

// Stuck is a mail that has been refused for now, or has waited too long.
type Stuck struct {
	Game  string    `json:"game"`
	To    string    `json:"to"`
	Since time.Time `json:"since"`
	Cause string    `json:"cause"`
}

// SetAside is a mail that the judge could not handle.
type SetAside struct {
	ID    string    `json:"id"`
	Game  string    `json:"game"`
	From  string    `json:"from"`
	Time  time.Time `json:"time"`
	Fault string    `json:"fault"`
}

// Gather reports on the folder that j has open. If it is not served, live is nil.
func Gather(dir string, j *judge.Reader, live *Live, now time.Time) (Report, error) {
	r := Report{Served: live != nil}
	if live == nil {
		live = &Live{}
	}
	r.Started, r.Attention = live.Started, slices.Clone(live.Problems)
	overview, err := j.Overview()
	if err != nil {
		return r, err
	}
	backups, hasAccount := r.checkConfig(dir, overview.Account)
	if !r.Served { // a running judge checks its database at each backup
		if _, err := j.WriteTo(io.Discard); err != nil {
			r.warn("The database fails its check: %v.", disk.Advise(err))
		}
	}
	r.addGames(overview.Games, live.Stalled, hasAccount)
	r.addDifferences(overview.Differences, now)
	r.addSetAside(overview.SetAside, now)
	r.addUnread(overview.Unread)
	r.addFailures(overview.Failures, now)
	r.addBackup(backup.Schedule{Backup: backups, FolderID: j.FolderID()}, now)
	r.addDisk(dir)
	return r, r.addOutbox(j, live.Relay, now)
}

// NotStarted reports on a folder that has a config, and no database yet.
func NotStarted(dir string) (r Report) {
	r.checkConfig(dir, "")
	r.addDisk(dir)
	return r
}

// checkConfig takes the real address that the folder was last served as, if any.
func (r *Report) checkConfig(dir, account string) (backups config.Backup, hasAccount bool) {
	backups, hasAccount, err := config.Outline(dir)
	if err != nil {
		r.warn("The config is faulty, and the judge cannot start with it: %v", err)
	} else if account != "" && !hasAccount {
		r.warn("The next start would fail: %v.", judge.MissingAccountError(account))
	}
	return backups, hasAccount
}

func (r *Report) warn(format string, args ...any) {
	r.Attention = append(r.Attention, fmt.Sprintf(format, args...))
}

func (r *Report) addGames(games []adjudicator.Summary, stalled []string, hasAccount bool) {
	for _, s := range games {
		r.Games = append(r.Games, Game{
			Name: s.Name, Scenario: s.Scenario, Stage: s.Stage, Over: s.Over, Paused: s.Paused,
			Awaited: s.Awaited, FreeSeats: s.FreeSeats, Deadline: s.Deadline.UTC(),
		})
	}
	if !r.Served && hasAccount && slices.ContainsFunc(r.Games, func(g Game) bool { return !g.Over }) {
		r.warn("The judge is not running, and its games wait. Start it with umpire serve.")
	}
	for _, name := range stalled {
		r.warn("The clock of %s has stopped on a fault, which is in the log. Try umpire verify %[1]s.", name)
	}
}

func (r *Report) addSetAside(mails []judge.SetAside, now time.Time) {
	recent := 0
	for _, a := range mails {
		fault, _, _ := strings.Cut(a.Fault, "\n") // the stack is in the log
		r.SetAside = append(r.SetAside, SetAside{a.ID, a.Game, a.From, a.Time, fault})
		if now.Sub(a.Time) < setAsideWarnFor {
			recent++
		}
	}
	if recent > 0 {
		r.warn("Mails set aside in the last week: %d. Nothing in them was carried out, and their senders were told.", recent)
	}
}

func (r *Report) addBackup(schedule backup.Schedule, now time.Time) {
	r.Backup = schedule.Latest(now)
	if late := 2 * schedule.Every; r.Served && late > 0 && len(r.Games) > 0 && min(now.Sub(r.Backup.Taken), now.Sub(r.Started)) > late {
		r.warn("A scheduled backup is overdue in %s.", schedule.Dir)
	}
}

func (r *Report) addDisk(dir string) {
	if info, err := os.Stat(filepath.Join(dir, datadir.Database)); err == nil {
		r.DatabaseBytes = info.Size()
	}
	var err error
	if r.FreeBytes, err = disk.Free(dir); err == nil && r.FreeBytes < disk.Reserve {
		r.warn("The disk has only %s free. When it is full, the judge waits until there is room.", disk.Size(r.FreeBytes))
	}
}

func (r *Report) addOutbox(j *judge.Reader, sending relay.Health, now time.Time) error {
	commonCause := cmp.Or(sending.PublishError, sending.Halted)
	if sending.OverShare > 0 {
		commonCause = cmp.Or(commonCause, "a share of the daily cap is spent")
		r.warn("Mails that wait because a person or a game has spent its share of smtp.per_day: %d. Other mail goes out.", sending.OverShare)
	}
	if !r.Served {
		commonCause = "the judge is not running"
	}
	stuck, refused := map[uint64]relay.Stuck{}, false
	for _, s := range sending.Stuck {
		stuck[s.ID] = s
	}
	for after := uint64(0); ; {
		notices, err := j.Envelopes(after, 100)
		if err != nil {
			return err
		}
		if len(notices) == 0 {
			break
		}
		for _, n := range notices {
			if after = n.ID; n.To == "" {
				continue // a result for NATS, and no mail
			}
			r.Unsent++
			cause := stuck[n.ID].Cause
			if n.Bounces > 0 {
				cause = cmp.Or(cause, returnedCause)
			}
			refused = refused || n.Game != "" && (n.Bounces > 0 || stuck[n.ID].Refused)
			if cause != "" || now.Sub(n.Date) > stuckAfter {
				r.Stuck = append(r.Stuck, Stuck{n.Game, n.To, n.Date, cmp.Or(cause, commonCause, "it waits its turn")})
			}
		}
	}
	// Greylisting defers many mails for a few minutes, which needs no attention.
	if slices.ContainsFunc(r.Stuck, func(s Stuck) bool { return now.Sub(s.Since) > stuckAfter }) {
		r.warn("Mail has been stuck for more than half an hour. No deadline falls while the report that set it is unsent.")
	} else if refused {
		r.warn("The provider refuses or returns mail, which will be sent again. No deadline falls while the report that set it is unsent.")
	}
	return nil
}
