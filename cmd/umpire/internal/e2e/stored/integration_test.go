//go:build integration

package stored

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/rehearsal"
)

var onlyEventsAdded = regexp.MustCompile(`The net change to the position: (\* event \d+: now [^*]*)+What happened`)

// Each game's first roll that still counts is set to what it showed.
func TestIntegrationAnIdleOverruleKeepsAStoredGame(t *testing.T) {
	type ruling struct {
		Number string
		Dice   []struct{ Value int }
	}
	for _, g := range games {
		t.Run(g.dir(), func(t *testing.T) {
			t.Parallel()
			log := readExport(t, g.dir())
			r, err := rehearsal.Open(t.TempDir(), 1, quiet)
			check(t, err)
			defer func() { check(t, r.Close()) }()
			_, err = r.Judge.Import(log, "", r.Now())
			check(t, err)
			was, _ := verify(t, g, onlyLog(t, r.Judge))
			write := func(text string) string {
				mails, err := r.Play(t.Context(), rehearsal.Step{From: "gm@example.org", Text: "GAME " + was.Summary().Name + "\n" + text})
				check(t, err)
				return strings.Join(strings.Fields(strings.Join(lo.Map(mails, func(m rehearsal.Mail, _ int) string { return m.Text }), " ")), " ")
			}
			asked := slices.ContainsFunc(dataOf[ruling](t, log, "ruling.made"), func(made ruling) bool {
				values := lo.Map(made.Dice, func(d struct{ Value int }, _ int) string { return fmt.Sprint(d.Value) })
				return len(values) > 0 && strings.Contains(write("OVERRULE "+made.Number+" DICE "+strings.Join(values, " ")), "Reply CONFIRM")
			})
			if !asked {
				t.Skip("no phase that still counts has rolled dice")
			}
			told := write("CONFIRM")
			now, _ := verify(t, g, onlyLog(t, r.Judge))
			same := strings.Contains(told, "The position does not change") || g.unnumberedEvents && onlyEventsAdded.MatchString(told)
			if !same || strings.Contains(told, "The change touches") || now.Summary().Stage != was.Summary().Stage {
				t.Errorf("the game was at %s and is at %s, after:\n%.1500s", was.Summary().Stage, now.Summary().Stage, told)
			}
		})
	}
}
