package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/disk"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/restore"
	"umpire/mailer"
	"umpire/store"
)

// Restore unpacks a backup into a folder that has no database, and marks it for
// package restore to catch up with the mail.
type Restore struct {
	File, Dir string
	// Stopped is when the lost judge last ran, or zero if that is not known.
	Stopped  time.Time
	Progress Progress
}

// Restored is the result of a Restore.
type Restored struct {
	Manifest
	Games int
	// Account is the real address that the backup was served as, if any.
	Account string
	// Kept lists the files that the folder had already, which are likely the newer.
	// Outside lists those that the config names elsewhere.
	Kept, Outside []string
	// LaterMail is the file from which the post office's mail since the backup was taken.
	// NoLaterMail says why that mail is missing, if it is.
	LaterMail   string
	NoLaterMail error
}

// Run unpacks and checks everything in a temporary folder, and moves the database in last.
func (r Restore) Run(ctx context.Context) (done Restored, err error) {
	a, err := open(r.File)
	if err != nil {
		return done, err
	}
	defer a.Close()
	if err := r.check(a); err != nil {
		return done, err
	}
	if _, err := os.Stat(r.Dir); errors.Is(err, fs.ErrNotExist) {
		if err := os.MkdirAll(r.Dir, 0o700); err != nil {
			return done, err
		}
		defer os.Remove(r.Dir) // removes the folder only if it is still empty
	}
	staging, err := os.MkdirTemp(r.Dir, tempPattern)
	if err != nil {
		return done, err
	}
	defer os.RemoveAll(staging)

	var names []string
	for _, f := range a.File {
		if f.Name == manifestName || f.Mode().IsDir() {
			continue
		}
		err := unpack(ctx, f, filepath.Join(staging, f.Name), r.Progress)
		if _, diskFailed := errors.AsType[*fs.PathError](err); diskFailed || ctx.Err() != nil {
			return done, fmt.Errorf("cannot unpack %s: %w", r.File, cmp.Or(err, ctx.Err()))
		} else if err != nil {
			return done, fmt.Errorf("%s is damaged (%w); try another", r.File, err)
		}
		if f.Name != datadir.Database {
			names = append(names, f.Name)
		}
	}
	done.Manifest = a.Manifest
	overview, err := checkDatabase(staging)
	if done.Games, done.Account = len(overview.Games), overview.Account; errors.Is(err, store.ErrDamaged) {
		return done, fmt.Errorf("%s holds a database that is not sound; try an earlier backup", r.File)
	} else if err != nil {
		return done, err
	}
	if err := restore.Mark(filepath.Join(staging, datadir.Database), a.Taken, r.Stopped); err != nil {
		return done, err
	}
	if done.Account == "" && slices.Contains(names, datadir.PostOfficeDatabase) {
		done.LaterMail, done.NoLaterMail = r.takeLaterMail(staging, a.Folder)
	}
	return done, r.moveIn(filepath.Base(staging), append(names, datadir.Database), &done)
}

// takeLaterMail is for a judge whose inbox is in its old folder, and so as old as the
// backup in any other. It does nothing if the new folder has a post office.
func (r Restore) takeLaterMail(staging, oldFolder string) (from string, err error) {
	if _, err := os.Lstat(filepath.Join(r.Dir, datadir.PostOfficeDatabase)); err == nil {
		return "", nil
	}
	if oldFolder == "" {
		return "", errors.New("the backup does not say where its folder was")
	}
	if err := mailer.UpdatePostOfficeCopy(filepath.Join(staging, datadir.PostOffice), filepath.Join(oldFolder, datadir.PostOffice)); err != nil {
		return "", err
	}
	return filepath.Join(oldFolder, datadir.PostOfficeDatabase), nil
}

func (r Restore) check(a archive) error {
	if _, err := os.Lstat(filepath.Join(r.Dir, datadir.Database)); err == nil {
		return r.errOccupied()
	}
	var size int64
	for _, f := range a.File {
		size += f.FileInfo().Size()
	}
	if free, err := disk.Free(r.Dir); err == nil && free < size {
		return fmt.Errorf("the backup unpacks to %s, and %s has room for %s; free some, or choose another folder", disk.Size(size), r.Dir, disk.Size(free))
	}
	return nil
}

func (r Restore) errOccupied() error {
	return fmt.Errorf("%s has a database, and a restore never writes over one. Name a new folder with --data, or stop the judge and move %s aside",
		r.Dir, datadir.Database)
}

func checkDatabase(dir string) (judge.Overview, error) {
	j, err := judge.OpenReader(dir)
	if err != nil {
		return judge.Overview{}, err
	}
	defer j.Close()
	if _, err := j.WriteTo(io.Discard); err != nil {
		return judge.Overview{}, err
	}
	return j.Overview()
}

// moveIn works through an os.Root, so that no link in the folder leads out of it.
func (r Restore) moveIn(staging string, names []string, done *Restored) error {
	root, err := os.OpenRoot(r.Dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range names {
		if _, err := root.Lstat(name); err == nil && name == datadir.Database {
			return r.errOccupied()
		} else if err == nil {
			done.Kept = append(done.Kept, name)
			continue
		}
		if err := root.MkdirAll(path.Dir(name), 0o700); err != nil {
			return fmt.Errorf("cannot put %s into %s: %w; name a new folder with --data", name, r.Dir, err)
		}
		if err := root.Rename(path.Join(staging, name), name); err != nil {
			return err
		}
		disk.Sync(filepath.Join(r.Dir, path.Dir(name)))
		if strings.HasPrefix(name, datadir.Outside+"/") {
			done.Outside = append(done.Outside, name)
		}
	}
	return nil
}
