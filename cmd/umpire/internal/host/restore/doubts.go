package restore

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/msgid"
)

// maxWritersTold bounds the mail about a lost game, since one of its players could forge many senders.
const maxWritersTold = 20

// gameInSubject finds the name in "Re: [kota] Turn 1".
var gameInSubject = regexp.MustCompile(`\[([a-z0-9-]{1,24})\]`)

// doubts says how a game may differ from the lost judge's, once all its mail has been read.
func (e *evidence) doubts(game judge.GameClock, m marker, now time.Time) (texts []string) {
	replies := e.repliesTo(game)
	reached := lo.Max(lo.Map(replies, func(r reply, _ int) int { return r.stamp.Phase }))
	switch stopped := lo.Latest(cmp.Or(m.Stopped, now), e.lastAlive); {
	case reached > game.Phase:
		texts = append(texts, fmt.Sprintf("A reply shows that the old judge had come to phase %d. The reports after phase %d are void, and so are the orders that answer them.",
			reached, game.Phase))
	case e.mayHaveTimedOut(game, stopped):
		texts = append(texts, fmt.Sprintf("The time for phase %d ran out, and nothing shows whether the old judge resolved it. It is open again, and any later report is void.",
			game.Phase))
	}

	timeout := game.LastTimeout.Phase
	shown := reached > timeout || slices.ContainsFunc(replies, func(r reply) bool { return r.stamp.LastTimeout.Phase >= timeout })
	if timeout > m.Timeouts[msgid.Thread(game.Summary)] && !shown {
		texts = append(texts, fmt.Sprintf("Phase %d was resolved at its deadline, and no reply shows that the old judge did the same. If that had put the deadline off, ROLLBACK.",
			timeout))
	}

	if len(e.gaps) > 0 && !game.Over {
		texts = append(texts, fmt.Sprintf("Mail that came between %s and %s has left the inbox. If any was for this game, its orders are missing, and a key that it revoked works again until NEW KEY.",
			e.gaps[0].from.UTC().Format(dateLayout), e.gaps[len(e.gaps)-1].to.UTC().Format(dateLayout)))
	}
	return texts
}

// lostGames returns the games that replies were written to, and that are not among these.
func (e *evidence) lostGames(games []adjudicator.Summary) (lost []judge.LostGame) {
	known := lo.Map(games, func(game adjudicator.Summary, _ int) string { return msgid.Thread(game) })
	for _, thread := range lo.Without(slices.Sorted(maps.Keys(e.replies)), known...) {
		game := judge.LostGame{Thread: thread}
		for _, r := range e.replies[thread] {
			if name := gameInSubject.FindStringSubmatch(r.subject); name != nil {
				game.Name = cmp.Or(game.Name, name[1])
			}
			if len(game.Writers) < maxWritersTold && !slices.Contains(game.Writers, r.from) {
				game.Writers = append(game.Writers, r.from)
			}
		}
		game.Name = cmp.Or(game.Name, thread)
		lost = append(lost, game)
	}
	return lost
}

const doubtReplaced = "The players wrote to an earlier copy of this game, which was created or imported after the backup. Its dice were others, and its reports are void."

// replaces reports whether a game stands for a lost one, as after a second import.
func replaces(game adjudicator.Summary, lost judge.LostGame) bool {
	return game.Name == lost.Name && lo.Some(game.People, lost.Writers)
}
