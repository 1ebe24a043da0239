package lists

import (
	"slices"
	"testing"
)

func length(word string) int { return len(word) }

// The rules ask "== nil" of these results, and stored JSON tells null from [].
func TestAnEmptyResultIsNil(t *testing.T) {
	none := []string{}
	if Rising(none, length) != nil || Falling(none, length) != nil {
		t.Error("an empty list is not nil")
	}
}

// A stand-in's choices, and so a replayed game, rest on this.
func TestTiesKeepTheirSequence(t *testing.T) {
	towns := []string{"Ipoh", "Jitra", "Muar", "Kulim"}
	if got := Rising(towns, length); !slices.Equal(got, []string{"Ipoh", "Muar", "Jitra", "Kulim"}) {
		t.Errorf("rising: %v", got)
	}
	if got := Falling(towns, length); !slices.Equal(got, []string{"Jitra", "Kulim", "Ipoh", "Muar"}) {
		t.Errorf("falling: %v", got)
	}
	if got, _ := Best(towns, length); got != "Jitra" {
		t.Errorf("best: %v", got)
	}
}
