package stored

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/rehearsal"
	"umpire/mailer"
)

var storeFlag = flag.Bool("store", false, "store the games of a new data format")

// leagueScenario has the rules that no shipped scenario uses, such as bids and research.
const leagueScenario = "../../../../../adjudicator/internal/area/testdata/league"

func TestNewFormat(t *testing.T) {
	if !*storeFlag {
		t.Skip("it writes to testdata, and so needs -store")
	}
	if _, err := os.Stat(thisFormat); err == nil {
		t.Fatalf("%s is there already, and a stored game is never made again", thisFormat)
	}
	plays, err := filepath.Glob("testdata/plays/*.txt")
	check(t, err)
	made := t.TempDir()
	for _, play := range plays {
		dir := filepath.Join(made, strings.TrimSuffix(filepath.Base(play), ".txt"))
		for name, data := range makeGame(t, play) {
			pack(t, dir, name, data)
		}
		checkExport(t, dir)
		checkFolder(t, dir)
	}
	if !t.Failed() {
		check(t, os.CopyFS(thisFormat, os.DirFS(made)))
	}
}

// makeGame plays a rehearsal but for its last two steps. The answer to the
// first of those stays unsent, and the second is kept as the reply.
func makeGame(t *testing.T, play string) map[string][]byte {
	t.Helper()
	text, err := os.ReadFile(play)
	check(t, err)
	steps, err := rehearsal.Parse(play, bytes.NewReader(text))
	check(t, err)
	played, unanswered, next := steps[:len(steps)-2], steps[len(steps)-2], steps[len(steps)-1]

	// The judge makes the folder, so that it has a real master key and not a seed.
	config := judge.Config{Dir: t.TempDir(), Log: quiet}
	check(t, os.CopyFS(filepath.Join(config.Dir, "scenarios"), os.DirFS(leagueScenario)))
	j, err := judge.Open(config)
	check(t, err)
	check(t, j.Close())
	r, err := rehearsal.Open(config.Dir, 0, quiet)
	check(t, err)
	for _, step := range played {
		_, err := r.Play(t.Context(), step)
		check(t, err)
	}
	files := map[string][]byte{}
	question, err := r.Compose(unanswered, "unanswered@umpire.test")
	check(t, err)
	files[replyFile], err = r.Compose(next, "next@umpire.test")
	check(t, err)
	check(t, r.Close())

	j, err = judge.Open(config)
	check(t, err)
	check(t, j.Receive(mailer.Arrival{Time: r.Now(), Raw: question}, r.Now()))
	outbox, err := j.Outbox(0, 1)
	check(t, err)
	files[unsentFile], err = json.Marshal(envelopeOf(t, outbox[0]))
	check(t, err)
	log := onlyLog(t, j)
	check(t, j.Close())
	files[judge.File], err = os.ReadFile(filepath.Join(config.Dir, judge.File))
	check(t, err)

	var export bytes.Buffer
	check(t, judge.WriteLog(&export, log))
	files[exportFile] = export.Bytes()
	g, _ := verify(t, log)
	for n := 1; ; n++ {
		line, err := phase(g, n)
		if err != nil { // past the open phase
			t.Logf("%s: %v", play, err)
			return files
		}
		files[phasesFile] = append(files[phasesFile], line...)
	}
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
