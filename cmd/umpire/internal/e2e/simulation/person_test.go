package simulation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"
)

var (
	openPhase      = regexp.MustCompile(`Phase (\d+) waits for`)
	statedDeadline = regexp.MustCompile(`(?:deadline is|grace period ends) (\w+ \d+ \w+ \d+ \d+:\d+) UTC`)
	// diceRuling finds a ruling of a report that shows dice.
	diceRuling = regexp.MustCompile(`(?m)^(\d+\.\d+) .*(?:\n +.*)*?(?i:roll|dice|die\b)`)
)

// read does what a mail asks for, or plans to.
func (c *players) read(p *person, m mail, now time.Time) {
	if len(p.seen) == 1 && p.seat != "" {
		c.write(p, m, now, "TIMEZONE UTC") // the judge writes only so much to one who has never replied
	}
	switch {
	case strings.Contains(m.subject, "lease CONFIRM"):
		p.final = c.write(p, m, now, "CONFIRM").id
		return
	case m.answers != "" && m.answers == p.final && strings.Contains(m.subject, "NOT FINAL"):
		p.final = c.write(p, m, now, finalCommands(unwrapped(m.text))...).id
	}
	if m.logLength < max(1, p.latest.logLength) {
		return
	}
	p.latest = m
	text := unwrapped(m.text)
	if phase := openPhase.FindStringSubmatch(text); phase != nil {
		p.phase = lo.Must(strconv.Atoi(phase[1]))
	}
	switch {
	case p.seat == "":
		p.game.over = strings.Contains(m.subject, "game over")
		if p.phase > p.written && c.rand.IntN(3) == 0 {
			p.next = now.Add(c.thinkTime(2 * time.Hour))
		}
		p.written = p.phase
	case m.isPrompt() && p.phase > p.written:
		p.next = c.plan(text, now)
	}
}

// finalCommands is what a receipt advises to make orders final.
func finalCommands(receipt string) []string {
	switch {
	case strings.Contains(receipt, "CONFIRM and DONE"):
		return []string{"CONFIRM", "DONE"}
	case strings.Contains(receipt, "or PASS for a turn"):
		return []string{"PASS"}
	}
	return []string{"DONE"}
}

// plan is when a player will answer a prompt: mostly soon, or else in the last
// minutes, or never.
func (c *players) plan(prompt string, now time.Time) time.Time {
	deadline := statedDeadline.FindStringSubmatch(prompt)
	switch choice := c.rand.IntN(8); {
	case c.immediate || choice > 3 || deadline == nil:
		return now.Add(c.thinkTime(40 * time.Minute))
	case choice > 1:
		return lo.Must(time.Parse("Mon 2 Jan 2006 15:04", deadline[1])).Add(-c.thinkTime(8 * time.Minute))
	}
	return time.Time{}
}

func (c *players) thinkTime(limit time.Duration) time.Duration {
	if c.immediate {
		return 0
	}
	return time.Duration(c.rand.Int64N(int64(limit)))
}

// order sends what the stand-in would, in up to three mails at once.
func (c *players) order(p *person, now time.Time) {
	g := c.lookAt(p.game.name)
	if g == nil {
		return
	}
	p.next, p.written = time.Time{}, p.phase
	lines, acts := g.StandIn(p.seat)
	if !acts {
		return
	}
	last := "DONE"
	if len(lines) == 0 {
		last = "PASS"
	}
	for more := c.rand.IntN(3); more > 0 && len(lines) > 1; more-- {
		n := 1 + c.rand.IntN(len(lines)-1)
		c.write(p, p.latest, now, lines[:n]...)
		lines = lines[n:]
	}
	p.final = c.write(p, p.latest, now, append(lines, last)...).id
}

// rule has a gamemaster throw dice again, go back, or add to the book.
func (c *players) rule(p *person, now time.Time) {
	p.next = time.Time{}
	line := c.note()
	switch dice, choice := diceRuling.FindStringSubmatch(p.latest.text), c.rand.IntN(4); {
	case choice < 2 && dice != nil:
		line = "OVERRULE " + dice[1] + " REROLL"
	case choice%2 == 0 && p.phase > 1:
		line = fmt.Sprintf("ROLLBACK TO PHASE %d", p.phase-1)
	}
	c.write(p, p.latest, now, line)
}

// note is a ruling that no other letter has.
func (c *players) note() string { return fmt.Sprintf("RULING This is note %d.", len(c.letters)) }
