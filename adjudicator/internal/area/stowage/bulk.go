package stowage

import "umpire/adjudicator/internal/area/state"

// bulk sums up some work, in measures of which each ship can do only so much.
type bulk struct {
	sailings         int
	boarding, landed troops
}

func (b *bulk) add(p part, count int) {
	if p.kind == sailing {
		b.sailings += count
	}
	if p.boards() {
		b.boarding.add(p.Type, count)
	}
	if p.kind >= unloading {
		b.landed.add(p.Type, count)
	}
}

// troops counts units, and the squares of their sizes, by which one tank outweighs two infantry.
type troops struct{ units, weight int }

func (t *troops) add(k *state.UnitType, count int) {
	t.units, t.weight = t.units+count, t.weight+count*k.TransportSize*k.TransportSize
}

func (t troops) max(other troops) troops {
	return troops{max(t.units, other.units), max(t.weight, other.weight)}
}

func (t troops) loads(each troops) int {
	return max(loads(t.units, each.units), loads(t.weight, each.weight))
}

// loads is how many ships it takes at least to carry an amount.
func loads(amount, each int) int {
	each = max(1, each)
	return (amount + each - 1) / each
}
