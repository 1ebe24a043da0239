// Package gamecache keeps the games that were used last in memory, and replays
// any other from its log when it is needed.
//
// A panic in the adjudicator is returned as an error, so that one damaged game
// or one bad mail cannot stop the other games.
package gamecache

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"

	lru "github.com/hashicorp/golang-lru/v2"

	"umpire/adjudicator"
	"umpire/store"
)

// A whole game takes megabytes, and an abridged one tens of kilobytes.
const (
	maxWhole = 8
	// MaxAbridged is how many games can be played without a replay.
	MaxAbridged = 2000
)

// Cache holds the present state of games, by name. Calls must not overlap with
// each other or with a commit of events, except those of Replay and DecideOn.
type Cache struct {
	store           *store.Store
	library         *adjudicator.Library
	whole, abridged *lru.Cache[string, *adjudicator.Game]
}

// New returns an empty cache of the games in a store.
func New(s *store.Store, library *adjudicator.Library) *Cache {
	// lru.New fails only on a size that is not positive.
	whole, _ := lru.New[string, *adjudicator.Game](maxWhole)
	abridged, _ := lru.New[string, *adjudicator.Game](MaxAbridged)
	return &Cache{store: s, library: library, whole: whole, abridged: abridged}
}

// Put replaces a game's state with a newer one.
func (c *Cache) Put(name string, g *adjudicator.Game) {
	c.Preload(name, g)
	if g.Abridged() {
		c.whole.Remove(name)
	} else {
		c.whole.Add(name, g)
	}
}

// Preload keeps only what play needs of a game's present state.
func (c *Cache) Preload(name string, g *adjudicator.Game) { c.abridged.Add(name, g.Abridge()) }

// Whole returns a game with all its past, or nil if that is not in memory.
func (c *Cache) Whole(name string) *adjudicator.Game {
	g, _ := c.whole.Get(name)
	return g
}

// Replay reads a game from the store, and leaves the cache as it is.
func (c *Cache) Replay(name string) (g *adjudicator.Game, err error) {
	defer recoverAs(&err)
	log, err := c.store.Log(name)
	if err != nil {
		return nil, err
	}
	return c.library.Replay(log)
}

// Action is one call of the adjudicator. It changes nothing, so it can be repeated.
type Action func(*adjudicator.Game) (adjudicator.Decision, error)

// Decide runs an action on a stored game: on the abridged state if that is
// enough, and otherwise on the whole.
func (c *Cache) Decide(name string, act Action) (adjudicator.Decision, error) {
	d, replayed, err := c.DecideOn(c.Get(name), name, act)
	if replayed != nil {
		c.Put(name, replayed)
	}
	return d, err
}

// Get returns as much of a game as is in memory, or nil.
func (c *Cache) Get(name string) *adjudicator.Game {
	abridged, _ := c.abridged.Get(name)
	return cmp.Or(c.Whole(name), abridged)
}

// DecideOn is Decide on what Get has returned, but leaves the cache as it is. If it has
// to replay the game, it returns that too.
func (c *Cache) DecideOn(cached *adjudicator.Game, name string, act Action) (d adjudicator.Decision, replayed *adjudicator.Game, err error) {
	defer recoverAs(&err)
	if cached != nil {
		if d, err = act(cached); !errors.Is(err, adjudicator.ErrAbridged) {
			return d, nil, err
		}
	}
	if replayed, err = c.Replay(name); err != nil {
		return d, nil, err
	}
	d, err = act(replayed)
	return d, replayed, err
}

// DecideNew runs an action on a game that does not exist yet.
func DecideNew(act Action) (d adjudicator.Decision, err error) {
	defer recoverAs(&err)
	return act(&adjudicator.Game{})
}

func recoverAs(err *error) {
	if crash := recover(); crash != nil {
		*err = fmt.Errorf("crash: %v\n%s", crash, debug.Stack())
	}
}
