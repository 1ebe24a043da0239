package adjudicator

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// boardGame is a game in which alice holds the first seat and bob all the others.
type boardGame struct {
	*harness
	t   testing.TB
	rng *rand.Rand
}

// withFog follows a scenario's name in a setting that has fog of war.
const withFog = " with fog"

func startBoardGame(tb testing.TB, l *Library, setting string, seed int) *boardGame {
	tb.Helper()
	scenario, fog := strings.CutSuffix(setting, withFog)
	s, err := l.Scenario(scenario)
	if err != nil {
		tb.Fatal(err)
	}
	h, lines := newHarness(tb, l), []string{"CREATE board " + scenario}
	h.host.Master = append(h.host.Master, byte(seed))
	for i, seat := range s.Describe().Seats {
		lines = append(lines, "SEAT "+seat+" "+lo.Ternary(i == 0, alice, bob))
	}
	if fog {
		lines = append(lines, "OPTION fog on")
	}
	h.write(gm, append(lines, "START")...)
	return &boardGame{h, tb, rand.New(rand.NewPCG(uint64(seed), 20))}
}

func (b *boardGame) player(seat string) string {
	return b.state().Roster.Seat(rules.Seat(seat)).Holders[0]
}

// mailed returns what a mail would decide, and leaves the game as it is.
func (b *boardGame) mailed(from, text string) Decision {
	b.t.Helper()
	d, err := b.g.Receive(Mail{From: from, Proven: true, MessageID: "board@example.org", Lines: linesOf(text), Answers: len(b.log)}, b.host)
	if err != nil {
		b.t.Fatal(err)
	}
	return d
}

func (b *boardGame) board(viewer string, request view.BoardRequest) view.Board {
	b.t.Helper()
	board, err := b.g.Board(viewer, request)
	if err != nil {
		b.t.Fatal(err)
	}
	return board
}

// seatBoard is for a visitor who has not signed in or, if fog would hide all from them, for the seat's player.
func (b *boardGame) seatBoard(request view.BoardRequest) view.Board {
	b.t.Helper()
	return b.board(lo.Ternary(b.state().FogHolds(), b.player(request.Seat), ""), request)
}

// acting lists the seats that the open phase waits for.
func (b *boardGame) acting() []string {
	if b.state().End != nil {
		return nil
	}
	return lo.Map(b.state().Phases.Open().WaitingFor(), func(id rules.Seat, _ int) string { return string(id) })
}

// playPhases has each seat send the stand-in's orders, as the board mails them.
func (b *boardGame) playPhases(n int) {
	b.t.Helper()
	for range n {
		for _, seat := range b.acting() {
			lines, _ := b.g.StandIn(seat)
			phase := len(b.state().Phases)
			b.take(b.mailed(b.player(seat), b.seatBoard(view.BoardRequest{Seat: seat, Draft: new(strings.Join(lines, "\n"))}).FinalMail), nil)
			if len(b.state().Phases) == phase && slices.Contains(b.acting(), seat) {
				b.t.Fatalf("the board's mail did not end the turn of %s: %q", seat, lines)
			}
		}
	}
}

func choicesOn(board view.Board) (all []view.Choice) {
	controls := lo.FlatMap(board.Panels, func(p view.Panel, _ int) []view.Control { return p.Controls })
	if s := board.Selection; s != nil {
		all, controls = lo.FlatMap(s.Targets, func(t view.Target, _ int) []view.Choice { return t.Choices }), append(controls, s.Controls...)
	}
	for _, c := range controls {
		if all = append(all, c.Options...); c.Stepper != nil {
			all = append(all, lo.FromSlicePtr(lo.Compact([]*view.Choice{c.Stepper.Less, c.Stepper.More}))...)
		}
	}
	return all
}

// mustFile sends a draft whose lines are written in full, and finds all of them on file.
func (b *boardGame) mustFile(seat, before string, c view.Choice) {
	b.t.Helper()
	d, id := b.mailed(b.player(seat), "AS "+seat+"\nCLEAR\n"+c.Draft), rules.Seat(seat)
	filed := d.Game.state.View(game.SeatViewer(id)).SeatContext(id)
	standing, orders := lo.FilterReject(lo.Compact(strings.Split(c.Draft, "\n")), func(line string, _ int) bool { return strings.HasPrefix(line, "STANDING ") })
	set := lo.Map(filed.Standing, func(s rules.Standing, _ int) string { return "STANDING " + s.Text })
	if !slices.Equal(rules.OrderTexts(filed.Orders), orders) || !lo.Every(set, standing) {
		b.t.Fatalf("in %s, the choice %q writes %q into\n%s\nbut its mail gets %.1500s", b.state().Stage(), c.Label, c.Order, before, asJSON(withoutCharts(d.Mails[0].Report)))
	}
}

// tapAtRandom begins with some of the stand-in's orders, and mails up to so many of the
// choices that each tap is offered. It returns the verbs of those.
func (b *boardGame) tapAtRandom(seat string, taps, mails int) (verbs []string) {
	b.t.Helper()
	lines, _ := b.g.StandIn(seat)
	draft := strings.Join(lines, "\n")
	for _, l := range slices.Backward(b.seatBoard(view.BoardRequest{Seat: seat, Draft: &draft}).Lines) {
		if b.rng.IntN(3) == 0 {
			lines = lo.Without(lines, l.Text)
		}
	}
	draft = strings.Join(lines, "\n")
	board := b.seatBoard(view.BoardRequest{Seat: seat, Draft: &draft})
	draft = strings.Join(lo.FilterMap(board.Lines, func(l view.DraftLine, _ int) (string, bool) {
		return l.Text, len(l.Verdicts) > 0 && !l.Verdicts[0].Refused
	}), "\n")
	board = b.seatBoard(view.BoardRequest{Seat: seat, Draft: &draft})
	for range taps {
		request := view.BoardRequest{Seat: seat, Draft: &draft, Panel: pick(b.rng, board.Panels...).ID}
		if len(board.Spots) > 0 && b.rng.IntN(4) > 0 {
			request.Place, request.Panel = pick(b.rng, board.Spots...).Name, ""
		}
		if board = b.seatBoard(request); board.Selection != nil && b.rng.IntN(2) == 0 {
			request.Picked = lo.SliceToMap(board.Selection.Groups, func(g view.Group) (string, int) { return g.ID, b.rng.IntN(g.Count + 1) })
			board = b.seatBoard(request)
		}
		choices := choicesOn(board)
		b.rng.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
		// The rarer kinds of choice come first, or plain moves would take all the mails.
		choices = lo.UniqBy(slices.Concat(lo.UniqBy(choices, func(c view.Choice) string { return c.Label }), choices), func(c view.Choice) string { return c.Draft })
		for _, c := range lo.Slice(choices, 0, mails) {
			b.mustFile(seat, draft, c)
			verbs = append(verbs, lo.FirstOrEmpty(strings.Fields(c.Order)))
		}
		if len(choices) > 0 {
			draft = choices[0].Draft
			board = b.seatBoard(view.BoardRequest{Seat: seat, Draft: &draft})
		}
	}
	return verbs
}

// boardSettings has every shipped scenario, one with bids and research, and some with fog.
func boardSettings() map[string]*Library {
	settings := lo.SliceToMap(library.Names(), func(name string) (string, *Library) { return name, library })
	settings["marches"] = leagueLibrary
	for _, name := range []string{"malaya", "barbarossa", "atlantic"} {
		settings[name+withFog] = library
	}
	return settings
}

func TestEveryChoiceIsAcceptedByMail(t *testing.T) {
	for name, l := range boardSettings() {
		t.Run(name, func(t *testing.T) {
			b := startBoardGame(t, l, name, 0)
			if len(b.tapAtRandom(b.acting()[0], 4, 2)) == 0 {
				t.Error("the board offered nothing")
			}
		})
	}
}
