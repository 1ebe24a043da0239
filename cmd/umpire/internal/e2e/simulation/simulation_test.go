package simulation

import (
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed")
	seeds     = flag.Uint64("seeds", 1, "how many seeds to simulate")
	days      = flag.Int("days", 1, "how long each simulation plays at least")
	trace     = flag.Bool("story", false, "print all that happens in a simulation")
)

// simulate runs one seed. It cannot run beside another, since NATS's client
// pools its timers, and a timer belongs to one bubble.
func simulate(t *testing.T, seed uint64, length time.Duration, prepare func(*world)) (w *world, o *oracle) {
	t.Helper()
	out := io.Discard
	if *trace {
		out = os.Stdout
	}
	runtime.GC() // two collections empty a sync.Pool
	runtime.GC()
	synctest.Test(t, func(t *testing.T) {
		w = newWorld(seed, t.TempDir(), out)
		prepare(w)
		o = w.run(length)
		time.Sleep(time.Hour) // for the last timers of NATS
	})
	return w, o
}

func (o *oracle) report(t *testing.T) {
	t.Helper()
	if n := len(o.violations); n > 0 {
		t.Errorf("the promise is broken %d times:\n%s", n, strings.Join(o.violations[:min(n, 10)], "\n"))
	}
}

func wantAll[S ~string](t *testing.T, counts counters, kinds ...S) {
	t.Helper()
	for _, kind := range kinds {
		if counts[string(kind)] == 0 {
			t.Errorf("the run proves too little, as this never happened: %s", kind)
		}
	}
}

// simulateMany returns what the oracle has checked in all.
func simulateMany(t *testing.T, first, count uint64, days int) counters {
	t.Helper()
	fired, checked := counters{}, counters{}
	for seed := first; seed < first+count; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			defer func() {
				if t.Failed() {
					t.Logf("To see it again: go test ./cmd/umpire/internal/e2e/simulation -run UnderFaults -seed %d -days %d -story", seed, days)
				}
			}()
			w, o := simulate(t, seed, time.Duration(days)*day, func(w *world) { w.needsAllFaults = true })
			o.report(t)
			fired.add(w.fired)
			checked.add(o.checked)
		})
	}
	t.Logf("faults:%v\nchecked:%v", fired, checked)
	wantAll(t, fired, allFaults()...)
	wantAll(t, checked, lettersAnswered, ordersFound, hashesFound, phasesResolved, copiesAgreed, gamesVerified, deadlinesPutOff, limitsNamed, strangersCapped)
	return checked
}

func TestThePromiseHoldsUnderFaults(t *testing.T) { simulateMany(t, *firstSeed, *seeds, *days) }
