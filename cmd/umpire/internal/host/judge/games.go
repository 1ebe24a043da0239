package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"umpire/adjudicator"
)

// A whole game takes megabytes, and an abridged one tens of kilobytes. A game
// that is in neither cache is replayed when it is needed.
const (
	wholeInMemory    = 8
	abridgedInMemory = 2000
)

// games holds the present state of the games that were used last.
type games struct {
	whole, abridged *lru.Cache[string, *adjudicator.Game]
}

func newGames() games {
	// New fails only on a size that is not positive.
	whole, _ := lru.New[string, *adjudicator.Game](wholeInMemory)
	abridged, _ := lru.New[string, *adjudicator.Game](abridgedInMemory)
	return games{whole, abridged}
}

// keep takes a game's new state, which outdates any other.
func (c games) keep(name string, g *adjudicator.Game) {
	if c.abridged.Add(name, g.Abridge()); g.Abridged() {
		c.whole.Remove(name)
	} else {
		c.whole.Add(name, g)
	}
}

// Game returns the present state of a game, with all its past.
func (j *Judge) Game(name string) (*adjudicator.Game, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.game(name)
}

func (j *Judge) game(name string) (*adjudicator.Game, error) {
	if g, ok := j.games.whole.Get(name); ok {
		return g, nil
	}
	g, err := j.replay(name)
	if err == nil {
		j.games.keep(name, g)
	}
	return g, err
}

// replay needs no lock.
func (j *Judge) replay(name string) (g *adjudicator.Game, err error) {
	defer survive(&err)
	log, err := j.store.Log(name)
	if err != nil {
		return nil, err
	}
	return j.library.Replay(log)
}

func survive(err *error) {
	if crash := recover(); crash != nil {
		*err = fmt.Errorf("crash: %v\n%s", crash, debug.Stack())
	}
}

// decide runs the adjudicator on a game, or on none if there is no game of
// that name. Its error is a fault of that game's or that mail's alone.
func (j *Judge) decide(name string, run func(*adjudicator.Game) (adjudicator.Decision, error)) (d adjudicator.Decision, err error) {
	defer survive(&err)
	if _, exists := j.index[name]; !exists {
		return run(&adjudicator.Game{})
	}
	if g, ok := j.games.abridged.Get(name); ok && !j.games.whole.Contains(name) {
		if d, err = run(g); !errors.Is(err, adjudicator.ErrAbridged) {
			return d, err
		}
	}
	g, err := j.game(name)
	if err != nil {
		return d, err
	}
	return run(g)
}

// Warm replays the games whose clocks run, soonest first, so that no mail or
// deadline has to wait for that. The judge works on meanwhile.
func (j *Judge) Warm(ctx context.Context) {
	j.mu.Lock()
	running := slices.DeleteFunc(j.summaries(), func(s adjudicator.Summary) bool { return s.Due.IsZero() })
	j.mu.Unlock()
	slices.SortStableFunc(running, func(a, b adjudicator.Summary) int { return cmp.Compare(a.Due.Unix(), b.Due.Unix()) })
	for _, s := range running[:min(len(running), abridgedInMemory)] {
		if ctx.Err() != nil {
			return
		}
		// A damaged game is reported by whatever needs it.
		if g, err := j.replay(s.Name); err == nil {
			j.mu.Lock()
			if g.Summary().Events == j.index[s.Name].Events {
				j.games.abridged.Add(s.Name, g.Abridge())
			}
			j.mu.Unlock()
		}
	}
}
