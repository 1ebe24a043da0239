package exportfile

import (
	"slices"
	"strings"

	"umpire/adjudicator/view"
	"umpire/events"
	"umpire/templates/shorten"
)

const (
	// maxWithHashes is the size, compressed, of the largest log that leaves room for
	// the maps of the report that carries it.
	maxWithHashes = 1_300_000
	// hashEvery is how far apart, at most, the events are that have their hash.
	hashEvery = 100
)

// Attachment is a game's log as a file for a mail. Hashes do not compress, and are more
// than half of a long one, so that leaves out most. Read works them out again.
func Attachment(game string, log []events.Event) (view.File, error) {
	file, err := asFile(game, log)
	if err != nil || file.Size() <= maxWithHashes {
		return file, err
	}
	return asFile(game, withFewHashes(log))
}

func asFile(game string, log []events.Event) (view.File, error) {
	var text strings.Builder
	err := Write(&text, log)
	return shorten.File(game+".jsonl", text.String()), err
}

func withFewHashes(log []events.Event) []events.Event {
	log = slices.Clone(log)
	for i, e := range log[:len(log)-1] {
		if e.Number%hashEvery != 0 {
			log[i].Hash = events.Hash{}
		}
	}
	return log
}
