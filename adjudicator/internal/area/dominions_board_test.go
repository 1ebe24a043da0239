package area

import (
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// offersOn names each offer of the panels and of a selection by its path: "Buy/tank/More", "Hill/Attack".
func offersOn(menu rules.Menu, selection *rules.Selection) map[string]rules.Offer {
	offers := map[string]rules.Offer{}
	add := func(title string, controls []rules.Control) {
		for _, c := range controls {
			stepper := lo.FromPtr(c.Stepper)
			for _, o := range append(lo.FromSlicePtr(lo.Compact([]*rules.Offer{stepper.Less, stepper.More})), c.Options...) {
				offers[strings.Join(lo.Compact([]string{title, c.Heading, c.Label, o.Label}), "/")] = o
			}
		}
	}
	if selection == nil {
		for _, p := range menu.Panels() {
			add(p.Title, p.Controls())
		}
		return offers
	}
	for _, o := range selection.Offers {
		offers[o.To.Name+"/"+o.Label] = o
	}
	add("", selection.Controls)
	return offers
}

func TestTheBoardOffersTreasuriesBasesAndRaids(t *testing.T) {
	type picks = map[string]int
	const raid, airborne = "BOMB factory in Eastmark with 1 bomber from Ford", "SET technology West airborne"
	for _, c := range []struct {
		name, given, draft, place string
		picked                    picks
		// want is empty if the offer must be missing or illegal.
		tap, want string
	}{
		{"each treasury buys apart", "", "BUY 1 tank", "", nil, "Buy for Far West/tank/More", "BUY 1 tank; BUY 1 tank for Far West"},
		{"a treasury spends only its own money", "", "BUY 2 tanks for Far West", "", nil, "Buy for Far West/tank/More", ""},
		{"a treasury places at its own site", "", "BUY 1 tank for Far West", "", nil, "Place/Place in Port/tank/More", "BUY 1 tank for Far West; PLACE 1 tank in Port"},
		{"and at no other", "", "BUY 1 tank for Far West", "", nil, "Place/Place in Westmark/tank/More", ""},
		{"what a treasury does not buy leaves the other's placement alone", "", "BUY 2 tanks for Far West; PLACE 2 tanks in Port; BUY 1 tank; PLACE 1 tank in Westmark", "", nil,
			"Buy for Far West/tank/Less", "BUY 1 tank for Far West; PLACE 1 tank in Port; BUY 1 tank; PLACE 1 tank in Westmark"},
		{"a bundle is bought whole", "", "", "", nil, "Buy/artillery/More", "BUY 2 artillery"},
		{"and given back whole", "", "BUY 4 artillery; PLACE 3 artillery in Westmark", "", nil, "Buy/artillery/Less", "BUY 2 artillery; PLACE 2 artillery in Westmark"},
		{"a base needs no factory", "", "BUY 1 harbour", "Ford", nil, "Place in Ford/harbour/More", "BUY 1 harbour; PLACE 1 harbour in Ford"},
		{"an upgrade goes on a factory", "", "BUY 1 factory upgrade", "", nil, "Place/Place in Westmark/factory upgrade/More", "BUY 1 factory upgrade; PLACE 1 factory upgrade in Westmark"},
		{"a repair names its facility", "SET damage Port 2; SET damage airfield in Port 3", "REPAIR 1 factory in Port", "", nil,
			"Buy for Far West/Repairs/airfield in Port/More", "REPAIR 1 factory in Port; REPAIR 1 airfield in Port"},
		{"a raid names its facility", "", "", "Ford", picks{"tactical bomber": 2}, "Eastmark/Bomb the harbour", "BOMB harbour in Eastmark with 2 tactical bombers from Ford"},
		{"but none that its bombers cannot strike", "", "", "Ford", picks{"tactical bomber": 2}, "Eastmark/Bomb the factory", ""},
		{"escorts join a raid", "", raid, "Ford", picks{"fighter": 1}, "Eastmark/Escort the raid", raid + "; BOMB Eastmark with 1 fighter from Ford"},
		{"escorts need bombers", "", "", "Ford", picks{"fighter": 1}, "Eastmark/Escort the raid", ""},
		{"a tank takes its mechanised infantry through", "", "", "Ford", picks{"tank": 1, "mech infantry": 1}, "Eastmark/Attack", "ATTACK Eastmark with 1 mech infantry, 1 tank from Ford"},
		{"which cannot blitz alone", "", "", "Ford", picks{"mech infantry": 1}, "Eastmark/Attack", ""},
		{"a harbour lengthens a landing", "", "", "Westmark", picks{"infantry": 1}, "Cape/Attack by sea", "ATTACK Cape with 1 infantry from Westmark by sea"},
		{"unless it is out of action", "SET damage harbour in Westmark 3", "", "Westmark", picks{"infantry": 1}, "Cape/Attack by sea", ""},
		{"paratroops join their drop", airborne, "DROP 1 infantry from Ford to Cape", "Ford", picks{"infantry": 1}, "Cape/Drop", "DROP 2 infantry from Ford to Cape"},
		{"a drop needs the technology", "", "", "Ford", picks{"infantry": 1}, "Cape/Drop", ""},
		{"a drop is taken back", airborne, "BUY 1 tank; DROP 1 infantry from Ford to Cape", "Cape", nil, "DROP 1 infantry from Ford to Cape/Take back the drop", "BUY 1 tank"},
		{"research is by chart", "", "", "", nil, "Research/Sea/More", "RESEARCH 1 die for Sea"},
		{"a declaration makes enemies of ships", "ADD Clans 1 transport in Mid Sea", "DECLARE WAR on Clans", "Ford", picks{"fighter": 1}, "Mid Sea/Attack",
			"DECLARE WAR on Clans; ATTACK Mid Sea with 1 fighter from Ford"},
		{"war is declared", "", "", "", nil, "Politics/DECLARE WAR on Clans/Yes", "DECLARE WAR on Clans"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := openAdjusted(t, dominions(), c.given)
			seat := draftOfWest(t, g, c.draft)
			menu, got := g.Menu(seat), ""
			offers := offersOn(menu, menu.Select(c.place, c.picked))
			if offer, found := offers[c.tap]; found && firstRefusal(g.Check(seat, offer.Edit.Apply(seat.Orders))) == nil {
				got = strings.Join(rules.OrderTexts(offer.Edit.Apply(seat.Orders)), "; ")
			}
			if got != c.want {
				t.Errorf("got %q, want %q; the offers are %q", got, c.want, lo.Keys(offers))
			}
		})
	}
}

func TestAChoiceHasTheOddsOfItsOwnRaid(t *testing.T) {
	g := openAdjusted(t, dominions(), "")
	seat := draftOfWest(t, g, "BOMB harbour in Eastmark with 2 tac from Ford")
	seat.WantsOdds = true
	orders := slices.Concat(seat.Orders, draftOfWest(t, g, "BOMB factory in Eastmark with 1 bomber from Ford").Orders)
	if verdicts, _ := g.Menu(seat).Try(orders, "Eastmark"); strings.Count(verdicts[1].Note, "On average") != 1 {
		t.Errorf("the note is %q", verdicts[1].Note)
	}
}

func TestPurchasesThatFollowTheDiceAreStillOffered(t *testing.T) {
	late := lo.Must(loadMarches(dominionsText + "turn: [combat move, non-combat move, purchases, placement, income]"))
	g := openAdjusted(t, late, "SET turn 1 West noncombat")
	if buy := g.Menu(draftOfWest(t, g, "BUY 1 tank")).Panels()[0]; buy.Note != "34 of 40 left" {
		t.Errorf("the first panel is %s: %s", buy.Title, buy.Note)
	}
	if got := transcript(g, "Purchase Units - West\nWest buy 1 tank; Remaining resources: 34 PUs;"); got != "west: BUY 1 tank" {
		t.Errorf("a post's purchase is read as %q", got)
	}
}
