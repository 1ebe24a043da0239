package rules

import (
	"strings"
	"testing"

	"umpire/adjudicator/internal/dice"
)

type (
	marchedOnce struct{ Leagues int }
	marched     struct{ Miles int }
)

func (marchedOnce) Kind() (string, int) { return "marched", 1 }
func (f marchedOnce) Upgrade() Fact     { return marched{3 * f.Leagues} }
func (marched) Kind() (string, int)     { return "marched", 2 }

func TestOldShapesAreConvertedOnReading(t *testing.T) {
	catalogue := NewFactTypes(marchedOnce{}, marched{})
	if fact, err := catalogue.Decode("marched", 1, []byte(`{"Leagues":2}`)); err != nil || fact != (marched{6}) {
		t.Errorf("got %v, %v", fact, err)
	}
	if _, err := catalogue.Decode("marched", 3, nil); err == nil || !strings.Contains(err.Error(), `"marched", version 3`) {
		t.Errorf("got %v", err)
	}
}

type sloppy struct {
	Position
	resolve func(*Resolution)
}

func (s sloppy) Resolve(r *Resolution) { s.resolve(r) }

func TestAFamilysSlipsWithDiceAreFaults(t *testing.T) {
	for want, resolve := range map[string]func(*Resolution){
		"was rolled twice":     func(r *Resolution) { r.Roll(dice.Label{}, 6); r.Roll(dice.Label{}, 6); r.Rule(Ruling{}) },
		"belongs to no ruling": func(r *Resolution) { r.Roll(dice.Label{}, 6) },
	} {
		if _, err := (Resolution{}).Play(sloppy{resolve: resolve}, dice.Key("k")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %s", err, want)
		}
	}
}
