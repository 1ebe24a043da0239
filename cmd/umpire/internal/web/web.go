// Package web serves the games' read-only pages and, beside the built-in post
// office, a mailbox. The pages show what an observer sees and no address, need
// no build step, and fetch nothing from elsewhere.
package web

import (
	"bytes"
	"embed"
	"errors"
	"html/template"
	"log/slog"
	"net/http"

	"github.com/klauspost/compress/gzhttp"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomedium"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/web/board"
	"umpire/cmd/umpire/internal/web/mailbox"
	"umpire/mailer"
)

//go:embed static
var static embed.FS

//go:embed *.html
var pageFiles embed.FS

var pages = template.Must(template.ParseFS(pageFiles, "*.html"))

// The maps are laid out in these fonts.
var fonts = map[string][]byte{"medium.ttf": gomedium.TTF, "bold.ttf": gobold.TTF, "italic.ttf": goitalic.TTF}

// pageCSP allows inline styles, since a page's sections are those of a mail.
const pageCSP = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; img-src data:; " +
	"connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Site is the web side of a judge.
type Site struct {
	Judge *judge.Judge
	// Office is nil with a real mail account. Then there is no mailbox.
	Office *mailer.PostOffice
	Log    *slog.Logger
}

// page is what a handler has to show.
type page struct {
	template, Title string
	// Game is set on a game's pages, and Tab names the one that this is.
	Game *gameView
	Tab  string
	// Mailbox says whether there is one to link to.
	Mailbox bool
	// Offer is set on the home page, if there is a mailbox.
	Offer *offer
	Data  any
}

// httpError is an answer other than the page asked for.
type httpError struct {
	status int
	text   string
}

func (p httpError) Error() string { return p.text }

func notFound(text string) error { return httpError{http.StatusNotFound, text} }

// Handler routes the site's requests.
func (s Site) Handler() http.Handler {
	mux, inTurn := http.NewServeMux(), oneAtATime()
	mux.Handle("GET /static/", http.FileServerFS(static))
	mux.HandleFunc("GET /fonts/{name}", func(w http.ResponseWriter, r *http.Request) {
		if font := fonts[r.PathValue("name")]; font != nil {
			w.Header().Set("Cache-Control", "max-age=86400")
			_, _ = w.Write(font) // a visitor who has left needs no answer
		} else {
			http.NotFound(w, r)
		}
	})
	mux.Handle("GET /{$}", s.pageHandler(s.home))
	mux.Handle("GET /games/{game}/{$}", inTurn(s.pageHandler(s.withGame(phasePage))))
	mux.Handle("GET /games/{game}/phases/{phase}", inTurn(s.pageHandler(s.withGame(phasePage))))
	mux.Handle("GET /games/{game}/rulings/{ruling}", inTurn(s.pageHandler(s.withGame(rulingPage))))
	mux.Handle("GET /games/{game}/book", inTurn(s.pageHandler(s.withGame(bookPage))))
	mux.Handle("GET /games/{game}/graphs", inTurn(s.pageHandler(s.withGame(graphsPage))))
	mux.Handle("GET /games/{game}/rules", inTurn(s.pageHandler(s.withGame(rulesPage))))
	mux.Handle("/", s.pageHandler(func(*http.Request) (page, error) { return page{}, notFound("There is no such page.") }))
	boards := board.Site{Judge: s.Judge, Log: s.Log, InTurn: inTurn}
	if s.Office != nil {
		boards.Mailbox = mailbox.New(s.Office, s.Judge)
		mailboxPages{s, boards.Mailbox}.route(mux)
	}
	boards.Route(mux)
	compressed := siteLimits.apply(gzhttp.GzipHandler(mux)) // a large map is over a megabyte of SVG
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", pageCSP)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin") // a private game's address is its key
		compressed.ServeHTTP(w, r)
	})
}

func (s Site) pageHandler(handle func(*http.Request) (page, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p, err := handle(r)
		if err != nil {
			s.fail(w, r, p.Game, err)
			return
		}
		s.write(w, http.StatusOK, p)
	})
}

func (s Site) fail(w http.ResponseWriter, r *http.Request, game *gameView, err error) {
	httpErr, ok := errors.AsType[httpError](err)
	if !ok {
		s.Log.Error("cannot show a page", "page", r.Pattern, "cause", err)
		httpErr = httpError{http.StatusInternalServerError, "The judge ran into a fault of its own. It is in the host's log."}
	}
	s.write(w, httpErr.status, page{template: "problem", Title: http.StatusText(httpErr.status), Game: game, Data: httpErr.text})
}

func (s Site) write(w http.ResponseWriter, status int, p page) {
	p.Mailbox = s.Office != nil
	var out bytes.Buffer
	if err := pages.ExecuteTemplate(&out, p.template, p); err != nil {
		s.Log.Error("cannot write a page", "page", p.template, "cause", err)
		http.Error(w, "The judge could not write this page.", http.StatusInternalServerError)
		return
	}
	body := out.Bytes()
	if p.Game != nil && bytes.ContainsRune(body, '@') {
		body = blankAddresses(body, p.Game.people)
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(body) // a visitor who has left needs no answer
}

func (s Site) home(*http.Request) (page, error) {
	return page{template: "home", Title: "Games", Data: s.Judge.PublicGames(), Offer: s.offer()}, nil
}
