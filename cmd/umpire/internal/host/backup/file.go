package backup

import (
	"archive/zip"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/disk"
	"umpire/store"
)

// tempPattern names the temporary files and folders of a backup or a restore.
const tempPattern = ".umpire-part-*"

// Progress is called with the size of each write.
type Progress func(bytes int64)

func noProgress(int64) {}

// progressWriter reports each write, and fails once its context has ended.
type progressWriter struct {
	io.Writer
	ctx      context.Context
	progress Progress
}

func (w progressWriter) Write(p []byte) (int, error) {
	if w.ctx.Err() != nil {
		return 0, errors.New("it was interrupted")
	}
	w.progress(int64(len(p)))
	return w.Writer.Write(p)
}

// Save puts the backup that write produces at path, and returns its size. It
// replaces an earlier backup, and no other file.
func Save(ctx context.Context, path string, write func(io.Writer) error, progress Progress) (size int64, err error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > 0 && !isBackup(path)) {
		return 0, fmt.Errorf("%s exists and is not a backup; name a new file", path)
	}
	f, err := os.CreateTemp(filepath.Dir(path), tempPattern)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return 0, fmt.Errorf("cannot write in the folder %s: %w", filepath.Dir(path), failure.Err)
	} else if err != nil {
		return 0, err
	}
	defer os.Remove(f.Name())
	if err = write(progressWriter{f, ctx, progress}); err == nil {
		size, err = f.Seek(0, io.SeekCurrent)
	}
	if err == nil {
		err = f.Sync()
	}
	if err := errors.Join(err, f.Close()); err != nil {
		return 0, err
	}
	if err := verify(ctx, f.Name()); err != nil {
		return 0, fmt.Errorf("what was written cannot be read back: %w", err)
	}
	if err := os.Rename(f.Name(), path); err != nil {
		return 0, err
	}
	disk.Sync(filepath.Dir(path))
	return size, nil
}

func isBackup(path string) bool {
	a, err := open(path)
	return err == nil && a.Close() == nil
}

// verify checks a backup as a restore would. The database is unpacked for
// that, since not every page of one that is being served can be checked in place.
func verify(ctx context.Context, path string) error {
	a, err := open(path)
	if err != nil {
		return err
	}
	defer a.Close()
	staging, err := os.MkdirTemp(filepath.Dir(path), tempPattern)
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	for _, f := range a.File {
		if f.Name == datadir.Database {
			err = unpack(ctx, f, filepath.Join(staging, f.Name), noProgress)
		} else {
			err = extract(progressWriter{io.Discard, ctx, noProgress}, f)
		}
		if err != nil {
			return err
		}
	}
	if _, err = checkDatabase(staging); errors.Is(err, store.ErrDamaged) {
		return store.ErrDamaged // the full error would name a temporary file
	}
	return err
}

func unpack(ctx context.Context, from *zip.File, to string, progress Progress) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	f, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return cmp.Or(extract(progressWriter{f, ctx, progress}, from), f.Sync(), f.Close())
}

// extract fails if the file does not match its checksum.
func extract(w io.Writer, f *zip.File) error {
	r, err := f.Open()
	if err == nil {
		defer r.Close()
		_, err = io.Copy(w, r)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", f.Name, err)
	}
	return nil
}

// archive is a backup whose manifest and names have been checked.
type archive struct {
	*zip.ReadCloser
	Manifest
}

func open(path string) (archive, error) {
	z, err := zip.OpenReader(path)
	if _, cannotOpen := errors.AsType[*fs.PathError](err); cannotOpen {
		return archive{}, err
	} else if err != nil {
		return archive{}, fmt.Errorf("%s is not a backup, or is cut short; try another", path)
	}
	a := archive{ReadCloser: z}
	if err := a.check(); err != nil {
		return archive{}, errors.Join(fmt.Errorf("%s: %w", path, err), z.Close())
	}
	return a, nil
}

func (a *archive) check() error {
	text, err := fs.ReadFile(a, manifestName)
	if err != nil || json.Unmarshal(text, &a.Manifest) != nil {
		return errors.New("it is not a backup that umpire backup wrote")
	}
	if a.Format > store.Format {
		return fmt.Errorf("%w, in format %d: upgrade Umpire", store.ErrNewer, a.Format)
	}
	for _, f := range a.File {
		if !fs.ValidPath(strings.TrimSuffix(f.Name, "/")) || !filepath.IsLocal(f.Name) || f.Mode().Type()&^fs.ModeDir != 0 {
			return fmt.Errorf("it holds %q, which is no plain file of a data folder", f.Name)
		}
	}
	if _, err := fs.Stat(a, datadir.Database); err != nil {
		return errors.New("it holds no " + datadir.Database)
	}
	return nil
}
