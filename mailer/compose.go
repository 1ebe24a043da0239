package mailer

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"umpire/adjudicator/view"
	"umpire/events"
	"umpire/templates"
)

// Compose writes a notice as a mail: text and HTML, with its maps inline and
// its files attached. The same notice always gives the same bytes. An error
// means that the notice is malformed, so trying again will not help.
func Compose(notice events.Notice) ([]byte, error) {
	report, err := readReport(notice.Report)
	if err != nil {
		return nil, fmt.Errorf("read the notice's report: %w", err)
	}
	header, err := headerFields{
		from: notice.From, to: notice.To, replyTo: notice.ReplyTo,
		subject: report.Subject, id: notice.MessageID, date: notice.Date,
		ancestors: []string{notice.Thread, notice.InReplyTo},
	}.header()
	if err != nil {
		return nil, err
	}
	header.Set("Auto-Submitted", "auto-generated")
	if notice.InReplyTo != "" {
		header.Set("Auto-Submitted", "auto-replied")
	}
	// "All" would suppress bounces too (MS-OXCMAIL, X-Auto-Response-Suppress).
	header.Set("X-Auto-Response-Suppress", "OOF, AutoReply")
	if notice.Observer {
		address := strings.ReplaceAll(url.QueryEscape(cmp.Or(notice.ReplyTo, notice.From)), "%40", "@")
		// Raw, because folding the field would put a space into the link.
		header.AddRaw([]byte("List-Unsubscribe: <mailto:" + address + "?body=LEAVE>\r\n"))
	}
	if report = reduce(report, notice.Reduced); notice.Reduced >= textOnly {
		return textPart("text/plain", templates.Text(report)).mail(header)
	}
	body, err := reportBody(report)
	if err != nil {
		return nil, err
	}
	return body.mail(header)
}

func reportBody(report view.Report) (part, error) {
	pictures, err := templates.Pictures(report)
	if err != nil {
		return part{}, fmt.Errorf("draw the report's maps: %w", err)
	}
	report, pictures = withinSize(report, pictures)
	page := []part{textPart("text/html", templates.HTML(report))}
	for _, picture := range pictures {
		p := filePart("image/png", nil, "inline", picture.Name, picture.PNG)
		p.header.Set("Content-ID", "<"+picture.ContentID+">")
		page = append(page, p)
	}
	parts := []part{multipart("alternative", textPart("text/plain", templates.Text(report)), multipart("related", page...))}
	for _, file := range report.Files {
		if file.Gzip != nil {
			parts = append(parts, filePart("application/gzip", nil, "attachment", file.Name, file.Gzip))
			continue
		}
		parts = append(parts, filePart("text/plain", map[string]string{"charset": "utf-8"}, "attachment", file.Name, []byte(file.Text)))
	}
	return multipart("mixed", parts...), nil
}
