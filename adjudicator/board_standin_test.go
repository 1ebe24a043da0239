package adjudicator

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
)

// part is what an order says of one unit, or all that it says if it lists none. Drafts with
// the same parts give the same orders, however those are grouped into lines.
type part struct{ order, unit string }

var (
	// These match an order with a number, or with a list of numbers and types.
	numbered = regexp.MustCompile(`^(SAIL|BUILD) (\d+ convoy)( .*)$|^(LEND|REPAIR) (\d+)( .*)$|^(RESEARCH) (\d+) dic?e( .*)$`)
	withLots = regexp.MustCompile(`^(BUY|PLACE|MOVE|(?:ATTACK|BOMB|RAID|ESCORT) .+? with) (\d+ .+?)((?: from .*| in .*)?)$`)
	// These match an order with a list of named units, and perhaps a second.
	attack = regexp.MustCompile(`^((?:ATTACK|OVERRUN|SUPPLY) .+? with) (.+?)()(?: (advance|escort) ?(.*))?$`)
	flight = regexp.MustCompile(`^(FLY) (.+?)( (?:support|bomb) .+?)(?: (escort) (.*))?$`)
	engage = regexp.MustCompile(`^(ENGAGE) (.+?)()(?: (advance)())?$`)
	plural = regexp.MustCompile(`(ies|y|s)$`)
)

func partsOfLine(line string, namedUnits bool) (parts []part) {
	counted := func(verb, list, rest string) []part {
		return lo.FlatMap(strings.Split(list, ", "), func(lot string, _ int) []part {
			number, unit, _ := strings.Cut(lot, " ")
			return slices.Repeat([]part{{verb + rest, plural.ReplaceAllString(unit, "")}}, lo.Must(strconv.Atoi(number)))
		})
	}
	if m := lo.Compact(numbered.FindStringSubmatch(line)); len(m) > 0 {
		return counted(m[1], m[2], m[3])
	}
	if m := withLots.FindStringSubmatch(line); m != nil && !namedUnits {
		return counted(m[1], m[2], m[3])
	}
	m := slices.Concat(attack.FindStringSubmatch(line), flight.FindStringSubmatch(line), engage.FindStringSubmatch(line))
	if len(m) == 0 {
		return []part{{order: line}}
	}
	for role, list := range map[string]string{"": m[2], m[4]: cmp.Or(m[5], m[2])} {
		for unit := range strings.SplitSeq(list, ", ") {
			parts = append(parts, part{m[1] + m[3] + " " + role, unit})
		}
	}
	return parts
}

// builder looks for the taps that make a draft say what the stand-in's lines do.
type builder struct {
	*boardGame
	seat       string
	namedUnits bool
	// homes has the groups that each place begins the turn with.
	homes map[string][]string
}

// lacks counts how often each part is missing from a draft, or below 0 how often it is too much.
func (b *builder) lacks(draft string, goal []string) map[part]int {
	lacks := map[part]int{}
	for sign, lines := range map[int][]string{1: goal, -1: lo.Compact(strings.Split(draft, "\n"))} {
		for _, line := range lines {
			for _, p := range partsOfLine(line, b.namedUnits) {
				lacks[p] += sign
			}
		}
	}
	return lo.OmitByValues(lacks, []int{0})
}

func mentions(text, name string) bool {
	return strings.Contains(strings.ReplaceAll(" "+text+" ", ",", " "), " "+name+" ")
}

// timesWanted is how many of a group the missing parts are about.
func timesWanted(lacks map[part]int, group string) (n int) {
	for p, times := range lacks {
		if p.unit == group || p.unit == plural.ReplaceAllString(group, "") || p.unit == "" && mentions(p.order, group) {
			n = max(n, times)
		}
	}
	return n
}

// placesFor lists where a player would look: at the units, where the draft takes them, and at the places named.
func (b *builder) placesFor(board view.Board, lacks map[part]int) (places []string) {
	orders := lo.MapToSlice(lacks, func(p part, _ int) string { return p.order })
	for place, groups := range b.homes {
		for _, group := range groups {
			if b.namedUnits && timesWanted(lacks, group) > 0 {
				places = append(places, place)
				orders = append(orders, lo.Filter(strings.Split(board.Draft, "\n"), func(line string, _ int) bool { return mentions(line, group) })...)
			}
		}
	}
	chart, text := board.Map.Chart, strings.Join(orders, " ")
	names := slices.Concat(lo.Map(chart.Areas, func(a view.Area, _ int) string { return a.Name }), lo.Map(chart.Zones, func(z view.Zone, _ int) string { return z.Name }))
	places = append(places, lo.Filter(names, func(name string, _ int) bool { return name != "" && mentions(text, name) })...)
	for _, town := range chart.Places {
		if len(chart.Areas) > 0 && mentions(text, town.Name) {
			away := func(a view.Area) int {
				return lo.SumBy(a.Outline, func(p view.Point) int {
					return (p[0]-town.At[0])*(p[0]-town.At[0]) + (p[1]-town.At[1])*(p[1]-town.At[1])
				})
			}
			places = append(places, town.Name, lo.MinBy(chart.Areas, func(a, b view.Area) bool { return away(a) < away(b) }).Name)
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// offered yields what the board offers in the likely places, and then in its panels.
func (b *builder) offered(draft string, lacks map[part]int) func(func([]view.Choice) bool) {
	return func(yield func([]view.Choice) bool) {
		ask := func(request view.BoardRequest) view.Board {
			request.Seat, request.Draft = b.seat, &draft
			return b.seatBoard(request)
		}
		board := ask(view.BoardRequest{})
		for _, place := range b.placesFor(board, lacks) {
			bare := ask(view.BoardRequest{Place: place, Picked: map[string]int{}})
			if !yield(choicesOn(bare)) {
				return
			}
			picked := lo.SliceToMap(lo.FromPtr(bare.Selection).Groups, func(g view.Group) (string, int) { return g.ID, timesWanted(lacks, g.ID) })
			if lo.Sum(lo.Values(picked)) > 0 && !yield(choicesOn(ask(view.BoardRequest{Place: place, Picked: picked}))) {
				return
			}
		}
		for _, panel := range board.Panels {
			if !yield(choicesOn(ask(view.BoardRequest{Panel: panel.ID}))) {
				return
			}
		}
	}
}

// reach takes the choice that brings a draft nearest to the goal, again and again. It
// allows a few detours, as when others must join an attack before some can leave it.
func (b *builder) reach(draft string, goal []string) (found bool) {
	distance := func(draft string) int {
		return lo.SumBy(lo.Values(b.lacks(draft, goal)), func(n int) int { return max(2*n, -n) })
	}
	open, seen := map[string]int{draft: distance(draft)}, map[string]bool{draft: true}
	for taps := open[draft] + 6; taps > 0 && len(open) > 0; taps-- {
		draft = lo.MinBy(slices.Sorted(maps.Keys(open)), func(a, b string) bool { return open[a] < open[b] })
		away := open[draft]
		if delete(open, draft); away == 0 {
			return true
		}
		for choices := range b.offered(draft, b.lacks(draft, goal)) {
			for _, c := range choices {
				if !seen[c.Draft] {
					open[c.Draft], seen[c.Draft] = distance(c.Draft), true
				}
			}
			if len(open) > 0 && lo.Min(lo.Values(open)) < away {
				break
			}
		}
	}
	return false
}

func (b *boardGame) isLegal(seat string, lines []string) bool {
	return b.seatBoard(view.BoardRequest{Seat: seat, Draft: new(strings.Join(lines, "\n"))}).Doubt == ""
}

// buildStandIn builds some of the stand-in's lines from choices, each on top of those
// above it. It returns how many. A line that needs the next is built along with that.
func (b *boardGame) buildStandIn(seat string, wanted func(line string) bool) (built int) {
	b.t.Helper()
	lines, _ := b.g.StandIn(seat)
	for i, line := range lines { // a condition can only be typed
		lines[i], _, _ = strings.Cut(line, " if ")
	}
	rebuilt := strings.Join(lo.Filter(lines, func(line string, _ int) bool { return strings.HasPrefix(line, "REPLACE ") }), "\n")
	start := b.seatBoard(view.BoardRequest{Seat: seat, Draft: &rebuilt})
	builder := &builder{boardGame: b, seat: seat, namedUnits: len(start.Map.Chart.Zones) == 0, homes: map[string][]string{}}
	for _, spot := range lo.Ternary(builder.namedUnits && len(lines) > 0, start.Spots, nil) {
		selection := b.seatBoard(view.BoardRequest{Seat: seat, Draft: &rebuilt, Place: spot.Name, Picked: map[string]int{}}).Selection
		builder.homes[spot.Name] = lo.Map(lo.FromPtr(selection).Groups, func(g view.Group, _ int) string { return g.ID })
	}
	for i, line := range lines {
		if !wanted(line) {
			continue
		}
		first, last := i, i+1
		for !b.isLegal(seat, lines[:first]) {
			first--
		}
		for last < len(lines) && !b.isLegal(seat, lines[:last]) {
			last++
		}
		before := strings.Join(lines[:first], "\n")
		if !builder.reach(before, lines[:last]) {
			b.t.Errorf("in %s, no choices add %q to\n%s", b.state().Stage(), lines[first:last], before)
		}
		built++
	}
	return built
}

// buildStandIns plays so many phases, and builds up to so many of the stand-in's lines of each form.
func buildStandIns(t *testing.T, l *Library, scenario string, seed, phases, eachForm int) {
	t.Helper()
	b, forms, built := startBoardGame(t, l, scenario, seed), map[string]int{}, 0
	keywords := regexp.MustCompile(`^[A-Z]+| (by sea|by air|advance$|advance|escort|support|bomb|transfer|attack|retreat|toward|fort|airfield|convoy|from|box)\b`)
	for range phases {
		for _, seat := range b.acting() {
			built += b.buildStandIn(seat, func(line string) bool {
				form := seat + strings.Join(keywords.FindAllString(line, -1), "")
				forms[form]++
				return forms[form] <= eachForm
			})
		}
		b.playPhases(1)
	}
	if built == 0 {
		t.Error("the stand-in gave no order")
	}
}

func TestTheStandInsOrdersCanBeBuiltFromChoices(t *testing.T) {
	for _, name := range []string{"malaya", "malaya" + withFog, "atlantic", "marches"} {
		t.Run(name, func(t *testing.T) { buildStandIns(t, boardSettings()[name], name, 0, 4, 1) })
	}
}
