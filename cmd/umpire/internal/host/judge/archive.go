package judge

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/events"
	"umpire/store"
)

// longestEvent bounds a line of an export. The first holds the scenario.
const longestEvent = 64 << 20

// Games lists the games' names.
func (j *Judge) Games() ([]string, error) { return j.store.Games() }

// Log returns a game's events.
func (j *Judge) Log(name string) ([]events.Event, error) {
	log, err := j.store.Log(strings.ToLower(name))
	if errors.Is(err, store.ErrNoGame) {
		names, _ := j.store.Games() // only to be helpful
		return nil, fmt.Errorf("there is no game %q; the folder has: %s", name, cmp.Or(strings.Join(names, ", "), "none"))
	}
	return log, err
}

// Import adopts an exported game under name, or under its own if that is
// empty. It refuses a game that fails its audit.
func (j *Judge) Import(log []events.Event, name string, now time.Time) (adjudicator.Summary, error) {
	g, err := j.library.Replay(log)
	if err != nil {
		return adjudicator.Summary{}, err
	}
	if faults := g.Audit().Faults; len(faults) > 0 {
		return adjudicator.Summary{}, fmt.Errorf("the game fails its audit: %s", faults[0])
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	name = cmp.Or(strings.ToLower(name), g.Summary().Name)
	if _, taken := j.index[name]; taken {
		return adjudicator.Summary{}, fmt.Errorf("there is a game called %s here already; give the import another with --name", name)
	}
	d, err := g.Import(name, j.host(now))
	if err != nil {
		return adjudicator.Summary{}, err
	}
	e := j.begin(now)
	e.batch.Events = log
	e.enter(name, d, sender{})
	return d.Game.Summary(), e.commit()
}

// Keep stores a game that stand-ins have played.
func (j *Judge) Keep(played adjudicator.Played, now time.Time) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	name := played.Game.Summary().Name
	if _, taken := j.index[name]; taken {
		return fmt.Errorf("there is a game called %s here already; choose an empty folder", name)
	}
	e := j.begin(now)
	e.enter(name, adjudicator.Decision{Game: played.Game, Events: played.Events}, sender{})
	return e.commit()
}

// WriteLog writes an export: one event a line, in JSON.
func WriteLog(w io.Writer, log []events.Event) error {
	buffered := bufio.NewWriter(w)
	encoder := json.NewEncoder(buffered)
	for _, e := range log {
		if err := encoder.Encode(e); err != nil {
			return err
		}
	}
	return buffered.Flush()
}

// ReadLog reads an export, and names the first event in which anything has
// changed. It allows only what mail and editors do to any text: a byte-order
// mark, CRLF, and blank lines at the end.
func ReadLog(r io.Reader) ([]events.Event, error) {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, longestEvent)
	var log []events.Event
	var last events.Event
	gap := false
	for scanner.Scan() {
		line := scanner.Bytes()
		if len(log) == 0 {
			line = bytes.TrimPrefix(line, []byte("\uFEFF"))
		}
		if len(line) == 0 {
			gap = true
			continue
		}
		var e events.Event
		err := json.Unmarshal(line, &e)
		if err == nil {
			e.Time = e.Time.UTC().Truncate(time.Second)
			// JSON can spell one event in many ways, and the hash covers only one.
			if again, _ := json.Marshal(e); gap || !bytes.Equal(again, line) {
				err = errors.New("it is not written as Umpire writes it")
			}
		}
		if err != nil {
			return nil, fmt.Errorf("event %d is damaged: %w", last.Number+1, err)
		}
		if err := e.Follows(last.Number, last.Hash); err != nil {
			return nil, err
		}
		log, last = append(log, e), e
	}
	if err := scanner.Err(); err != nil {
		return nil, fmt.Errorf("event %d cannot be read: %w", last.Number+1, err)
	}
	if len(log) == 0 {
		return nil, errors.New("the file holds no events")
	}
	return log, nil
}
