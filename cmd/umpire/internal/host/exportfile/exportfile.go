// Package exportfile writes and reads a game's log as a file of JSON Lines, which a
// player can verify and another judge can import.
package exportfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/samber/lo"

	"umpire/events"
)

const (
	// maxLine is generous, since the first event holds the whole scenario.
	maxLine = 64 << 20
	// maxUnpacked bounds what a compressed file may hold: 40 times the longest shipped game.
	maxUnpacked = 512 << 20
	gzipMagic   = "\x1f\x8b"
)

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

// Read reads an export or an Attachment, and names the first event in which anything
// has changed. It allows only what mail and editors do to any text: a byte-order
// mark, CRLF, and blank lines at the end.
func Read(r io.Reader) ([]events.Event, error) {
	buffered := bufio.NewReader(r)
	if start, _ := buffered.Peek(len(gzipMagic)); string(start) != gzipMagic { // an error comes again
		return readLines(buffered)
	}
	unpacked, err := gzip.NewReader(buffered)
	if err != nil {
		return nil, fmt.Errorf("the compressed file is damaged: %w", err)
	}
	limited := &io.LimitedReader{R: unpacked, N: maxUnpacked}
	log, err := readLines(limited)
	switch {
	case limited.N == 0:
		return nil, fmt.Errorf("the file unpacks to more than %d MiB. If that is right, unpack it first", maxUnpacked>>20)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the compressed file is cut short. If it came in parts, give all of them, in sequence")
	}
	return log, err
}

func readLines(r io.Reader) ([]events.Event, error) {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, maxLine)
	scanner.Split(longLines())
	var c chain
	afterBlankLine := false
	for scanner.Scan() && scanner.Err() == nil { // after an error comes what there is of a line
		line := scanner.Bytes()
		if len(c.log) == 0 {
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
			return nil, fmt.Errorf("event %d is damaged: %w", len(c.log)+1, err)
		}
		if err := c.add(e); err != nil {
			return nil, err
		}
	}
	switch {
	case errors.Is(scanner.Err(), bufio.ErrTooLong):
		return nil, fmt.Errorf("event %d is damaged: its line passes %d MiB", len(c.log)+1, maxLine>>20)
	case scanner.Err() != nil:
		return nil, fmt.Errorf("event %d cannot be read: %w", len(c.log)+1, scanner.Err())
	case len(c.log) == 0:
		return nil, errors.New("the file holds no events")
	case c.unchecked > 0:
		return nil, fmt.Errorf("the file is cut short after event %d", len(c.log))
	}
	return c.log, nil
}

// longLines is bufio.ScanLines, which would search a line from its start again after each
// small read.
func longLines() bufio.SplitFunc {
	searched := 0
	return func(data []byte, atEOF bool) (int, []byte, error) {
		if !atEOF && bytes.IndexByte(data[searched:], '\n') < 0 {
			searched = len(data)
			return 0, nil, nil
		}
		searched = 0
		return bufio.ScanLines(data, atEOF)
	}
}

// chain is the events that have been read, of which the last unchecked came without a hash.
type chain struct {
	log       []events.Event
	unchecked int
}

func (c *chain) add(e events.Event) error {
	last, before := lo.LastOrEmpty(c.log), c.unchecked
	c.unchecked = 0
	if e.Hash == (events.Hash{}) && e.Number%hashEvery != 0 {
		e.Hash, c.unchecked = e.Sum(last.Hash), before+1
	}
	c.log = append(c.log, e)
	err := e.Follows(last.Number, last.Hash)
	if err != nil && before > 0 {
		return fmt.Errorf("%w, or the damage is in the %d before it, which have no hash", err, before)
	}
	return err
}
