// Package demo plays a whole game through a running service, as people with
// mail programs would, and shows a few of the mails.
package demo

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/service"
)

// maxLinesShown is how much of a long mail the demo prints.
const maxLinesShown = 32

var endsInName = regexp.MustCompile(` [A-Z][a-z]{4,}$`)

// Demo is one game.
type Demo struct {
	Service  *service.Service
	Scenario *adjudicator.Scenario
	Out      io.Writer

	name       string
	gamemaster *person
	players    map[string]*person
	sent       int
}

// Play plays the game to its end, and returns its name.
func (d *Demo) Play(ctx context.Context) (string, error) {
	taken, err := d.Service.Judge.Games()
	if err != nil {
		return "", err
	}
	d.name = "demo"
	for n := 2; slices.Contains(taken, d.name); n++ {
		d.name = "demo-" + strconv.Itoa(n)
	}
	scenario := d.Scenario.Describe()
	d.gamemaster, d.players = d.newPerson("gamemaster"), map[string]*person{}
	defer d.gamemaster.close()
	setUp := []string{"CREATE " + d.name + " " + scenario.Name}
	for _, seat := range scenario.Seats {
		d.players[seat] = d.newPerson(seat)
		defer d.players[seat].close()
		setUp = append(setUp, "SEAT "+seat+" "+d.players[seat].account.Address)
	}

	d.say("The gamemaster sets up %s. Every mail goes over SMTP and IMAP, on this computer only.", scenario.Title)
	if err := d.exchange(ctx, d.gamemaster, append(setUp, "START"), true); err != nil {
		return "", err
	}
	if err := d.exchange(ctx, d.gamemaster, []string{"CONFIRM"}, false); err != nil {
		return "", err
	}
	if err := d.playToEnd(ctx, scenario.Seats); err != nil {
		return "", err
	}
	last := d.players[scenario.Seats[0]]
	if err := last.readAll(ctx); err != nil {
		return "", err
	}
	d.say("After %d mails from the players, the last report:", d.sent)
	d.show(last, 12)
	return d.name, nil
}

func (d *Demo) playToEnd(ctx context.Context, seats []string) error {
	mistyped, reported := false, false
	for stage := ""; ; {
		g, err := d.Service.Judge.Game(d.name)
		if err != nil || g.Summary().Over {
			return err
		}
		if now := g.Summary().Stage; stage != now {
			if stage != "" && !reported {
				if err := d.showReport(ctx, d.players[seats[len(seats)-1]]); err != nil {
					return err
				}
				reported = true
			}
			stage = now
		}
		i := slices.IndexFunc(seats, func(seat string) bool { _, acts := g.StandIn(seat); return acts })
		if i < 0 {
			return fmt.Errorf("nobody is to act in %s", stage)
		}
		orders, _ := g.StandIn(seats[i])
		if typoOrders, at := mistype(g, seats[i], orders); !mistyped && at >= 0 {
			mistyped, err = true, d.playWithTypo(ctx, d.players[seats[i]], typoOrders, orders[at])
		} else {
			err = d.exchange(ctx, d.players[seats[i]], withDone(orders), false)
		}
		if err != nil {
			return err
		}
		if next, err := d.Service.Judge.Game(d.name); err == nil {
			if _, still := next.StandIn(seats[i]); still && next.Summary().Stage == stage {
				return fmt.Errorf("the judge did not take the turn of %s:\n%s", seats[i], d.players[seats[i]].latest.Text)
			}
		}
	}
}

func isStanding(line string) bool { return strings.HasPrefix(line, "STANDING") }

func withDone(orders []string) []string {
	if slices.ContainsFunc(orders, func(line string) bool { return !isStanding(line) }) {
		return append(orders, "DONE")
	}
	return append(orders, "PASS")
}

// mistype drops a letter from the name that ends an order, where that gets the
// order refused and no other. It returns the turn so mistyped, and the order's
// index or -1.
func mistype(g *adjudicator.Game, seat string, orders []string) ([]string, int) {
	for i, order := range orders {
		if !endsInName.MatchString(order) {
			continue
		}
		mistyped := slices.Clone(orders)
		mistyped[i] = order[:len(order)-3] + order[len(order)-2:]
		verdicts, err := g.Check(seat, slices.DeleteFunc(slices.Clone(mistyped), isStanding)...)
		if err == nil && len(slices.DeleteFunc(verdicts, func(v view.Ruling) bool { return !v.Refused })) == 1 {
			return mistyped, i
		}
	}
	return nil, -1
}

func (d *Demo) playWithTypo(ctx context.Context, p *person, mistyped []string, corrected string) error {
	d.say("A player replies to a report, with a typo in one order.")
	if err := d.exchange(ctx, p, withDone(mistyped), true); err != nil {
		return err
	}
	d.say("No die has been rolled. The player mends it, and the turn is final.")
	d.print("From: "+p.account.Address, []string{corrected, "DONE"}, maxLinesShown)
	return d.exchange(ctx, p, []string{corrected, "DONE"}, false)
}

func (d *Demo) showReport(ctx context.Context, p *person) error {
	if err := p.readAll(ctx); err != nil {
		return err
	}
	d.say("The phase is resolved, and everyone gets a report. Its HTML part has the map.")
	d.show(p, maxLinesShown)
	d.say("They play on ...")
	return nil
}

// exchange answers a person's latest mail, and waits for the receipt.
func (d *Demo) exchange(ctx context.Context, p *person, lines []string, shown bool) error {
	if err := p.readAll(ctx); err != nil {
		return err
	}
	d.sent++
	if err := p.reply(ctx, fmt.Sprintf("%s.%d@example.org", d.name, d.sent), lines); err != nil {
		return err
	}
	if shown {
		d.print("From: "+p.account.Address, lines, maxLinesShown)
		d.show(p, maxLinesShown)
	}
	return nil
}

func (d *Demo) say(format string, args ...any) { fmt.Fprintf(d.Out, "\n"+format+"\n", args...) }

func (d *Demo) show(p *person, maxLines int) {
	_, body, _ := strings.Cut(strings.TrimRight(p.latest.Text, "\n"), "\n") // without the marker
	d.print("To: "+p.account.Address+"\n  | Subject: "+p.latest.Subject, strings.Split(strings.TrimLeft(body, "\n"), "\n"), maxLines)
}

func (d *Demo) print(header string, lines []string, maxLines int) {
	if len(lines) > maxLines {
		lines = append(lines[:maxLines:maxLines], fmt.Sprintf("[%d more lines]", len(lines)-maxLines))
	}
	fmt.Fprintf(d.Out, "\n  | %s\n  |\n", header)
	for _, line := range lines {
		fmt.Fprintln(d.Out, strings.TrimRight("  | "+line, " "))
	}
}
