package board

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"unicode"
	"unicode/utf8"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/judge"
)

// turnAnswer is a view.Board less its map, which the page fetches only when that changes.
type turnAnswer struct {
	view.Board
	// Position differs whenever the map under the Arrows does.
	Position string       `json:"position"`
	Arrows   []view.Arrow `json:"arrows,omitempty"`
	// Battle is where the Battlefield is.
	Battle *view.Point `json:"battle,omitempty"`
	// The rest is as in judge.Visit, and says how to address the mail.
	Player  string `json:"player,omitempty"`
	MailTo  string `json:"mail_to"`
	HasKey  bool   `json:"has_key,omitempty"`
	Subject string `json:"subject"`
}

// judgeDraft puts the request's draft to the adjudicator, as its visitor may see the game.
func (s Site) judgeDraft(r *http.Request) (v judge.Visit, b view.Board, err error) {
	var request view.BoardRequest
	if err := decode(r, &request); err != nil {
		return v, b, err
	}
	if v, err = s.visit(r); err != nil {
		return v, b, err
	}
	switch b, err = v.Game.Board(v.Player, request); {
	case err != nil && v.Game.Summary().Over:
		err = refusal{http.StatusGone, "The game is over."}
	case errors.Is(err, adjudicator.ErrDraftTooLong):
		err = refusal{http.StatusRequestEntityTooLarge, asSentence(err)}
	case err != nil:
		err = refusal{http.StatusConflict, asSentence(err)}
	}
	return v, b, err
}

func asSentence(err error) string {
	first, size := utf8.DecodeRuneInString(err.Error())
	text := string(unicode.ToUpper(first)) + err.Error()[size:]
	if last, _ := utf8.DecodeLastRuneInString(text); !unicode.IsPunct(last) {
		text += "."
	}
	return text
}

func (s Site) turn(_ http.ResponseWriter, r *http.Request) (any, error) {
	v, b, err := s.judgeDraft(r)
	if err != nil {
		return nil, err
	}
	answer := turnAnswer{Board: b, Player: v.Player, MailTo: v.MailTo, HasKey: v.HasKey, Subject: judge.BoardSubject(v.Game.Summary())}
	if b.Map != nil {
		answer.Position, answer.Arrows, answer.Map = positionOf(*b.Map), b.Map.Arrows, nil
		if b.Battlefield != "" {
			answer.Battle = pointOf(b.Map.Chart, b.Battlefield)
		}
	}
	return answer, nil
}

// digest is a short name for any plain data.
func digest(data any) string {
	return fmt.Sprintf("%.12x", sha256.Sum256(lo.Must(json.Marshal(data))))
}
