package letter

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// historyTitle is enough by itself. A title in other words needs a header below it.
	historyTitle = regexp.MustCompile(`(?i)^[-_= ]*(\pL+ )?(origin|forwarded|reply message)\S*( (message|e-?mail))?( ?[-_=]{2,}|:$)`)
	headerLabel  = regexp.MustCompile(`^(from|subject|date|sent|to)$`)

	fieldLine   = regexp.MustCompile(`^\*?(\pL[\pL\pM -]{0,24}?) ?:\*? ?(.*)`)
	ruledLine   = regexp.MustCompile(`^([-_=*] ?){8,}$`)
	dashedTitle = regexp.MustCompile(`^-{2,} ?\pL[^-]*(-\pL+)? ?-{2,}$`)
)

// field is a line such as "From: Umpire", by what its value holds.
type field struct {
	label string
	// named is set if the value is no more than the name of someone in the thread.
	named, address, recipient bool
	dated, subject            bool
}

// field does not count "Japan: SAIL 56 Regt to Patani" as one.
func (t thread) field(line string) (field, bool) {
	if !strings.Contains(line, ":") { // The pattern is slow to find nothing.
		return field{}, false
	}
	m := fieldLine.FindStringSubmatch(line)
	if m == nil || m[2] == "" {
		return field{}, false
	}
	value := m[2]
	f := field{
		label: strings.ToLower(m[1]), named: t.isName(value), address: addressPattern.MatchString(value), recipient: t.addressedIn(value),
		dated: clockTime.MatchString(value) || dateStamp.MatchString(value), subject: t.isSubject(value),
	}
	isCommand := opensInCapitals(value) && !f.named && !f.subject && !f.recipient && !headerLabel.MatchString(f.label)
	return f, !isCommand
}

func (f field) tellsOfMail() bool {
	return f.named || f.address || f.dated || f.subject || headerLabel.MatchString(f.label)
}

// markHistory marks an earlier mail that is shown without quote marks, from
// its "Original Message" or its From, Sent and To down to the end.
func markHistory(rows []row, t thread) {
	for i, r := range rows {
		if r.quoted() || r.press || !r.hasText() || len(r.text) > maxField {
			continue
		}
		if line := plainText(r.text); isHistoryTitle(line) {
			if next := nextWithText(rows, i+1); next < len(rows) && rows[next].quoted() {
				rows[i].origin = quoted // There may be an answer below the quotation.
				continue
			}
		} else if !t.opensHeader(rows, i) {
			continue
		}
		markQuoted(rows[i:])
		break
	}
	// Whatever began a quotation, it may have a title in any language.
	for i := 1; i < len(rows); i++ {
		if !rows[i].quoted() || !rows[i].hasText() {
			continue
		}
		if above := lastWithText(rows, i); above >= 0 && rows[i].depth == 0 && isDivider(rows[above]) {
			markQuoted(rows[above:i])
		}
	}
}

// isHistoryTitle wants dashes, or else the word "message": "Original plan:" is the player's.
func isHistoryTitle(line string) bool {
	framed := strings.TrimRight(line, "-_=") != line || strings.HasSuffix(strings.ToLower(line), "message:")
	return framed && historyTitle.MatchString(line) && !orderWords.MatchString(line)
}

// isDivider reports whether a row is a rule, or a title between dashes.
func isDivider(r row) bool {
	if r.quoted() || len(r.text) > maxField {
		return false
	}
	line := plainText(r.text)
	return ruledLine.MatchString(line) || dashedTitle.MatchString(line)
}

// header sums up a run of fields.
type header struct {
	fields, named, addresses        int
	from, recipient, dated, subject bool
}

// opensHeader reports whether the header of an earlier mail begins at a row. Fields
// alone are not enough, because players write "Japan: pass", and press in the style of
// a signal: "From: Tokyo", "To: Singapore".
func (t thread) opensHeader(rows []row, i int) bool {
	first, ok := t.field(plainText(rows[i].text))
	if !ok {
		return false
	}
	above := lastWithText(rows, i)
	divided := rows[i].bordered || above >= 0 && isDivider(rows[above])
	if !divided && !first.tellsOfMail() {
		return false
	}
	h := t.header(rows[i:])
	people := h.named + h.addresses
	switch {
	case h.fields < 2:
		return false
	case h.recipient, h.subject, h.from && h.addresses > 0, rows[i].bordered && (h.fields >= 3 || people > 0 || h.dated):
		return true
	case divided && (h.named > 0 || h.from && h.dated):
		return true
	}
	return h.fields >= 3 && (h.dated && people > 0 || h.named >= 2 && !first.address) || h.fields >= 4 && h.dated && (h.from || divided)
}

func (t thread) header(rows []row) header {
	const maxHeaderRows, maxStrays = 10, 3
	var h header
	var labels []string
	strays := 0
	for _, r := range rows[:min(len(rows), maxHeaderRows)] {
		if r.quoted() || len(r.text) > maxField {
			break
		}
		f, ok := t.field(plainText(r.text))
		if !ok {
			// A long list of recipients is wrapped, and some programs double the spacing.
			if strays++; strays > maxStrays || opensInCapitals(r.text) || isDivider(r) {
				break
			}
			continue
		}
		// From comes first, so what stands above it is the player's.
		if slices.Contains(labels, f.label) || f.label == "from" && len(labels) > 0 && !headerLabel.MatchString(labels[0]) {
			break
		}
		labels = append(labels, f.label)
		h.fields++
		h.from, h.recipient = h.from || f.label == "from", h.recipient || f.recipient
		h.dated, h.subject = h.dated || f.dated, h.subject || f.subject
		if f.address {
			h.addresses++
		} else if f.named {
			h.named++
		}
	}
	return h
}
