package postoffice

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/emersion/go-imap/v2"
	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"umpire/internal/boltfile"
)

const (
	fileName    = "mail.db"
	lockTimeout = 200 * time.Millisecond
)

// A folder's key is its UIDVALIDITY, and a mail's is that and its UID. No
// address or folder name ever becomes part of a path.
var (
	foldersBucket = []byte("folders")
	metaBucket    = []byte("slips")
	bodiesBucket  = []byte("bodies")
)

// stagedBody is that of a large mail on its way in.
const stagedBody boltfile.Staged = "body"

var errNotPostOffice = errors.New("it is empty, or not a post office's file")

// store keeps all mail in one bbolt file, and all but the bodies in memory too.
// Memory is changed only after the transaction that changes the file.
type store struct {
	db *bolt.DB
	// staging guards stagedBody, and is taken before mu.
	staging sync.Mutex

	// mu guards owners and every folder. It is never held while writing to a
	// client, so a slow one holds up nobody else.
	mu     sync.Mutex
	owners map[string]map[string]*folder
}

func openStore(dir string) (*store, error) {
	path := filepath.Join(dir, fileName)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if err := createFile(path); err != nil {
			return nil, fmt.Errorf("create the post office in %s: %w", dir, err)
		}
	}
	db, err := boltfile.Open(path, bolt.Options{Timeout: lockTimeout})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, fmt.Errorf("another post office is already using %s", dir)
	}
	if err != nil {
		return nil, fmt.Errorf("open the post office in %s: %w", dir, err)
	}
	s := &store{db: db, owners: map[string]map[string]*folder{}}
	if err := db.View(s.load); err != nil {
		db.Close()
		return nil, fmt.Errorf("read %s: %w", path, err)
	}
	return s, nil
}

// createFile builds the file under another name, since bbolt cannot open one
// that a power cut left half made.
func createFile(path string) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	draft := path + ".new"
	if err := os.RemoveAll(draft); err != nil {
		return err
	}
	db, err := bolt.Open(draft, 0o600, &bolt.Options{Timeout: lockTimeout})
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bolt.Tx) error {
		for _, name := range [][]byte{foldersBucket, metaBucket, bodiesBucket} {
			if _, err := tx.CreateBucket(name); err != nil {
				return err
			}
		}
		// A post office that is wiped and begun again must not repeat a
		// UIDVALIDITY, or its readers would skip the new mail.
		return tx.Bucket(foldersBucket).SetSequence(rand.Uint64N(1 << 30))
	})
	if err := errors.Join(err, db.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	parent, err := os.Open(dir)
	if err != nil {
		return err
	}
	_ = parent.Sync() // Windows cannot sync a folder.
	return parent.Close()
}

func (s *store) load(tx *bolt.Tx) error {
	folders, messages := tx.Bucket(foldersBucket), tx.Bucket(metaBucket)
	if folders == nil || messages == nil {
		return errNotPostOffice
	}
	return folders.ForEach(func(prefix, value []byte) error {
		var meta folderMeta
		if err := json.Unmarshal(value, &meta); err != nil {
			return err
		}
		var contents []messageMeta
		c := messages.Cursor()
		for key, value := c.Seek(prefix); bytes.HasPrefix(key, prefix); key, value = c.Next() {
			var m messageMeta
			if err := json.Unmarshal(value, &m); err != nil {
				return err
			}
			contents = append(contents, m)
		}
		s.index(newFolder(meta, contents))
		return nil
	})
}

func (s *store) index(f *folder) {
	if s.owners[f.Owner] == nil {
		s.owners[f.Owner] = map[string]*folder{}
	}
	s.owners[f.Owner][f.Name] = f
}

// body returns nil for a mail that has been expunged.
func (s *store) body(f *folder, uid imap.UID) (raw []byte, err error) {
	err = s.db.View(func(tx *bolt.Tx) error {
		raw = bytes.Clone(boltfile.Get(tx.Bucket(bodiesBucket), f.mailKey(uid)))
		return nil
	})
	return raw, err
}

func folderKey(validity uint32) []byte { return binary.BigEndian.AppendUint32(nil, validity) }

func (f *folder) mailKey(uid imap.UID) []byte {
	return binary.BigEndian.AppendUint32(folderKey(f.Validity), uint32(uid))
}

func putJSON(tx *bolt.Tx, bucket, key []byte, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return tx.Bucket(bucket).Put(key, data)
}
