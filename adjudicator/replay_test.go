package adjudicator

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/scenario"
)

func asJSON(v any) string {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// sameGame compares every field, the position and all history included.
func sameGame(t *testing.T, live, replayed *Game) {
	t.Helper()
	if a, b := positionOf(live), positionOf(replayed); !slices.Equal(a.Ledger(), b.Ledger()) {
		t.Fatalf("the positions differ: %s", asJSON(rules.Changes(a, b)))
	}
	if a, b := dump(reflect.ValueOf(*live)), dump(reflect.ValueOf(*replayed)); a != b {
		i := 0
		for i < min(len(a), len(b)) && a[i] == b[i] {
			i++
		}
		t.Fatalf("the games differ:\nlive   ...%.300s\nreplay ...%.300s", a[max(0, i-150):], b[max(0, i-150):])
	}
}

// dump prints a value in depth, with no difference between empty and nil.
func dump(v reflect.Value) string {
	var parts []string
	switch {
	case v.Type() == reflect.TypeFor[*scenario.Scenario](), v.Type() == reflect.TypeFor[*rules.ScenarioInfo](), v.Type() == reflect.TypeFor[rules.Position](), v.Type() == reflect.TypeFor[*time.Location]():
	case v.Type() == reflect.TypeFor[*game.History]():
		n := 0
		for ; !v.IsNil(); v = v.Elem().Field(0) {
			n++
		}
		return fmt.Sprint(n, " facts")
	case v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface:
		if !v.IsNil() {
			return dump(v.Elem())
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			parts = append(parts, v.Type().Field(i).Name+":"+dump(v.Field(i)))
		}
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, dump(v.Index(i)))
		}
	case v.Kind() == reflect.Map:
		for _, key := range v.MapKeys() {
			parts = append(parts, dump(key)+"="+dump(v.MapIndex(key)))
		}
		slices.Sort(parts)
	default:
		return fmt.Sprint(v)
	}
	return "{" + strings.Join(parts, " ") + "}"
}

func TestReplayGivesTheLiveGameAfterEveryPhase(t *testing.T) {
	t.Parallel()
	h := startMalaya(t, gm)
	for h.state().End == nil {
		before := len(h.state().Phases)
		if h.playTurn(); h.state().End == nil && len(h.state().Phases) == before {
			t.Fatalf("phase %d was not resolved", before)
		}
		sameGame(t, h.g, h.replayed())
	}
	if audit := h.replayed().Audit(); len(audit.Faults) > 0 || audit.Dice == 0 || audit.Phases != len(h.state().Phases) {
		t.Fatalf("audit: %+v", audit)
	}
}
