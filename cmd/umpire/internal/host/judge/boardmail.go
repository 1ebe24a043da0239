package judge

import (
	"fmt"
	"regexp"
	"strconv"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/msgid"
)

// The board's mail is a reply to none, so its subject says which phase it was written
// in. Or one that waited in a mail program past the deadline would play in the next.

var boardSubject = regexp.MustCompile(`^\[[^\]]+\] Orders written in phase (\d{1,9})$`)

// BoardSubject is the subject of a mail that the board writes now.
func BoardSubject(game adjudicator.Summary) string {
	return fmt.Sprintf("[%s] Orders written in phase %d", game.Name, game.Phase)
}

// logLengthBySubject is msgid.Stamp.LogLength for the board's mail of another phase, and 0 for any other.
func logLengthBySubject(subject string, game adjudicator.Summary) int {
	match := boardSubject.FindStringSubmatch(subject)
	if match == nil {
		return 0
	}
	phase, _ := strconv.Atoi(match[1])
	if phase == game.Phase {
		return 0
	}
	return msgid.Stamp{Thread: msgid.Thread(game), Phase: phase, Events: game.Events}.LogLength(game)
}
