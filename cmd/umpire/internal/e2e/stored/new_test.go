package stored

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/exportfile"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/restore"
	"umpire/cmd/umpire/internal/rehearsal"
	"umpire/events"
	"umpire/mailer"
	"umpire/store"
)

var storeFlag = flag.Bool("store", false, "store the listed games that are not in testdata yet")

// scenarioFolders hold the rules, and the mixes of modules, that no shipped scenario has.
var scenarioFolders = []string{"testdata/scenarios", adjudicatorDir + "/internal/area/testdata/league", adjudicatorDir + "/internal/area/testdata/politics"}

// importLine, in a rehearsal, has the game exported and taken on by a new judge.
const importLine = "# The game moves to another judge.\n"

// restoreLine has the judge restored from a backup of that moment.
const restoreLine = "# The judge is restored from a backup.\n"

func TestStoreNewGames(t *testing.T) {
	if !*storeFlag {
		t.Skip("it writes to testdata, and so needs -store")
	}
	for _, g := range games {
		if _, err := os.Stat(g.dir()); err == nil || g.format != store.Format {
			continue // a stored game is never made again
		}
		t.Run(g.name, func(t *testing.T) {
			dir := t.TempDir()
			for name, data := range makeGame(t, g) {
				pack(t, dir, name, data)
			}
			if checkGame(t, g, dir); !t.Failed() {
				check(t, os.CopyFS(g.dir(), os.DirFS(dir)))
			}
		})
	}
}

// newFolder has a judge make a data folder, so that it has a real master key and not a seed.
// With a log, the judge imports that game.
func newFolder(t *testing.T, log []events.Event) string {
	t.Helper()
	dir := t.TempDir()
	for _, folder := range scenarioFolders {
		check(t, os.CopyFS(filepath.Join(dir, "scenarios"), os.DirFS(folder)))
	}
	j, err := judge.Open(judge.Config{Dir: dir, Log: quiet})
	check(t, err)
	if log != nil {
		_, err = j.Import(log, "", log[len(log)-1].Time)
		check(t, err)
	}
	check(t, j.Close())
	return dir
}

func parse(t *testing.T, name, script string) []rehearsal.Step {
	t.Helper()
	steps, err := rehearsal.Parse(name, strings.NewReader(script))
	check(t, err)
	return steps
}

// rehearse first sends what waits in the outbox, so that the steps can reply to it.
func rehearse(t *testing.T, dir string, steps []rehearsal.Step) *rehearsal.Rehearsal {
	t.Helper()
	r, err := rehearsal.Open(dir, 0, quiet)
	check(t, err)
	for _, step := range slices.Concat([]rehearsal.Step{{}}, steps) {
		_, err := r.Play(t.Context(), step)
		check(t, err)
	}
	return r
}

// makeGame plays a rehearsal but for its last two steps. The answer to the
// first of those stays unsent, and the second is kept as the reply.
func makeGame(t *testing.T, g game) map[string][]byte {
	t.Helper()
	text, err := os.ReadFile(g.play())
	check(t, err)
	script := string(text)
	var imported []events.Event
	if before, after, moves := strings.Cut(script, importLine); moves {
		r := rehearse(t, newFolder(t, nil), parse(t, g.play(), before))
		script, imported = after, onlyLog(t, r.Judge)
		check(t, r.Close())
	}
	config := judge.Config{Dir: newFolder(t, imported), Log: quiet}
	if before, after, restored := strings.Cut(script, restoreLine); restored {
		r := rehearse(t, config.Dir, parse(t, g.play(), before))
		check(t, r.Close())
		restoreInPlace(t, config, r.Now())
		script = after
	}
	steps := parse(t, g.play(), script)
	played, unanswered, next := steps[:len(steps)-2], steps[len(steps)-2], steps[len(steps)-1]

	r := rehearse(t, config.Dir, played)
	files := map[string][]byte{}
	question, err := r.Compose(unanswered, "unanswered@umpire.test")
	check(t, err)
	files[replyFile], err = r.Compose(next, "next@umpire.test")
	check(t, err)
	check(t, r.Close())

	j, err := judge.Open(config)
	check(t, err)
	check(t, j.Receive(mailer.Arrival{Time: r.Now(), Raw: question}, r.Now()))
	outbox, err := j.Outbox(0, 1)
	check(t, err)
	files[unsentFile], err = json.Marshal(envelopeOf(t, outbox[0]))
	check(t, err)
	log := onlyLog(t, j)
	check(t, j.Close())
	files[datadir.Database], err = os.ReadFile(filepath.Join(config.Dir, datadir.Database))
	check(t, err)

	var export bytes.Buffer
	check(t, exportfile.Write(&export, log))
	files[exportFile] = export.Bytes()
	replayed, _ := verify(t, g, log)
	for n := 1; ; n++ {
		line, err := phase(replayed, n)
		if err != nil { // past the open phase
			t.Logf("%s: %v", g.name, err)
			return files
		}
		files[phasesFile] = append(files[phasesFile], line...)
	}
}

func restoreInPlace(t *testing.T, config judge.Config, now time.Time) {
	t.Helper()
	check(t, restore.Mark(filepath.Join(config.Dir, datadir.Database), now, now))
	j, err := judge.Open(config)
	check(t, err)
	noMail := func(mailer.Cursor, func(mailer.Arrival) error) error { return nil }
	check(t, restore.CatchUp(j, noMail, func() time.Time { return now }))
	check(t, j.Close())
}

func pack(t *testing.T, dir, name string, data []byte) {
	t.Helper()
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	check(t, err)
	_, err = w.Write(data)
	check(t, err)
	check(t, w.Close())
	check(t, os.MkdirAll(dir, 0o755))
	check(t, os.WriteFile(filepath.Join(dir, name+".gz"), packed.Bytes(), 0o644))
}
