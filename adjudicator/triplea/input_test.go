package triplea

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func mustFail(t *testing.T, err error, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestMistakesGetTheirLine(t *testing.T) {
	for _, c := range []struct{ sample, from, to, want string }{
		{straits, "</map>", "</chart>", "the XML is broken: element <map> closed by </chart>"},
		{straits, `name="Glacier"`, `name=Glacier`, "the XML is broken"},
		{straits, "The Straits", "Axe & Ally", "& as &amp;"},
		{straits, "The Straits", "\xe9t\xe9", "declare its encoding"},
		{straits, "UTF-8", "runes", "that encoding is unknown"},
		{straits, "</game>\n", "", "cut short"},
		{straits, "</game>", "</game><game/>", "after the end of <game>"},
		{straits, "<map>", strings.Repeat("<map>", 100), "nested 40 deep"},
		{straits, `t2="Glacier"`, `t2="glacier"`, `no territory called "glacier"; the game spells it Glacier`},
		{straits, `<territory name="Glacier"/>`, `<territory name="Steppe"/>`, `"Steppe" already`},
		{straits, `<territory name="Glacier"/>`, `<territory name="Cote-Verte"/>`, "could not tell"},
		{straits, `<territory name="Glacier"/>`, `<territory/>`, "needs a name"},
		{straits, `water="true"`, `water="wet"`, "true or false"},
		{straits, `alliance player="Russians"`, `alliance player="Prussians"`, `no player called "Prussians"`},
		{straits, `delegate="battle"`, `delegate="brawl"`, `no delegate called "brawl"`},
		{straits, `frontier="hills"`, `frontier="dales"`, `no frontier called "dales"`},
		{straits, `<frontierRules name="clansmen"/>`, `<frontierRules name="clan"/>`, `no rule called "clan"`},
		{straits, `resourceOrUnit="bomber"`, `resourceOrUnit="blimp"`, `no unit type called "blimp"`},
		{straits, `resource="PUs" quantity="24"`, `resource="gold" quantity="24"`, `no resource called "gold"`},
		{straits, `attachTo="armour"`, `attachTo="tank"`, `no unit type called "tank"`},
		{straits, "Steppe:Isthmus", "Steppe:Istmus", `no territory called "Istmus"`},
		{straits, `"attack" value="3"`, `"attack" value="three"`, "attack must be a whole number"},
		{straits, `"Highlands" quantity="5"`, `"Highlands" quantity="-5"`, "the quantity must be a whole number"},
		{straits, `"transport" territory="1 Sea Zone"`, `"transport" territory="Steppe"`, "transport cannot be placed in Steppe"},
		{marches, `foreach="$Ships$"`, `foreach="$Boats$"`, "not in the variableList"},
		{marches, `$Lands$:$Values$`, `$Lands$:$Crowns$`, "lists of one length"},
		{marches, `foreach="$Ships$"`, `foreach="$Ships$` + strings.Repeat("^$Lands$", 30) + `"`, "expand to more than"},
		{marches, "</variableList>", strings.Repeat(`<variable name="Ships"><element name="$Ships$"/><element name="$Ships$"/></variable>`, 60) +
			"</variableList>", "expand to more than"},
	} {
		t.Run(c.want, func(t *testing.T) {
			xml, line := edited(t, c.sample, c.from, c.to)
			_, err := convertText(xml)
			mustFail(t, err, fmt.Sprintf("game.xml:%d: ", line), c.want)
		})
	}
	for _, other := range []string{"", "plain text", "<html/>"} {
		_, err := convertText(other)
		mustFail(t, err, "not a TripleA game")
	}
}

func TestNothingIsFetchedOrExpanded(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the server was asked") }))
	defer server.Close()
	secret := filepath.Join(t.TempDir(), "secret")
	write(t, secret, "Hidden")
	xml, _ := edited(t, straits, `"game.dtd"`,
		fmt.Sprintf(`%[1]q [<!ENTITY far SYSTEM %[1]q><!ENTITY near SYSTEM "file://%s"><!ENTITY own "text">]`, server.URL, secret))
	playable(t)(convertText(xml))
	for _, entity := range []string{"&far;", "&near;", "&own;"} {
		_, err := convertText(strings.Replace(xml, "The Straits", entity, 1))
		mustFail(t, err, "game.xml:5: ", "expands no entities")
	}
}

func TestEncodings(t *testing.T) {
	plain, _ := playable(t)(convertText(text(t, straits)))
	for declared, e := range map[string]encoding.Encoding{
		"ISO-8859-1": charmap.ISO8859_1, "windows-1252": charmap.Windows1252, "utf-8": unicode.UTF8BOM, "latin1": unicode.UTF8BOM,
		"UTF-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-8": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		xml, _ := edited(t, straits, "UTF-8", declared)
		xml, err := e.NewEncoder().String(strings.ReplaceAll(xml, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		if game, _ := playable(t)(convertText(xml)); !bytes.Equal(game.scenarioFile, plain.scenarioFile) {
			t.Errorf("%s gives another scenario:\n%s", declared, game.scenarioFile)
		}
	}
}

func TestTheOutlinesMakeTheMap(t *testing.T) {
	outlined, _ := playable(t)(convertFile(straits))
	if bare, _ := playable(t)(convertText(text(t, straits))); bytes.Equal(bare.mapFile, outlined.mapFile) {
		t.Error("the polygons made no difference to the map")
	}
}
