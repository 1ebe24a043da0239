package chart

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// seaName matches the ways in which maps name a sea zone by its number.
var seaName = regexp.MustCompile(`(?i)^(?:(\d{1,4}) sea zone|(?:sea zone|sz) ?(\d{1,4}))$`)

// write makes the YAML by hand, at a tenth of the encoder's cost. Go's quoted
// strings are YAML's too.
func (d *drawing) write(canals []Canal) []byte {
	w := bytes.NewBuffer(make([]byte, 0, 1<<16))
	fmt.Fprintf(w, "format: 1\nchart: {width: %d, height: %d, step: %d, wraps: %t}\n", d.size.X, d.size.Y, d.step, d.wraps())
	if len(d.colours) > 0 {
		w.WriteString("colours:\n")
	}
	for _, player := range slices.Sorted(maps.Keys(d.colours)) {
		fmt.Fprintf(w, "  %q: %q\n", player, d.colours[player])
	}
	numbered := map[int]bool{}
	for _, sea := range []bool{false, true} {
		w.WriteString(map[bool]string{false: "territories:\n", true: "seas:\n"}[sea])
		for _, z := range d.zones {
			if z.Sea != sea {
				continue
			}
			fmt.Fprintf(w, "  - name: %q\n", z.Name)
			if m := seaName.FindStringSubmatch(z.Name); sea && m != nil {
				if number, _ := strconv.Atoi(m[1] + m[2]); number > 0 && !numbered[number] {
					numbered[number] = true
					fmt.Fprintf(w, "    number: %d\n", number)
				}
			}
			names := make([]string, len(z.neighbours))
			for i, n := range z.neighbours {
				names[i] = d.zones[n].Name
			}
			fmt.Fprintf(w, "    touches: %s\n", list(names))
			if z.boxed {
				w.WriteString("    boxed: true\n")
			}
			z.writeOutline(w)
		}
	}
	if len(canals) > 0 {
		w.WriteString("canals:\n")
	}
	for _, c := range canals {
		fmt.Fprintf(w, "  - name: %q\n    between: %s\n    banks: %s\n", c.Name, list(c.Between[:]), list(c.Banks))
		if line := d.course(c); line != nil {
			w.WriteString("    line: ")
			writePoints(w, line)
		}
	}
	if len(d.wastes) > 0 {
		w.WriteString("wastes:\n")
	}
	for _, s := range d.wastes {
		fmt.Fprintf(w, "  - name: %q\n", s.Name)
		s.writeOutline(w)
	}
	return w.Bytes()
}

func list(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = strconv.Quote(name)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func (s *shape) writeOutline(w *bytes.Buffer) {
	fmt.Fprintf(w, "    centre: %d,%d\n    outline:\n", s.centre.X, s.centre.Y)
	for _, r := range s.rings {
		w.WriteString("      - ")
		writePoints(w, r)
	}
}

// writePoints gives each point after the first as a step from the one before.
func writePoints(w *bytes.Buffer, points []point) {
	text := fmt.Appendf(w.AvailableBuffer(), "%d,%d", points[0].X, points[0].Y)
	for i, p := range points[1:] {
		text = append(text, ' ')
		for _, step := range [...]int{p.X - points[i].X, p.Y - points[i].Y} {
			if step >= 0 {
				text = append(text, '+')
			}
			text = strconv.AppendInt(text, int64(step), 10)
		}
	}
	w.Write(append(text, '\n'))
}
