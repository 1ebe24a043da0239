package adjudicator

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/internal/when"
)

const (
	defaultPace  = 3 * when.Day
	defaultGrace = when.Day
	mostDeputies = 5
	// mostObservers bounds the mail that one phase sends.
	mostObservers = 100
)

var gameName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,23}$`)

func (r *reading) create(c command) error {
	name := c.gameName()
	_, typed, _ := strings.Cut(c.args, " ")
	r.spoilt = true // until it succeeds, the lines after it have no game
	switch {
	case r.g.exists() && r.g.name != name:
		return rules.Refuse("", "This mail is for the game %s. Write one mail for each game.", r.g.name)
	case r.g.exists():
		return rules.Refuse("", "There is a game called %s already. Choose another name.", name)
	case !r.host.MayCreate:
		return rules.Refuse("", "This judge's host has not allowed your address to create games. LIST shows those that you can join.")
	case typed == "":
		return usage(c)
	case !gameName.MatchString(name):
		return rules.Refuse("", "A game's name has up to 24 letters, digits and hyphens, as in: CREATE kota malaya.")
	}
	scenario, err := r.host.Library.Scenario(typed)
	if err != nil {
		return err
	}
	r.spoilt = false
	r.found(name, r.mail.From, scenario)
	return r.accept(c, "The game %s is created, on the scenario %s. You are its gamemaster.", name, r.g.sheet().Title)
}

func (s *sitting) found(name, gamemaster string, scenario *Scenario) {
	pace := cmp.Or(time.Duration(scenario.rules.Info().PaceDays)*when.Day, defaultPace)
	s.emit(gameCreated{ID: s.newID(name), Name: name, Gamemaster: gamemaster, Scenario: scenario.files}, newPace(pace, defaultGrace))
}

// newID differs from host to host, and between games of one name.
func (s *sitting) newID(name string) string {
	mac := hmac.New(sha256.New, s.host.Master)
	born := s.host.Arrived
	if born.IsZero() {
		born = s.host.Now
	}
	fmt.Fprintf(mac, "game/%s/%d/%s", name, born.Unix(), s.g.head)
	return fmt.Sprintf("%x", mac.Sum(nil)[:16])
}

func (r *reading) seat(c command) error {
	g := r.g
	words := strings.Fields(c.args)
	if len(words) < 2 {
		return usage(c)
	}
	id, err := g.scenario.findSeat(strings.TrimSuffix(words[0], ":"))
	if err != nil {
		return err
	}
	filled, who := seatFilled{Seat: id}, strings.Join(words[1:], " ")
	did := "gave " + g.title(id) + " to a new player"
	switch strings.Join(syntax.FoldedWords(who), "") {
	case "standin":
		filled.StandIn, did = true, "gave "+g.title(id)+" to the stand-in"
	case "free", "open", "nobody":
		did = "freed the seat of " + g.title(id)
	case "me":
		filled.Address = r.mail.From
	default:
		if filled.Address, err = readAddress(who); err != nil {
			return err
		}
	}
	if old := g.seat(id); old.address == filled.Address && old.standIn == filled.StandIn {
		return r.accept(c, "That is how it is already.")
	}
	if !g.started() && filled.Address != "" {
		did = "gave " + g.title(id) + " to " + filled.Address
	}
	r.enact(c, gamemasterRuled{Text: did})
	r.fill(filled)
	return nil
}

// fill changes who holds a seat. The newcomer starts afresh: no orders on
// file, a full deadline, and a briefing.
func (s *sitting) fill(filled seatFilled) {
	g := s.g
	id := filled.Seat
	if old := g.seat(id).address; old != "" {
		s.tell([]string{old}, "you no longer play "+g.title(id), compose.Text("You no longer play %s in the game %s.", g.title(id), g.name))
		s.rekey = append(s.rekey, old)
	}
	// Or a player could read the enemy's standing orders by taking its seat.
	filled.Wiped = len(g.seatsOf(filled.Address))+len(s.before.seatsOf(filled.Address)) > 0 || g.seat(id).standIn
	s.emit(filled)
	if f := g.open().filing(id); f != nil {
		s.clear(f, manner{})
		s.allow(g.pace)
	}
	if filled.Address == "" {
		return
	}
	s.welcomes = append(s.welcomes, filled.Address)
	if !g.started() {
		s.tell([]string{filled.Address}, "you play "+g.title(id), compose.Text("You play %s in the game %s (%s).", g.title(id), g.name, g.sheet().Title))
	}
}

func readAddress(typed string) (string, error) {
	parsed, err := mail.ParseAddress(typed)
	if err != nil || len(parsed.Address) > 254 || strings.ContainsAny(parsed.Address, " \"<>,;\\") ||
		!strings.Contains(parsed.Address[strings.LastIndex(parsed.Address, "@"):], ".") {
		return "", rules.Refuse("", "%s is not a mail address, such as name@example.org.", prose.Quote(typed))
	}
	return strings.ToLower(parsed.Address), nil
}

func (r *reading) join(c command) error {
	g := r.g
	if !g.exists() || c.args == "" {
		return usage(c)
	}
	free := g.seatsWhere((*seat).free)
	if len(free) == 0 || g.end != nil {
		return rules.Refuse("", "The game %s has no free seat. OBSERVE %[1]s sends you its reports.", g.name)
	}
	id := free[0]
	if _, typed, named := strings.Cut(c.args, " "); named {
		var err error
		if id, err = g.scenario.findSeat(strings.TrimPrefix(strings.ToLower(typed), "as ")); err != nil {
			return err
		}
		if !g.seat(id).free() {
			return rules.Refuse("", "%s is taken. Still free: %s.", g.title(id), g.titles(free))
		}
	}
	r.tell(without(g.everyone(), r.mail.From), "a seat is taken", compose.Text("A new player has taken the seat of %s.", g.title(id)))
	r.fill(seatFilled{Seat: id, Address: r.mail.From})
	return r.accept(c, "The seat of %s is yours.", g.title(id))
}

func (r *reading) observe(c command) error {
	switch g := r.g; {
	case !g.exists() || c.args == "":
		return usage(c)
	case slices.Contains(g.everyone(), r.mail.From):
		return r.accept(c, "You get this game's reports already.")
	case len(g.observers) >= mostObservers:
		return rules.Refuse("", "The game has %d observers, which is the most that it can have.", mostObservers)
	}
	r.emit(roleGiven{Address: r.mail.From, Role: "observer"})
	r.welcomes = append(r.welcomes, r.mail.From)
	return r.accept(c, "You will get the public report of each phase. LEAVE stops them.")
}

func (r *reading) deputy(c command) error {
	g := r.g
	typed, dismissed := strings.CutSuffix(strings.ToLower(c.args), " off")
	address, err := readAddress(typed)
	switch {
	case err != nil:
		return err
	case address == g.gamemaster:
		return rules.Refuse("", "%s is the gamemaster.", address)
	case dismissed != slices.Contains(g.deputies, address):
		return r.accept(c, "That is how it is already.")
	case dismissed:
		r.enact(c, gamemasterRuled{Text: "dismissed a deputy"})
		r.tell([]string{address}, "you are no longer a deputy", compose.Text("You are no longer a deputy in the game %s.", g.name))
		r.emit(personLeft{Address: address})
	case len(g.deputies) >= mostDeputies:
		return rules.Refuse("", "A game can have %d deputies. DEPUTY address OFF dismisses one.", mostDeputies)
	default:
		r.enact(c, gamemasterRuled{Text: "named a deputy"})
		r.emit(roleGiven{Address: address, Role: "deputy"})
		r.tell([]string{address}, "you are a deputy",
			compose.Text("You are a deputy in the game %s, and can do all that its gamemaster can. HELP GAMEMASTER lists the commands.", g.name))
	}
	return nil
}

func (r *reading) start(c command) error {
	g := r.g
	if g.started() {
		return rules.Refuse("", "The game has started already. RESUME ends a pause.")
	}
	if free := g.seatsWhere((*seat).free); len(free) > 0 {
		return rules.Refuse("", "Nobody plays %s yet. Write SEAT %s and an address, or SEAT %[2]s STAND-IN, above START.", g.titles(free), free[0])
	}
	prompt := g.position.Prompt(g.options)
	if prompt.End != nil {
		return rules.Refuse("", "With these options the game is over before it begins. %s", prompt.End.Text)
	}
	r.enact(c, gamemasterRuled{Text: "started the game"})
	r.openPhase(phaseOpened{}, prompt)
	r.welcomes = append(r.welcomes, g.everyone()...)
	r.notef("%s", g.schedule(r.mail.From, r.host.Now))
	return nil
}

func (r *reading) resign(c command) error {
	g := r.g
	if g.end != nil {
		return rules.Refuse("", "The game is over.")
	}
	seats := g.seatsOf(r.mail.From)
	if r.as != "" {
		seats = []rules.Seat{r.as}
	}
	if g.started() {
		r.raise(c, doubtQuit, compose.Text("RESIGN gives up the seat of %s. The game goes on with whoever takes it. "+
			"To end the game instead, write CONCEDE.", g.titles(seats)))
	}
	for _, id := range seats {
		r.tell(without(g.everyone(), r.mail.From), "a seat is free", compose.Text("The player of %s has resigned. JOIN %s %s takes the seat; "+
			"the gamemaster can also fill it with SEAT, or the players with PROPOSE SEAT %[3]s STAND-IN.", g.title(id), g.name, id))
		r.fill(seatFilled{Seat: id})
	}
	return r.accept(c, "The seat is free.")
}

func (r *reading) leave(c command) error {
	g, from := r.g, r.mail.From
	switch {
	case !g.isOfficial(from) && len(g.seatsOf(from)) > 0:
		if g.started() {
			return rules.Refuse("", "You hold a seat. RESIGN frees it, and CONCEDE gives the game up.")
		}
		return r.resign(c)
	case from == g.gamemaster:
		r.raise(c, doubtQuit, compose.Text("LEAVE ends your part as gamemaster. A deputy takes over; without one, the players decide by PROPOSE and AGREE."))
		r.emit(personLeft{Address: from})
		if len(g.deputies) > 0 {
			r.emit(roleGiven{Address: g.deputies[0], Role: "gamemaster"})
			r.announce("a new gamemaster", compose.Text("The gamemaster has stepped down, and a deputy has taken over."))
		} else {
			r.announce("no gamemaster", compose.Text("The gamemaster has stepped down. The players decide by PROPOSE and AGREE."))
		}
	default:
		r.emit(personLeft{Address: from})
	}
	if len(g.seatsOf(from)) > 0 {
		return r.accept(c, "You stay on as a player.")
	}
	return r.accept(c, "You will get no more mail from this game.")
}
