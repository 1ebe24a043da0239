package relay

import (
	"maps"
	"slices"
	"time"
)

// A mail that has been sent cannot be taken back for someone who needs it more. So the
// daily cap is shared by leaving room: a person or a game may send only while it has
// spent less than a multiple of what is still free. Alone, a multiple of 1 gives it half
// of the cap. Each that comes later gets a part of the rest, however greedy the first were.
const (
	personMultiple = 1
	gameMultiple   = 2
	// promptBonus is added for a mail that tells a player to act.
	promptBonus = 1
	// minShare is what anyone may send while the cap has room, so that a tiny cap is not split.
	minShare = 5
	// Of the cap, 1/promptShare is kept for prompts. Other reports leave as much again to receipts.
	promptShare = 10
)

// spending has the times of the last day's mail for each game or person, oldest first.
type spending map[string][]time.Time

func (s spending) add(name string, now time.Time) {
	s[name] = append(lastDay(s[name], now), now)
	maps.DeleteFunc(s, func(_ string, times []time.Time) bool { return len(lastDay(times, now)) == 0 })
}

func lastDay(times []time.Time, now time.Time) []time.Time {
	first, _ := slices.BinarySearchFunc(times, now.Add(-day+1), time.Time.Compare)
	return times[first:]
}

// dailyCap decides which mail the account's daily limit has room for.
type dailyCap struct {
	limit            int
	sent             []time.Time
	byGame, byPerson spending
}

func newDailyCap(l Limits) dailyCap {
	c := dailyCap{limit: l.PerDay, sent: l.SentBefore, byGame: spending{}, byPerson: spending{}}
	maps.Copy(c.byGame, l.SentByGame)
	maps.Copy(c.byPerson, l.SentByPerson)
	return c
}

func (c *dailyCap) add(m *mail, now time.Time) {
	if c.limit > 0 {
		c.sent = append(lastDay(c.sent, now), now)
		c.byGame.add(m.lane.game, now)
		c.byPerson.add(m.causedBy, now)
	}
}

// forgetFuture keeps a clock that was set back from stopping the mail for more than a day.
func (c *dailyCap) forgetFuture(now time.Time) {
	if len(c.sent) == 0 || !c.sent[len(c.sent)-1].After(now) {
		return
	}
	for _, times := range slices.Concat([][]time.Time{c.sent}, slices.Collect(maps.Values(c.byGame)), slices.Collect(maps.Values(c.byPerson))) {
		for i := len(times) - 1; i >= 0 && times[i].After(now); i-- {
			times[i] = now
		}
	}
}

// nextRoom is how long until the oldest mail stops counting.
func (c *dailyCap) nextRoom(now time.Time) time.Duration {
	if sent := lastDay(c.sent, now); len(sent) > 0 {
		return sent[0].Add(day).Sub(now)
	}
	return day
}

// hold is why a mail must wait.
type hold int

const (
	notHeld hold = iota
	shareSpent
	capReached
)

// holds counts the mail in flight as sent, since it may go at any moment.
func (c *dailyCap) holds(m *mail, inFlight map[*mail]time.Time, now time.Time) hold {
	if c.limit == 0 {
		return notHeld
	}
	free := c.limit - len(lastDay(c.sent, now)) - len(inFlight)
	kept, bonus := c.limit/promptShare+c.limit/receiptShare, 0
	if m.prompt {
		kept, bonus = 0, promptBonus
	} else if m.receipt {
		kept = c.limit / promptShare
	}
	if free <= kept {
		return capReached
	}
	game, person := len(lastDay(c.byGame[m.lane.game], now)), len(lastDay(c.byPerson[m.causedBy], now))
	for other := range inFlight {
		if other.lane.game == m.lane.game {
			game++
		}
		if other.causedBy == m.causedBy {
			person++
		}
	}
	// A player's turn does not wait because the opponent has written too much.
	personPays := m.causedBy != "" && (!m.prompt || m.causedBy == m.lane.to)
	// Mail of no game is mostly strangers', which the judge has rationed, and must not cost a CREATE its answer.
	gamePays := m.lane.game != ""
	if personPays && person >= max(minShare, (personMultiple+bonus)*free) || gamePays && game >= max(minShare, (gameMultiple+bonus)*free) {
		return shareSpent
	}
	return notHeld
}

// passHeld puts first the oldest mail that may go, and reports whether there is one. Or
// whoever has spent their share on press could hold up the reports of all its readers.
func (l *lane) passHeld(mayGo func(*mail) bool, now time.Time) bool {
	waiting := l.mails[l.next:]
	i := slices.IndexFunc(waiting, mayGo)
	if i < 0 {
		if l.next > 0 { // the mail that was deferred must have its next round
			l.next = len(l.mails)
			l.endRound(now)
		}
		return false
	}
	m := waiting[i]
	copy(waiting[1:], waiting[:i])
	waiting[0] = m
	return true
}

// nextWithinCap is queue.next for the mail that the daily cap has room for, and tells the
// monitor of the rest. The caller holds r.mu.
func (r *relay) nextWithinCap() (*mail, time.Duration) {
	now, held := r.Now(), map[hold]int{}
	r.perDay.forgetFuture(now)
	m, wait := r.queue.next(time.Now(), func(m *mail) bool {
		why := r.perDay.holds(m, r.queue.inFlight, now)
		held[why]++
		return why == notHeld
	})
	if r.Monitor.setOverShare(held[shareSpent]) {
		r.Log.Warn("a person or a game has spent its share of the daily cap, and its mail waits")
	}
	room := r.perDay.nextRoom(now)
	if held[capReached] == 0 {
		r.Monitor.resume(haltDailyLimit)
	} else if m == nil && len(r.queue.inFlight) == 0 && r.Monitor.halt(haltDailyLimit, "the daily cap, smtp.per_day, is reached", now) {
		r.Log.Warn("the daily cap is reached, and mail waits", "for", room.Round(time.Second))
	}
	return m, min(wait, room)
}

// setOverShare reports whether mail has begun to wait for its share.
func (m *Monitor) setOverShare(mails int) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	began := m.health.OverShare == 0 && mails > 0
	m.health.OverShare = mails
	return began
}
