package engine

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/argument"
)

// soloArgs finds the scenario and the seats in "malaya as Japan against the computer".
var soloArgs = regexp.MustCompile(`(?i)^(\S+?),?(?: as)??(?: (.+?))??(?: against .*)?$`)

// playAlone carries out the lines that PLAY stands for, so it meets all the limits of CREATE.
func playAlone(h *mailHandler, c command.Command) error {
	h.rejected = true // until it succeeds, the lines after it have no game
	args := soloArgs.FindStringSubmatch(c.Args)
	if args == nil {
		return c.Misused()
	}
	s, err := h.tx.Env.Library.Find(args[1])
	if err != nil {
		return err
	}
	own, err := argument.Seats(s, args[2])
	if err != nil {
		return err
	}
	info := s.Rules.Info()
	if err := create(h, command.Parse("CREATE "+unusedName(h, info.Name)+" "+args[1])); err != nil {
		return err
	}
	for _, seat := range info.Seats {
		who := "STAND-IN"
		if slices.Contains(own, seat.Seat) {
			who = "ME"
		}
		if err := assignSeat(h, command.Parse(fmt.Sprintf("SEAT %s %s", seat.Seat, who))); err != nil {
			return err
		}
	}
	for _, option := range h.commands {
		if isSoloOption(h, option) {
			run(h, option)
		}
	}
	return start(h, command.Parse("START"))
}

// isSoloOption reports whether a command is an OPTION beside PLAY, which sets it before the game starts.
func isSoloOption(h *mailHandler, c command.Command) bool {
	return c.Verb == command.Option && !h.tx.Before.Exists() && command.Any(h.commands, command.Play)
}

// unusedName takes its number from the mail, so that a restored judge chooses the same
// one, and it tells nothing of other people's games.
func unusedName(h *mailHandler, scenario string) string {
	for n := 100 + crc32.ChecksumIEEE([]byte(h.mail.MessageID))%900; ; n++ {
		if name := fmt.Sprintf("%.18s-%d", scenario, n); !knowsGame(h, name) {
			return name
		}
	}
}
