//go:build unix

package judge

import (
	"fmt"
	"path/filepath"
	"testing"

	bolt "go.etcd.io/bbolt"
)

// BenchmarkOrderMail takes a turn's orders from raw bytes to committed. The mail
// either only files them, or ends in DONE and so resolves the phase. A terse one
// files them and quotes nothing.
func BenchmarkOrderMail(b *testing.B) {
	for _, half := range halfGames {
		for _, kind := range []string{"terse", "filed", "resolved"} {
			b.Run(half.scenario+"/"+kind, func(b *testing.B) {
				// The mails are written beforehand, so that the players' work is not timed.
				p := openBench(b, b.TempDir())
				p.terse = kind == "terse"
				written := p.play(half.scenario, min(2*half.phases-2, 48), kind != "resolved")
				must(b, p.j.Close())
				timeMails(b, written, p.j.index["game"].Events)
			})
		}
	}
}

func timeMails(b *testing.B, written []playerMail, wantEvents int) {
	b.Helper()
	bare, err := bolt.Open(filepath.Join(b.TempDir(), "bare.db"), 0o600, nil)
	must(b, err)
	defer bare.Close()
	var mails, commits stopwatch
	var size, orders int
	for b.Loop() {
		p := openBench(b, b.TempDir())
		for _, l := range written {
			if l.orders == 0 {
				p.receive(l.raw, startTime)
			} else {
				size, orders = size+len(l.raw), orders+l.orders
				mails.time(func() { p.receive(l.raw, startTime) })
				commits.time(func() { must(b, bare.Update(putOneKey)) })
			}
			p.forgetOutbox()
		}
		if must(b, p.j.Close()); p.j.index["game"].Events != wantEvents {
			b.Fatal("the same mails gave another game")
		}
	}
	reportMetrics(b, map[string]float64{
		"ms": mails.ms(), "cpu-ms": mails.cpuMS(), "bare-ms": commits.ms(), "x-bare": mails.ms() / commits.ms(),
		"mail-KB": float64(size/mails.laps) / 1000, "lines": float64(orders / mails.laps),
	})
}

func putOneKey(tx *bolt.Tx) error {
	bucket, err := tx.CreateBucketIfNotExists([]byte("bare"))
	if err != nil {
		return err
	}
	return bucket.Put([]byte("key"), fmt.Append(nil, tx.ID()))
}
