package progress

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgress(t *testing.T) {
	for name, c := range map[string]struct {
		terminal bool
		each     time.Duration
		want     string
	}{
		"a quick job": {true, time.Millisecond, "one\ntwo\n"},
		"a file":      {false, 3 * time.Second, "one\nGames: 2 of 4 (50%)\ntwo\n"},
		"a terminal":  {true, 300 * time.Millisecond, "one\n\rGames: 2 of 4 (50%)\r" + strings.Repeat(" ", 19) + "\rtwo\n"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var screen strings.Builder
				m := Start(&screen, &screen, "Games", 4)
				m.terminal = c.terminal
				for _, result := range []string{"one", "two"} {
					time.Sleep(c.each)
					m.Add(1)
					fmt.Fprintln(m, result)
				}
				m.End()
				if screen.String() != c.want {
					t.Errorf("got %q, want %q", screen.String(), c.want)
				}
			})
		})
	}
}
