package lists

import (
	"slices"
	"testing"
)

func length(word string) int { return len(word) }

// The rules ask "== nil" of these results, and stored JSON tells null from [].
func TestAnEmptyResultIsNil(t *testing.T) {
	none := []string{}
	if SortedBy(none, length) != nil || SortedByDesc(none, length) != nil {
		t.Error("an empty list is not nil")
	}
}

// A stand-in's choices, and so a replayed game, rest on this.
func TestTiesKeepTheirSequence(t *testing.T) {
	towns := []string{"Ipoh", "Jitra", "Muar", "Kulim"}
	if got := SortedBy(towns, length); !slices.Equal(got, []string{"Ipoh", "Muar", "Jitra", "Kulim"}) {
		t.Errorf("ascending: %v", got)
	}
	if got := SortedByDesc(towns, length); !slices.Equal(got, []string{"Jitra", "Kulim", "Ipoh", "Muar"}) {
		t.Errorf("descending: %v", got)
	}
	if got, _ := MaxBy(towns, length); got != "Jitra" {
		t.Errorf("max: %v", got)
	}
}
