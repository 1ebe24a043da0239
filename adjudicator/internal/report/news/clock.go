package news

import (
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/when"
)

func ofClock(news outcome.News) Words {
	switch n := news.(type) {
	case outcome.Reminder:
		return headed("reminder", compose.Alert("%s has %s left for this phase.", n.Seat, when.Length(n.Left)))
	case outcome.GraceBegun:
		then := n.Seat + " holds its ground"
		if n.HasOrders {
			then = "the orders on file are played as they are"
		}
		return headed("grace period", compose.Alert("The deadline has passed. You have %s of grace; after that, %s.", when.Length(n.Grace), then))
	case outcome.DeadlineMissed:
		missed := compose.Text("%s missed the deadline of phase %d, and held its ground.", n.Seat, n.Phase)
		if n.Covered == "" {
			return plain(missed)
		}
		return plain(missed, compose.Text("That is twice in a row, so from now on the stand-in plays for %s at each deadline, until its player writes again.", n.Covered))
	case outcome.StandInPlayed:
		return plain(compose.Text("The stand-in played phase %d for %s.", n.Phase, n.Seat))
	case outcome.PlayerBack:
		return headed(n.Seat+" is back", compose.Text("The player of %s is back, and the stand-in steps aside.", n.Seat))
	case outcome.DeadlinePutOff:
		return headed("more time", compose.Text("The deadline for %s is put off by %s, because %s.", n.Seat, when.Length(n.By), n.Cause))
	case outcome.AbsenceBooked:
		if n.InTeam {
			return headed("an absence", compose.Text("One of the team of %s is away %s. The clock stands only while all of them are.", n.Seats, when.FormatSpan(n.Span, n.Zone)))
		}
		return headed("an absence", compose.Text("The player of %s is away %s. Their clock stands still for that time.", n.Seats, when.FormatSpan(n.Span, n.Zone)))
	case outcome.AbsenceEnded:
		return headed("an absence is over", compose.Text("The player of %s is no longer away.", n.Seats))
	case outcome.LeaveRequested:
		const layout = "2006-01-02 15:04"
		return headed("a player asks for leave",
			compose.Text("The player of %s asks to be away for %s, which makes %s in this game. To allow it, reply with:",
				n.Seats, when.Length(n.Span.To.Sub(n.Span.From)), when.Length(n.Total)),
			compose.Lines("FOR "+string(n.For), prose.Join(" ", "ABSENT", n.Member, n.Span.From.In(n.Zone).Format(layout), "TO", n.Span.To.In(n.Zone).Format(layout))))
	}
	return Words{}
}
