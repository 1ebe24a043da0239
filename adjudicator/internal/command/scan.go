package command

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/everyday"
	"umpire/adjudicator/internal/rules"
)

var (
	comment    = regexp.MustCompile(`(^|\s)(#|//).*`)
	pleasantry = shape(`(please|thanks|thank you|cheers|now)[!. ]*`)
	thisMail   = shape(`((please|only|first|this|these|it|my|the|orders|mail)\W*)*`)
	// postTitle heads a forum post as TripleA writes it, and names no game.
	postTitle = regexp.MustCompile(`^Game:? (History|Summary)\W*$`)
	endPress  = regexp.MustCompile(`(?i)^end[ -]?(of )?(press|broadcast)$`)
)

// Scan splits a mail into commands, as far as that can be done without a game.
// Orders are still Chat.
func Scan(mail []Line) []Command {
	var commands []Command
	follows := false
	for i := 0; i < len(mail); i++ {
		c := Parse(mail[i].Text)
		if game, fog, ok := cutFog(c.Text); ok {
			commands, c = append(commands, readFrom(Span{i, i + 1}, game)...), fog
		}
		c.follows, follows = follows, c.Text != ""
		start := i
		switch {
		case c.Text == "":
			continue
		case c.Verb == End:
			return commands
		case c.IsPress():
			i += c.takeMessage(mail[i+1:])
		case c.Verb.Is(prefix) && c.Args != "":
			// CHECK MOVE ... is CHECK, and then the order.
			rest := Parse(c.Args)
			switch {
			case c.inCapitals || rest.Verb != Chat || strings.ContainsFunc(c.Args, unicode.IsDigit):
				first := Command{Verb: c.Verb, Text: string(c.Verb), Span: Span{i, i + 1}}
				if c.Verb == Add && !c.inCapitals {
					first.wholeLine = c.Text
				}
				commands, c = append(commands, first), rest
			case c.Verb.Is(Trial): // it may be chat, but to ignore it could roll dice
				c.Refusal = rules.Refuse("", "To try a mail without filing it, put %s on a line of its own. Start a remark with #.", c.Verb)
			default:
				c.Verb = Chat
			}
		}
		c.Span = Span{start, i + 1}
		commands = append(commands, c)
	}
	return commands
}

// Comment returns the part of a line that is not read, with its # or //.
func Comment(line string) string { return strings.TrimSpace(comment.FindString(line)) }

// Parse finds the verb that one line begins with. A verb that is not in capitals
// counts only if what follows fits it: "Done for tonight" is chat.
func Parse(line string) Command {
	if strings.ContainsAny(line, "#/") { // the pattern is slow to find nothing
		line = comment.ReplaceAllString(line, "")
	}
	words := strings.Fields(line)
	c := Command{Text: strings.Join(words, " ")}
	if len(words) > 1 && (strings.EqualFold(words[0], "SET") || strings.EqualFold(words[0], "please")) { // SET WAIT, as at the Diplomacy judges
		words = words[1:]
	}
	for n := min(2, len(words)); n > 0; n-- {
		typed := strings.TrimRight(strings.Join(words[:n], " "), ":,!?.")
		v, ok := Lookup(strings.ToUpper(typed))
		if !ok || v == Game && postTitle.MatchString(c.Text) {
			continue
		}
		args, inCapitals := strings.Join(words[n:], " "), typed == strings.ToUpper(typed)
		if v.spec().args == nil && pleasantry.MatchString(args) || v.Is(Trial) && thisMail.MatchString(args) {
			args = ""
		}
		wondering := strings.HasSuffix(c.Text, "?") && !v.Is(Question|freeText|Trial) && v != Press
		if inCapitals || v.spec().fits(args) && !wondering {
			c.Verb, c.Args, c.inCapitals = v, args, inCapitals
		}
		break
	}
	return c
}

// takeMessage takes the lines of press, and returns how many it used up. An
// END PRESS that comes after the start of another message is that one's. With
// none, END serves.
func (c *Command) takeMessage(rest []Line) int {
	end, fallback := len(rest), -1
	for i, line := range rest {
		next := Parse(line.Text)
		if endPress.MatchString(next.Text) {
			c.Message = rest[:i]
			return i + 1
		}
		if next.IsPress() && (next.inCapitals || next.Verb == Press) {
			end = i
			break
		}
		if fallback < 0 && next.Verb == End {
			fallback = i
		}
	}
	c.Unclosed = true
	if fallback < 0 {
		c.Message = rest[:end]
		return end
	}
	c.Message = rest[:fallback]
	if strings.EqualFold(rest[fallback].Text, "END") {
		return fallback + 1
	}
	return fallback // SIGNOFF, which also stops the reading
}

// maxNamingLines is how far down a mail a game is looked for in everyday words.
const maxNamingLines = 20

// unnamedGame stands for the game that PLAY is yet to name. No game can be called so.
const unnamedGame = "new game"

// GameNamed returns the first game that a mail's lines name, or "". Unless it is
// firm, the line may be chat such as "Game on".
func GameNamed(mail []Line) (name string, firm bool) {
	commands := Scan(mail)
	for i, c := range commands {
		named := c.GameName()
		if c.Verb == Play && (c.inCapitals || lo.CountBy(commands, Command.IsFormal) == 1 && i == 0) {
			named = unnamedGame
		}
		if named != "" && (c.inCapitals || i == 0 && c.Verb == Create) {
			return named, true
		}
		if c.Verb == Chat && len(c.Text) <= MaxQuoted && name == "" && i < maxNamingLines {
			named = gameInWords(c.Text)
		}
		name = cmp.Or(name, named)
	}
	return name, false
}

var namingWords = []string{"join", "watch", "observ", "follow", "game"}

// gameInWords returns the game of a line such as "I'd like to join kota", or "".
func gameInWords(line string) string {
	// Most lines are orders, and not worth the grammar's time.
	if lower := strings.ToLower(line); !slices.ContainsFunc(namingWords, func(w string) bool { return strings.Contains(lower, w) }) {
		return ""
	}
	readings, _ := everyday.Read(line, outsider)
	if len(readings) == 0 {
		return ""
	}
	return Parse(readings[0].Command).GameName()
}
