package web

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"net/mail"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/cmd/umpire/internal/retry"
	"umpire/cmd/umpire/internal/web/local"
	"umpire/mailer"
	"umpire/templates"
)

const (
	defaultAddress = "you@example.org"
	maxMailsListed = 30
	maxReplyBytes  = 1 << 20
	// answerTimeout is how long a reply waits for the judge, to show its answer.
	answerTimeout = 15 * time.Second
	// mailCSP lets a mail, which anyone can have sent, show itself and no more.
	mailCSP = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
)

var gamePath = regexp.MustCompile(`/games/[\w-]+\.[0-9a-f]{32}/`)

// mailbox is a plain mail program. It reads and sends over IMAP and SMTP, as
// any other would.
type mailbox struct{ site Site }

func (m *mailbox) route(mux *http.ServeMux) {
	for pattern, handler := range map[string]http.Handler{
		"GET /mailbox":      m.site.pageHandler(m.read),
		"GET /mailbox/page": m.errorHandler(m.sendPage),
		"GET /mailbox/file": m.errorHandler(m.sendFile),
		"POST /mailbox":     m.errorHandler(m.reply),
	} {
		mux.Handle(pattern, m.localOnly(handler))
	}
}

func (m *mailbox) errorHandler(handle func(http.ResponseWriter, *http.Request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := handle(w, r); err != nil {
			m.site.fail(w, r, nil, err)
		}
	})
}

// localOnly admits only this computer's own browser, on the site's own pages.
func (m *mailbox) localOnly(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	return m.errorHandler(func(w http.ResponseWriter, r *http.Request) error {
		from := r.Header.Get("Sec-Fetch-Site")
		if !local.Browser(r) || from != "" && from != "same-origin" && from != "none" || origins.Check(r) != nil {
			return httpError{http.StatusForbidden, "The mailbox opens only on this computer, at 127.0.0.1 or localhost, and not by way of another site."}
		}
		next.ServeHTTP(w, r)
		return nil
	})
}

// mailboxView is one address's mail, and the mail that is being looked at.
type mailboxView struct {
	Address string
	// Mails has the newest first.
	Mails []mailView
	Open  *mailView
	Files []view.File
	// Pages is the path of the open mail's game, since its frame follows no link.
	Pages string
	Draft string
	last  mailer.Cursor
}

type mailView struct {
	client.Received
	UID  uint32
	When string
	raw  []byte
}

// open fetches the latest mails, and the one that the request names.
func (m *mailbox) open(r *http.Request) (*mailboxView, error) {
	typed := cmp.Or(strings.TrimSpace(r.FormValue("address")), defaultAddress)
	address, err := mail.ParseAddress(typed)
	if err != nil {
		return nil, httpError{http.StatusBadRequest, strconv.Quote(typed) + " is not a mail address. Any will do, such as " + defaultAddress + "."}
	}
	f := &mailboxView{Address: strings.ToLower(address.Address)}
	wanted, _ := strconv.ParseUint(r.FormValue("mail"), 10, 32)
	inbox := m.inbox(f.Address)
	defer inbox.Close()
	var latest []mailer.Arrival
	err = inbox.Fetch(r.Context(), mailer.Cursor{}, func(a mailer.Arrival) error {
		if f.last = a.Cursor; uint64(a.Cursor.UID) == wanted {
			f.Open = newMailView(a)
		}
		latest = append(latest[max(0, len(latest)+1-maxMailsListed):], a)
		return nil
	})
	for _, a := range slices.Backward(latest) {
		f.Mails = append(f.Mails, *newMailView(a))
	}
	switch {
	case err == nil && f.Open == nil && wanted != 0:
		err = notFound("There is no such mail.")
	case r.FormValue("mail") == "" && len(f.Mails) > 0:
		f.Open = &f.Mails[0]
	}
	return f, err
}

func newMailView(a mailer.Arrival) *mailView {
	received, err := client.Open(a.Raw)
	if err != nil {
		received = client.Received{Subject: "(unreadable)", Text: err.Error(), ReplyTo: judge.Address}
	}
	return &mailView{received, a.Cursor.UID, a.Time.Format("2 Jan 15:04"), a.Raw}
}

func (m *mailbox) read(r *http.Request) (page, error) {
	f, err := m.open(r)
	if err != nil {
		return page{}, err
	}
	f.Draft = fmt.Sprintf("CREATE game-%s malaya\nSEAT japan me\nSEAT commonwealth STAND-IN\nSTART", strings.ToLower(rand.Text()[:4]))
	if f.Open != nil {
		_, f.Files, _ = client.Page(f.Open.raw) // then it has none
		f.Draft, f.Pages = suggestReply(f.Open.Received), gamePath.FindString(f.Open.Text)
	}
	return page{template: "mailbox", Title: "Mailbox", Tab: "mailbox", Data: f}, nil
}

// suggestReply begins a reply with what the mail asks for.
func suggestReply(to client.Received) string {
	if strings.Contains(to.Subject, "CONFIRM") {
		return "CONFIRM"
	}
	_, form, _ := strings.Cut(to.Text, "\n"+templates.FormStart+"\n")
	form, _, _ = strings.Cut(form, templates.FormEnd)
	return form
}

func (m *mailbox) openOne(r *http.Request) (*mailView, error) {
	f, err := m.open(r)
	if err == nil && f.Open == nil {
		err = notFound("There is no such mail.")
	}
	if err != nil {
		return nil, err
	}
	return f.Open, nil
}

func (m *mailbox) sendPage(w http.ResponseWriter, r *http.Request) error {
	l, err := m.openOne(r)
	if err != nil {
		return err
	}
	html, _, _ := client.Page(l.raw) // then its text is shown
	kind := "text/html"
	if html == "" {
		kind, html = "text/plain", l.Text
	}
	w.Header().Set("Content-Security-Policy", mailCSP)
	w.Header().Set("Content-Type", kind+"; charset=utf-8")
	_, _ = w.Write([]byte(html)) // a visitor who has left needs no answer
	return nil
}

func (m *mailbox) sendFile(w http.ResponseWriter, r *http.Request) error {
	l, err := m.openOne(r)
	if err != nil {
		return err
	}
	_, files, _ := client.Page(l.raw)
	i := slices.IndexFunc(files, func(f view.File) bool { return f.Name == r.FormValue("name") })
	if i < 0 {
		return notFound("The mail has no such attachment.")
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": files[i].Name}))
	_, _ = w.Write([]byte(files[i].Text)) // likewise
	return nil
}

func (m *mailbox) reply(w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, maxReplyBytes)
	if err := r.ParseForm(); err != nil {
		return httpError{http.StatusBadRequest, "The reply was not sent: " + err.Error() + "."}
	}
	f, err := m.open(r)
	if err != nil {
		return err
	}
	draft := client.Draft{
		From: f.Address, To: judge.Address, Subject: "Orders", Text: r.FormValue("text"), Date: time.Now(), MessageID: rand.Text() + "@mailbox.test",
	}
	if l := f.Open; l != nil {
		draft.To, draft.Subject, draft.InReplyTo, draft.Quoted = l.ReplyTo, "Re: "+l.Subject, l.MessageID, l.Text
	}
	raw, err := draft.Bytes()
	if err != nil {
		return httpError{http.StatusBadRequest, "The reply was not sent: " + err.Error() + "."}
	}
	sender := mailer.NewSender(m.site.Office.Account(f.Address))
	defer sender.Close()
	if err := sender.Send(r.Context(), draft.From, draft.To, raw); err != nil {
		return err
	}
	m.awaitAnswer(r.Context(), f)
	http.Redirect(w, r, "/mailbox?address="+url.QueryEscape(f.Address), http.StatusSeeOther)
	return nil
}

// awaitAnswer gives the judge time to write the receipt, and the report after it.
func (m *mailbox) awaitAnswer(ctx context.Context, f *mailboxView) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	inbox := m.inbox(f.Address)
	defer inbox.Close()
	answered := errors.New("answered")
	for inbox.Fetch(ctx, f.last, func(mailer.Arrival) error { return answered }) == nil {
		if inbox.Wait(ctx) != nil {
			return
		}
	}
	for m.site.Judge.Unsent() > 0 {
		if !retry.Sleep(ctx, 20*time.Millisecond) {
			return
		}
	}
}

// inbox reads no junk folder, since the pages know a mail by its UID alone.
func (m *mailbox) inbox(address string) *mailer.Inbox {
	account := m.site.Office.Account(address)
	account.Junk = "INBOX"
	return mailer.NewInbox(account)
}
