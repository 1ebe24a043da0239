package letter

import (
	"regexp"
	"slices"
	"strings"
)

var (
	historyTitle = regexp.MustCompile(`(?i)^[-_= ]*(original (message|e-?mail)|reply message|(begin )?forwarded message|` +
		`(ursprüngliche|weitergeleitete) nachricht|original-?nachricht|anfang der weitergeleiteten nachricht|` +
		`message (d'origine|original|transféré)|mail (original|transféré)|début du message (transféré|réexpédié)|` +
		`mensaje (original|reenviado)|messaggio (originale|inoltrato)|mensagem (original|encaminhada)|` +
		`(oorspronkelijk|origineel|doorgestuurd) bericht|ursprungligt meddelande|oprindelig meddelelse|` +
		`opprinnelig melding|alkuperäinen viesti|wiadomość oryginalna|oryginalna wiadomość|původní (zpráva|e-mail)|` +
		`(исходное|пересылаемое) сообщение|原始邮件|原始郵件|元のメッセージ|원본 메시지)( ?[-_=]{2,}| ?:$)`)
	fromLabel = regexp.MustCompile(`(?i)^(from|von|de|da|van|från|fra|od|lähettäjä|feladó|kimden|de la|από|от|від|` +
		`差出人|发件人|寄件者|보낸 사람|מאת|من)$`)
	otherLabel = regexp.MustCompile(`(?i)^(subject|date|sent|to|betreff|datum|sujet|objet|asunto|fecha|oggetto|data)$`)

	fieldLine   = regexp.MustCompile(`^\*?(\pL[\pL\pM -]{0,24}?) ?:\*?(.*)`)
	ruledLine   = regexp.MustCompile(`^([-_=*] ?){8,}$`)
	dashedTitle = regexp.MustCompile(`^-{2,} ?\pL[^-]*-{2,}$`)
)

// markHistory marks an earlier mail that is shown without quote marks, from
// its "Original Message" or its From, Sent and To down to the end.
func markHistory(rows []row) {
	for i, r := range rows {
		if r.quoted() || !r.hasText() {
			continue
		}
		if historyTitle.MatchString(plainText(r.text)) {
			if next := nextWithText(rows, i+1); next < len(rows) && rows[next].quoted() {
				rows[i].inferredQuote = true // There may be an answer below the quotation.
				continue
			}
		} else if !opensHeader(rows[i:]) {
			continue
		}
		markQuoted(rows[i:])
		break
	}
	// Whatever began the history, it may have a heading in a language unknown here.
	end := len(rows)
	for end > 0 && rows[end-1].inferredQuote {
		end--
	}
	if end < len(rows) {
		markQuoted(rows[headingAbove(rows, end):])
	}
}

// opensHeader reports whether rows begin with the header of an earlier mail.
// It wants an address or a time of day, because players write press in the
// style of a signal: "From: Tokyo", "To: Singapore".
func opensHeader(rows []row) bool {
	const maxHeaderRows = 8
	var fields, strays int
	var from, address, clock bool
	for i, r := range rows[:min(len(rows), maxHeaderRows)] {
		if r.quoted() || len(r.text) > maxField {
			break
		}
		m := fieldLine.FindStringSubmatch(plainText(r.text))
		if m == nil {
			// A long list of recipients is wrapped.
			if strays++; i == 0 || strays > 2 {
				break
			}
			continue
		}
		isFrom, hasAddress := fromLabel.MatchString(m[1]), addressPattern.MatchString(m[2])
		if i == 0 && !isFrom && !hasAddress && !otherLabel.MatchString(m[1]) {
			break
		}
		fields++
		from, address, clock = from || isFrom, address || hasAddress, clock || clockTime.MatchString(m[2])
	}
	return fields >= 2 && from && address || fields >= 3 && clock && address || fields >= 4 && clock && from
}

// headingAbove returns where the rules, titles and fields above end begin.
func headingAbove(rows []row, end int) int {
	start, fields := end, 0
	for i, r := range slices.Backward(rows[:end]) {
		if r.quoted() {
			break
		}
		switch line := plainText(r.text); {
		case fieldLine.MatchString(line) && !strings.HasSuffix(line, ":") && (fields > 0 || i == start-1):
			// One or two such lines could be the player's own.
			if fields++; fields >= 3 {
				start = i
			}
		case i == start-1 && line == "" && fields == 0:
			start = i
		case i == start-1 && (ruledLine.MatchString(line) || dashedTitle.MatchString(line)):
			start = i
		default:
			return start
		}
	}
	return start
}
