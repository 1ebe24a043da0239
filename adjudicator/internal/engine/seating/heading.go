package seating

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// A seat's name as a heading is read as AS and that seat: "Italy:", "== JAPAN ==",
// "For Italy", "Italian turn", "Germany: buy 3 tanks".

// maxHeadingLength spares longer text the look-up of a name.
const maxHeadingLength = 60

// The words that a heading can have before and after the name, besides a number.
var (
	wordsBeforeSeat = []string{"and", "then", "now", "next", "for", "as", "playing", "the", "my", "orders", "moves", "turn", "round", "of"}
	wordsAfterSeat  = []string{"orders", "moves", "move", "turn", "round", "r", "next", "for", "now"}
)

var (
	// headed parts a heading from a command on the same line.
	headed = regexp.MustCompile(`^(.+?)(?::|\]| [-–—]+ )[\s*_=-]*(.*\pL.*)$`)
	// asSeat matches "As Italy, buy 2 inf".
	asSeat = regexp.MustCompile(`(?i)^((?:as|for) [^,]+), (.+)$`)
	// seatEnds matches "Italy passes" and "Japan is done".
	seatEnds = regexp.MustCompile(`(?i)^(.+?),? (?:is |will )?(pass|done)(?:es)?\W*$`)
)

// heading is a line that names a seat.
type heading struct {
	seat rules.Seat
	// name is the seat's as it was typed, and rest what follows the heading on its line.
	name, rest string
	// later is set if it names a turn after the seat's open one.
	later bool
}

// ReadHeadings puts AS in the place of each heading. If one is unclear, the whole mail must be refused.
func (w Writer) ReadHeadings(classifier *command.Classifier, commands []command.Command) (read []command.Command, unclear bool) {
	g := w.Game
	if g.Phases.Open() == nil || len(w.seats()) == 0 {
		return commands, false
	}
	afterAhead, under := false, treasury{}
	for i, c := range commands {
		meant, opened := []command.Command{c}, treasury{}
		if head, ok := findHeading(w, c); ok {
			meant = head.commands(w, classifier, c, commands[i+1:])
			if c.IsParaphrase() && i > 0 && commands[i-1].Said == c.Said && meant[0].Verb == command.As {
				continue // the first of its line's commands has stood for them all
			}
		} else if t, ok := findTreasury(w, c, commands[i+1:]); ok {
			meant, opened = []command.Command{asCommand(t.seat)}, t
		} else if isLooseHeading(w, c) && isFiling(firstCommand(commands[i+1:])) {
			meant = readLooseHeading(w, c)
			unclear = unclear || meant[0].Verb == command.As && meant[0].Refusal != nil
		}
		for _, m := range meant {
			under.doubted = under.doubted || m.Verb == command.Chat && strings.HasSuffix(m.Text, ":")
			if m.Verb == command.As || endsTurn(m) {
				under = opened
			}
			m = under.below(w, m)
			m.Confirmed = c.Confirmed
			if read = append(read, m); afterAhead && m.Verb == command.As { // which would otherwise undo that AHEAD
				read = append(read, aheadCommand)
			}
			afterAhead = m.Verb == command.Ahead || afterAhead && m.Verb == command.Chat
		}
	}
	return read, unclear
}

var aheadCommand = command.Command{Verb: command.Ahead, Text: string(command.Ahead)}

func asCommand(id rules.Seat) command.Command {
	return command.Command{Verb: command.As, Text: "AS " + string(id), Args: string(id)}
}

func findHeading(w Writer, c command.Command) (heading, bool) {
	g := w.Game
	switch {
	case c.Passage != nil || c.IsPress() || c.HasBlank() || len(c.Text) > command.MaxLength:
		return heading{}, false
	case c.Verb == command.For && g.Roster.IsOfficial(w.From):
		return heading{}, false
	case c.IsParaphrase() && c.Verb.Role() == command.Player && (headed.MatchString(c.Said) || asSeat.MatchString(c.Said)):
		c.Text = c.Said // "Italy - no moves this turn"
	case c.Verb != command.Chat && c.Verb != command.Order && c.Verb != command.As && c.Verb != command.For && c.Refusal == nil:
		return heading{}, false
	}
	if !strings.HasSuffix(c.Text, "?") && !strings.HasSuffix(c.Text, ",") { // the latter greets a player
		if head, ok := parseHeading(g, c.Text); ok {
			return head, true
		}
	}
	for _, pattern := range []*regexp.Regexp{headed, asSeat, seatEnds} {
		if m := pattern.FindStringSubmatch(c.Text); m != nil && !strings.HasSuffix(c.Text, "?") {
			if head, ok := parseHeading(g, m[1]); ok {
				head.rest = m[2]
				return head, true
			}
		}
	}
	return heading{}, false
}

var possessive = strings.NewReplacer("'s", "", "’s", "", "'S", "", "’S", "")

func wordsOf(text string) []string { return syntax.FoldedWords(possessive.Replace(text)) }

// nameIn leaves out the words that a heading can have around a name.
func nameIn(words []string) string {
	isNumber := func(word string) bool { _, err := strconv.Atoi(word); return err == nil }
	name := lo.DropWhile(words, func(w string) bool { return isNumber(w) || slices.Contains(wordsBeforeSeat, w) })
	return strings.Join(lo.DropRightWhile(name, func(w string) bool { return isNumber(w) || slices.Contains(wordsAfterSeat, w) }), " ")
}

func parseHeading(g *game.Game, text string) (head heading, ok bool) {
	if len(text) > maxHeadingLength {
		return head, false
	}
	words := wordsOf(text)
	head.name = nameIn(words)
	var err error
	if head.seat, err = g.Scenario.FindSeat(head.name); err != nil {
		return head, false
	}
	for i := 1; i < len(words); i++ {
		turn, _ := strconv.Atoi(words[i])
		head.later = head.later || syntax.Is(words[i-1], "turn", "round", "r") && turn > g.Phases.Open().Turn ||
			words[i-1] == "next" && syntax.Is(words[i], "turn", "round")
	}
	return head, true
}

// commands returns what a line with a heading stands for, given the lines below it.
func (head heading) commands(w Writer, classifier *command.Classifier, line command.Command, below []command.Command) []command.Command {
	asItIs := []command.Command{line}
	rest := classifier.Read([]command.Line{{Text: head.rest}})
	next := firstCommand(rest)
	if next.Verb == command.Chat {
		next = firstCommand(below)
	}
	own := slices.Contains(w.seats(), head.seat)
	switch {
	case next.Verb == command.Chat && line.Verb != command.For: // a signature
		return asItIs
	case !own && (head.rest != "" && rest[0].Verb == command.Chat || next.Verb != command.Order || isPlace(w, head.name)):
		return asItIs // it addresses that player, or heads the attacks on that place
	}
	if head.rest != "" {
		whole, part := parsedTexts(w, head.seat, line.Text), parsedTexts(w, head.seat, head.rest)
		asPlace := parsesForAnySeat(w, line.Text)
		switch isOrder := command.Any(rest, command.Order); {
		case asPlace && part == nil && !command.Any(rest, command.Pass, command.Done) && (!own || !isOrder || !isPlace(w, head.name)):
			return asItIs
		case isOrder && (part == nil || asPlace && !slices.Equal(whole, part)) && isPlace(w, head.name):
			line.Verb, line.Refusal = command.Order, rules.Refuse("", "%s is both a seat and a place. Write the order in full, with where it goes. "+
				"A line with only \"%[1]s:\" above it gives it to that seat.", w.Game.Info.SeatTitle(head.seat))
			return []command.Command{line}
		}
	}
	meant := []command.Command{asCommand(head.seat)}
	if head.later && w.Game.Phases.Open().Involves(head.seat) {
		meant = append(meant, aheadCommand)
	}
	return append(meant, rest...)
}

// firstCommand returns the first line that is no chat, or else the zero Command, which is.
func firstCommand(lines []command.Command) command.Command {
	first, _ := lo.Find(lines, func(c command.Command) bool { return c.Verb != command.Chat })
	return first
}

// parsedTexts returns the orders that a line gives for a seat, or nil.
func parsedTexts(w Writer, id rules.Seat, line string) []string {
	parsed := w.ParseOrder(id, line)
	if !isParsed(parsed) {
		return nil
	}
	return lo.Map(parsed, func(sub merge.Submission, _ int) string { return sub.Order.Text })
}

func isParsed(line []merge.Submission) bool { return len(line) > 0 && line[0].Order != nil }

// isPlace reports whether the position has a place of a name, which is in folded words.
func isPlace(w Writer, name string) bool {
	if w.Work.places == nil {
		ledger := w.Game.View(w.Viewer).Position().Ledger()
		w.Work.places = lo.Keyify(lo.Map(ledger, func(e rules.Entry, _ int) string { return syntax.Fold(e.Place) }))
	}
	return lo.HasKey(w.Work.places, syntax.Fold(name))
}
