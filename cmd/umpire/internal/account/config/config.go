// Package config reads and writes the file that gives a data folder a real mail
// account, its backups and its NATS servers. Each setting is documented in docs/host/hosting.md.
//
// It returns plain settings, from which package service builds the judge and the relay.
//
// An error names the file, the line and the cause. None repeats the value of a
// setting that has to do with a secret, in case it is the secret itself.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"umpire/cmd/umpire/internal/host/datadir"

	"umpire/internal/textfile"
)

// Name is the config's name in a data folder.
const Name = "umpire.toml"

// ErrNone means that a folder has no config.
var ErrNone = errors.New("it has no " + Name)

// document mirrors the TOML.
type document struct {
	Address        string    `toml:"address"`
	Creators       []string  `toml:"creators"`
	PlusAddressing bool      `toml:"plus_addressing"`
	IgnoreBefore   time.Time `toml:"ignore_before"`
	CAFile         string    `toml:"ca_file"`
	WebURL         string    `toml:"web_url"`

	Login struct {
		Username     string `toml:"username"`
		PasswordFile string `toml:"password_file"`
		PasswordEnv  string `toml:"password_env"`
	} `toml:"login"`
	OAuth struct {
		ClientID         string   `toml:"client_id"`
		ClientSecretFile string   `toml:"client_secret_file"`
		ClientSecretEnv  string   `toml:"client_secret_env"`
		RefreshTokenFile string   `toml:"refresh_token_file"`
		RefreshTokenEnv  string   `toml:"refresh_token_env"`
		TokenURL         string   `toml:"token_url"`
		AuthURL          string   `toml:"auth_url"`
		DeviceURL        string   `toml:"device_url"`
		Scopes           []string `toml:"scopes"`
	} `toml:"oauth"`
	IMAP struct {
		server
		JunkFolder string `toml:"junk_folder"`
	} `toml:"imap"`
	SMTP struct {
		server
		PerMinute  int `toml:"per_minute"`
		PerDay     int `toml:"per_day"`
		GiveUpDays int `toml:"give_up_days"`
	} `toml:"smtp"`
	DKIM struct {
		Require     bool   `toml:"require"`
		TrustServer bool   `toml:"trust_server"`
		KeyFile     string `toml:"key_file"`
		Selector    string `toml:"selector"`
		Domain      string `toml:"domain"`
	} `toml:"dkim"`
	NATS   natsTable `toml:"nats"`
	Backup struct {
		Every string `toml:"every"`
		Keep  int    `toml:"keep"`
		Dir   string `toml:"dir"`
	} `toml:"backup"`
}

type server struct {
	Host     string `toml:"host"`
	Port     int    `toml:"port"`
	Security string `toml:"security"`
}

func defaults() (s document) {
	s.PlusAddressing = true
	s.IMAP.Security, s.IMAP.JunkFolder = "tls", "auto"
	s.SMTP.Security, s.SMTP.PerMinute, s.SMTP.PerDay, s.SMTP.GiveUpDays = "tls", 20, 400, 4
	s.NATS.Prefix = "umpire"
	s.Backup.Every, s.Backup.Keep, s.Backup.Dir = "1d", 7, datadir.Backups
	return s
}

// File is a config whose values have been checked. The secrets and other files
// that it names have not been read.
type File struct {
	document
	dir string
	// lines has the line of each key and table that is written, as "imap.port".
	lines map[string]int
}

// Path is where a folder's config is.
func Path(dir string) string { return filepath.Join(dir, Name) }

// Exists reports whether a folder has a config, sound or not.
func Exists(dir string) bool {
	_, err := os.Stat(Path(dir))
	return err == nil
}

// Load reads a folder's config.
func Load(dir string) (*File, error) {
	text, err := readConfig(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is not set up for a mail account: %w. Run umpire init, or name another folder with --data", dir, ErrNone)
	}
	if err != nil {
		return nil, err
	}
	f := &File{document: defaults(), dir: dir}
	if err := f.decode(text); err != nil {
		return nil, err
	}
	return f, f.check()
}

func readConfig(dir string) (string, error) {
	text, err := textfile.Read(Path(dir))
	// A no-break space comes of copying from a web page, and cannot be seen.
	return strings.ReplaceAll(text, "\u00a0", " "), err
}

// HasAccount is false for a config that leaves the mail to the built-in post
// office. An empty one is a mistake, and does not count as such.
func (f *File) HasAccount() bool {
	for key := range f.lines {
		if table, _, _ := strings.Cut(key, "."); table != "nats" && table != "backup" && table != "web_url" {
			return true
		}
	}
	return len(f.lines) == 0
}

// path makes a relative path start at the data folder, and ~/ at the user's home.
func (f *File) path(name string) string {
	if rest, atHome := strings.CutPrefix(name, "~/"); atHome {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(f.dir, name)
}

// fault is an error at the line of a key, or of its table if the key is not written.
func (f *File) fault(key, format string, args ...any) error {
	table, _, _ := strings.Cut(key, ".")
	line, written := f.lines[key]
	if !written {
		line = max(f.lines[table], 1)
	}
	return f.faultAt(line, key+" "+fmt.Sprintf(format, args...))
}

func (f *File) faultAt(line int, cause string) error {
	return fmt.Errorf("%s:%d: %s", Path(f.dir), line, cause)
}
