package config

import (
	"strconv"
	"strings"
	"time"
)

// Backup is the schedule of a folder's backups.
type Backup struct {
	// Every is zero for never.
	Every time.Duration
	Keep  int
	Dir   string
}

// DefaultBackup is the schedule of a folder that has no config.
func DefaultBackup(dir string) Backup { return (&File{document: defaults(), dir: dir}).backup() }

func (f *File) backup() Backup {
	every, _ := interval(f.Backup.Every)
	return Backup{Every: every, Keep: f.Backup.Keep, Dir: f.path(f.Backup.Dir)}
}

func (f *File) checkBackup(need checkFunc) {
	_, ok := interval(f.Backup.Every)
	need(ok, "backup.every", `must be a minute or more, such as "90m", "6h" or "7d", or "never", not %q`, f.Backup.Every)
	need(f.Backup.Keep >= 1, "backup.keep", `must be 1 or more. For no backups, set every = "never"`)
	need(strings.TrimSpace(f.Backup.Dir) != "", "backup.dir", "must be a folder")
}

func interval(text string) (time.Duration, bool) {
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if number, inDays := strings.CutSuffix(text, "d"); inDays {
		days, err := strconv.ParseUint(number, 10, 16)
		return time.Duration(days) * 24 * time.Hour, err == nil && days > 0
	}
	d, err := time.ParseDuration(text)
	return d, text == "never" || err == nil && d >= time.Minute
}
