package evidence

import "slices"

// MaxWrappedLines is the most lines over which a passage is looked for.
const MaxWrappedLines = 24

// Lines are those of a new mail, ready to be searched.
type Lines []fingerprint

// NewLines takes the fingerprint of each line.
func NewLines(lines []string) Lines {
	prints := make(Lines, len(lines))
	for i, line := range lines {
		prints[i] = fingerprintOf(line)
	}
	return prints
}

// Match is a passage of the judge's, found in the lines from Start up to End.
type Match struct {
	Start, End int
	Prose      bool
	// Follows is set if the judge's mail had it directly after the Match before, or if
	// it is the same again, as the captions of maps are in HTML.
	Follows bool
	// Last is set if it ends that mail.
	Last bool
}

// place is where a passage stands in Evidence.Sent.
type place struct{ mail, index int }

// FindSent returns the judge's passages in the lines, in order.
func (e Evidence) FindSent(lines Lines) []Match {
	places := make(map[uint64][]place, maxPassages)
	for m, mail := range e.Sent {
		for i := range len(mail) / passageSize {
			key := passageAt(mail, i) &^ proseFlag
			places[key] = append(places[key], place{m, i})
		}
	}
	var matches []Match
	var previous uint64
	for start := 0; start < len(lines); start++ {
		key, end := longestPassage(lines, start, places)
		if end == start {
			continue
		}
		match := Match{Start: start, End: end, Prose: true, Follows: len(matches) > 0 && key == previous}
		for _, p := range places[key] {
			mail := e.Sent[p.mail]
			match.Prose = match.Prose && passageAt(mail, p.index)&proseFlag != 0
			match.Follows = match.Follows || len(matches) > 0 && p.index > 0 && passageAt(mail, p.index-1)&^proseFlag == previous
			match.Last = match.Last || p.index == len(mail)/passageSize-1
		}
		matches, previous, start = append(matches, match), key, end-1
	}
	return matches
}

func longestPassage(lines Lines, start int, places map[uint64][]place) (key uint64, end int) {
	joined := fingerprintOf("")
	end = start
	for i := start; lines[start].length > 0 && i < min(len(lines), start+MaxWrappedLines); i++ {
		if joined = joined.then(lines[i]); lines[i].length > 0 && places[joined.key()] != nil {
			key, end = joined.key(), i+1
		}
	}
	return key, end
}

// Repeat is the whole of an earlier mail of the person's, found from Start up to End.
type Repeat struct {
	Start, End int
	// Answered is set if the new mail is a reply to that one.
	Answered bool
}

// FindReceived returns the last place at which the lines repeat each earlier mail.
func (e Evidence) FindReceived(lines Lines, inReplyTo string) []Repeat {
	// upTo[i] is the fingerprint of the lines before i.
	upTo := []fingerprint{fingerprintOf("")}
	for i, line := range lines {
		upTo = append(upTo, upTo[i].then(line))
	}
	var repeats []Repeat
	for _, mail := range e.Received {
		scale, end := power(mail.Length), len(lines)
		for start, line := range slices.Backward(lines) {
			for end > start && upTo[end-1].length-upTo[start].length >= mail.Length {
				end--
			}
			between := fingerprint{sum: upTo[end].sum - upTo[start].sum*scale}
			if line.length > 0 && upTo[end].length-upTo[start].length == mail.Length && between.key() == mail.Sum {
				repeats = append(repeats, Repeat{start, end, inReplyTo != "" && fingerprintOf(inReplyTo).key() == mail.MessageID})
				break
			}
		}
	}
	return repeats
}

func power(exponent int) uint64 {
	result := uint64(1)
	for square := uint64(base); exponent > 0; exponent, square = exponent/2, square*square {
		if exponent%2 == 1 {
			result *= square
		}
	}
	return result
}
