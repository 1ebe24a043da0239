package game

import "testing"

func TestASeriesGoesOnAfterTheOthersBlocks(t *testing.T) {
	for _, c := range []struct{ offset, series, used, want int }{
		{series: 0, used: 0, want: 1},
		{series: 0, used: 99, want: 100},
		{series: 0, used: 100, want: 301},
		{series: publicSeries, used: 0, want: 101},
		{series: publicSeries, used: 205, want: 706},
		{series: 2, used: 100, want: 501},
		{offset: oldPhaseStep, series: 2, used: 0, want: 1201},
	} {
		n := numbering{offset: c.offset, used: []int{7, 7, 7}} // a phase of two seats
		n.used[c.series] = c.used
		if got := n.next(c.series); got != c.want {
			t.Errorf("%+v: the next number is %d", c, got)
		}
	}
}
