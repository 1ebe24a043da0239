package simulation

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/doubt"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/restore"
	"umpire/cmd/umpire/internal/host/service"
	"umpire/cmd/umpire/internal/rehearsal"
)

const (
	gamesRestored  = "games restored with every order as it was"
	gamesReordered = "games restored otherwise, and reported for a mail that was overtaken"
)

// backup is a copy of the store, taken at the first chance after a time.
type backup struct {
	taken time.Time
	file  bytes.Buffer
}

func (w *world) backUp() {
	if b := w.backup; b != nil && b.file.Len() == 0 && w.now.After(b.taken) {
		b.taken = w.now
		lo.Must(w.host.judge.WriteTo(&b.file))
	}
}

// restore has a new judge take over from the backup and the inbox, with no fault. It
// returns the logs, and the doubts that the judge has reported, by game.
func (w *world) restore(dir string, stopped time.Time) (logs map[string]*parsedLog, doubts map[string]string) {
	path := filepath.Join(dir, datadir.Database)
	lo.Must0(os.WriteFile(path, w.backup.file.Bytes(), 0o600))
	lo.Must0(restore.Mark(path, w.backup.taken, stopped))
	j := lo.Must(judge.Open(judge.Config{Dir: dir, Log: quiet, Library: library}))
	defer func() { lo.Must0(j.Close()) }()
	w.host = &host{}
	loop := service.Loop{Judge: j, Inbox: &w.inbox, Now: func() time.Time { return w.now }, Log: quiet}
	lo.Must0(loop.Round(context.Background()))
	logs = map[string]*parsedLog{}
	for _, name := range lo.Must(j.Games()) {
		logs[name] = parseLog(name, lo.Must(j.Log(name)))
	}
	return logs, lo.Associate(lo.Must(j.Overview()).Differences, func(d doubt.Difference) (string, string) { return d.Game, fmt.Sprint(d.Doubts) })
}

// The lost judge had outages and held-up mail after its backup, and so put
// deadlines off at times that the new one cannot know.
func TestARestoreKeepsEveryOrder(t *testing.T) {
	length, checked := time.Duration(*days)*day, counters{}
	defer wantAll(t, checked, ordersFound, gamesRestored) // one seed may be all outages
	defer t.Logf("checked:%v", checked)
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w, o := simulate(t, seed, length, func(w *world) { w.backup = &backup{taken: rehearsal.Start.Add(length / 4)} })
			o.report(t)
			checked.add(o.checked)
			for _, stopped := range []time.Time{{}, w.now} {
				restored, doubts := w.restore(t.TempDir(), stopped)
				t.Logf("with stopped = %v, %d of %d games are in doubt", stopped, len(doubts), len(restored))
				for name, was := range o.logs {
					switch lost := lostOrder(was, restored[name]); {
					case lost == "":
						checked[gamesRestored]++
					case strings.Contains(doubts[name], "went on without a mail"):
						checked[gamesReordered]++
					default:
						t.Errorf("with stopped = %v, %s", stopped, lost)
					}
					if is := restored[name]; is != nil && len(is.phases) != len(was.phases) && doubts[name] == "" {
						t.Errorf("with stopped = %v, %s has %d phases for %d, and nobody is told", stopped, name, len(is.phases), len(was.phases))
					}
				}
			}
		})
	}
}

// lostOrder describes the first of the players' orders that a restore has not
// judged as before, under the same number.
func lostOrder(was, is *parsedLog) string {
	for _, number := range was.numbers {
		if f := was.orders[number]; f.By == "" && (is == nil || is.orders[number].Typed != f.Typed || is.orders[number].Refused != f.Refused) {
			return fmt.Sprintf("order %s of %s is lost: %s", number, was.name, f.Typed)
		}
	}
	return ""
}
