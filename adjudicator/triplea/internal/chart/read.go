package chart

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"umpire/internal/textfile"
)

const (
	// maxCoordinate bounds a coordinate, so that the chart is one that can be drawn.
	maxCoordinate = 40_000
	maxListed     = 10
)

// properties is what map.properties says.
type properties struct {
	// flat is set where the map does not scroll round.
	flat bool
	// colours holds each player's as rrggbb.
	colours map[string]string
}

// eachLine reads the lines that are not blank, and names those that are wrong.
func eachLine(file string, text []byte, read func(line []byte) error) error {
	var problems []error
	number := 0
	for line := range bytes.Lines(textfile.Unmarked(text)) {
		number++
		if line = bytes.TrimSpace(line); len(line) == 0 {
			continue
		}
		if err := read(line); err != nil {
			if problems = append(problems, fmt.Errorf("%s:%d: %w", file, number, err)); len(problems) == maxListed {
				break
			}
		}
	}
	return errors.Join(problems...)
}

// readPolygons leaves out rings that enclose nothing, which tracing leaves
// wherever a stray pixel was clicked. It makes the others run clockwise, since the
// picture knows a shared edge by its running both ways.
func readPolygons(text []byte) (map[string][]ring, error) {
	outlines := map[string][]ring{}
	var points ring
	var converted orb.Ring
	return outlines, eachLine("polygons.txt", text, func(line []byte) error {
		start := bytes.IndexByte(line, '<')
		if start < 1 {
			return errors.New("expected a name and then its outline, such as: Malta < (10,10) (20,10) (15,20) >")
		}
		name, s := string(bytes.TrimSpace(line[:start])), scanner{text: line, at: start}
		for s.take('<') {
			points = points[:0]
			for !s.take('>') {
				p, ok := s.point()
				if !ok {
					return s.expected(name, "a point such as (120,45), or the > that ends a ring")
				}
				points = append(points, p)
			}
			if len(points) < 3 {
				continue
			}
			r := slices.Clone(points.smoothed())
			converted = r.toOrb(converted)
			area := planar.Area(converted)
			if area < 0 {
				slices.Reverse(r)
			}
			if area != 0 {
				outlines[name] = append(outlines[name], r)
			}
		}
		if s.at < len(line) {
			return s.expected(name, "the < that starts a ring")
		}
		return nil
	})
}

func readCentres(text []byte) (map[string]point, error) {
	centres := map[string]point{}
	return centres, eachLine("centers.txt", text, func(line []byte) error {
		// A name may have brackets of its own.
		s := scanner{text: line, at: max(0, bytes.LastIndexByte(line, '('))}
		name := string(bytes.TrimSpace(line[:s.at]))
		p, ok := s.point()
		if !ok || name == "" || s.at < len(line) {
			return fmt.Errorf("expected a name and then one point, each number within %d, such as: Malta (15,12)", maxCoordinate)
		}
		centres[name] = p
		return nil
	})
}

var colourForm = regexp.MustCompile(`^[0-9a-fA-F]{6}$`)

// readProperties passes over the many keys that only TripleA's own screen needs.
func readProperties(text []byte) (properties, error) {
	p := properties{colours: map[string]string{}}
	err := eachLine("map.properties", text, func(line []byte) error {
		key, value, _ := strings.Cut(string(line), "=")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		if player, ok := strings.CutPrefix(key, "color."); ok {
			if !colourForm.MatchString(value) {
				return fmt.Errorf("%.40q is ignored: a colour has six hexadecimal digits, such as af2828", key)
			}
			p.colours[strings.ReplaceAll(player, `\ `, " ")] = strings.ToLower(value)
		} else if key == "map.scrollWrapX" {
			p.flat = strings.EqualFold(value, "false")
		}
		return nil
	})
	return p, err
}

// scanner reads points by hand, since a map has some fifty thousand.
type scanner struct {
	text   []byte
	at     int
	tooFar bool
}

// take passes blanks, and then the sign if it is next.
func (s *scanner) take(sign byte) bool {
	for ; s.at < len(s.text); s.at++ {
		if c := s.text[s.at]; c == sign {
			s.at++
			return true
		} else if c > ' ' {
			break
		}
	}
	return false
}

func (s *scanner) number(end byte) (n int, ok bool) {
	negative := s.take('-')
	i := s.at
	for ; i < len(s.text) && s.text[i]-'0' <= 9 && n <= maxCoordinate; i++ {
		n = 10*n + int(s.text[i]-'0')
	}
	s.tooFar = n > maxCoordinate
	ok, s.at = i > s.at && !s.tooFar, i
	if negative {
		n = -n
	}
	return n, ok && s.take(end)
}

// point stays where it is unless it finds a whole one.
func (s *scanner) point() (p point, ok bool) {
	start := s.at
	if s.take('(') {
		if p.X, ok = s.number(','); ok {
			p.Y, ok = s.number(')')
		}
	}
	if !ok {
		s.at = start
	}
	return p, ok
}

func (s *scanner) expected(name, what string) error {
	if s.tooFar {
		return fmt.Errorf("in the outline of %.40q, a number is beyond %d", name, maxCoordinate)
	}
	found := "the end of the line"
	if rest := s.text[s.at:]; len(rest) > 0 {
		found = fmt.Sprintf("%.20q", rest)
	}
	return fmt.Errorf("in the outline of %.40q, expected %s, but found %s", name, what, found)
}
