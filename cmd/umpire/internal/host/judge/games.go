package judge

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/gamecache"
	"umpire/events"
)

// Summary returns where a game stands, with no replay. It is zero if there is no such game.
func (j *Judge) Summary(name string) adjudicator.Summary {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.index[name]
}

// Game returns the present state of a game, with all its past.
func (j *Judge) Game(name string) (*adjudicator.Game, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.wholeUnlocked(name)
}

// wholeUnlocked releases j.mu while it replays a game, so that no mail waits for that.
func (j *Judge) wholeUnlocked(name string) (g *adjudicator.Game, err error) {
	if g = j.games.Whole(name); g != nil {
		return g, nil
	}
	j.unlocked(func() { g, err = j.games.Replay(name) })
	if err == nil && g.Summary().Events == j.index[name].Events { // no mail has changed it meanwhile
		j.games.Put(name, g)
	}
	return g, err
}

// Scenarios describes those on offer, less any that cannot be loaded.
func (j *Judge) Scenarios() (offered []view.Scenario) {
	for _, name := range j.library.Names() {
		if s, err := j.library.Scenario(name); err == nil {
			offered = append(offered, s.Describe())
		}
	}
	return offered
}

// decide runs the adjudicator on a game, or on an empty one if there is none of
// that name. Its error is a fault of that game's or that mail's alone.
func (j *Judge) decide(name string, act gamecache.Action) (adjudicator.Decision, error) {
	if !j.index.Has(name) {
		return gamecache.DecideNew(act)
	}
	return j.games.Decide(name, act)
}

// decideUnlocked is decide, but releases j.mu meanwhile. The caller must check that the
// game is still the same.
func (j *Judge) decideUnlocked(name string, act gamecache.Action) (p prepared, fault error) {
	before, exists := j.index[name]
	cached := j.games.Get(name)
	var replayed *adjudicator.Game
	j.unlocked(func() {
		j.onDecide(name)
		var d adjudicator.Decision
		if exists {
			d, replayed, fault = j.games.DecideOn(cached, name, act)
		} else {
			d, fault = gamecache.DecideNew(act)
		}
		p = j.prepare(name, nil, d)
		_ = j.store.Stage(name, d.Events) // if that fails, the commit writes them itself
	})
	if replayed != nil && j.index[name].Events == before.Events {
		j.games.Put(name, replayed)
	}
	return p, fault
}

// listGames is adjudicator.Host.Games for a decision that is made without j.mu.
func (j *Judge) listGames() []adjudicator.Summary {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.index.Listed()
}

// Warm replays the games whose clocks run, soonest first, so that no mail or
// deadline has to wait for that. The judge works on meanwhile.
func (j *Judge) Warm(ctx context.Context) {
	j.mu.Lock()
	running := slices.DeleteFunc(j.index.Sorted(), func(s adjudicator.Summary) bool { return s.Due.IsZero() })
	j.mu.Unlock()
	slices.SortStableFunc(running, func(a, b adjudicator.Summary) int { return cmp.Compare(a.Due.Unix(), b.Due.Unix()) })
	for _, s := range running[:min(len(running), gamecache.MaxAbridged)] {
		if ctx.Err() != nil {
			return
		}
		g, err := j.games.Replay(s.Name)
		if err != nil {
			continue // whatever needs a damaged game reports it
		}
		j.mu.Lock()
		if g.Summary().Events == j.index[s.Name].Events { // no mail has changed it meanwhile
			j.games.Preload(s.Name, g)
		}
		j.mu.Unlock()
	}
}

// Import stores an exported game under name, or under its own if that is
// empty. It refuses a game that fails its audit.
func (j *Judge) Import(log []events.Event, name string, now time.Time) (adjudicator.Summary, error) {
	g, err := j.library.Replay(log)
	if err != nil {
		return adjudicator.Summary{}, err
	}
	if faults := g.Audit().Faults; len(faults) > 0 {
		return adjudicator.Summary{}, fmt.Errorf("the game fails its audit: %s", faults[0])
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	name = cmp.Or(strings.ToLower(name), g.Summary().Name)
	if j.index.Has(name) {
		return adjudicator.Summary{}, fmt.Errorf("there is a game called %s here already; give the import another with --name", name)
	}
	d, err := g.Import(name, j.host(now))
	if err != nil {
		return adjudicator.Summary{}, err
	}
	t := j.begin(now)
	t.batch.Events = log
	t.addDecision(name, d)
	return d.Game.Summary(), t.commit()
}

// AddSelfPlayed stores a game that stand-ins have played.
func (j *Judge) AddSelfPlayed(played adjudicator.Played, now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	name := played.Game.Summary().Name
	if j.index.Has(name) {
		return fmt.Errorf("there is a game called %s here already; choose an empty folder", name)
	}
	t := j.begin(now)
	t.addDecision(name, adjudicator.Decision{Game: played.Game, Events: played.Events})
	return t.commit()
}
