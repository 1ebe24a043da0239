package report

import (
	"slices"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/when"
	"umpire/adjudicator/view"
)

// maxObserversInReport keeps a long list of observers for OBSERVERS.
const maxObserversInReport = 10

// entryRequest has nothing of the stranger's but their address, and that as a quotation.
func entryRequest(r reader, request outcome.EntryRequest) view.Report {
	wish, gain := "watch", "They would get the public reports and the web pages, but no secret orders."
	if request.Seat != "" {
		wish, gain = "play "+request.Seat, "They would take the free seat, and could see its standing orders."
	}
	reply := compose.Alert("Reply ADMIT to let them in, or DECLINE.")
	if !r.isOfficial() {
		reply = compose.Alert("The game has no gamemaster. To let them in, reply PROPOSE ADMIT and that address.")
	}
	blocks := []view.Block{
		compose.Text("Someone asks to %s, from this address:", wish), compose.Quote(request.Address), reply,
		compose.Text("%s With no reply, the request lapses in %s.", gain, when.Length(game.RequestLife)),
	}
	if request.Last {
		blocks = append(blocks, compose.Text("So many have asked that the judge passes on no more for now. OBSERVER or SEAT, with an address, still lets a friend in."))
	}
	return view.Report{Subject: subject(r.view, "Someone asks to "+wish), Sections: []view.Section{compose.Section("", blocks...)}}
}

// observerSummary is the part of a report that says who else reads it.
func observerSummary(r reader) view.Section {
	all := r.view.Roster.Observers
	shown := r.view.ObserversShownTo(r.address, all[:min(len(all), maxObserversInReport)])
	var rest view.Block
	if len(all) > len(shown) {
		rest = compose.Text("OBSERVERS lists all %d.", len(all))
	}
	return compose.Section("Observers", compose.Quote(shown...), rest)
}

// observerList answers OBSERVERS. Those who can say yes also see who waits for it.
func observerList(r reader) []view.Section {
	v := r.view
	list := compose.Text("Nobody observes this game.")
	if len(v.Roster.Observers) > 0 {
		list = compose.Quote(v.ObserversShownTo(r.address, v.Roster.Observers)...)
	}
	sections := []view.Section{compose.Section("Observers", list)}
	requests := v.Roster.OpenRequests(r.now)
	if len(requests) == 0 || !slices.Contains(v.Roster.EntryDeciders(), r.address) {
		return sections
	}
	var waiting []string
	for _, q := range requests {
		wish := "to watch"
		if q.Seat != "" {
			wish = "to play " + v.Info.SeatTitle(q.Seat)
		}
		waiting = append(waiting, q.Address+" ("+wish+")")
	}
	return append(sections, compose.Section("Asking to come in", compose.Quote(waiting...), compose.Text("Answer each with ADMIT or DECLINE, and the address.")))
}
