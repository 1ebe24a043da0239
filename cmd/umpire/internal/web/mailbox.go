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
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/web/local"
	"umpire/cmd/umpire/internal/web/mailbox"
)

const (
	defaultAddress = "you@example.org"
	// addressCookie has the address whose mailbox was open last.
	addressCookie = "mailbox"
	maxReplyBytes = 1 << 20
	// answerTimeout is how long a reply waits for the judge, to show its answer.
	answerTimeout = 15 * time.Second
	// mailCSP lets a mail, which anyone can have sent, show itself and have its links tapped.
	// It runs no script, so its origin serves only to let the page measure it.
	mailCSP = "sandbox allow-same-origin allow-top-navigation-by-user-activation; " +
		"default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
	// pictureCSP allows the styles with which a browser shows and zooms a picture.
	pictureCSP = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'"
)

var gamePath = regexp.MustCompile(`/games/[\w~-]+\.[0-9a-f]{32}/`)

// mailboxPages are those of the mail program.
type mailboxPages struct {
	site    Site
	program *mailbox.Program
}

func (m mailboxPages) route(mux *http.ServeMux) {
	for pattern, handler := range map[string]http.Handler{
		"GET /mailbox":         m.errorHandler(m.read),
		"GET /mailbox/page":    m.withMail(sendPage),
		"GET /mailbox/picture": m.withMail(sendPicture),
		"GET /mailbox/file":    m.withMail(sendFile),
		"POST /mailbox":        m.sendHandler(m.program.Send),
		"POST /mailbox/play":   m.sendHandler(m.program.SendConfirmed),
	} {
		mux.Handle(pattern, m.localOnly(handler))
	}
}

func (m mailboxPages) errorHandler(handle func(http.ResponseWriter, *http.Request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := handle(w, r); err != nil {
			m.site.fail(w, r, nil, err)
		}
	})
}

// localOnly admits only this computer's own browser, on the site's own pages.
func (m mailboxPages) localOnly(next http.Handler) http.Handler {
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

// ownerOf returns the address that a request names, or else the one that was open last.
func ownerOf(r *http.Request) (string, error) {
	last := defaultAddress
	if cookie, err := r.Cookie(addressCookie); err == nil {
		last, _ = url.QueryUnescape(cookie.Value) // a damaged one is empty
	}
	typed := cmp.Or(strings.TrimSpace(r.FormValue("address")), last, defaultAddress)
	address, err := mail.ParseAddress(typed)
	if err != nil {
		return "", httpError{http.StatusBadRequest, strconv.Quote(typed) + " is not a mail address. Any will do, such as " + defaultAddress + "."}
	}
	return strings.ToLower(address.Address), nil
}

// open returns the mail that a request names, or else the newest, of its game if it names
// one. It is nil for mail=0, which is a new mail, and in an empty mailbox.
func (m mailboxPages) open(r *http.Request) (address string, open *mailbox.Mail, err error) {
	if address, err = ownerOf(r); err != nil || r.FormValue("mail") == "0" {
		return address, nil, err
	}
	uid, err := strconv.ParseUint(cmp.Or(r.FormValue("mail"), "0"), 10, 32)
	if err != nil {
		return address, nil, errNoMail
	}
	wanted := uint32(uid)
	if game := r.FormValue("game"); game != "" && uid == 0 {
		if wanted, err = m.program.NewestOf(r.Context(), address, game); err != nil {
			return address, nil, err
		}
	}
	switch open, err = m.program.Open(r.Context(), address, wanted); {
	case !errors.Is(err, mailbox.ErrNoMail):
		return address, open, err
	case uid == 0:
		return address, nil, nil
	}
	return address, nil, errNoMail
}

var errNoMail = notFound("There is no such mail.")

// mailboxView is one address's mail, and the mail that is being looked at.
type mailboxView struct {
	Address string
	Mails   []mailbox.Entry
	Open    *mailbox.Mail
	// Pages is the path of the open mail's game.
	Pages string
	// Draft begins the reply. Refused is set if it is the text that the open mail refuses.
	Draft   string
	Refused bool
	// Token tells this form from any other.
	Token string
	// Unanswered is set after a mail that the judge has yet to answer.
	Unanswered bool
}

func (m mailboxPages) read(w http.ResponseWriter, r *http.Request) (err error) {
	v := mailboxView{Draft: "PLAY malaya as japan", Token: rand.Text(), Unanswered: r.URL.Query().Has("unanswered")}
	if v.Address, v.Open, err = m.open(r); err != nil {
		return err
	}
	if v.Mails, err = m.program.List(r.Context(), v.Address); err != nil {
		return err
	}
	if v.Open != nil {
		v.Pages = gamePath.FindString(v.Open.Text)
		v.Draft, v.Refused = m.program.SuggestReply(v.Open)
	} else if len(v.Mails) > 0 {
		v.Draft = ""
	}
	const year = 365 * 24 * 60 * 60
	http.SetCookie(w, &http.Cookie{
		Name: addressCookie, Value: url.QueryEscape(v.Address), Path: "/mailbox", MaxAge: year, HttpOnly: true, SameSite: http.SameSiteStrictMode,
	})
	m.site.write(w, http.StatusOK, page{template: "mailbox", Title: "Mailbox", Tab: "mailbox", Data: v})
	return nil
}

func (m mailboxPages) withMail(handle func(w http.ResponseWriter, r *http.Request, address string, open *mailbox.Mail) error) http.Handler {
	return m.errorHandler(func(w http.ResponseWriter, r *http.Request) error {
		address, open, err := m.open(r)
		if open == nil {
			return cmp.Or(err, errNoMail)
		}
		return handle(w, r, address, open)
	})
}

func sendPage(w http.ResponseWriter, _ *http.Request, address string, open *mailbox.Mail) error {
	w.Header().Set("Content-Security-Policy", mailCSP)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	pictures := fmt.Sprintf("/mailbox/picture?address=%s&mail=%d&number=", url.QueryEscape(address), open.UID)
	_ = open.WritePage(w, pictures) // a visitor who has left needs no answer
	return nil
}

func sendPicture(w http.ResponseWriter, r *http.Request, _ string, open *mailbox.Mail) error {
	number, err := strconv.Atoi(r.FormValue("number"))
	png := open.Picture(number)
	if err != nil || png == nil {
		return notFound("The mail has no such picture.")
	}
	w.Header().Set("Content-Security-Policy", pictureCSP)
	w.Header().Set("Content-Type", "image/png")
	_, _ = w.Write(png) // likewise
	return nil
}

func sendFile(w http.ResponseWriter, r *http.Request, _ string, open *mailbox.Mail) error {
	file, found := lo.Find(open.Files, func(f view.File) bool { return f.Name == r.FormValue("name") })
	if !found {
		return notFound("The mail has no such attachment.")
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	_, _ = w.Write([]byte(file.Text)) // likewise
	return nil
}

// sendHandler mails a form's text, with the line of the button that was tapped, and shows the answer.
func (m mailboxPages) sendHandler(send func(context.Context, mailbox.Outgoing) (uint32, error)) http.Handler {
	return m.errorHandler(func(w http.ResponseWriter, r *http.Request) (err error) {
		r.Body = http.MaxBytesReader(w, r.Body, maxReplyBytes)
		if err := r.ParseForm(); err != nil {
			return httpError{http.StatusBadRequest, "The reply was not sent: " + err.Error() + "."}
		}
		text := strings.ReplaceAll(strings.Join(r.Form["text"], "\n"), "\r\n", "\n")
		o := mailbox.Outgoing{Text: strings.TrimSpace(text), Token: r.FormValue("token")}
		if o.From, o.Answers, err = m.open(r); err != nil {
			return err
		}
		if o.Text == "" {
			return httpError{http.StatusBadRequest, "The reply was not sent, since it is empty."}
		}
		ctx, cancel := context.WithTimeout(r.Context(), answerTimeout)
		defer cancel()
		answer, err := send(ctx, o)
		if err != nil {
			return err
		}
		next := url.Values{"address": {o.From}, "sent": {o.Token}}
		if answer == 0 {
			next.Set("unanswered", "")
		}
		http.Redirect(w, r, "/mailbox?"+next.Encode(), http.StatusSeeOther)
		return nil
	})
}

// offer is what the home page needs to start a game.
type offer struct {
	Scenarios []view.Scenario
	Token     string
}

// offer is nil if there is no mailbox.
func (s Site) offer() *offer {
	if s.Office == nil {
		return nil
	}
	return &offer{s.Judge.Scenarios(), rand.Text()}
}
