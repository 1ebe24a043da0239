package judge

import (
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/gameindex"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/record"
)

// A private game that has started is hidden. A stranger's mail never reaches it, but
// is handled as if it did not exist, so no answer, key or rate limit can depend on it.

// avoidHidden deals with a key or a ticket whose game is hidden from its holder, or
// does not exist. It proves nothing in another game of that name.
func (t *tx) avoidHidden(from keys.Sender) keys.Sender {
	x := t.j.index
	game, exists := x[from.Game]
	// A request with no lines is one that the game sent out by itself, about a change of
	// address. A former player is reminded of the lost seat, and told nothing else.
	movesIn := from.Request() != nil && len(from.Request().Lines) == 0
	if exists && (!gameindex.IsHiddenFrom(game, from.Address) || movesIn || slices.Contains(game.Former, from.Address)) {
		return from
	}
	if from.Game = x.Find(from.Game, from.Address); x.Has(from.Game) {
		return keys.Sender{Game: from.Game, Address: from.Address, Proven: t.trusted}
	}
	return from
}

// passOn gives a stranger's request to each hidden game of that name, in a transaction
// of its own. If the mail is read again after a crash, the game knows the request.
func (t *tx) passOn(from string, entry adjudicator.Entry) {
	j := t.j
	games, _ := j.index.Namesakes(entry.Game)
	for _, game := range games {
		if !gameindex.IsHiddenFrom(game, from) {
			continue
		}
		d, fault := j.decide(game.Name, func(g *adjudicator.Game) (adjudicator.Decision, error) {
			return g.RequestEntry(from, entry, j.host(t.now))
		})
		switch {
		case fault != nil:
			j.log.Error("a request to enter is dropped", "game", game.Name, "from", from, "fault", fault)
		case len(d.Events) > 0:
			own := j.begin(t.now)
			own.trusted = t.trusted
			own.addDecision(game.Name, d)
			t.records.Fail(own.commit())
		}
	}
}

// addLink gives a member's mail its link to the game's pages, and says if that is a new one.
func (t *tx) addLink(report *view.Report, game adjudicator.Summary) {
	if t.j.siteURL == "" {
		return
	}
	report.Link = t.j.pagesURL(game)
	if len(report.Form) > 0 {
		report.Button = &view.Button{Label: "Play on the board", URL: t.j.boardURL(game)}
	}
	if before, ok := t.j.index[game.Name]; ok && before.LinksEnded != game.LinksEnded {
		notice := view.Block{Text: "The game's web pages have a new link, at the foot of this mail. The old one no longer works."}
		report.Sections = append(slices.Clip(report.Sections), view.Section{Blocks: []view.Block{notice}})
	}
}

// ReviewGames looks once at each game that was stored while anyone could observe a
// private one. It tells such a game's people who does, and ends the links that those
// who have left still know. Call it before any mail is read.
func (j *Judge) ReviewGames(now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, game := range j.index.Sorted() {
		if !game.Outdated() {
			continue
		}
		d, fault := j.decide(game.Name, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.AnnounceObservers(j.host(now)) })
		if fault != nil {
			continue // whatever needs a damaged game reports it
		}
		t, current := j.begin(now), gameindex.Summarise(game.Name, d.Game)
		t.addDecision(game.Name, d)
		t.records.Put(record.Summary+game.Name, current)
		t.onCommit = func() { j.index[game.Name] = current }
		if err := t.commit(); err != nil {
			return err
		}
	}
	return nil
}
