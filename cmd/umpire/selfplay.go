package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/samber/lo"
	"golang.org/x/sync/errgroup"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/rehearsal"
	"umpire/cmd/umpire/internal/scenariofile"
)

type selfplayCommand struct {
	Scenario string   `arg:"" help:"A shipped name, or the path of a scenario or a TripleA map."`
	Games    int      `help:"How many games to play." placeholder:"N" default:"20"`
	Seed     uint64   `help:"The same seed gives the same games." placeholder:"N" default:"1"`
	Data     string   `help:"Keep the games in this folder, as selfplay-1, ..." placeholder:"DIR"`
	Option   []string `help:"Set a gamemaster's option, as in --option fog=on." placeholder:"NAME=VALUE"`
	JSON     bool     `help:"Print the counts as JSON."`
}

// selfplayStats sums up the games.
type selfplayStats struct {
	Scenario string         `json:"scenario"`
	Games    int            `json:"games"`
	Wins     map[string]int `json:"wins"`
	Draws    int            `json:"draws"`
	Turns    struct {
		Min  int     `json:"least"`
		Mean float64 `json:"mean"`
		Max  int     `json:"most"`
	} `json:"turns"`
	Refusals int `json:"refusals"`
	// Notable counts the games in which each notable thing happened.
	Notable map[string]int `json:"notable"`

	turns   int
	refused []string
}

// Validate is called by kong, so that its error counts as wrong usage.
func (cmd *selfplayCommand) Validate() error {
	if cmd.Games < 1 {
		return errors.New("--games must be 1 or more")
	}
	return nil
}

func (cmd *selfplayCommand) Run(c *console) error {
	if err := refuseRealAccount(cmd.Data); err != nil {
		return err
	}
	scenario, err := scenariofile.OpenPlayable(cmd.Data, cmd.Scenario)
	if err != nil {
		return err
	}
	keep := func(adjudicator.Played) error { return nil }
	if cmd.Data != "" {
		j, err := judge.Open(judge.Config{Dir: cmd.Data, Log: c.logger(slog.LevelWarn)})
		if err != nil {
			return explainLocked(err)
		}
		defer j.Close()
		keep = func(played adjudicator.Played) error { return j.AddSelfPlayed(played, rehearsal.Start) }
	}

	about := scenario.Describe()
	stats := selfplayStats{Scenario: about.Name, Wins: map[string]int{}, Notable: map[string]int{}}
	host := adjudicator.Host{Now: rehearsal.Start, Master: rehearsal.Master(cmd.Seed), Library: adjudicator.NewLibrary(nil)}
	options := lo.Map(cmd.Option, func(o string, _ int) string { return strings.Replace(o, "=", " ", 1) })
	m, stop := c.startProgress("Games played", int64(cmd.Games))
	defer stop()
	var mu sync.Mutex
	group, ctx := errgroup.WithContext(c.ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for n := 1; n <= cmd.Games && ctx.Err() == nil; n++ {
		group.Go(func() error {
			name := "selfplay-" + strconv.Itoa(n)
			played, err := selfPlay(ctx, scenario, name, host, options...)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			mu.Lock()
			defer mu.Unlock()
			stats.add(played)
			m.Add(1)
			return keep(played)
		})
	}
	if err := cmp.Or(group.Wait(), context.Cause(c.ctx)); err != nil {
		return err
	}

	if cmd.JSON {
		err = c.printJSON(stats)
	} else {
		stats.print(c, about.TurnCalled)
	}
	if stats.Refusals > 0 {
		return fmt.Errorf("the stand-in wrote orders that were refused, such as: %s", slices.Min(stats.refused))
	}
	return err
}

// selfPlay waits for a game only until the context ends. The game touches nothing but
// its own memory, so the program can exit in the middle of it.
func selfPlay(ctx context.Context, s *adjudicator.Scenario, name string, host adjudicator.Host, options ...string) (adjudicator.Played, error) {
	var played adjudicator.Played
	ended := make(chan error, 1)
	go func() {
		var err error
		played, err = s.SelfPlay(name, host, options...)
		ended <- err
	}()
	select {
	case err := <-ended:
		return played, err
	case <-ctx.Done():
		return adjudicator.Played{}, context.Cause(ctx)
	}
}

func (s *selfplayStats) add(played adjudicator.Played) {
	s.Games++
	if played.Winner == "" {
		s.Draws++
	} else {
		s.Wins[played.Winner]++
	}
	s.turns += played.Turns
	s.Turns.Min, s.Turns.Max = min(cmp.Or(s.Turns.Min, played.Turns), played.Turns), max(s.Turns.Max, played.Turns)
	s.Turns.Mean = float64(s.turns) / float64(s.Games)
	s.refused = append(s.refused, played.Refusals...)
	s.Refusals = len(s.refused)
	for tag := range played.Notable {
		s.Notable[tag]++
	}
}

func (s *selfplayStats) print(c *console, turn string) {
	line := func(what string, games int) {
		fmt.Fprintf(c.out, "  %-28s %5d  %3.0f%%\n", what, games, 100*float64(games)/float64(s.Games))
	}
	fmt.Fprintf(c.out, "Games of %s played to their end: %d\n\nWon by:\n", s.Scenario, s.Games)
	for _, side := range slices.Sorted(maps.Keys(s.Wins)) {
		line(side, s.Wins[side])
	}
	line("nobody", s.Draws)
	fmt.Fprintln(c.out, "\nGames with:")
	for _, tag := range slices.Sorted(maps.Keys(s.Notable)) {
		line(tag, s.Notable[tag])
	}
	fmt.Fprintf(c.out, "\nLength in %ss: %d to %d, %.1f on average\nRefused orders: %d\n", turn, s.Turns.Min, s.Turns.Max, s.Turns.Mean, s.Refusals)
}
