package lineup

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// CheckSubstitute says why someone cannot play for a player, or returns nil.
func CheckSubstitute(g *game.Game, player, substitute string) error {
	seats := g.Roster.SeatsHeldBy(player)
	switch {
	case len(seats) == 0:
		return rules.Refuse("", "Only a seat's own player can have a substitute.")
	case substitute == player:
		return rules.Refuse("", "That is the player's own address. ABSENT stops the clock instead.")
	case g.Opposed(seats, lo.Without(g.Roster.SeatsKnownTo(substitute), seats...)):
		return rules.Refuse("", "%s plays or has played on another side, and so cannot be the substitute for %s.", substitute, g.Info.SeatTitles(seats))
	case g.Roster.Viewer(substitute).Impartial():
		return rules.Refuse("", "%s sees the secrets of every seat, and so cannot be a substitute. An official can enter your orders with FOR.", substitute)
	}
	return nil
}

// Accept records a substitute's yes. They play at once, if the first day has come.
func Accept(tx *play.Tx, player string) {
	tx.Emit(game.SubstituteAccepted{Player: player})
	TakeEffect(tx, player)
}

// TakeEffect tells everyone the dates of a substitution that is accepted, and begins it if it is due.
func TakeEffect(tx *play.Tx, player string) {
	g := tx.Game
	s, _ := g.Roster.SubstitutionFor(player)
	if s.Stage == game.Accepted && !s.From.After(tx.Env.Now) {
		defer TellSightChanges(tx, g.Clone()) // after the news of the substitution
		play.KeepTimeLeft(tx, game.SubstituteBegan{Player: player})
		tx.Welcome(s.Substitute)
		s.Stage = game.Playing
	}
	for _, reader := range game.People(g.Roster.Everyone(), []string{s.Substitute}) {
		news := outcome.SubstituteBooked{
			Seats: g.Info.SeatTitles(g.Roster.SeatsHeldBy(player)), Span: s.Span, Zone: g.Roster.Zone(reader), Plays: s.Stage == game.Playing,
		}
		if reader == s.Substitute || g.Roster.TakesPart(reader) {
			news.Player, news.Substitute = player, s.Substitute
		}
		tx.Tell([]string{reader}, news)
	}
	endUnfit(tx) // they may have been invited by the other side too
}

// End ends a substitution. An invitation was the player's own business, so only they hear of its end.
func End(tx *play.Tx, s game.Substitution, why outcome.SubstitutionEnd) {
	g := tx.Game
	play.KeepTimeLeft(tx, game.SubstituteEnded{Player: s.Player})
	if s.Stage == game.Playing && !g.Roster.Has(s.Substitute) {
		tx.Rekey(s.Substitute) // or their key and sign-in would work again when they next play
	}
	if g.End != nil && why == outcome.DateCame {
		return // nobody wants mail from a game that is over
	}
	seats := tx.Before.Roster.SeatsHeldBy(s.Player)
	news := outcome.SubstituteEnded{Seats: g.Info.SeatTitles(seats), Game: g.Name, Played: s.Stage == game.Playing, Why: why}
	told := []string{s.Player}
	if s.Stage != game.Invited {
		told = game.People(told, g.Roster.Participants())
		tx.Tell(lo.Without(g.Roster.Observers, append(told, s.Substitute)...), news)
	}
	news.Substitute = s.Substitute
	tx.Tell(lo.Without(told, s.Substitute), news)
	if news.Own = true; s.Stage != game.Invited || why == outcome.SteppedDown {
		tx.Tell([]string{s.Substitute}, news)
	}
}

// HandOver begins and ends the substitutions that are due.
func HandOver(tx *play.Tx) {
	g, now := tx.Game, tx.Env.Now
	for _, s := range slices.Clone(g.Roster.Substitutions) {
		switch {
		case s.Due().After(now) || !slices.Contains(g.Roster.Substitutions, s):
		case s.Stage == game.Invited:
			End(tx, s, outcome.Unanswered)
		case !s.To.After(now) || g.End != nil:
			End(tx, s, outcome.DateCame)
		case CheckSubstitute(g, s.Player, s.Substitute) != nil:
			End(tx, s, outcome.SeatsChanged)
		default:
			TakeEffect(tx, s.Player)
		}
	}
}

// endWithTeam ends the substitutions of those who have left a team, and would otherwise
// play on in it for a teammate.
func endWithTeam(tx *play.Tx, was *game.Game) {
	r := &tx.Game.Roster
	for _, s := range slices.Clone(r.Substitutions) {
		if left := lo.Without(was.Roster.SeatsHeldBy(s.Substitute), r.SeatsHeldBy(s.Substitute)...); lo.Some(r.SeatsHeldBy(s.Player), left) {
			End(tx, s, outcome.SeatsChanged)
		}
	}
}

// endUnfit ends each substitution that a change of seats has made wrong.
func endUnfit(tx *play.Tx) {
	for _, s := range slices.Clone(tx.Game.Roster.Substitutions) {
		if CheckSubstitute(tx.Game, s.Player, s.Substitute) != nil {
			End(tx, s, outcome.SeatsChanged)
		}
	}
}
