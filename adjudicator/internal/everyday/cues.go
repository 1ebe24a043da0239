package everyday

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/syntax"
)

// cue is words that point to a command, wherever they stand in a clause. A
// pattern that begins with ^ must follow the clause's openers.
type cue struct {
	// command is empty if the words mean something only when they are denied.
	command string
	// opposite is the advice if the words are denied. Without one, a denial asks for nothing.
	opposite string
	patterns []string
	state    State
}

func hint(command string, patterns ...string) cue { return cue{command: command, patterns: patterns} }

func (c cue) ifDenied(command string) cue {
	c.opposite = command
	return c
}

func (c cue) in(state State) cue {
	c.state = state
	return c
}

var memberCues = []cue{
	hint("TIMEZONE", "<set> ... <zone>", "my <zone>"),
	hint("ADDRESS", "my new <address>", "<set> ... my <address>"),
	hint("LEAVE", "unsubscribe"),
	hint("PRESS", "^ <tell>|ask {seat}", "^ <tell>|ask <gm>|everyone|allies"),
}

// A player's cues are narrow, since each that is wrong holds a turn back.
var playerCues = []cue{
	hint("WAIT", "more <orders> ... follow|come|later|tomorrow|soon", "rest [of] [<orders>] ... follow|follows|later|tomorrow", "^ hold_on|hang_on $", "still working|thinking on|about <turn>|<orders>"),
	hint("DONE", "<we> ... done|finished $", "<we> ... done|finished with|for", "^ [not] [quite] done|finished [yet] $", "end|finish my <turn>", "<orders> ... final", "^ [not] final [yet] $",
		"<process>|roll [<turn>|<orders>|dice|it] yet").ifDenied("WAIT"),
	hint("PASS", "<we> [will|might|may|should|could] [have_to] pass $", "pass|skip this|my <turn>", "^ maybe|perhaps pass $"),
	hint("CANCEL", "^ cancel|undo|scrap|scratch|disregard|retract|take_back", "<cancel> ... order|orders", "<cancel> ... last|previous|above <order>", "cancel|undo ... move|attack"),
	hint("SUBSTITUTE", "<cover> for me", "my <substitute>", "name|need|find|appoint <substitute>", "{address} ... <cover> ... my seat|seats|turns"),
	hint("ABSENT", "<we> ... <away> ... <time>", "<time> ... <we> ... <away>", "^ <away> ... <time>", "<we> will|shall|might|may ... <away>", "going|off <away>",
		"<we> ... <away> ... {span}", "my <holiday> ... <time>").ifDenied("ABSENT NO"),
	hint("", "<away> any_more|anymore", "longer <away>").ifDenied("ABSENT NO"),
	hint("ABSENT", "<we> ... until|till ... <month>|<weekday>", "<we> ... from ... <until> ... <month>").ifDenied("ABSENT"),
	hint("", "<we> ... play|around|available|online ... <time>").ifDenied("ABSENT"),
	hint("", "<we> ... make|have|send any <orders>").ifDenied("PASS"),
	hint("", "<we> can ... continue|carry_on|go_on|keep_playing|play_on $").ifDenied("RESIGN"),
	hint("DRAW", "offer|propose|suggest|accept|want|agree|take|about|call_it|like|fancy|for ... draw|tie [offer] $", "^ [no] draw $").ifDenied("DRAW NO"),
	hint("CONCEDE", "<we> ... <concede>|give_up [<game>] $", "^ <concede> [<game>] $"),
	hint("RESIGN", "<we> ... resign|drop_out|bow_out", "<we> ... quit|leave <game>", "<we> ... quit $", "^ resign", "replace me", "find ... replacement|someone_else|somebody_else", "take_over my seat"),
	hint("AGREE", "<we> ... agree|accept").ifDenied("DISAGREE").in(ProposalOpen),
	hint("DISPUTE", "<we> ... dispute|appeal", "ruling ... wrong|mistake|incorrect", "{ruling} ... wrong|mistake|incorrect"),
	hint("PROPOSE EXTEND", "need|have|give_me|like ... more time", "need|have|get|request|like|ask_for ... extension", "extend|postpone|move|push ... <deadline>"),
	hint("PROPOSE PAUSE", "<pause> <game>|<clock>", "<we> ... pause"),
	hint("PROPOSE ROLLBACK", "roll_back|rollback|rewind to|<game>|<turn>"),
}

// An official's are wide, since a command that goes unnoticed leaves the clock running.
var officialCues = []cue{
	hint("RESUME", "<resume>|resumed", "restart ... <clock>|<game>"),
	hint("PAUSE", "pause|suspend|on_hold", "stop|halt|freeze ... <clock>|<game>", "^ hold everything|on"),
	hint("EXTEND", "extend|postpone", "grant|give|allow|need|needs|get|gets|have|has|wants ... extension", "extension ... <time>", "extension $", "more|extra time|day|days|hours|week", "<extend>|push ... <deadline>"),
	hint("DEADLINE", "<set>|new|shorten|bring|take|add ... <deadline>", "give|has|have ... until|till"),
	hint("PACE", "<set>|slow|speed|faster|slower ... pace", "days|hours per turn"),
	hint("GRACE", "grace period"),
	hint("ROLLBACK", "roll_back|rollback|rewind|revert", "go_back|redo|undo|roll ... turn|phase|back"),
	hint("PROCESS", "process|resolve|adjudicate|force|skip ... turn|phase|orders"),
	hint("END GAME", "end|abandon|call_off|cancel game|match"),
	hint("START", "start|begin").in(NotStarted),
	hint("DEPUTY", "make|appoint|name|add|remove|dismiss|want|need|be ... <deputy>"),
	hint("OBSERVER", "make|add|invite|remove|dismiss|drop|kick ... <observer>", "<eject> ... {observer}"),
	hint("SEAT", "replace|kick|substitute|swap ... {seat}", "replacement|stand-in|takes_over|take_over", "{address} ... as|for|plays|play|takes|is {seat}", "{address} is in", "{address} ... {seat} team", "add {address} ... {seat}", "{seat} ... to {address}"),
	hint("FOR seat, and below it ABSENT", "is|be <away> ... <time>"),
	hint("OVERRULE", "overrule|overturn|reroll|re-roll", "allow|reverse ... {ruling}"),
	hint("UPHOLD", "uphold", "ruling ... stands"),
	hint("OPTION", "<set>|turn_on|turn_off|enable|disable ... option", "turn_on|turn_off|enable|disable {option}"),
	hint("PUBLISH NO", "unpublish", "make|keep|be|go ... private"),
	hint("PUBLISH", "publish", "<game> public"),
	hint("ADJUST", "^ adjust", "fix|correct|edit ... position|set-up|setup"),
}

// findCue returns the advice for a clause that may be meant as a command.
func findCue(c clause, ctx Context) (Reading, bool) {
	g := grammar()
	if _, ok := g.pleasantries.cut(c); ok {
		return Reading{}, false
	}
	opened := len(c) - len(g.openers.cutAll(c))
	for _, i := range g.cueIndex.rowsFor(c) {
		row := &g.cues[i]
		if !ctx.State.has(row.role | row.when) {
			continue
		}
		for at := range c {
			if row.anchored && at > opened {
				break
			}
			if _, ok := row.pattern.fill("", c[at:], ctx, func(clause) bool { return true }); ok {
				if advice, ok := row.advise(c, at, ctx); ok {
					return advice, true
				}
				break
			}
		}
	}
	return Reading{}, false
}

// advise reports false for a clause that tells of the past, or denies what nobody asked for.
func (row compiledCue) advise(c clause, at int, ctx Context) (Reading, bool) {
	advice := Reading{Command: row.command, Certainty: Unclear, Mood: c.mood()}
	// The "not" of "pause it if Bob does not answer" denies no pause.
	if i := slices.IndexFunc(c[at:], func(w word) bool { return syntax.Is(w.text, "if", "unless") }); i > 0 && c[:at+i].mood() == syntax.Plain {
		advice.Mood = syntax.Hedged
	}
	// Nor does the "last turn" of "undo the last turn" make it a story.
	opened := grammar().openers.cutAll(c)
	_, imperative := grammar().imperatives.cut(opened)
	if imperative && advice.Mood == syntax.Past {
		advice.Mood = syntax.Plain
	}
	switch {
	case advice.Mood == syntax.Past:
		return advice, false
	case advice.Mood == syntax.Negated:
		advice.Command = row.opposite
		return advice, row.opposite != ""
	case row.command == "":
		return advice, false
	case imperative && at <= len(c)-len(opened): // its "undo" is the cue itself, and reverses none
	case row.command != "CANCEL" && grammar().reversals.occursIn(c):
		advice.Command = row.opposite
		return advice, row.opposite != "" || ctx.State.has(Official)
	}
	// "Maybe extend it by two days" has the whole command at its end.
	for at := range min(len(c), maxGap) {
		if whole, ok := findPhrase(c[at:], ctx); ok && strings.HasPrefix(whole.Command, row.command) {
			advice.Command = whole.Command
			break
		}
	}
	return advice, true
}
