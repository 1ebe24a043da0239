package forum

import (
	"regexp"
	"strconv"
	"strings"
)

func pattern(text string) *regexp.Regexp { return regexp.MustCompile(`(?i)` + text) }

var (
	tag = pattern(`\[/?(b|i|u|s|color|size|font|center|left|hr|br|spoiler|code|quote|pre|tt|url)([= ][^\]]*)?\]|` +
		`</?(b|i|u|p|br|hr|pre|code|h\d|details|summary)\s*/?>|` + "`+")
	title = pattern(`^(|triplea .*(summary|post).*|game history|savegame|(.*[ /])?\S+\.tsvg)$`)
	round = pattern(`^round ?:? ?(\d{1,3})$`)
	// summary opens one of the tables below the turn, whose rows are a name, a colon and figures.
	summary = pattern(`^(combat hit differential summary|territory summary for .*|production/\w+ summary|dice statistics|round complete) ?:?$`)
	row     = pattern(`^[^:]+ : -?\d|^\d+ was rolled \d+ time|^(average roll|median|variance|standard deviation|total rolls|total|null / other)\b`)
	heading = pattern(`^([a-z -]+?) - (.+?):?$`)
	oneName = regexp.MustCompile(`^\p{Lu}[\pL_-]+$`)

	balance = pattern(`;? ?remaining resources ?:?(( -?\d+ \w+[;,]?)*)$`)
	listed  = pattern(`^(\d.*?) (moved from|placed in) (.+)$`)
	struck  = pattern(`^bombing raid in (.+?) rolls: ([\d, ]+) and causes: \d+ damage to unit: (.+)$`)
	item    = pattern(`^(\d{1,4})x? (.+)$`)
	joint   = pattern(`,? and (\d)|, (\d)`)
	counted = pattern(`^\d+ \pL`)
	// orderLike is a line that is never taken for the rest of a result, however badly it is spelt.
	orderLike = regexp.MustCompile(`^[A-Z]{4,}\b|\bfrom .* to |\b(moved|placed)\b|[-=]>|→|^(?i:retreat|withdraw)\b`)
)

var steps = map[string]Step{
	"bid purchase": Bid, "bid placement": Bid, "research technology": Research, "activate technology": Research,
	"purchase units": Purchase, "repair units": Purchase, "combat move": CombatMove, "combat": Combat,
	"non combat move": NonCombatMove, "non-combat move": NonCombatMove, "noncombat move": NonCombatMove,
	"politics": Politics, "airborne attack move": Airborne, "place units": Placement, "turn complete": TurnEnd,
}

// wording is a line's pattern, whose last group, if it has one, is its Rest.
type wording struct {
	kind Kind
	*regexp.Regexp
}

// powerActions are what follows a power's name.
var powerActions = []wording{
	{Result, pattern(`^(?:buys?|repairs?) nothing\b`)},
	{Bought, pattern(`^buys? (.+)`)},
	{Repaired, pattern(`^repairs? damage of (.+)`)},
	{Spent, pattern(`^spends? (\d{1,4}) on tech rolls$`)},
	{Acted, pattern(`^(?:takes|spends? .+ on) political action: (?:political action )?(.+)`)},
	{Defence, pattern(`^(?:scrambles|launches) \d+ (?:units|interceptors) out of\b`)},
	{Result, pattern(`^(?:(?:succeeds|fails) on action:|attacks with \d+ units heading to\b)`)},
	{Aim, pattern(`^rolls? .*? for (.+) and gets \d+ hits?$`)},
	{Aim, pattern(`^discovers? (.+)`)},
	{Taken, pattern(`^takes? (.+) from .+`)},
	{Attackers, pattern(`^attacks? with (.+)`)},
	{RocketLoss, pattern(`^los(?:t|es?) .* to rocket attacks?\b`)},
	{Undo, pattern(`^undo (?:move|placement)`)},
	{Result, pattern(`^(?:defends?|wins?|rolls?|collects?|loses?|lost|captures?|takes?|met|gets?|receives?|converts?|activating|removing|regular|has|have)\b`)},
}

// events are the lines that begin otherwise.
var events = []wording{
	{Edit, pattern(`^edit: `)},
	{Raid, pattern(`^(?:strategic bombing raid|air battle) in (.+)`)},
	{Defence, pattern(`^(?:rolling for )?kamikaze suicide attack`)},
	{Battle, pattern(`^battle in (.+)`)},
	{Rocket, pattern(`^rocket attack in (.+?) (?:does|costs)[: ]`)},
	{Retreat, pattern(`^\d.* retreated\b`)},
	{Result, pattern(`^\d.* (?:owned by the|submerged|could not land|repaired\.?$)|` +
		`^(?:casualties for|battle score|battle casualty|air battle|bombing raid|aa (?:fire|raid|guns? fire)|rocket (?:attack|fired)|` +
		`objective|trigger\w*|units (?:repaired|change|damaged|in .+ being upgraded)|rolling for|(?:moving )?scrambled unit|` +
		`(?:resetting|giving)(?: and giving)? bonus movement|recording battle|some .*units|turning o(?:n|ff) edit mode|cleaning up|note to players|total cost from)\b`)},
}

func untagged(line string) string {
	if !strings.ContainsAny(line, "[<`") {
		return line
	}
	return strings.Join(strings.Fields(tag.ReplaceAllString(line, " ")), " ")
}

func (r *reader) heading(line string) (step Step, power string, ok bool) {
	m := heading.FindStringSubmatch(line)
	if m == nil {
		return Outside, "", false
	}
	step, ok = steps[strings.ToLower(m[1])]
	// A stranger's name is one word, which tells it from an order or a remark after the dash.
	return step, m[2], ok && (r.Power(m[2]) || step != Combat && oneName.MatchString(m[2]))
}

// frame reads the lines that say where the others stand.
func (r *reader) frame(e *Entry) bool {
	if step, power, ok := r.heading(e.Text); ok {
		e.Kind, e.Step, e.Power = Heading, step, power
	} else if m := round.FindStringSubmatch(e.Text); m != nil {
		e.Round, _ = strconv.Atoi(m[1])
		e.Step, e.Power = Outside, ""
	} else if summary.MatchString(e.Text) {
		e.Step, e.Power = Outside, ""
	} else {
		return title.MatchString(e.Text)
	}
	return true
}

// subject returns the name of the power that a line begins with, if any.
func (r *reader) subject(line string) string {
	const maxWords = 4
	words := strings.SplitN(line, " ", maxWords+1)
	for n := len(words) - 1; n > 0; n-- {
		if name := strings.Join(words[:n], " "); r.Power(name) {
			return name
		}
	}
	return ""
}

// event reads a line that tells of an order or a result.
func (r *reader) event(e *Entry) bool {
	if m := listed.FindStringSubmatch(e.Text); m != nil {
		if e.Kind, e.Units, e.Rest = Moved, r.units(m[1]), m[3]; strings.EqualFold(m[2], "placed in") {
			e.Kind = Placed
		}
		return true
	}
	if m := struck.FindStringSubmatch(e.Text); m != nil {
		e.Kind, e.Rest, e.Units = Struck, m[1], []Count{{strings.Count(m[2], ",") + 1, m[3]}}
		return true
	}
	line, wordings := e.Text, events
	power := r.subject(line)
	if power != "" {
		line, wordings = strings.TrimSuffix(balance.ReplaceAllString(line[len(power)+1:], ""), ";"), powerActions
	}
	for _, w := range wordings {
		m := w.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		if e.Kind = w.kind; len(m) > 1 {
			e.Rest = m[1]
		}
		if e.Kind == Bought || e.Kind == Repaired || e.Kind == Attackers {
			e.Units = r.units(e.Rest)
		}
		if e.Kind == RocketLoss {
			e.Rest = power
		}
		if e.Kind >= Bought && power != "" {
			e.Power = power
		}
		return true
	}
	e.Kind = Result
	return e.Step == Outside && len(r.entries) > 0 && row.MatchString(e.Text)
}

// units reads "2 armours, 1 aaGun and 3 infantry", or returns nil.
func (r *reader) units(list string) (counts []Count) {
	for part := range strings.SplitSeq(joint.ReplaceAllString(list, "\n$1$2"), "\n") {
		m := item.FindStringSubmatch(part)
		if m == nil {
			return nil
		}
		name := r.singular(m[2])
		if name == "" {
			return nil
		}
		n, _ := strconv.Atoi(m[1])
		counts = append(counts, Count{n, name})
	}
	return counts
}

// singular undoes TripleA's plurals, which follow no dictionary.
func (r *reader) singular(name string) string {
	if strings.HasSuffix(name, ",") { // a list that goes on in the next line
		return ""
	}
	for _, ending := range [][2]string{{"", ""}, {"s", ""}, {"ies", "y"}, {"men", "man"}} {
		if stem, ok := strings.CutSuffix(name, ending[0]); ok && r.Unit(stem+ending[1]) {
			return stem + ending[1]
		}
	}
	return ""
}

// Way parts the Rest of a move into its two places, either of which may have "to" in its name.
func (n nameTests) Way(rest string) (from, to string, ok bool) {
	const word = " to "
	for i := range len(rest) {
		if strings.HasPrefix(rest[i:], word) && n.Place(rest[:i]) && n.Place(rest[i+len(word):]) {
			return rest[:i], rest[i+len(word):], true
		}
	}
	return "", "", false
}

// whole reports whether a line is complete, with nothing after its end.
func (r *reader) whole(line string) bool {
	e := Entry{Text: line}
	if !r.event(&e) {
		return false
	}
	switch e.Kind {
	case Moved:
		_, _, ok := r.Way(e.Rest)
		return ok && e.Units != nil
	case Placed:
		return r.Place(e.Rest) && e.Units != nil
	case Bought, Repaired, Attackers:
		return e.Units != nil
	case Raid, Battle:
		return r.Place(e.Rest)
	case Struck:
		return r.Unit(e.Units[0].Name)
	case Taken:
		_, victim, _ := strings.Cut(line, e.Rest+" from ")
		return r.Place(e.Rest) && r.Power(victim)
	case Acted:
		return r.Action(e.Rest)
	case Aim:
		return strings.HasSuffix(line, "hit") || strings.HasSuffix(line, "hits")
	default:
		return false
	}
}
