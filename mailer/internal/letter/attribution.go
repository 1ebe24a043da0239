package letter

import (
	"regexp"
	"strings"
)

const (
	wrote = `wrote|writes|said|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|geschreven|skrev|kirjoitti|` +
		`napisał|pisze|napsal|írta|a scris|yazdı|έγραψε|написал|написав|пишет|写道|寫道|書きました|メール|작성|menulis|đã viết`
	opener = `on|at|am|le|el|il|op|den|em|a|w dniu|dnia|dne|în|pada|vào|στις`
)

var (
	wroteVerb = regexp.MustCompile(`(?i)` + wrote)
	wroteLast = regexp.MustCompile(`(?i)(` + wrote + `)\.?$`)
	clockTime = regexp.MustCompile(`\d[:h]\d\d|(?i:kl\.?|klo) \d`)
	dateStamp = regexp.MustCompile(`\b20\d\d\b|\d[./-]\d\d?[./-]\d\d`)
	// dateFirst is how a line opens that leads with a date: with a preposition,
	// the day of the week or a figure.
	dateFirst   = regexp.MustCompile(`(?i)^((` + opener + `) |在|\pL+\.?, |\pL{2,3}\.? \d|\d+([./年년-]\s?\d|\.? \pL+\.? 20))`)
	openerFirst = regexp.MustCompile(`^(On|Am|Le|El|Il|Op|Den|Em) `)
	// Yahoo puts its attribution on the last typed line, after some spaces.
	runOn = regexp.MustCompile(`\S(\s{3,})(On|Am|Le|El|Il|Op|Den|Em) `)
)

// markAttributions marks the lines that introduce a quotation, "On Monday,
// Umpire wrote:" in any language. If no quote marks follow, the client uses
// none, and all that comes after is the earlier mail.
//
// The exception is the last attribution above a marked quotation of the marker:
// a player who does as the marker says may well type between the two.
func markAttributions(rows []row, marker string) {
	unmarked := -1 // where the first attribution without quote marks begins
	for end, r := range rows {
		if unmarked >= 0 && r.quoted() && r.hasText() {
			if r.depth > 0 && holdsMarker(rows[end:], marker) {
				unmarked = -1
				continue
			}
			break
		}
		if r.quoted() || !r.hasText() || len(r.text) > maxField {
			continue
		}
		start, text := attributionEnding(rows, end)
		next := nextWithText(rows, end+1)
		marked := next < len(rows) && rows[next].quoted()
		if !isAttribution(text, marked) {
			continue
		}
		if unmarked >= 0 {
			break
		}
		if at := runOn.FindStringSubmatchIndex(rows[start].text); at != nil {
			rows[start].text = rows[start].text[:at[2]]
			start++
		}
		if !marked {
			unmarked = start
		}
		markQuoted(rows[start:next])
	}
	if unmarked >= 0 {
		markQuoted(rows[unmarked:])
	}
}

// attributionEnding joins the row at end to those above that it was wrapped
// from. It takes as few as it can, since the row above may be the last order.
func attributionEnding(rows []row, end int) (start int, text string) {
	const maxWrappedRows = 3
	last := plainText(rows[end].text)
	if strings.HasPrefix(last, "--") && strings.HasSuffix(last, "--") {
		return end, strings.Trim(last, "- ") + ":" // Zoho has dashes for a colon.
	}
	if !strings.HasSuffix(last, ":") || openerFirst.MatchString(last) || opensWithDate(last) {
		return end, last
	}
	text = last
	for start = end - 1; start >= 0 && end-start < maxWrappedRows; start-- {
		r := rows[start]
		if r.quoted() || !r.hasText() || len(r.text) > maxField {
			break
		}
		line := plainText(r.text)
		// Whatever the language, the address does not come first.
		brokenAtAddress := strings.HasSuffix(line, "<") || strings.HasPrefix(text, "<") && dateStamp.MatchString(line)
		text = line + " " + text
		if opensWithDate(line) || brokenAtAddress {
			return start, text
		}
	}
	return end, last
}

func opensWithDate(line string) bool {
	return dateFirst.MatchString(line) && (clockTime.MatchString(line) || dateStamp.MatchString(line))
}

// isAttribution needs less evidence where a quotation is known to follow.
func isAttribution(text string, marked bool) bool {
	colon := strings.HasSuffix(text, ":")
	if !colon && !marked {
		return false
	}
	verb, address := wroteVerb.MatchString(text), addressPattern.MatchString(text)
	clock := clockTime.MatchString(text)
	dated := clock || dateStamp.MatchString(text)
	switch {
	case !marked:
		return address && (verb || clock) || verb && clock && dateStamp.MatchString(text)
	case colon:
		return verb || address || dated
	default:
		return wroteLast.MatchString(text) && (dated || address) || address && clock
	}
}
