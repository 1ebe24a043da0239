package backup

import (
	"archive/zip"
	"encoding/binary"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/mailer"
	"umpire/store"
)

var noon = time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func source(t *testing.T) Source {
	t.Helper()
	dir := t.TempDir()
	j, err := judge.Open(judge.Config{Dir: dir, Log: slog.New(slog.DiscardHandler)})
	check(t, err)
	t.Cleanup(func() { check(t, j.Close()) })
	return Source{Dir: dir, Store: j}
}

func names(t *testing.T, dir string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	check(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// fullDisk is a store on a disk that fills up half way.
type fullDisk struct{}

func (fullDisk) WriteTo(w io.Writer) (int64, error) {
	n, _ := w.Write(make([]byte, 1<<20))
	return int64(n), syscall.ENOSPC
}

func TestAScheduleKeepsTheLastFewAndDropsNoneForAFailure(t *testing.T) {
	from := source(t)
	schedule := Schedule{config.Backup{Every: 24 * time.Hour, Keep: 2, Dir: filepath.Join(t.TempDir(), "backups")}, "ours"}
	_, err := Schedule{schedule.Backup, "other"}.Add(t.Context(), from, noon)
	check(t, err)
	for hour := range 3*24 + 1 {
		if now := noon.Add(time.Duration(hour) * time.Hour); schedule.Due(now) {
			_, err := schedule.Add(t.Context(), from, now)
			check(t, err)
		}
	}
	from.Store = fullDisk{}
	if _, err := schedule.Add(t.Context(), from, noon.AddDate(0, 0, 4)); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("a full disk gives %v", err)
	}
	want := []string{"umpire-other-20270104T120000Z.zip", "umpire-ours-20270106T120000Z.zip", "umpire-ours-20270107T120000Z.zip"}
	if got := names(t, schedule.Dir); !reflect.DeepEqual(got, want) {
		t.Errorf("the schedule has %v", got)
	}
	if !schedule.Due(noon.AddDate(-1, 0, 0)) {
		t.Error("backups from a clock that ran ahead hold up the next")
	}
	if schedule.Every = 0; schedule.Due(noon.AddDate(1, 0, 0)) {
		t.Error("a backup is due that is never to be taken")
	}
}

// A served database has its list of free pages in memory, and does not miss the one on disk.
func TestACopyThatCouldNotBeRestoredIsNoBackup(t *testing.T) {
	from, dir := source(t), t.TempDir()
	db, err := os.OpenFile(filepath.Join(from.Dir, datadir.Database), os.O_RDWR, 0)
	check(t, err)
	defer db.Close()
	const freelistAt = 48 // in each of bbolt's two meta pages
	for meta := range 2 {
		var page uint64
		check(t, binary.Read(io.NewSectionReader(db, int64(meta*os.Getpagesize()+freelistAt), 8), binary.NativeEndian, &page))
		_, err = db.WriteAt([]byte("not a list of free pages"), int64(page)*int64(os.Getpagesize()))
		check(t, err)
	}
	check(t, from.Write(io.Discard, noon))
	_, err = Save(t.Context(), filepath.Join(dir, "umpire.zip"), func(w io.Writer) error { return from.Write(w, noon) }, noProgress)
	if !errors.Is(err, store.ErrDamaged) || names(t, dir) != nil {
		t.Errorf("it gives %v, and leaves %v", err, names(t, dir))
	}
}

// rewritten returns a backup in which one file is added or replaced.
func rewritten(t *testing.T, name, text string) string {
	t.Helper()
	sound, from := filepath.Join(t.TempDir(), "sound.zip"), source(t)
	_, err := Save(t.Context(), sound, func(w io.Writer) error { return from.Write(w, noon) }, noProgress)
	check(t, err)
	a, err := open(sound)
	check(t, err)
	defer a.Close()
	f, err := os.Create(filepath.Join(t.TempDir(), "backup.zip"))
	check(t, err)
	z := zipWriter{zip.NewWriter(f), noon}
	for _, file := range a.File {
		if file.Name != name {
			check(t, z.Copy(file))
		}
	}
	check(t, errors.Join(z.add(name, strings.NewReader(text)), z.Close(), f.Close()))
	return f.Name()
}

func TestABadBackupRestoresNothing(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"../beside", "", "no plain file"},
		{"scenarios/../../beside", "", "no plain file"},
		{datadir.Database, strings.Repeat("garbage ", 4096), "try an earlier backup"},
		{manifestName, `{"format": 99}`, "upgrade Umpire"},
		{manifestName, "?", "not a backup"},
	} {
		parent := t.TempDir()
		_, err := Restore{File: rewritten(t, c.name, c.text), Dir: filepath.Join(parent, "data"), Progress: noProgress}.Run(t.Context())
		if err == nil || !strings.Contains(err.Error(), c.want) || names(t, parent) != nil {
			t.Errorf("%s gives %v, and leaves %v", c.name, err, names(t, parent))
		}
	}
}

func TestARestoreFollowsNoLinkOutOfItsFolder(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	if err := os.Symlink(elsewhere, filepath.Join(dir, "scenarios")); err != nil {
		t.Skip("this system has no links: ", err)
	}
	_, err := Restore{File: rewritten(t, "scenarios/own.yaml", "name: own"), Dir: dir, Progress: noProgress}.Run(t.Context())
	if err == nil || names(t, elsewhere) != nil || len(names(t, dir)) != 1 {
		t.Errorf("it gives %v, and leaves %v and %v", err, names(t, dir), names(t, elsewhere))
	}
}

func TestARestoreTakesThePostOfficesLaterMail(t *testing.T) {
	openOffice := func(dir string) *mailer.PostOffice {
		return lo.Must(mailer.OpenPostOffice(filepath.Join(dir, datadir.PostOffice), "127.0.0.1:0", "127.0.0.1:0"))
	}
	post := func(office *mailer.PostOffice) {
		sender := mailer.NewSender(office.Account("alice@example.org"))
		defer sender.Close()
		check(t, sender.Send(t.Context(), "alice@example.org", judge.Address, []byte("From: alice@example.org\r\n\r\nPASS\r\n")))
	}
	from, file := source(t), filepath.Join(t.TempDir(), "umpire.zip")
	wantMails := func(when string, want int) {
		t.Helper()
		dir, got := t.TempDir(), 0
		done := lo.Must(Restore{File: file, Dir: dir, Progress: noProgress}.Run(t.Context()))
		office := openOffice(dir)
		defer office.Close()
		inbox := mailer.NewInbox(office.Account(judge.Address))
		defer inbox.Close()
		check(t, inbox.Fetch(t.Context(), mailer.Cursor{}, func(mailer.Arrival) error { got++; return nil }))
		if got != want || (done.NoLaterMail != nil) != (want == 1) {
			t.Errorf("%s, the inbox has %d mails, want %d, and the warning is %v", when, got, want, done.NoLaterMail)
		}
	}
	office := openOffice(from.Dir)
	from.Office = office
	post(office)
	lo.Must(Save(t.Context(), file, func(w io.Writer) error { return from.Write(w, noon) }, noProgress))
	post(office)
	check(t, office.Close())
	wantMails("with the old folder at hand", 2)

	check(t, os.RemoveAll(filepath.Join(from.Dir, datadir.PostOffice)))
	wantMails("without it", 1)

	office = openOffice(from.Dir)
	post(office)
	post(office)
	check(t, office.Close())
	wantMails("with another post office in its place", 1)
}
