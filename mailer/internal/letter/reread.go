package letter

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/mailer/internal/evidence"
)

// Reread returns the letter as it reads to one who knows the earlier mail.
func (l Letter) Reread(known evidence.Evidence) Letter {
	rows := slices.Clone(l.body)
	// A marked quotation at the end needs no search, and is most of a mail.
	_, last, _ := lo.FindLastIndexOf(rows, func(r row) bool { return r.depth == 0 && r.hasText() })
	lines := fingerprints(rows[:min(len(rows), last+evidence.MaxWrappedLines)])
	matches := known.FindSent(lines)
	settleTails(rows, matches)
	doubtInsertions(rows, matches, l.markers)
	markRuns(rows, matches)
	if len(known.FindReceived(lines, l.InReplyTo)) > 0 {
		// If a marked quotation has that mail too, the copy above it was typed.
		for _, repeat := range known.FindReceived(fingerprints(rows), l.InReplyTo) {
			markRepeat(rows, repeat)
		}
	}
	if slices.Equal(rows, l.body) {
		return l
	}
	l.body = rows
	return l.withLines()
}

func fingerprints(rows []row) evidence.Lines {
	return evidence.NewLines(lo.Map(rows, func(r row, _ int) string { return r.text }))
}

// Remember adds what was typed in the body to the evidence.
func (l Letter) Remember(known *evidence.Evidence) {
	known.AddReceived(l.MessageID, lo.FilterMap(l.body, func(r row, _ int) (string, bool) { return r.text, r.typed() }))
}

// settleTails decides on rows that may end a broken line: the judge knows where its lines end.
func settleTails(rows []row, matches []evidence.Match) {
	for i, m := range matches {
		if rows[m.Start].depth == 0 {
			continue
		}
		markQuoted(rows[m.Start:m.End])
		continued := i+1 < len(matches) && matches[i+1].Start == m.End && matches[i+1].Follows
		if m.End < len(rows) && rows[m.End].origin == tail && !continued {
			rows[m.End].origin = typed
		}
	}
}

// doubtInsertions finds what a player has written into an unmarked quotation of the
// judge's mail, or below it. What they write into the form is found with the form.
func doubtInsertions(rows []row, matches []evidence.Match, markers Markers) {
	formStart, formEnd := alphanumerics(markers.FormStart), alphanumerics(markers.FormEnd)
	inForm := false
	for i, m := range matches {
		first := rows[m.Start]
		inForm = isFormBorder(first, formStart) || inForm && !isFormBorder(first, formEnd)
		end := m.End
		switch isLast := i+1 == len(matches); {
		case inForm || first.depth > 0 || first.origin != quoted:
		case !isLast && matches[i+1].Follows:
			end = matches[i+1].Start
		case m.Last && m.Follows: // What is typed below it may be a line that the judge knows.
			end = len(rows)
			if next := slices.IndexFunc(matches[i+1:], func(m evidence.Match) bool { return m.Prose }); next >= 0 {
				end = matches[i+1+next].Start
			}
		}
		for j := m.End; j < end; j++ {
			if rows[j].depth == 0 && rows[j].origin == quoted {
				rows[j].origin = unclear
			}
		}
		markBoilerplate(rows[m.End:end])
	}
}

// markRuns marks the runs of rows that repeat the judge's mail in its order. Only prose
// shows a run to be a quotation, since the rest of a report is there to be copied.
func markRuns(rows []row, matches []evidence.Match) {
	for len(matches) > 0 {
		n := 1
		for n < len(matches) && matches[n].Follows && !slices.ContainsFunc(rows[matches[n-1].End:matches[n].Start], hasWords) {
			n++
		}
		run := lo.Reject(matches[:n], func(m evidence.Match, _ int) bool { return rows[m.Start].press || rows[m.Start].depth > 0 })
		matches = matches[n:]
		if prose := lo.Filter(run, func(m evidence.Match, _ int) bool { return isProse(rows, m) }); len(prose) > 0 {
			markUnclear(rows[run[0].Start:run[len(run)-1].End])
			markQuoted(rows[prose[0].Start:prose[len(prose)-1].End])
		}
	}
}

// isProse leaves out a line of advice that could pass for a command.
func isProse(rows []row, m evidence.Match) bool {
	return m.Prose && (m.End > m.Start+1 || !opensInCapitals(rows[m.Start].text))
}

func hasWords(r row) bool { return alphanumerics(r.text) != "" }

// markRepeat decides on rows that repeat the whole of an earlier mail of the sender's.
// They were typed again, unless they stand where a quotation would.
func markRepeat(rows []row, repeat evidence.Repeat) {
	above, repeated, below := rows[:repeat.Start], rows[repeat.Start:repeat.End], rows[repeat.End:]
	if !slices.ContainsFunc(repeated, func(r row) bool { return !r.quoted() && r.hasText() }) {
		return
	}
	last := lastWithText(rows, repeat.Start)
	if !slices.ContainsFunc(above, row.hasTypedText) {
		if repeat.Answered && last < 0 && slices.ContainsFunc(below, isTypedOrder) {
			markUnclear(repeated)
		}
		return
	}
	heading := plainText(rows[last].text)
	introduced := strings.HasSuffix(heading, ":")
	setOff := introduced || last < repeat.Start-1 || isDivider(rows[last])
	several := lo.CountBy(repeated, row.hasText) > 1
	switch {
	case repeat.Answered && (!rows[last].typed() || introduced && hasDigit(heading) && !orderWords.MatchString(heading)):
		markQuoted(rows[last:repeat.End])
	case repeat.Answered && (several || setOff), several && setOff && slices.ContainsFunc(above, isTypedOrder):
		markUnclear(repeated)
	}
}

func isTypedOrder(r row) bool { return r.typed() && mayBeOrder(r.text) }
