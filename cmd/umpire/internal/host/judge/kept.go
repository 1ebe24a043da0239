package judge

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"mime"
	"time"

	"umpire/cmd/umpire/internal/host/record"
	"umpire/mailer"
)

// What the store keeps of a mail is its identity, so that it is handled once, and:
//
//   - the whole, if it was set aside, so that the fault can be found;
//   - an excerpt, if a game has read it, so that a dispute about what was written can be settled.

// keep stores text under the identity of the mail in hand, with the result of checking its signature.
func (t *tx) keep(in incoming, text []byte) {
	t.batch.Mail.Raw = text
	if in.dkimChecked {
		t.records.Put(record.DKIM+in.id.String(), "pass") // or no game would have read it
	}
}

// excerpt is a mail of plain text with what the judge took as typed. What it may have
// taken wrongly as quoted follows with quote marks. Its hash identifies the original,
// which stays in the mailbox.
func excerpt(a mailer.Arrival, letter mailer.Letter) []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "From: %s\r\nDate: %s\r\nSubject: %s\r\n", letter.From, a.Time.UTC().Format(time.RFC1123Z), mime.QEncoding.Encode("utf-8", letter.Subject))
	fmt.Fprintf(&b, "Message-ID: <%s>\r\nIn-Reply-To: <%s>\r\n", letter.MessageID, letter.InReplyTo)
	fmt.Fprintf(&b, "X-Original-SHA-256: %x\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n", sha256.Sum256(a.Raw))
	for _, line := range letter.Lines {
		fmt.Fprintf(&b, "%s\r\n", cmp.Or(line.Typed, line.Text))
	}
	for _, line := range letter.Unclear {
		fmt.Fprintf(&b, "> %s\r\n", cmp.Or(line.Typed, line.Text))
	}
	return b.Bytes()
}
