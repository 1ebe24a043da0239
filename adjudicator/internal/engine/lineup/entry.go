package lineup

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/engine/argument"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// The caps on strangers' requests that have not been granted. The second is for game.RequestLife.
const (
	maxRequestsPerDay = 5
	maxRequests       = 10
)

// RequestUnseen is Request from someone who must not learn whether the game exists.
func RequestUnseen(tx *play.Tx, from string, entry outcome.Entry) {
	var id rules.Seat
	if entry.Play {
		var err error
		if id, err = FreeSeat(tx.Game, entry.Seat); err != nil {
			if id, err = FreeSeat(tx.Game, ""); err != nil { // they could not know which seats are free
				return
			}
		}
	}
	_ = Request(tx, from, id) // a refusal would show that the game exists
}

// Request records a wish for a seat or, with none, to observe, and mails those who can grant it.
func Request(tx *play.Tx, from string, id rules.Seat) error {
	g, now := tx.Game, tx.Env.Now
	asked := slices.ContainsFunc(g.Roster.OpenRequests(now), func(q game.EntryRequest) bool { return q.Address == from && (q.Seat == "") == (id == "") })
	switch err := CheckShowable(from); {
	case err != nil:
		return err
	case asked:
		return rules.Refuse("", "You have asked already, and the request still waits for the gamemaster.")
	case g.Roster.TurnedAway(from, now):
		return rules.Refuse("", "The gamemaster has said no, which holds for %s.", when.Length(game.RequestLife))
	case !g.Roster.Has(from) && tooManyRequests(g, now):
		return rules.Refuse("", "So many have asked that the judge passes on no more for now. Ask the gamemaster to invite this address.")
	}
	tx.Emit(game.EntryRequested{Address: from, Seat: id})
	content := outcome.EntryRequest{Address: from, Last: tooManyRequests(g, now)}
	if id != "" {
		content.Seat = g.Info.SeatTitle(id)
	}
	for _, to := range g.Roster.EntryDeciders() {
		tx.Send(outcome.Mail{To: to, View: g.View(game.PublicViewer()), Content: content})
	}
	return nil
}

func tooManyRequests(g *game.Game, now time.Time) bool {
	return len(g.Roster.RequestsSince(now.Add(-when.Day))) >= maxRequestsPerDay || len(g.Roster.RequestsSince(now.Add(-game.RequestLife))) >= maxRequests
}

// CheckShowable refuses an address that could pass for a sentence, or hide part of itself.
func CheckShowable(address string) error {
	if parsed, err := argument.Address(address); err != nil || parsed != address || strings.ContainsFunc(address, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return rules.Refuse("", "The judge cannot show this address to the players. Write from a plain one, such as name@example.org.")
	}
	return nil
}

// FreeSeat returns the seat that a JOIN names or, if it names none, the first that is free.
func FreeSeat(g *game.Game, typed string) (rules.Seat, error) {
	free := g.Roster.FreeSeats()
	switch {
	case len(free) == 0 || g.End != nil:
		return "", rules.Refuse("", "The game %s has no free seat. OBSERVE %[1]s asks for its reports.", g.Name)
	case typed == "":
		return free[0], nil
	}
	id, err := g.Scenario.FindSeat(strings.TrimPrefix(strings.ToLower(typed), "as "))
	if err == nil && !g.Roster.Seat(id).Free() {
		return "", rules.Refuse("", "%s is taken. Still free: %s.", g.Info.SeatTitle(id), g.Info.SeatTitles(free))
	}
	return id, err
}

// maxTrafficTold bounds the mails in a day that strangers can cause by coming to
// a public game and leaving it. Every report lists the observers all the same.
const maxTrafficTold = 5

// TellObserverChanges tells the game's people who has begun or ceased to observe,
// whatever command caused it.
func TellObserverChanges(tx *play.Tx, sender string) {
	g := tx.Game
	gone, came := lo.Difference(tx.Before.Roster.Observers, g.Roster.Observers)
	changed := slices.Concat(gone, came)
	if len(changed) == 0 || g.Published && !g.Roster.TakesPart(sender) && g.Roster.ObserverTraffic(tx.Env.Now) > maxTrafficTold {
		return
	}
	for _, reader := range lo.Without(g.Roster.Everyone(), changed...) {
		tx.Tell([]string{reader}, outcome.ObserversChanged{Came: g.ObserversShownTo(reader, came), Gone: g.ObserversShownTo(reader, gone)})
	}
}
