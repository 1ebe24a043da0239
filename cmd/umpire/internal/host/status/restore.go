package status

import (
	"time"

	"umpire/cmd/umpire/internal/host/doubt"
)

// differenceWarnFor is how long a restore's doubt needs attention, if no RESUME can end that.
const differenceWarnFor = 7 * 24 * time.Hour

func (r *Report) addDifferences(differences []doubt.Difference, now time.Time) {
	for _, d := range differences {
		for _, why := range d.Doubts {
			switch {
			case d.Paused:
				r.warn("Since the restore, %s is paused until its gamemaster writes RESUME. %s", d.Game, why)
			case now.Sub(d.Time) < differenceWarnFor:
				r.warn("Since the restore, %s may not be as it was. %s", d.Game, why)
			}
		}
	}
}
