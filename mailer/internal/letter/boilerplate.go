package letter

import (
	"regexp"
	"strings"
)

var (
	// A device has to be named, so that "Sent from my bunker" stays in press.
	deviceLine = regexp.MustCompile(`(?i)^(sent (from|with|via|using)|get|von meinem|gesendet (von|mit)|envoyé (de|depuis|à)|` +
		`obtenir|télécharger|enviado (desde|do|de)|obtener|inviato da|verstuurd vanaf|verzonden (vanaf|met)|skickat från|` +
		`sendt fra|lähetetty|wysłane z|odesláno z|отправлено (с|из))[ ].{0,40}` +
		`(iphone|ipad|android|galaxy|samsung|blackberry|huawei|xiaomi|smartphone|mobile|outlook|yahoo|aol|proton|` +
		`mail for windows|gmail|gmx).{0,50}$|^(iphone|ipad)から送信$|^发自我的.{1,20}$`)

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

// withoutBoilerplate returns the unquoted rows, less signatures and what
// devices and employers add. A signature ends at the next quotation.
func withoutBoilerplate(rows []row) []row {
	var kept []row
	var signature bool
	var notice string // the row above, if it was part of a notice
	for _, r := range rows {
		if r.quoted() {
			signature, notice = false, ""
			continue
		}
		line := plainText(r.text)
		signature = signature || r.text == signatureRule
		if line != "" && (noticeStart.MatchString(line) || notice != "" && continuesNotice(notice, line)) {
			notice = line
			continue
		}
		notice = ""
		if !signature && !deviceLine.MatchString(line) {
			kept = append(kept, r)
		}
	}
	return kept
}

// continuesNotice is needed because a banner may stand directly above the
// first order, with no blank line to end it.
func continuesNotice(above, line string) bool {
	const minWidth, maxWidth = 60, 80
	wrapped := len(above) >= minWidth && len(above) <= maxWidth && !strings.ContainsAny(above[len(above)-1:], ".!]*")
	return wrapped || noticeWords.MatchString(line)
}
