package letter

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// wroteVerb is a clue for the attributions that have no address, name or time.
	wroteVerb = regexp.MustCompile(`(?i)wrote|writes|schrieb|écrit|escribi|escreve|scritto|schreef|geschreven|skrev|kirjoit|` +
		`napisa|pisze|napsal|írta|a scris|yazdı|έγραψε|написа|пишет|写道|寫道|書きました|작성|menulis|đã viết`)
	clockTime = regexp.MustCompile(`\d[:h]\d\d|(?i:kl\.?|klo) \d`)
	dateStamp = regexp.MustCompile(`\b20\d\d\b|\d[./-]\d\d?[./-]\d\d`)
	// dateFirst is a line with a figure among its first words.
	dateFirst = regexp.MustCompile(`^(\S+ ){0,4}\D?\d`)
	// Yahoo puts its attribution on the last typed line, after some spaces.
	runOn = regexp.MustCompile(`\S(\s{3,})\pL`)
)

const maxAttributionRows = 4

// clues are what makes a line an attribution: "On Monday, Umpire wrote:".
type clues struct {
	colon, verb, date, clock bool
	// address is set for any, and recipient for one that this mail went to.
	address, bracketed, recipient bool
	// named is set by the name of someone in the thread.
	named       bool
	figureFirst bool
	// ownHeading is set for a heading of the player's own, or a command.
	ownHeading bool
	words      int
}

func (t thread) clues(line string) clues {
	c := clues{colon: strings.HasSuffix(line, ":"), address: strings.Contains(line, "@") && addressPattern.MatchString(line)}
	if line == "" || opensInCapitals(line) && (!c.colon || !c.address) {
		return clues{}
	}
	if hasDigit(line) {
		c.date, c.clock, c.figureFirst = dateStamp.MatchString(line), clockTime.MatchString(line), hasDigit(line[:1])
	}
	if !c.colon && !c.address && !c.date && !c.clock {
		return clues{} // The other patterns are slow to find nothing.
	}
	c.verb, c.named, c.words = wroteVerb.MatchString(line), t.namedIn(line), len(strings.Fields(line))
	c.bracketed, c.recipient = c.address && strings.ContainsAny(line, "<(["), c.address && t.addressedIn(line)
	c.ownHeading = orderWords.MatchString(line) && (!c.address || !c.verb && !c.clock)
	return c
}

// aboveMarks is the origin of a line that stands above a marked quotation.
func (c clues) aboveMarks() origin {
	dated := c.date || c.clock
	switch {
	case c.ownHeading:
		return typed
	case c.colon && (c.verb || c.address || dated || c.named && c.words > 1), c.address && dated, c.recipient && c.bracketed, c.verb && dated:
		return quoted
	case c.named && c.date && (c.clock || c.figureFirst), c.figureFirst && c.date && c.clock:
		return unclear
	}
	return typed
}

// withoutMarks is the origin of a line, and of all below it, where no quote marks
// follow. The weakest clues count only below typed text, since a letter may open with
// its date or with "Dear Umpire:".
func (c clues) withoutMarks(belowText bool) origin {
	dated, timed := c.date || c.clock, c.date && c.clock
	switch {
	case c.ownHeading:
		return typed
	case c.address && (c.colon && (c.verb || c.bracketed || dated) || c.verb && dated || timed || c.recipient && dated),
		c.colon && c.verb && (c.date || c.named),
		timed && (c.verb || c.named && (c.colon || c.figureFirst)):
		return quoted
	case c.colon && (c.date || c.verb || c.clock && c.named), c.address && (dated || c.verb), c.verb && c.date,
		belowText && c.hints():
		return unclear
	}
	return typed
}

// hints reports whether the line has the weakest clues.
func (c clues) hints() bool {
	const maxWords = 8
	return c.date && (c.named || c.figureFirst && c.clock) || c.recipient && c.bracketed ||
		c.colon && (c.address || c.named && c.words > 1 && c.words <= maxWords)
}

// markAttributions marks the lines that introduce a quotation. If no quote marks
// follow, the client uses none, and all that comes after is the earlier mail.
//
// The exception is the last attribution above a marked quotation of the marker:
// a player who does as the marker says may well type between the two.
func markAttributions(rows []row, t thread, marker string) {
	// The first attribution without quote marks begins at unmarked, and gives below to the rest.
	unmarked, below := -1, typed
	firstText := slices.IndexFunc(rows, row.hasTypedText)
	for end, r := range rows {
		if unmarked >= 0 && r.quoted() && r.hasText() {
			if r.depth > 0 && holdsMarker(rows[end:], marker) {
				unmarked = -1
				continue
			}
			break
		}
		if !mayAttribute(r) || t.goesOn(rows, end) {
			continue
		}
		start, text := attributionEnding(rows, end)
		next := nextWithText(rows, end+1)
		marked := next < len(rows) && rows[next].quoted()
		c := t.clues(text)
		found := c.withoutMarks(start > firstText)
		if marked {
			found = c.aboveMarks()
		}
		if found == typed || found == unclear && next == len(rows) {
			continue
		}
		if unmarked >= 0 {
			break
		}
		if at := runOnAt(rows[start].text); at > 0 {
			rows[start].text = rows[start].text[:at]
			start++
		}
		if !marked {
			unmarked, below = start, found
		}
		mark(rows[start:next], found)
	}
	if unmarked >= 0 {
		mark(rows[unmarked:], below)
	}
}

func mayAttribute(r row) bool {
	return !r.quoted() && !r.press && r.hasText() && len(r.text) <= maxField
}

// goesOn reports whether a row is part of an attribution that ends in one of the next.
func (t thread) goesOn(rows []row, i int) bool {
	for end := i + 1; end < min(len(rows), i+maxAttributionRows) && mayAttribute(rows[end]); end++ {
		if !strings.ContainsAny(rows[end].text, ":：@") {
			continue
		}
		if start, text := attributionEnding(rows, end); start <= i && t.clues(text).aboveMarks() != typed {
			return true
		}
	}
	return false
}

func mark(rows []row, as origin) {
	if as == quoted {
		markQuoted(rows)
	} else {
		markUnclear(rows)
	}
}

// runOnAt returns where the typed text ends in a line that runs on into an attribution, or 0.
func runOnAt(line string) int {
	at := runOn.FindStringSubmatchIndex(line)
	if at == nil || !opensWithDate(plainText(line[at[3]:])) {
		return 0
	}
	return at[2]
}

// attributionEnding joins the row at end to those above that it was wrapped
// from. It takes as few as it can, since the row above may be the last order.
func attributionEnding(rows []row, end int) (start int, text string) {
	text = plainText(rows[end].text[runOnAt(rows[end].text):])
	if strings.HasPrefix(text, "--") && strings.HasSuffix(text, "--") && hasDigit(text) {
		return end, strings.Trim(text, "- ") + ":" // Zoho has dashes for a colon.
	}
	if !strings.HasSuffix(text, ":") && !strings.Contains(text, "@") {
		return end, text
	}
	for start = end; start > 0 && end-start+1 < maxAttributionRows; start-- {
		r := rows[start-1]
		if !mayAttribute(r) || !continues(plainText(r.text), text) {
			break
		}
		text = plainText(r.text) + " " + text
	}
	return start, text
}

// continues reports whether an attribution that ends in rest has the line above as its part.
func continues(above, rest string) bool {
	const minWrapped = 30
	switch {
	case opensInCapitals(above), orderWords.MatchString(above), strings.HasSuffix(above, ":"):
		return false
	case strings.HasSuffix(above, "<"), strings.HasPrefix(above, "<"), strings.HasPrefix(rest, ">"):
		return true
	case strings.HasPrefix(rest, "<"): // Whatever the language, the address does not come first.
		return dateFirst.MatchString(above) && (opensWithDate(above) || strings.Contains(above, ","))
	case opensWithDate(rest):
		return strings.HasSuffix(above, ",") && dateFirst.MatchString(above) && hasDigit(rest[:1])
	case strings.Contains(above, "@"):
		return !strings.Contains(rest, "@") && (opensWithDate(above) || len(strings.Fields(rest)) == 1)
	}
	return opensWithDate(above) && (len(above) >= minWrapped || strings.Contains(above, ","))
}

func opensWithDate(line string) bool {
	return dateFirst.MatchString(line) && (clockTime.MatchString(line) || dateStamp.MatchString(line))
}
