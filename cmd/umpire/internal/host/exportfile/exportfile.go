// Package exportfile writes and reads a game's log as a file of JSON Lines, which a
// player can verify and another judge can import.
package exportfile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"umpire/events"
)

// maxLine is generous, since the first event holds the whole scenario.
const maxLine = 64 << 20

// Write writes one event a line, in JSON.
func Write(w io.Writer, log []events.Event) error {
	buffered := bufio.NewWriter(w)
	encoder := json.NewEncoder(buffered)
	for _, e := range log {
		if err := encoder.Encode(e); err != nil {
			return err
		}
	}
	return buffered.Flush()
}

// SoundPart returns the events up to the first that breaks the chain, and why that one does.
func SoundPart(log []events.Event) ([]events.Event, error) {
	var last events.Event
	for i, e := range log {
		if err := e.Follows(last.Number, last.Hash); err != nil {
			return log[:i], err
		}
		last = e
	}
	return log, nil
}

// Read reads an export, and names the first event in which anything has
// changed. It allows only what mail and editors do to any text: a byte-order
// mark, CRLF, and blank lines at the end.
func Read(r io.Reader) ([]events.Event, error) {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, maxLine)
	var log []events.Event
	var last events.Event
	afterBlankLine := false
	for scanner.Scan() {
		line := scanner.Bytes()
		if len(log) == 0 {
			line = bytes.TrimPrefix(line, []byte("\uFEFF"))
		}
		if len(line) == 0 {
			afterBlankLine = true
			continue
		}
		var e events.Event
		err := json.Unmarshal(line, &e)
		if err == nil {
			e.Time = e.Time.UTC().Truncate(time.Second)
			// JSON can spell one event in many ways, and the hash covers only one.
			if again, _ := json.Marshal(e); afterBlankLine || !bytes.Equal(again, line) {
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
