package board

import (
	"errors"
	"fmt"
	"net/http"
	"net/mail"
	"strings"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/signin"
	"umpire/cmd/umpire/internal/retry"
)

const (
	cookieName = "umpire_session"
	// linkAnswerTime hides whether the judge had a mail to store.
	linkAnswerTime = 250 * time.Millisecond
)

var linkFaults = map[error]string{
	signin.ErrUnknown: "It is not a sign-in link of this game's. It may have been cut short, or be for another game.",
	signin.ErrUsed:    "It has been used, and works only once. If that was not you, reply NEW KEY to any report.",
	signin.ErrExpired: "It has expired.",
	signin.ErrRevoked: "It was ended by NEW KEY, or by a change of your address or seat.",
}

func session(r *http.Request) string {
	cookie, err := r.Cookie(cookieName)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// setSession sets the cookie for this game's board alone. An empty token removes it.
func setSession(w http.ResponseWriter, v judge.Visit, token string) {
	cookie := http.Cookie{
		Name: cookieName, Value: token, MaxAge: int(signin.SessionLife.Seconds()), HttpOnly: true, Secure: v.TLS, SameSite: http.SameSiteStrictMode,
	}
	if token == "" {
		cookie.MaxAge = -1
	}
	for _, slug := range v.Slugs {
		cookie.Path = "/games/" + slug + "/board/"
		http.SetCookie(w, &cookie)
	}
}

func addressIn(r *http.Request) (string, error) {
	var request struct{ Address string }
	if err := decode(r, &request); err != nil {
		return "", err
	}
	address, err := mail.ParseAddress(request.Address)
	if err != nil {
		return "", refusal{http.StatusBadRequest, "That is not a mail address."}
	}
	return strings.ToLower(address.Address), nil
}

// askForLink answers alike whether or not the address plays.
func (s Site) askForLink(_ http.ResponseWriter, r *http.Request) (any, error) {
	address, err := addressIn(r)
	if err != nil {
		return nil, err
	}
	began := time.Now()
	err = s.Judge.MailSignInLink(r.PathValue("game"), address, began)
	retry.Sleep(r.Context(), linkAnswerTime-time.Since(began))
	if err != nil && !errors.Is(err, judge.ErrNoGame) {
		s.Log.Error("cannot mail a sign-in link", "cause", err) // only a player's request gets so far
		err = nil
	}
	return fmt.Sprintf("If that address plays in this game, a link is on its way there. An address gets at most %d in an hour and %d in a day. "+
		"If none comes, ask again in an hour, and failing that in a day.", judge.MaxSignInsPerHour, judge.MaxSignInsPerDay), err
}

// signInPage spends nothing, since mail scanners open links. Its button does.
func (s Site) signInPage(r *http.Request) (page, error) {
	v, err := s.visit(r)
	if err != nil {
		return page{}, err
	}
	return page{template: "sign-in", Game: v.Game.Summary().Name, Title: "Sign in"}, nil
}

func (s Site) signIn(w http.ResponseWriter, r *http.Request) (any, error) {
	var request struct{ Token string }
	if err := decode(r, &request); err != nil {
		return nil, err
	}
	return struct{}{}, s.spend(w, r, request.Token)
}

func (s Site) spend(w http.ResponseWriter, r *http.Request, link string) error {
	v, err := s.visit(r)
	if err != nil {
		return err
	}
	token, err := s.Judge.SignIn(r.PathValue("game"), link, time.Now())
	switch {
	case errors.Is(err, signin.ErrUsed) && v.Player != "": // a second tap
		return nil
	case linkFaults[err] != "":
		return refusal{http.StatusForbidden, "This link does not work. " + linkFaults[err] + " You can ask for a new one on the board."}
	case err == nil:
		setSession(w, v, token)
	}
	return err
}

// signInByMailbox needs no link, since this visitor can read every mailbox, and so every
// key. One who is signed in already stays so.
func (s Site) signInByMailbox(w http.ResponseWriter, r *http.Request) (any, error) {
	if !s.hasMailbox(r) {
		return nil, refusal{http.StatusForbidden, "Open the link in your own mail program."}
	}
	address, err := addressIn(r)
	if err != nil {
		return nil, err
	}
	v, err := s.visit(r)
	if err != nil || v.Player != "" {
		return struct{}{}, err
	}
	token, err := s.Judge.SignInUnproven(r.PathValue("game"), address, time.Now())
	switch {
	case errors.Is(err, judge.ErrNoPlayer):
		err = refusal{http.StatusForbidden, address + " does not play in this game."}
	case err == nil:
		setSession(w, v, token)
	}
	return struct{}{}, err
}

func (s Site) signOut(w http.ResponseWriter, r *http.Request) (any, error) {
	v, err := s.visit(r)
	if err != nil {
		return nil, err
	}
	setSession(w, v, "")
	return struct{}{}, s.Judge.SignOut(r.PathValue("game"), session(r), time.Now())
}
