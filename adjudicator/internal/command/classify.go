package command

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/everyday"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/scenario"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/internal/syntax"
)

// wrapWidth is the shortest line that a mail client may have broken.
const wrapWidth = 55

// Sender is what a Classifier knows of the person who wrote a mail, and of their
// game. It is zero if the mail is for no game.
type Sender struct {
	// Game is the game's name.
	Game     string
	Scenario *scenario.Scenario
	Options  rules.Options
	// Position is the game's as the sender sees it.
	Position rules.Position
	// Seats are those whose orders the sender's lines are tried as. An outsider has
	// none, since such lines are not worth the time.
	Seats []rules.Seat
	// Acting has a context for each seat of the sender's that acts in the open phase.
	Acting []rules.SeatContext
	// HasLongForm is set if their report may be one whose form was no ShortForm.
	HasLongForm bool
	// TakesPart is set for a player or an official.
	TakesPart, Official bool
	// Everyday is what commands in everyday words are read by.
	Everyday everyday.Context
}

// Classifier tells commands, orders, typing mistakes and chat apart. Whether a line
// that is no command may be an order is for package sentence to say.
type Classifier struct {
	sender Sender
	// formLines holds the lines of the sender's order forms. It is filled on demand.
	formLines map[string]bool
	// tried holds the results of tryOrder, which is asked about most lines several times.
	tried map[string]error
}

// NewClassifier returns a Classifier for one sender's lines.
func NewClassifier(sender Sender) *Classifier {
	return &Classifier{sender: sender, tried: map[string]error{}}
}

func (cl *Classifier) inGame() bool { return cl.sender.Scenario != nil }

// orderVerbs lists the verbs of the family's orders.
func (cl *Classifier) orderVerbs() []rules.Verb {
	if !cl.inGame() {
		return nil
	}
	return cl.sender.Scenario.Rules.Info().Verbs
}

// Read returns a mail's commands, orders and chat, in sequence.
func (cl *Classifier) Read(mail []Line) []Command {
	scanned := Scan(mail)
	var commands []Command
	next := 0
	for _, p := range cl.transcribe(scanned) {
		commands = append(commands, cl.classifyAll(scanned[next:p.First])...)
		span := Span{scanned[p.First].Span.First, scanned[p.First+p.Lines-1].Span.End}
		commands = append(commands, Command{Verb: Record, Text: p.Text, Span: span, Passage: &p})
		if p.Refusal != nil {
			commands = append(commands, Command{Verb: Order, Text: p.Text, Span: span, Passage: &p, Refusal: p.Refusal})
		}
		for _, order := range p.Orders {
			commands = append(commands, Command{Verb: Order, Text: order, Span: span, Passage: &p})
		}
		next = p.First + p.Lines
	}
	commands = doubtContinuations(append(commands, cl.classifyAll(scanned[next:])...))
	return cl.refuseUnreadFog(cl.passOverComments(cl.readParaphrases(commands)))
}

// WithoutRecords returns the scanned lines that are not another program's record.
func (cl *Classifier) WithoutRecords(scanned []Command) (rest []Command) {
	next := 0
	for _, p := range cl.transcribe(scanned) {
		rest, next = append(rest, scanned[next:p.First]...), p.First+p.Lines
	}
	return append(rest, scanned[next:]...)
}

// transcribe finds the lines that the family knows as another program's record.
func (cl *Classifier) transcribe(scanned []Command) []rules.Passage {
	family, ok := rules.As[rules.Transcriber](cl.sender.Position)
	if !ok || !cl.sender.TakesPart {
		return nil
	}
	mail := make([]rules.MailLine, len(scanned))
	for i, c := range scanned {
		mail[i] = rules.MailLine{Text: c.Text, Follows: c.follows, Command: c.Verb != Chat}
		if len(c.Text) > MaxLength {
			mail[i] = rules.MailLine{Text: "...", Command: true}
		}
	}
	return family.Transcribe(cl.sender.Options, mail)
}

func (cl *Classifier) classifyAll(scanned []Command) []Command {
	var classified []Command
	for i := 0; i < len(scanned); i++ {
		c, first := cl.Classify(scanned[i]), scanned[i].Span.First
		for last := c; i+1 < len(scanned) && !cl.mayHead(last, scanned[i+1:]); i++ {
			joined, ok := cl.rejoin(c, last.Text, scanned[i+1])
			if !ok {
				break
			}
			c, last = joined, scanned[i+1]
		}
		c.Span = Span{first, scanned[i].Span.End}
		classified = append(classified, c)
	}
	return cl.placeConditions(classified)
}

var blanks = regexp.MustCompile(`_{2,}`)

// Classify gives one scanned line its verb and, if it is mistyped, its refusal.
func (cl *Classifier) Classify(c Command) Command {
	if len(c.Text) > MaxLength {
		return cl.refuseTooLong(c)
	}
	if c.HasBlank() && !c.IsPress() {
		if cl.leftBlank(c) {
			c.Verb = Chat
			return c
		}
		// On a phone it is easier to type beside a blank than over it.
		filled := Parse(blanks.ReplaceAllString(c.Text, " "))
		filled.follows = c.follows
		c = filled
	}
	if c.Verb != Chat && !cl.isChat(c) {
		if !c.Fits() && c.Verb.spec().args == nil {
			c.Refusal = rules.Refuse("", "%s stands on a line of its own.", c.Verb)
		}
		return c
	}
	c.Verb = Chat
	err := cl.tryOrder(c.Text)
	if err == nil {
		c.Verb, c.isValidOrder = Order, true
		return c
	}
	if mistyped, ok := cl.correctVerb(c); ok {
		return mistyped
	}
	if verbless, ok := cl.supplyVerb(c); ok {
		return verbless
	}
	if !errors.Is(err, rules.ErrNoOrder) {
		c.Verb = Order // its refusal is found again, for the seat that it is for
		return c
	}
	if len(syntax.Split(c.Text)) > maxChatWords {
		return cl.refuseTooLong(c)
	}
	return c
}

// tryOrder reads a line as an order for each of the sender's Seats, until one fits.
// It returns rules.ErrNoOrder only if the line is a remark for all of them.
func (cl *Classifier) tryOrder(line string) error {
	result, known := cl.tried[line]
	if !known {
		result = cl.tryForEachSeat(line)
		cl.tried[line] = result
	}
	return result
}

func (cl *Classifier) tryForEachSeat(line string) error {
	result := rules.ErrNoOrder
	for _, id := range cl.sender.Seats {
		switch _, err := sentence.Read(cl.sender.Position, cl.seatContext(id), line); {
		case err == nil:
			return nil
		case !errors.Is(err, rules.ErrNoOrder):
			result = err
		}
	}
	return result
}

func (cl *Classifier) seatContext(id rules.Seat) rules.SeatContext {
	return lo.FindOrElse(cl.sender.Acting, rules.SeatContext{Seat: id}, func(c rules.SeatContext) bool { return c.Seat == id })
}

func (cl *Classifier) isOrder(line string) bool { return cl.tryOrder(line) == nil }

var auxiliary = shape(`(will|is|was|to|follows|comes|coming)\b.*`)

// isChat catches everyday sentences that happen to fit a command's shape.
func (cl *Classifier) isChat(c Command) bool {
	switch {
	case c.Verb == Option && cl.inGame() && syntax.Numeric(c.Args): // "option 2" answers a question
		return true
	case c.inCapitals:
		return false
	case c.Verb == As || c.Verb == For: // "As ever", "For now"
		return !cl.isSeat(c.Args)
	case c.Verb.Is(NamesGame): // "Game on", "Watch out"
		return cl.inGame() && c.GameName() != cl.sender.Game
	case c.Verb == Play: // "Play on"
		return cl.inGame()
	case c.Verb == Standing:
		return strings.HasPrefix(strings.ToLower(c.Args)+" ", "by ")
	case c.Verb == Ruling && auxiliary.MatchString(c.Args): // "Ruling will follow"
		return true
	case c.Verb == Propose:
		return Parse(c.Args).Verb == Chat
	}
	// "Deadline is tight" from a player is not an attempt to move it.
	return c.Verb.Role() == Official && c.Verb.spec().args == someWords && cl.inGame() && !cl.sender.Official && c.Verb != Reason
}

func (cl *Classifier) isSeat(typed string) bool {
	if !cl.inGame() {
		return false
	}
	_, err := cl.sender.Scenario.FindSeat(typed)
	return err == nil
}

// A team's addresses can be broken after a comma or an "and", within a name, or before one of those.
var (
	openList   = shape(`.*(,|;|&| and)|.*(,|;| and) [^@]+`)
	restOfList = shape(`(and |& |<).*`)
)

// battleTerms begins a line that says how to fight the attack above it.
var battleTerms = shape(`((and|but|then|no|never|do not|don['’]t) )*(retreat|withdraw|break off|fight|press on|lose|losses|submerge)\b.*`)

// rejoin undoes a client's line break, where next reads only as the end of c.
func (cl *Classifier) rejoin(c Command, lastLine string, next Command) (Command, bool) {
	wrapped := len(lastLine) >= wrapWidth
	if c.Verb == Chat || c.Refusal != nil || !next.follows || next.inCapitals || len(c.Text)+len(next.Text) >= MaxLength {
		return c, false
	}
	switch {
	case c.Verb.Is(freeText) && wrapped && (next.Verb == Chat || next.Args != "") && !cl.isOrder(next.Text):
		c.Args += " " + next.Text
	case c.Verb == Seat && next.Verb == Chat && strings.Contains(next.Text, "@") && (openList.MatchString(c.Args) || wrapped && restOfList.MatchString(next.Text)):
		c.Args += " " + next.Text
	case (c.Verb == Order || c.Verb == Standing && c.Args != "") && next.Verb == Chat && cl.qualifies(next.Text) && !cl.isHeading(c):
		return cl.withCondition(c, next.Text), true
	case c.Verb == Order && next.Verb == Chat && (wrapped || battleTerms.MatchString(next.Text) || !cl.isOrder(c.Text)) &&
		!cl.isOrder(next.Text) && cl.isOrder(c.Text+" "+next.Text):
	default:
		return c, false
	}
	c.Text += " " + next.Text
	return c, true
}

// qualifies reports whether a line is a condition on the one above, understood or not. Were
// they read apart, the order would be filed without it.
func (cl *Classifier) qualifies(line string) bool {
	if !condition.Continues(line) || cl.isOrder(line) {
		return false
	}
	return !isTalk(syntax.FoldedWords(line)) || cl.mayBeOrder(line)
}

// MeantForJudge reports whether a line of press was probably a command or an order.
func (cl *Classifier) MeantForJudge(line Line) bool {
	c := Parse(line.Text)
	if c.Text == "" || c.HasBlank() || len(c.Text) > MaxLength {
		return false
	}
	if c.inCapitals || c.Verb.Is(Filing) && c.Args == "" {
		return true
	}
	if !cl.inGame() {
		return false
	}
	// Naming a unit is not enough, since press often does. A verb is.
	first, _, _ := strings.Cut(c.Text, " ")
	read := cl.Classify(c)
	return cl.isOrder(c.Text) || read.Verb == Standing || read.Verb == Order && read.Refusal != nil ||
		slices.ContainsFunc(cl.orderVerbs(), func(v rules.Verb) bool {
			return v.Word == first || read.Verb == Order && v.Word == strings.ToUpper(first)
		})
}
