package judge

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
	"time"

	"umpire/adjudicator"
)

// stamp is where a game stood when the judge wrote a mail. The mail's Message-ID
// holds it, and so each reply brings it back.
type stamp struct {
	thread         string
	events, phase  int
	date, deadline time.Time
	last           lapse
}

// lapse is the record of the last phase that a game's clock ended.
type lapse struct {
	Phase int       `json:"phase"`
	Time  time.Time `json:"time"`
}

// The numbers of a stamp are varints, in base 32. The nonce and the seal follow
// them. All is kept short, since some programs mishandle a long Message-ID.
const (
	nonceLength = 7
	sealLength  = 8
)

// seal writes a stamp so that no player can make one up.
func (j *Judge) seal(st stamp, nonce string) string {
	since := func(t time.Time) int64 { return cmp.Or(t, st.date).Unix() - st.date.Unix() }
	var numbers []byte
	for _, n := range []int64{int64(st.phase), st.date.Unix(), since(st.deadline), int64(st.last.Phase), since(st.last.Time)} {
		numbers = binary.AppendVarint(numbers, n)
	}
	text := fmt.Sprintf("%s.%d.%s%s", st.thread, st.events, lowerBase32.EncodeToString(numbers), nonce)
	return text + j.sealOf(text)
}

func (j *Judge) sealOf(text string) string { return j.derive("stamp/%s", text)[:sealLength] }

// stampIn returns the zero value for an id that is not of a game's mail.
func (j *Judge) stampIn(messageID string) stamp {
	local, _, _ := strings.Cut(messageID, "@")
	parts := strings.Split(local, ".")
	if len(parts) < 3 || len(parts[2]) < nonceLength+sealLength {
		return stamp{}
	}
	sealed := strings.Join(parts[:3], ".")
	if text := sealed[:len(sealed)-sealLength]; sealed != text+j.sealOf(text) {
		return stamp{}
	}
	// The seal vouches for the rest.
	numbers, _ := lowerBase32.DecodeString(parts[2][:len(parts[2])-nonceLength-sealLength])
	next := func() int64 {
		n, size := binary.Varint(numbers)
		numbers = numbers[max(size, 0):]
		return n
	}
	st := stamp{thread: parts[0], phase: int(next()), date: time.Unix(next(), 0).UTC()}
	st.events, _ = strconv.Atoi(parts[1])
	st.deadline = st.date.Add(time.Duration(next()) * time.Second)
	st.last = lapse{int(next()), st.date.Add(time.Duration(next()) * time.Second)}
	return st
}

// length is how long the game's log was, or 0 if the stamp is not this game's. A
// restored log can be a few reminders and extensions longer or shorter than its
// original, so the phase counts for more.
func (st stamp) length(game adjudicator.Summary) int {
	switch {
	case st.thread != threadOf(game):
		return 0
	case st.phase < game.Phase:
		return min(st.events, game.Opened-1)
	case st.phase > game.Phase:
		return max(st.events, game.Events+1)
	}
	return min(max(st.events, game.Opened), game.Events)
}
