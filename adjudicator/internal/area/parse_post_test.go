package area

import (
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/forum"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/internal/yamlfile"
)

// oddWorld has names that are hard to part from the words around them.
func oddWorld(tb testing.TB) rules.Scenario {
	tb.Helper()
	renamed := strings.NewReplacer("Denmark", "Jutland and Fyn", "Hungary", "Gate to the Puszta", "Austria", "Ostmark R.G.")
	s, err := Load([]yamlfile.File{
		{Name: "test.yaml", Text: renamed.Replace(shipped("world-1939")) + "research: {cost: 5, technologies: [jets, rockets, heavy bombers]}\n"},
		{Name: "world.yaml", Text: renamed.Replace(shipped("maps/world"))},
	})
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func mailOf(post string) (mail []rules.MailLine) {
	follows := false
	for line := range strings.Lines(post) {
		if line = strings.TrimSpace(line); line != "" {
			mail = append(mail, rules.MailLine{Text: line, Follows: follows, Command: line == "DONE"})
		}
		follows = line != ""
	}
	return mail
}

// transcript has a post's orders and refusals, then its notes, and then the lines that it left to the table.
func transcript(p *game, post string) string {
	mail := mailOf(post)
	var out, notes []string
	for _, passage := range p.Transcribe(p.ruleset.info.Defaults(), mail) {
		for _, order := range passage.Orders {
			out = append(out, string(passage.Seat)+": "+order)
		}
		if passage.Refusal != nil {
			out = append(out, "refused: "+passage.Refusal.Text)
		}
		if passage.Note != "" && passage.Note != forum.OwnDice {
			notes = lists.AppendUnique(notes, "note: "+passage.Note)
		}
		clear(mail[passage.First : passage.First+passage.Lines])
	}
	for _, line := range lo.Filter(mail, func(line rules.MailLine, _ int) bool { return line.Text != "" }) {
		notes = append(notes, "left: "+line.Text)
	}
	return strings.Join(append(out, notes...), "\n")
}

// Each case is a title, ADJUST lines, a post, and below "--" the beginning of each line of its transcript.
const posts = `
== titles, tags, results and summaries are no orders
	Hello all
	[b]TripleA Turn Summary: Germans round 1[/b]
	[spoiler][code]TripleA Turn Summary for game: A Very Long Name for a Game,
	version: 1.0
	Game History
	Round: 1
	Purchase Units - Germans
	Germans buy 1 aaGun, 2 armours and 3 infantrys; Remaining resources: 6
	PUs;
	Combat Move - Germans
	Combat - Germans
	Battle in Poland
	Germans attack with 2 armours and 6 infantry
	1 infantry owned by the Germans and 2 infantry owned by the French and
	1 artillery lost in Poland
	Germans win, taking Poland from Neutral with 2 armours remaining
	Non Combat Move - Germans
	Place Units - Germans
	1 infantry placed in East Germany
	1 aaGun and 2 infantry placed in East Germany
	Turn Complete - Germans
	Germans collect 32 PUs; end with 38 PUs, and then some more
	escort freighter 1 with 1 destroyer
	Combat Hit Differential Summary :
	Germans regular : -0.17
	[/code][/spoiler]
	DONE
--
	germany: BUY 3 infantry, 2 tanks, 1 AA gun
	germany: NONCOMBAT
	germany: PLACE 3 infantry, 1 AA gun in East Germany
	left: Hello all
	left: escort freighter 1
	left: DONE
== awkward names, wrapped anywhere
	Combat Move - Germans
	1 artillery, 1 fighter and
	2 infantry moved from Ostmark R.G. to Gate
	to the Puszta
	1 infantry moved from West Germany to Jutland and
	Fyn
	1 armour moved from Gate to the Puszta to Poland
--
	germany: COMBAT MOVE 2 infantry, 1 artillery, 1 fighter from Ostmark R.G. to Gate to the Puszta
	germany: COMBAT MOVE 1 infantry from West Germany to Jutland and Fyn
	germany: COMBAT MOVE 1 tank from Gate to the Puszta to Poland
== equal lines add up, and a blitz goes through what it took
	Combat Move - Germans
	1 infantry moved from East Germany to Poland
	2 infantry moved from East Germany to Poland
	1 infantry moved from East Germany to Poland
	1 armour moved from West Germany to Poland
	Germans take Jutland and Fyn from Neutral
	Germans take Poland from Neutral
--
	germany: COMBAT MOVE 4 infantry from East Germany to Poland
	germany: COMBAT MOVE 1 tank from West Germany to Poland via Jutland and Fyn
== troops board together, unless a ship has sailed in between
	Combat Move - Germans
	1 infantry moved from East Germany to Baltic Sea
	1 armour moved from East Germany to Baltic Sea
	1 armour, 1 infantry and 1 transport moved from Baltic Sea to North Sea
	1 transport moved from North Sea to Baltic Sea
	1 armour and 1 infantry moved from East Germany to Baltic Sea
--
	germany: COMBAT MOVE 1 infantry, 1 tank from East Germany to Baltic Sea
	germany: COMBAT MOVE 1 infantry, 1 tank, 1 transport from Baltic Sea to North Sea
	germany: COMBAT MOVE 1 transport from North Sea to Baltic Sea empty
	germany: COMBAT MOVE 1 infantry, 1 tank from East Germany to Baltic Sea by sea
== an ally's fighter is cargo, and a flight's legs are one move
	ADJUST add germany 1 carrier, 1 fighter in Baltic Sea
	ADJUST add italy 1 fighter in Baltic Sea
	Non Combat Move - Germans
	1 carrier and 2 fighters moved from Baltic Sea to North Sea
	1 bomber moved from East Germany to Norwegian Sea
	1 bomber moved from Norwegian Sea to West Germany
--
	germany: NONCOMBAT
	germany: NONCOMBAT MOVE 1 fighter, 1 carrier from Baltic Sea to North Sea
	germany: NONCOMBAT MOVE 1 bomber from East Germany to West Germany via Norwegian Sea
== the fighter beside a carrier is the ally's that has no other deck
	ADJUST add germany 1 carrier, 1 fighter in Baltic Sea
	ADJUST add italy 1 fighter in Baltic Sea
	Combat Move - Germans
	1 carrier and 1 fighter moved from Baltic Sea to North Sea
	1 fighter moved from Baltic Sea to Poland
--
	germany: COMBAT MOVE 1 carrier from Baltic Sea to North Sea
	germany: COMBAT MOVE 1 fighter from Baltic Sea to Poland
== and one's own if the ally's can stay
	ADJUST add germany 1 carrier, 1 fighter in Baltic Sea
	ADJUST add italy 1 carrier, 1 fighter in Baltic Sea
	Combat Move - Germans
	1 carrier and 1 fighter moved from Baltic Sea to North Sea
--
	germany: COMBAT MOVE 1 fighter, 1 carrier from Baltic Sea to North Sea
== the bombers that are not in the battle raid
	Combat Move - Germans
	3 bombers and 1 fighter moved from West Germany to Western Europe
	1 bomber moved from West Germany to United Kingdom
	Combat - Germans
	Strategic bombing raid in Western Europe
	Battle in Western Europe
	Germans attack with 1 bomber and 1 fighter
	1 bomber and 1 fighter owned by the Germans retreated
--
	germany: COMBAT MOVE 1 fighter, 1 bomber from West Germany to Western Europe
	germany: BOMB Western Europe with 2 bombers from West Germany
	germany: BOMB United Kingdom with 1 bomber from West Germany
	note: Only bombers go to United Kingdom
	note: A retreat in the post
== a repair goes to the only factory that it fits
	ADJUST set damage East Germany 2
	ADJUST set damage West Germany 5
	Purchase Units - Germans
	Germans repair damage of 4x factory; Remaining resources: 28 PUs;
	Germans repair damage of 1x factory; Remaining resources: 27 PUs;
	Germans buy nothing; Remaining resources: 27 PUs;
--
	germany: REPAIR 4 in West Germany
	refused: The post does not say which factory
== research goes first and alone
	Research Technology - Germans
	Germans spend 15 on tech rolls
	Germans roll 1,2,2 for Heavy Bomber and gets 0 hits
	Purchase Units - Germans
	Germans buy 1 infantry; Remaining resources: 14 PUs;
--
	germany: RESEARCH 3 dice for heavy bombers
	note: Research is a mail of its own
== after the dice only the rest of the turn is read
	ADJUST set turn 1 germany noncombat
	Purchase Units - Germans
	Germans buy 1 infantry; Remaining resources: 29 PUs;
	Combat Move - Germans
	1 infantry moved from East Germany to Poland
	Non Combat Move - Germans
	1 infantry moved from East Germany to West Germany
--
	germany: NONCOMBAT
	germany: NONCOMBAT MOVE 1 infantry from East Germany to West Germany
	note: The dice of this turn have been rolled
== each turn is its own power's, and one round is read
	Round: 1
	Bid Purchase - Germans
	Germans buy 2 infantry; Remaining resources: 0 PUs;
	Purchase Units - Germans
	Germans buy 1 infantry; Remaining resources: 29 PUs;
	Purchase Units - Russians
	Russians buy 8 infantry; Remaining resources: 0 PUs;
	Round: 2
	Purchase Units - Germans
	Germans buy 5 armour; Remaining resources: 0 PUs;
--
	germany: BUY 1 infantry
	ussr: BUY 8 infantry
	note: No bid is open
	note: The post has several of your turns. Only that of round 1
== what looks like an order is never dropped
	Combat Move - Germans
	2 infantry moved from East Germany to Polnad
	2 zeppelins moved from East Germany to Poland
	2 wandered off
	EDIT: Adding units owned by Germans to Poland: 1 infantry
	Germans undo move 1
	attack Poland retreat after round 2
	Wish me luck
	Combat Move - Martians
	2 infantry moved from East Germany to Poland
--
	refused: There is no place called "Polnad". Did you mean Poland?
	refused: There is no unit called "zeppelins"
	refused: This might be an order
	refused: An edit changes the position
	refused: The judge cannot tell which line
	germany: attack Poland retreat after round 2
	refused: This game has no power called "Martians"
	left: Wish me luck
== lines added among the results are read as typed
	Combat - Germans
	Battle in Poland
	retreat Pol after round 1
	Germans win, taking Poland from Neutral with 2 armours remaining
	also 2 inf Berlin -> Poland
	Germans win, taking Poland from Neutral with 2 armours remaining
	and so on -> victory
	Turn Complete - Germans
--
	refused: A retreat is part of the attack
	germany: also 2 inf Berlin -> Poland
	germany: NONCOMBAT
	left: and so on
== a rocket needs its place
	Combat - Germans
	Rocket attack in United Kingdom costs: 4
	British lost 4 PUs to rocket attack by Germans
	Russians lost 2 PUs to rocket attack by Germans
--
	germany: ROCKET United Kingdom
	refused: The post does not say which factory the rocket
== a typed rocket gives the place
	ROCKET United Kingdom
	Combat - Germans
	British lost 4 PUs to rocket attack by Germans
--
	left: ROCKET United Kingdom
== without a heading there is no post
	Combat - what a mess
	Combat Move - 2 inf from Berlin to Poland
	3 infantry moved from Berlin to Poland
--
	left: Combat - what
	left: Combat Move - 2
	left: 3 infantry
`

// adjusted carries out the ADJUST lines above a post, and returns the rest.
func adjusted(tb testing.TB, p *game, post string) string {
	tb.Helper()
	for strings.HasPrefix(post, "\tADJUST ") {
		var line string
		line, post, _ = strings.Cut(post, "\n")
		_, facts, err := p.Adjust(strings.TrimPrefix(line, "\tADJUST "))
		if err != nil {
			tb.Fatal(err)
		}
		for _, fact := range facts {
			if err := p.Apply(fact); err != nil {
				tb.Fatal(err)
			}
		}
	}
	return post
}

func TestPosts(t *testing.T) {
	s := oddWorld(t)
	for _, c := range strings.Split(posts, "\n== ")[1:] {
		title, c, _ := strings.Cut(c, "\n")
		t.Run(title, func(t *testing.T) {
			p := s.Open().(*game)
			post, want, _ := strings.Cut(c, "\n--\n")
			got, wanted := strings.Split(transcript(p, adjusted(t, p, post)), "\n"), mailOf(want)
			for i, line := range got {
				if len(got) != len(wanted) || !strings.HasPrefix(line, wanted[i].Text) || strings.HasPrefix(line, "germany") && line != wanted[i].Text {
					t.Fatalf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), want)
				}
				if order, ok := strings.CutPrefix(line, "germany: "); ok {
					if again, err := sentence.Read(p, rules.SeatContext{Seat: "germany"}, order); err != nil || !strings.EqualFold(again[0].Text, order) && !strings.Contains(post, order) {
						t.Errorf("%s is read as %v, %v", order, again, err)
					}
				}
			}
		})
	}
}

func FuzzPosts(f *testing.F) {
	for c := range strings.SplitSeq(posts, "\n== ") {
		f.Add(c)
	}
	p := oddWorld(f).Open().(*game)
	f.Fuzz(func(t *testing.T, post string) {
		mail, next := mailOf(post), 0
		for _, passage := range p.Transcribe(p.ruleset.info.Defaults(), mail) {
			if passage.First < next || passage.Lines < 1 || passage.First+passage.Lines > len(mail) {
				t.Fatalf("%+v overlaps another passage, or lies outside the mail", passage)
			}
			next = passage.First + passage.Lines
		}
	})
}
