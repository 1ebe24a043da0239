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
	"umpire/cmd/umpire/internal/host/doubt"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/msgid"
	"umpire/events"
)

// maxWritersTold bounds the mail about a lost game, since one of its players could forge many senders.
const maxWritersTold = 20

// gameInSubject finds the name in "Re: [kota] Turn 1".
var gameInSubject = regexp.MustCompile(`\[([a-z0-9-]{1,24})\]`)

// doubts says how a game may differ from the lost judge's, once all its mail has been read.
func (e *evidence) doubts(game judge.GameClock, log []events.Event, m marker, now time.Time) (texts []string) {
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

	if !game.Over && e.lostMailOf(game, log) {
		texts = append(texts, e.gapText()+" A reply shows that the old judge's log was not as it is now, so orders may be missing.")
	}
	return texts
}

// lostMailOf reports whether mail has left the inbox, and a reply shows that the game differed
// after that. A gap alone shows nothing: providers leave one for spam and for deleted mail.
func (e *evidence) lostMailOf(game judge.GameClock, log []events.Event) bool {
	if len(e.gaps) == 0 {
		return false
	}
	var opened []int
	for i, event := range log {
		if event.Type == "phase.opened" {
			opened = append(opened, i)
		}
	}
	return slices.ContainsFunc(e.repliesTo(game), func(r reply) bool {
		s := r.stamp
		phase, _ := slices.BinarySearch(opened, s.Events)
		// A restore dates events by their mail's arrival, so none is later than it was.
		fits := s.Events == 0 || s.Events <= len(log) && !log[s.Events-1].Time.After(s.Date) && phase == s.Phase
		return !fits && s.Date.After(e.gaps[0].from)
	})
}

// gapText is for an inbox that has gaps.
func (e *evidence) gapText() string {
	return fmt.Sprintf("Mail that came between %s and %s has left the inbox.", e.gaps[0].from.UTC().Format(dateLayout), e.gaps[len(e.gaps)-1].to.UTC().Format(dateLayout))
}

// lostGames returns the games that replies were written to, and that are not among these.
func (e *evidence) lostGames(games []adjudicator.Summary) (lost []doubt.LostGame) {
	known := lo.Map(games, func(game adjudicator.Summary, _ int) string { return msgid.Thread(game) })
	for _, thread := range lo.Without(slices.Sorted(maps.Keys(e.replies)), known...) {
		game := doubt.LostGame{Thread: thread}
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
func replaces(game adjudicator.Summary, lost doubt.LostGame) bool {
	return game.Name == lost.Name && lo.Some(game.People, lost.Writers)
}
