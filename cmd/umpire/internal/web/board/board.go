// Package board serves the page on which a player builds a turn by tapping.
//
// The page's script knows no rule and no family. With each tap it posts the whole
// draft, and draws what the adjudicator answers. No request changes a game: the turn
// goes by mail, so the log has one way in.
//
// The page itself is public. What is private comes only in answer to a POST from
// the same site, with the cookie of a player who has signed in.
package board

import (
	"embed"
	"errors"
	"html/template"
	"io/fs"
	"log/slog"
	"net/http"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/web/local"
	"umpire/cmd/umpire/internal/web/mailbox"
)

//go:embed static
var static embed.FS

//go:embed board.html
var pagesHTML string

var pages = template.Must(template.New("").Parse(pagesHTML))

// Site is the boards of a judge's games.
type Site struct {
	Judge *judge.Judge
	// Mailbox is nil with a real mail account. Then the page sends no mail itself.
	Mailbox *mailbox.Program
	Log     *slog.Logger
	// InTurn wraps the work that must not take more than its share of the cores.
	InTurn func(http.Handler) http.Handler
}

// Route adds the board's routes.
func (s Site) Route(mux *http.ServeMux) {
	mux.Handle("GET /static/board/", http.StripPrefix("/static/board/", http.FileServerFS(lo.Must(fs.Sub(static, "static")))))
	origins := http.NewCrossOriginProtection()
	route := func(method, path string, handler http.Handler) {
		mux.Handle(method+" /games/{game}/board/"+path, origins.Handler(readBody(handler)))
	}
	route("GET", "{$}", s.InTurn(s.page(s.boardPage)))
	route("GET", "sign-in", s.InTurn(s.page(s.signInPage)))
	route("POST", "sign-in", s.InTurn(s.call(s.signIn)))
	route("POST", "sign-out", s.call(s.signOut))
	route("POST", "link", s.call(s.askForLink))
	route("POST", "link-by-mailbox", s.call(s.signInByMailbox))
	route("POST", "turn", s.InTurn(s.call(s.turn)))
	route("POST", "map", s.InTurn(s.call(s.drawMap)))
	route("POST", "send", s.call(s.send))
}

// visit finds the request's game, and who is signed in to it.
func (s Site) visit(r *http.Request) (judge.Visit, error) {
	return s.Judge.Visit(r.PathValue("game"), session(r), time.Now())
}

// hasMailbox reports whether a visitor may use the built-in post office.
func (s Site) hasMailbox(r *http.Request) bool { return s.Mailbox != nil && local.Browser(r) }

// refusal is an answer other than the one asked for, in words for the visitor.
type refusal struct {
	status int
	text   string
}

func (r refusal) Error() string { return r.text }

// explain logs a fault of the judge's own. It never logs the path, which opens a private game.
func (s Site) explain(r *http.Request, err error) refusal {
	if known, ok := errors.AsType[refusal](err); ok {
		return known
	}
	if errors.Is(err, judge.ErrNoGame) {
		return refusal{http.StatusNotFound, "There is no such game, or it is private and this link has ended. Use the link in the game's latest mail."}
	}
	s.Log.Error("cannot answer the board", "page", r.Pattern, "cause", err)
	return refusal{http.StatusInternalServerError, "The judge ran into a fault of its own. It is in the host's log."}
}

// page is what a handler has to show.
type page struct {
	template string
	// Game is its name, and Text is what a notice says under its Title.
	Game, Title, Text string
	// Store names the game among those whose drafts a browser keeps.
	Store              string
	Mailbox, CanSignIn bool
}

func (s Site) page(handle func(*http.Request) (page, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p, err := handle(r)
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		if err != nil {
			why := s.explain(r, err)
			p = page{template: "notice", Title: "This link does not work", Text: why.text}
			w.WriteHeader(why.status)
		}
		_ = pages.ExecuteTemplate(w, p.template, p) // a visitor who has left needs no answer
	})
}

func (s Site) boardPage(r *http.Request) (page, error) {
	v, err := s.visit(r)
	if err != nil {
		return page{}, err
	}
	game := v.Game.Summary()
	return page{template: "board", Game: game.Name, Title: game.Name, Store: digest(game.ID), Mailbox: s.hasMailbox(r), CanSignIn: v.CanSignIn}, nil
}
