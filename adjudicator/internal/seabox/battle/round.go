package battle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
)

// RoundType decides whose factors count in a round (SB-9).
type RoundType string

// The types of round.
const (
	AirRound       RoundType = standing.AirRound
	SubmarineRound RoundType = standing.SubmarineRound
	SurfaceRound   RoundType = standing.SurfaceRound
)

// roundTypes is in the sequence of SB-9.
var roundTypes = []RoundType{AirRound, SubmarineRound, SurfaceRound}

func (r RoundType) String() string {
	if r == AirRound {
		return "naval air"
	}
	return string(r)
}

// PreferredRounds ranks the types of round that the included units make possible,
// by a side's standing order. Of those that it does not list, surface comes first.
func PreferredRounds(f *Force, answer string) []RoundType {
	var possible []RoundType
	if f.has((*state.Unit).IsAircraft) || f.Enemy.has((*state.Unit).IsAircraft) {
		possible = append(possible, AirRound)
	}
	if f.has((*state.Unit).IsSubmarine) || f.Enemy.has((*state.Unit).IsSubmarine) {
		possible = append(possible, SubmarineRound)
	}
	possible = append(possible, SurfaceRound)
	if answer == standing.BestRound {
		return lists.SortedByDesc(possible, f.Margin)
	}
	listed := append(strings.Split(answer, ", "), standing.SurfaceRound)
	return lists.SortedBy(possible, func(kind RoundType) int {
		if i := slices.Index(listed, string(kind)); i >= 0 {
			return i
		}
		return len(listed)
	})
}

// canCall reports whether a force can call a type of round without paying (SB-9).
func canCall(f *Force, kind RoundType) bool {
	switch kind {
	case AirRound:
		return f.has((*state.Unit).IsAircraft)
	case SubmarineRound:
		return f.has((*state.Unit).IsSubmarine) && f.Enemy.ConvoysIncluded() > 0
	default:
		return true
	}
}

// freeChoice is the type of round unless surprise changes it, and why.
func (b *Battle) freeChoice() (RoundType, string) {
	var declined *Force
	for i, kind := range roundTypes[:2] {
		for _, f := range b.forces {
			if !canCall(f, kind) {
				continue
			}
			calls, answered := b.askRound(f, roundTypes[i:])
			if calls || !answered && wantsFirst(f, b.Answer(f, standing.Round), roundTypes[i:]) {
				return kind, tellChoice(f, kind, roundTypes[i:])
			}
			declined = f
		}
	}
	if declined != nil {
		return SurfaceRound, tellChoice(declined, SurfaceRound, roundTypes)
	}
	return SurfaceRound, "It was a surface round, since neither side could call another."
}

// wantsFirst reports whether a standing order calls the first of some types of round.
func wantsFirst(f *Force, answer string, among []RoundType) bool {
	best, _ := lo.Find(PreferredRounds(f, answer), func(k RoundType) bool { return slices.Contains(among, k) && canCall(f, k) })
	return best == among[0] || among[0] == AirRound && answer == standing.BestRound && fearsSubmarines(f)
}

// fearsSubmarines reports whether a force does better to call an air round than
// to leave the enemy free to call a submarine round. It goes by what would be
// best for the enemy, whose standing order is secret.
func fearsSubmarines(f *Force) bool {
	return canCall(f.Enemy, SubmarineRound) &&
		f.Margin(SubmarineRound) <= f.Margin(SurfaceRound) && f.Margin(SubmarineRound) < f.Margin(AirRound)
}

func tellChoice(f *Force, chosen RoundType, among []RoundType) string {
	open := lo.FilterMap(among, func(kind RoundType, _ int) (string, bool) { return kind.String(), canCall(f, kind) })
	return fmt.Sprintf("%s had the free choice of a %s round, and chose %s.", f.Name(), prose.Or(open), chosen)
}
