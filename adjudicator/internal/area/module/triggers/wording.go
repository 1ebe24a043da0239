package triggers

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/adjust"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// The most words of a title, and the most letters of the reasons that a report gives.
const (
	maxTitleWords = 4
	maxReason     = 120
)

// filing matches what maps put around a name to sort it by: "trigger", "Germans 5" and a last number.
var filing = regexp.MustCompile(`(?i)^(trigger ?(attachments?)? )?(\pL+ \d+[a-z]? )?| ?\d+$`)

// titleOf is what reports call a trigger. It is empty if the name is more of a key than a title.
func titleOf(name string) string {
	name = strings.ReplaceAll(name, "_", " ")
	title, most := filing.ReplaceAllString(name, ""), maxTitleWords
	if m := filing.FindStringSubmatch(name); m != nil && m[3] != "" { // a numbered objective is named for players
		most *= 2
	}
	if len(strings.Fields(title)) > most || strings.ContainsAny(title, "0123456789") {
		return ""
	}
	return prose.Capitalise(title)
}

func (f *firing) byGamemaster() bool { return f.moment == moment{} }

// isTold is false of a trial, whose rulings nobody reads.
func (f *firing) isTold() bool {
	return f.byGamemaster() || !f.turn.IsDryRun() && !f.turn.Resolution.IsSample()
}

// tell words the ruling of the chain's last trigger, given what its effects say. The title
// and the reason are those of the first, which set it off.
func (f *firing) tell(effects string) string {
	if !f.isTold() {
		return ""
	}
	first, reason := f.chain[0], ""
	if reasons := f.check.Reasons(first.terms); !f.byGamemaster() && len(strings.Join(reasons, "")) <= maxReason {
		reason = strings.Join(reasons, ", and ")
	}
	if effects == "" {
		return lo.Ternary(reason == "", "The judge took note of the position, for later events.", "For later events, the judge noted that "+reason+".")
	}
	text := effects
	if reason != "" && reason != f.reason {
		text += " That is because " + reason + "."
	}
	if first.title != "" {
		text = first.title + ": " + text
	}
	f.reason, f.said = reason, append(f.said, effects)
	return text
}

// withAccount makes an event of the firing of the chain's last trigger, whose effects a trial has played.
func (f *firing) withAccount(fired triggerFired, trial *core.Turn) triggerFired {
	if !f.isTold() {
		return fired
	}
	first := f.chain[0]
	because := cmp.Or(strings.Join(f.check.Reasons(first.terms), "; "), "it was due")
	if f.byGamemaster() {
		because = "the gamemaster said so"
	}
	if len(f.chain) > 1 {
		because = fmt.Sprintf("%q was, because %s", first.name, because)
	}
	f.firstEvents[first] = cmp.Or(f.firstEvents[first], lo.FromPtr(state.Of[history](f.turn.Pos).latest).number+1)
	fired.Account = &account{Because: because, First: f.firstEvents[first], Undo: adjust.Reversal(f.turn.Pos, trial.Pos, trial.Facts)}
	return fired
}

// payments says what the triggers around a treasury's income would pay as things stand. It changes the dry run.
func (all schedule) payments(t *core.Turn, pw *state.Power) view.Block {
	had := t.Pos.Money(pw)
	for _, m := range lo.CrossJoinBy2([]string{beforeIncome, afterIncome}, t.Power.Economies(), func(at string, of *state.Power) moment { return moment{at, of} }) {
		all.play(t, m)
	}
	more := t.Pos.Money(pw) - had
	if more == 0 {
		return view.Block{}
	}
	return compose.Text("Events would %s %d %s besides (TR-2).", lo.Ternary(more > 0, "pay", "take"), max(more, -more), t.Pos.Scenario.Currency)
}
