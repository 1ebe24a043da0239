package report

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/report/news"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// whatNext is the reader's orders on file, who is to act, and by when.
func whatNext(r reader) []view.Section {
	v := r.view
	if !v.Started() {
		return []view.Section{seating(r), observerSummary(r)}
	}
	p := v.Phases.Open()
	if p == nil {
		return nil
	}
	var sections []view.Section
	own, owing := r.seats(), r.owes()
	for _, id := range own {
		whose := ""
		if len(own) > 1 {
			whose = ": " + v.Info.SeatTitle(id)
		}
		if p.Involves(id) && (!p.IsQuestion() || len(v.Orders(id)) > 0) {
			sections = append(sections, compose.Section("Orders on file"+whose, orderTable(v.Orders(id))))
		}
		sections = append(sections, compose.Section("Filed ahead"+whose, news.Ahead(v.Ahead(id))))
	}
	blocks := []view.Block{clockLine(r)}
	if len(owing) > 0 {
		for _, duty := range v.Position().Prompt(v.Options).Acting {
			if slices.Contains(owing, duty.Seat) {
				blocks = append(blocks, compose.Text("%s", duty.Task))
			}
		}
		how := "Reply to this mail with one order a line, and end with DONE. HELP lists the commands."
		if r.isAsked() {
			how = "Reply with the number of your choice. STATUS lists the choices again."
		}
		blocks = append(blocks, compose.Text("%s", how))
	}
	return append(sections, compose.Section("To act", append(blocks, openMatters(r)...)...))
}

// awaited says what the judge waits for, in answer to a mail that did nothing and
// whose receipt has no whatNext to say so.
func awaited(r reader, rc outcome.Receipt) view.Section {
	v := r.view
	var block view.Block
	switch {
	case !rc.Idle || !r.isMember():
	case v.End != nil:
		block = compose.Text("The game is over, and the judge waits for nothing.")
	case rc.Proven:
	case v.Started():
		block = clockLine(r)
	default:
		block = compose.Text("The game waits for the gamemaster's START.")
	}
	return compose.Section("", block)
}

const noneOnFile = "None."

func orderTable(orders []rules.Order) view.Block {
	if len(orders) == 0 {
		return view.Block{Text: noneOnFile}
	}
	return compose.Table(nil, lo.Map(orders, func(o rules.Order, _ int) []string { return []string{o.Number.String(), o.Text} }))
}

func clockLine(r reader) view.Block {
	v := r.view
	p := v.Phases.Open()
	waits := fmt.Sprintf("Phase %d waits for %s.", p.Number, v.Info.SeatTitles(p.WaitingFor()))
	switch free := v.AwaitedFreeSeats(); {
	case v.Paused():
		return compose.Text("The game is paused in phase %d. Orders can be filed, but nothing is resolved until the gamemaster writes RESUME.", p.Number)
	case len(p.WaitingFor()) == 0:
		return compose.Text("Everyone is done with phase %d. It is resolved once the judge has caught up with its mail.", p.Number)
	case len(free) > 0:
		return compose.Text("%s The clock stands until somebody takes the seat: JOIN %s %s, or the gamemaster's SEAT.", waits, v.Name, free[0])
	case p.InGrace:
		return compose.Text("%s The deadline has passed, and the grace period ends %s.", waits, r.deadline())
	}
	return compose.Text("%s The deadline is %s.", waits, r.deadline())
}
