package simulation

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/restore"
	"umpire/cmd/umpire/internal/host/service"
	"umpire/cmd/umpire/internal/rehearsal"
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

// restore has a new judge take over from the backup and the inbox, with no fault.
func (w *world) restore(dir string, stopped time.Time) map[string]*parsedLog {
	path := filepath.Join(dir, datadir.Database)
	lo.Must0(os.WriteFile(path, w.backup.file.Bytes(), 0o600))
	lo.Must0(restore.Mark(path, w.backup.taken, stopped))
	j := lo.Must(judge.Open(judge.Config{Dir: dir, Log: quiet}))
	defer func() { lo.Must0(j.Close()) }()
	w.host = &host{}
	loop := service.Loop{Judge: j, Inbox: &w.inbox, Now: func() time.Time { return w.now }, Log: quiet}
	lo.Must0(loop.Round(context.Background()))
	logs := map[string]*parsedLog{}
	for _, name := range lo.Must(j.Games()) {
		logs[name] = parseLog(name, lo.Must(j.Log(name)))
	}
	return logs
}

// The lost judge had outages and held-up mail after its backup, and so put
// deadlines off at times that the new one cannot know.
func TestARestoreKeepsEveryOrder(t *testing.T) {
	length := time.Duration(*days) * day
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w, o := simulate(t, seed, length, func(w *world) { w.backup = &backup{taken: rehearsal.Start.Add(length / 4)} })
			o.report(t)
			wantAll(t, o.checked, ordersFound)
			for _, stopped := range []time.Time{{}, w.now} {
				restored := w.restore(t.TempDir(), stopped)
				for name, was := range o.logs {
					if lost := lostOrder(was, restored[name]); lost != "" {
						t.Errorf("with stopped = %v, %s", stopped, lost)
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
