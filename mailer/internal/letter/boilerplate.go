package letter

import (
	"regexp"
	"slices"
	"strings"
)

const products = `(iPhone|iPad|Android|Galaxy|Samsung|BlackBerry|Huawei|HUAWEI|Xiaomi|Xperia|[Ss]martphone|Outlook|Yahoo|AOL|Proton ?Mail|` +
	`Windows|Gmail|GMX|WEB\.DE|Mail\.ru|iOS)`

var (
	// sentFrom wants a device within a few words, so that "Sent from my bunker" stays.
	sentFrom = regexp.MustCompile(`(?i)^sent (from|with|via|using) (\S+ ){0,4}(` + products + `\b.{0,50}|` +
		`(mobile|phone|device|tablet)\.?)$`)
	// product needs its capitals, since it has no other word to go by.
	product = regexp.MustCompile(products)
	// ownWords are those of a player who writes about their phone, or gives an order.
	ownWords = regexp.MustCompile(`^(My|The|Please|Sorry)\b|\b(I|is|was)\b|[?!@]|^(\S+ )?\d`)
	link     = regexp.MustCompile(`[<\[(]https?:\S*`)

	noticeStart = regexp.MustCompile(`(?i)^\W*(` +
		`external( e-?mail| sender| message)?\W*$|` +
		`(caution|warning|attention|achtung|vorsicht|external|notice)\b.{0,80}` +
		`(outside (of )?(the|your|our) |e-?mail.{0,40}(extern|outside|außerhalb)|extern\w* (e-?mail|sender|absender))|` +
		`this (e-?mail|message) (originated|came|was sent|is) from (outside|an external)|` +
		`you don't often get e-?mail from|` +
		`(confidentiality (notice|note|statement)|disclaimer|legal notice) ?(:|$)|` +
		`(this|the information (contained )?in this) (e-?mail|message|communication|transmission)\b.{0,160}` +
		`(may (be|contain)|is|are|contains?) .{0,40}(privileged|intended (solely|only))|` +
		`(this|the information (contained )?in this) e-?mail\b.{0,160}(confidential|for viruses)|` +
		`diese e-?mail\b.{0,80}vertraulich|ce (message|courriel) et .{0,120}confidentiel|` +
		`este (mensaje|correo)( electrónico)? y .{0,120}confidencial|` +
		`please consider the environment before printing)`)
	noticeWords = regexp.MustCompile(`(?i)\b(click|links?|attachments?|sender|recipients?|addressee|intended|` +
		`confidential|prohibited|in error|notify|disclosure|liability|viruses|content is safe|antivirus)\b`)
)

// markBoilerplate marks signatures, and what devices and employers add. A
// signature ends at the next quotation.
func markBoilerplate(rows []row) {
	var signature bool
	var notice string // the row above, if it was part of a notice
	for i, r := range rows {
		if r.quoted() {
			signature, notice = false, ""
			continue
		}
		line := plainText(r.text)
		signature = signature || r.text == signatureRule
		if line != "" && !r.press && (noticeStart.MatchString(line) || notice != "" && continuesNotice(notice, line)) {
			notice = line
		} else {
			notice = ""
		}
		if signature || notice != "" || !r.press && isDeviceLine(rows, i) {
			rows[i].origin = quoted
		}
	}
	acceptTypedSignature(rows)
}

// isDeviceLine recognises "Sent from my iPhone". In other languages there is only the
// product to go by, and a map may have a Galaxy, so no typed line may follow it directly.
func isDeviceLine(rows []row, i int) bool {
	line := deviceText(rows[i])
	if sentFrom.MatchString(line) {
		return true
	}
	return namesProduct(line) && (i+1 == len(rows) || !rows[i+1].hasTypedText() || namesProduct(deviceText(rows[i+1])))
}

// deviceText is empty for a row that is too long to be such a line, or is a command.
func deviceText(r row) string {
	const maxLength = 200
	if len(r.text) > maxLength || opensInCapitals(r.text) {
		return ""
	}
	return link.ReplaceAllString(plainText(r.text), "")
}

func namesProduct(line string) bool {
	const maxWords = 9
	return strings.HasPrefix(line, "发自我的") || product.MatchString(line) && len(strings.Fields(line)) <= maxWords && !ownWords.MatchString(line)
}

// acceptTypedSignature is for a mail with orders where the signature belongs, and
// nothing else. Some programs open a reply with the cursor there.
func acceptTypedSignature(rows []row) {
	isOrder := func(r row) bool { return r.origin == signed && opensInCapitals(r.text) }
	if !slices.ContainsFunc(rows, isOrder) || slices.ContainsFunc(rows, row.hasTypedText) {
		return
	}
	for i, r := range rows {
		if r.origin == signed {
			rows[i].origin = typed
		}
	}
}

// continuesNotice is needed because a banner may stand directly above the
// first order, with no blank line to end it.
func continuesNotice(above, line string) bool {
	const minWidth, maxWidth = 60, 80
	wrapped := len(above) >= minWidth && len(above) <= maxWidth && !strings.ContainsAny(above[len(above)-1:], ".!]*")
	return wrapped || noticeWords.MatchString(line)
}
