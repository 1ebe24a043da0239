package chance

import (
	"fmt"
	"math"
	"strings"

	"umpire/adjudicator/internal/prose"
)

// Assumption is for the end of an answer to ODDS.
const Assumption = "The enemy's standing orders are secret, so this takes them to be the defaults."

// Percent writes a chance in whole points: "78%", "over 99%", "under 1%".
func Percent(chance float64) string {
	switch points := int(math.Round(100 * chance)); {
	case points == 0 && chance > 0:
		return "under 1%"
	case points == 100 && chance < 1:
		return "over 99%"
	default:
		return fmt.Sprintf("%d%%", points)
	}
}

// Short writes a chance that is in words so that it fits on a map: ">99%".
func Short(percent string) string {
	return strings.NewReplacer("over ", ">", "under ", "<").Replace(percent)
}

// Estimate is a sampled chance. It never claims that something is certain.
type Estimate struct {
	// 19 times in 20, chance is within margin of the truth.
	chance, margin float64
	runs           int
}

// unseen is the most points of chance that an event is likely to have if no run showed it.
func (e Estimate) unseen() int { return (300 + e.runs - 1) / e.runs }

func (e Estimate) percent() string {
	switch e.chance {
	case 0:
		return fmt.Sprintf("under %d%%", e.unseen())
	case 1:
		return fmt.Sprintf("over %d%%", 100-e.unseen())
	}
	return fmt.Sprintf("%d%%", min(max(int(math.Round(100*e.chance)), 1), 99))
}

// Short is for a map: "~70%", "<1%".
func (e Estimate) Short() string {
	if e.chance == 0 || e.chance == 1 {
		return Short(e.percent())
	}
	return "~" + e.percent()
}

// Of is a sentence on a goal: "Chance to take it: 70% (sampled, give or take 4 points)."
func (e Estimate) Of(goal string) string {
	if e.chance == 0 || e.chance == 1 {
		return fmt.Sprintf("Chance to %s: %s (sampled).", goal, e.percent())
	}
	return fmt.Sprintf("Chance to %s: %s (sampled, give or take %s).", goal, e.percent(), prose.Count(max(1, int(math.Ceil(100*e.margin))), "point"))
}
