package battle

import (
	"math/rand/v2"
	"testing"
)

// maxUsableHits tries every way to deal out hits, each with its reach, among targets.
func maxUsableHits(reaches, targets []targetClass) int {
	if len(reaches) == 0 {
		return 0
	}
	best := maxUsableHits(reaches[1:], targets)
	for i, target := range targets {
		if target&reaches[0] != 0 {
			targets[i] = 0
			best = max(best, 1+maxUsableHits(reaches[1:], targets))
			targets[i] = target
		}
	}
	return best
}

func TestLossesAreLegalAndWasteNoHit(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 2000 {
		b := randomBattle(r)
		b.AtSea = true
		a := b.prepare().armies()[Defender]
		var h hits
		var reaches, offered, taken []targetClass
		for range r.IntN(5) {
			reach := []targetClass{anything, anything &^ aircraft, anything &^ submarines}[r.IntN(3)]
			h.add(reach, 1)
			reaches = append(reaches, reach)
		}
		after := a.clone()
		after.take(h, 0)
		for i, c := range a.counts {
			for n := range c.live + c.spare {
				if offered = append(offered, a.stacks[i].class); n >= after.counts[i].live+after.counts[i].spare {
					taken = append(taken, a.stacks[i].class)
				}
			}
		}
		if maxUsableHits(reaches, taken) != len(taken) || maxUsableHits(reaches, offered) != len(taken) {
			t.Fatalf("the hits %v took %v of %v", reaches, taken, offered)
		}
	}
}
