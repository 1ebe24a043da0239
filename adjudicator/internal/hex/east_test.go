package hex_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/internal/hex"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/view"
)

func TestEasternOrdersAreSpeltOut(t *testing.T) {
	p := barbarossa(t).Open()
	for _, c := range []struct {
		seat       rules.Seat
		line, want string
	}{
		{"axis", "MARCH 9 Army toward Smolensk", ""},
		{"soviet", "RAIL 16 Army to Smolensk", ""},
		{"axis", "CONVERT 1 Rail from Brest to Minsk", ""},
		{"axis", "FLY 2 KG support Minsk escort 51 JG", ""},
		{"axis", "SUPPLY Demyansk by air", ""},
		{"axis", "OVERRUN 1529 with 24 Panzer", ""},
		{"soviet", "BUILD fort at Tula", ""},
		{"soviet", "REPLACE 20 Army at Moscow", ""},
		{"axis", "EXPLOIT 24 Panzer to Orsha", ""},
		{"axis", "move centre to smolensk", "MARCH Army Group Centre toward Smolensk"},
		{"axis", "AGN -> Riga", "MARCH Army Group North toward Riga"},
		{"axis", "hold Finland Command, 9 Army", "HOLD Finland Command; HOLD 9 Army"},
		{"axis", "attack Brest with Army Group Centre and 17 Corps, advance", "ATTACK Brest with 17 Corps, Army Group Centre advance"},
		{"axis", "24 Pz overruns 1529", "OVERRUN 1529 with 24 Panzer"},
		{"axis", "exploit north attack Riga", "EXPLOIT 41 Panzer attack Riga; EXPLOIT 56 Panzer attack Riga"},
		{"axis", "regauge 1 Rail to Minsk, then move to Vilnius", "CONVERT 1 Rail to Minsk then Vilnius"},
		{"axis", "fly 2 KG and 3 KG to bomb Minsk, escorted by 51 JG", "FLY 2 KG, 3 KG bomb Minsk escort 51 JG"},
		{"axis", "2 KG support Brest", "FLY 2 KG support Brest"},
		{"axis", "fly 2 KG, 51 JG to Breslau", "FLY 2 KG transfer Breslau; FLY 51 JG transfer Breslau"},
		{"axis", "supply Brest by air with 1 TG escort 51 JG", "SUPPLY Brest by air with 1 TG escort 51 JG"},
		{"soviet", "build a large airfield in Tula and Orel", "BUILD large airfield at Tula; BUILD large airfield at Orel"},
		{"soviet", "rebuild 43 IAD, 20 Army", "REPLACE 43 IAD; REPLACE 20 Army"},
		{"axis", "SUPPLY Brest", "Say how: SUPPLY Brest by air, or SUPPLY Brest by sea."},
		{"axis", "Bomb Riga with 1 KG, escorted by 54 JG", "FLY 1 KG bomb Riga escort 54 JG"},
		{"axis", "Support Brest with 2 KG, 3 KG", "FLY 2 KG, 3 KG support Brest"},
		{"axis", "Rebase 77 JG to Lublin", "FLY 77 JG transfer Lublin"},
		{"axis", "Bomb Minsk", "?"},
		{"axis", "Move 207 Security by rail to Warsaw", "RAIL 207 Security to Warsaw"},
		{"axis", "MOVE North to Memel via 1224", "?"},
		{"axis", "Fortify Warsaw", "BUILD fort at Warsaw"},
		{"axis", "Airlift to Memel", "SUPPLY Memel by air"},
		{"axis", "No exploitation.", "EXPLOIT none"},
		{"axis", "Build a fort", "?"},
		{"axis", "Replace all", "?"},
		{"axis", "Army Group North advance on Riga", "MARCH Army Group North toward Riga"},
		{"axis", "Use 2 KG against Brest", "?"},
		{"axis", "CONVERT Brest to Minsk", "Name the unit that does the work: CONVERT unit from place to place."},
		{"axis", "March AG North toward Riga", "MARCH Army Group North toward Riga"},
		{"axis", "March Army Grop North toward Riga", `There is no group called "Army Grop North". Did you mean Army Group North?`},
		{"axis", "ATTACK Brest with 4 Army, 2 KG", "2 KG is an air unit, and needs a line of its own: FLY 2 KG support place, or bomb, or transfer. With none it stays at its base."},
		{"soviet", "All quiet on the Western Front", rules.ErrNoOrder.Error()},
		{"axis", "Support is hard to come by", rules.ErrNoOrder.Error()},
		{"axis", "Fortify yourself", rules.ErrNoOrder.Error()},
		{"axis", "Build a better mousetrap", "?"},
		{"axis", "Fly safely!", rules.ErrNoOrder.Error()},
		{"axis", "Supply is going to be a problem for me", rules.ErrNoOrder.Error()},
	} {
		orders, err := sentence.Read(p, rules.SeatContext{Seat: c.seat}, c.line)
		var texts []string
		for _, o := range orders {
			texts = append(texts, o.Text)
		}
		if err != nil {
			texts = []string{err.Error()}
		}
		if c.want == "?" && err != nil && !errors.Is(err, rules.ErrNoOrder) {
			continue // any refusal will do
		}
		if got := strings.Join(texts, "; "); got != c.want && (c.want != "" || got != c.line) {
			t.Errorf("%s\ngave %s\nwant %s", c.line, got, c.want)
		}
	}
}

func TestOddsTakeAGroupAsAnAttackDoes(t *testing.T) {
	p := barbarossa(t).Open()
	for question, want := range map[string]string{
		// 17 Corps, 6 Army, 3 Panzer and 48 Panzer touch the hex: 4, 8, 8 and 7.
		"1430 with Army Group South": "27 to 6",
		"1430 with Army Group North": "No unit of Army Group North ends its move next to 1430",
	} {
		answer, err := rules.Answer(p, rules.SeatContext{Seat: "axis"}, rules.AskOdds, question)
		if got := fmt.Sprint(answer, err); !strings.Contains(got, want) || strings.Contains(got, "3 Rail") {
			t.Errorf("ODDS %s\ngave %s\nwant %s, and no engineers", question, got, want)
		}
	}
}

func TestASiegeIsForetoldTruly(t *testing.T) {
	for _, c := range []struct{ adjustment, want string }{
		{"set isolated 13 Army no", "stores that last through next turn: 13 Army."},
		{"set isolated 13 Army yes", "out of supply next turn unless a path opens: 13 Army."},
	} {
		p := barbarossa(t).Open()
		for _, line := range []string{"move 13 Army to Breslau", c.adjustment} {
			_, facts, err := p.Adjust(line)
			for _, f := range facts {
				err = errors.Join(err, p.Apply(f))
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		if got := fmt.Sprint(p.Describe(rules.SeatContext{Seat: "soviet"})); !strings.Contains(got, c.want) {
			t.Errorf("after %s, the report lacks %q", c.adjustment, c.want)
		}
	}
}

func TestTheMapShowsAirBases(t *testing.T) {
	bases := slices.DeleteFunc(rules.Map(barbarossa(t).Open(), rules.SeatContext{}).Counters, func(c view.Counter) bool { return c.Kind != "aircraft" })
	// The Axis begins on 7 bases, with 3 units at Königsberg, and the Soviet Union on 8.
	if len(bases) != 15 || bases[0].Name != "3 air" {
		t.Errorf("the air bases are %v", bases)
	}
}

func TestTheMapShowsFortsAndAirfields(t *testing.T) {
	// The scenario builds Axis airfields at Lublin and Jassy, and three Soviet forts.
	badges := rules.Map(barbarossa(t).Open(), rules.SeatContext{}).Badges
	for _, want := range []view.Badge{{Zone: "1230", Kind: "airfield"}, {Zone: "1737", Kind: "airfield"}} {
		if !slices.Contains(badges, want) {
			t.Errorf("%v is not among %v", want, badges)
		}
	}
	if forts := slices.DeleteFunc(badges, func(b view.Badge) bool { return b.Kind != "fort" || b.Side != 1 }); len(forts) != 3 {
		t.Errorf("the Soviet forts are %v", forts)
	}
}

func TestEasternMistakesAreReportedInTheirOwnFile(t *testing.T) {
	for _, c := range []struct {
		file            int
		old, edit, want string
	}{
		{0, "turns: 13", "turns: 0", "from 1 to 200"},
		{2, "per-month: 2", "per-month: 2, days: 15", "not both"},
		{2, "- [mud]", "- [sleet]", "out of clear, mud"},
		{2, "river-until: 1942-01", "river-until: soon", "must be a month"},
		{2, "broad-gauge: USSR", "broad-gauge: Spain", "no railway in a country"},
		{2, "trains: {axis", "trains: {allies", "the seats are axis and soviet"},
		{2, "{from: 1943-07, limit", "{from: 1940-07, limit", "must rise"},
		{2, "at: [Lublin,", "at: [Minsk, Lublin,", "belongs to the Soviet Union"},
		{2, "start: {german infantry", "start: {german cavalry", "no pool"},
		{2, "role: transport", "role: glider", "fighter, bomber or transport"},
		{2, "at: Bucharest}", "at: Ploesti}", "not a base with room"},
		{2, "group: Army Group North", "group: Army Group West", "no group"},
		{2, "countries: [Germany", "countries: [Prussia, Germany", "no town in a country"},
	} {
		files := barbarossaFiles(t)
		before, after, found := strings.Cut(files[c.file].Text, c.old)
		if !found {
			t.Fatalf("the scenario has no %q to edit", c.old)
		}
		files[c.file].Text = before + c.edit + after
		_, err := hex.Load(files)
		line := fmt.Sprintf("%s:%d: ", files[c.file].Name, 1+strings.Count(before, "\n"))
		if !slices.ContainsFunc(strings.Split(fmt.Sprint(err), "\n"), func(p string) bool { return strings.HasPrefix(p, line) && strings.Contains(p, c.want) }) {
			t.Errorf("%s\ngave %v\nwant %s... %s", c.edit, err, line, c.want)
		}
	}
}

// Each system can be left out: the scenario is then refused, or can be played.
func TestSystemsCanBeLeftOut(t *testing.T) {
	for section := range strings.FieldsSeq("weather bonuses overruns exploitation limited-zones rail supply construction air replacements lend-lease") {
		files := barbarossaFiles(t)
		files[0].Text += section + ":\n"
		files[2].Text = samples.ReplaceAllString(files[2].Text, "")
		s, err := hex.Load(files)
		if err != nil {
			if !strings.Contains(err.Error(), "the section") {
				t.Errorf("without %s: %v", section, err)
			}
			continue
		}
		g := newGame(t, s, rand.New(rand.NewPCG(1, 1)))
		for range 3 {
			rules.Form(g.Position, g.context("axis"))
			g.resolve(g.standIns())
		}
	}
}

var samples = regexp.MustCompile(`(?m)^    sample:\n(      - .*\n)+`)

func TestEasternWordSaladIsSurvived(t *testing.T) {
	s := barbarossa(t)
	verbs := strings.Fields("rail convert fly supply overrun build demolish replace exploit march attack set set set set support waves Centre")
	words := strings.Split("24 Panzer|1 Rail|2 KG|51 JG|Centre|Brest|Minsk|1529|0|to|at|from|via|with|then|by|air|sea|escort|support|bomb|transfer|attack|none|"+
		"fort|large|airfield|axis|soviet|gauge|stock|pool|isolated|weather|exploitation|yes|on|turn|due|german infantry|,|advance", "|")
	rng := rand.New(rand.NewPCG(1, 1))
	for range 15 * *games {
		line := []string{verbs[rng.IntN(len(verbs))]}
		for range rng.IntN(6) {
			line = append(line, words[rng.IntN(len(words))])
		}
		checkLineIsHandled(t, s, strings.Join(line, " "))
	}
}

func TestWildEasternOrdersLeaveASoundPosition(t *testing.T) {
	forms := []string{
		"RAIL %[1]s to %[3]s", "CONVERT %[1]s from %[3]s to %[4]s", "CONVERT %[1]s to %[3]s then %[4]s", "OVERRUN %[3]s with %[1]s",
		"FLY %[1]s support %[3]s", "FLY %[1]s bomb %[3]s escort %[2]s", "FLY %[1]s transfer %[3]s", "SUPPLY %[3]s by air", "SUPPLY %[3]s by sea",
		"BUILD large airfield at %[3]s", "BUILD fort at %[3]s", "DEMOLISH airfield at %[3]s", "REPLACE %[1]s at %[3]s", "REPLACE %[1]s",
		"EXPLOIT %[1]s attack %[3]s", "MOVE %[1]s to %[3]s", "MARCH Centre toward %[3]s", "ATTACK %[3]s with %[1]s, Western Front advance",
	}
	for seed := range max(1, *games/40) {
		playWildGame(t, barbarossa(t), seed+2, forms, rules.Options{"last-turn": "4", "limited-zoc": "on"})
	}
}

// crowdedTurn is a Soviet turn with every ground unit of its 80 counters in play.
func crowdedTurn(b *testing.B) *game {
	b.Helper()
	g := newGame(b, eastFront(b), rand.New(rand.NewPCG(1, 1)))
	for g.Prompt(g.options).Name != "turn 3, Soviet Union" {
		g.resolve(g.standIns())
	}
	var towns, absent []string
	for _, entry := range g.Ledger() {
		switch entry.State {
		case "held by the Soviet Union":
			towns = append(towns, entry.Subject)
		case "not arrived", "eliminated":
			absent = append(absent, entry.Subject)
		}
	}
	for _, name := range absent {
		if _, err := g.Parse("soviet", "HOLD "+name); err != nil {
			continue
		}
		for _, i := range g.rng.Perm(len(towns)) {
			if _, facts, err := g.Adjust("add " + name + " at " + towns[i]); err == nil {
				for _, f := range facts {
					err = errors.Join(err, g.Apply(f))
				}
				if err != nil {
					b.Fatal(err)
				}
				break
			}
		}
	}
	return g
}

func BenchmarkEasternTurn(b *testing.B) {
	g := crowdedTurn(b)
	start, orders := g.Position, g.standIns()
	var took []time.Duration
	for b.Loop() {
		g.Position = start.Clone()
		began := time.Now()
		g.resolve(orders)
		took = append(took, time.Since(began))
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(float64(len(orders["soviet"])), "orders")
}
