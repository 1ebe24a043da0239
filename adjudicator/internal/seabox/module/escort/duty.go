package escort

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/state"
)

// The least boxes from which a unit escorts face down and face up (ES-4, ES-9).
// They are also the convoys' effective boxes (ES-15).
const (
	faceDownBox = 2
	faceUpBox   = 3
)

// duty implements core.EscortDuty.
type duty struct{}

// Eligible is ES-7.
func (duty) Eligible(u *state.Unit) bool { return !u.CarriesTroops() && !u.IsSubmarine() }

func (d duty) Facing(u *state.Unit, topBox int) (faceDown, ok bool) {
	return topBox < faceUpBox, d.Eligible(u) && topBox >= faceDownBox
}

func (duty) RefuseConvoys() *rules.Refusal {
	return rules.Refuse("ES-7", "Convoy points cannot escort. SAIL them without that word, and send warships or aircraft to escort them.")
}

// Assign judges by the box alone: no bonus or weather counts (ES-5), and the
// area need hold no convoys (ES-8).
func (duty) Assign(t *core.Impulse, o *core.ParsedOrder, u *state.Unit, area *state.Place, topBox int) (core.Posting, *rules.Refusal) {
	if r := checkEligible(o, u); r != nil {
		return core.Posting{}, r
	}
	has, basis := "can reach only", "within reach"
	if t.Pos.Piece(u).At == area {
		has, basis = "is in", "held"
	}
	if topBox < faceDownBox {
		if r := o.Breaks("ES-4", "%s %s box %d of %s, and escort needs box %d or higher. %s",
			u.Name, has, topBox, area.The(), faceDownBox, adviceWhenTooLow(t, u)); r != nil {
			return core.Posting{}, r
		}
	}
	down, facing := topBox < faceUpBox, "face-up"
	if down {
		facing = "face-down"
	}
	return core.Posting{Rule: "ES-9", Box: state.ConvoyBox, FaceDown: down, Remark: fmt.Sprintf(", as %s escort (box %d %s)", facing, topBox, basis)}, nil
}

func checkEligible(o *core.ParsedOrder, u *state.Unit) *rules.Refusal {
	if (duty{}).Eligible(u) {
		return nil
	}
	return o.Breaks("ES-7", "%s cannot escort: the duty is closed to transports, amphibious ships and submarines. It can take a box instead.", u.Name)
}

func adviceWhenTooLow(t *core.Impulse, u *state.Unit) (advice string) {
	if u.Class == state.Carrier || u.Class == state.Bomber {
		advice = "Its bonus to searches does not count (ES-5). "
	}
	reach := t.Reach(u)
	areas := lo.Filter(t.Pos.Scenario.Areas, func(area *state.Place, _ int) bool { return reach[area.ID] >= faceDownBox })
	if len(areas) == 0 {
		return advice + "It can patrol instead."
	}
	return advice + "It could escort in the " + prose.Or(state.PlaceNames(areas)) + "."
}

// forbid refuses what an escort cannot do (ES-10), and the planes aboard one (ES-13).
func forbid(t *core.Impulse, o *core.ParsedOrder, u *state.Unit, action core.Action) *rules.Refusal {
	switch pc := t.Pos.Piece(u); {
	case !pc.Escorting(), action == core.Escorting:
		return nil
	case pc.Carrier == nil || action == core.Searching:
		return o.Breaks("ES-10", "%s is on escort %s, and an escort cannot %s or take any other naval action. Use a unit that is not escorting.",
			u.Name, pc.At.Where(), action)
	case action == core.RebasingToEscort, action == core.Moving:
		return nil
	default:
		return o.Breaks("ES-13", "%s is aboard %s, which is on escort, so it cannot %s or fly any other hex-based mission. It can only REBASE to another escorting carrier.",
			u.Name, pc.Carrier.Name, action)
	}
}

// returnToBase lets face-up escorts stay at sea by turning face down (ES-18).
func returnToBase(ph *core.Phase, s *state.Side) {
	p := ph.Pos
	for _, area := range p.Scenario.Areas {
		answer := ph.Standing.Answer(s, topic, area)
		wanted := answer == stay || answer == stayIfConvoys && p.ConvoysOf(s, area) > 0
		var stayed, faceDown, left, unfuelled []*state.Unit
		fuel := 0
		for _, u := range p.InBox(s, area, state.ConvoyBox) {
			switch cost := ph.FuelCost(u); {
			case p.Piece(u).FaceDown:
				faceDown = append(faceDown, u)
			case !wanted:
				left = append(left, u)
			case fuel+cost > p.Fuel[s.ID]:
				unfuelled = append(unfuelled, u)
			default:
				stayed, fuel = append(stayed, u), fuel+cost
			}
		}
		text := prose.Join(" ",
			state.RosterDid(stayed, "stayed, turning face down"+core.ForFuel(fuel)+"."), state.RosterDid(faceDown, "had to go home, being face down."),
			state.RosterDid(left, "went home."), state.RosterDid(unfuelled, "went home for want of fuel."))
		if text != "" {
			ph.Tell("ES-18", s, "Escorts %s: %s", area.Where(), text)
			ph.Record(append(state.TurnDown(stayed...), state.StocksChanged{Seat: s.Seat, Fuel: -fuel})...)
			ph.Record(state.GoHome(p, slices.Concat(faceDown, left, unfuelled)...)...)
		}
	}
}
