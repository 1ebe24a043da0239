package triplea

import (
	"archive/zip"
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
		if game, _ := playable(t)(convertText(xml)); !bytes.Equal(game.Scenario, plain.Scenario) {
			t.Errorf("%s gives another scenario:\n%s", declared, game.Scenario)
		}
	}
}

func zipped(t *testing.T, files map[string]string) string {
	t.Helper()
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for name, content := range files {
		f, err := w.Create(name)
		if err == nil {
			_, err = f.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "map.zip")
	write(t, path, archive.String())
	return path
}

func TestAFileAFolderAndAZipAreAlike(t *testing.T) {
	files := map[string]string{"straits-master/build.xml": "<project/>", "__MACOSX/map/games/._straits.xml": "junk"}
	for _, name := range []string{"games/straits.xml", "polygons.txt", "centers.txt", "map.properties"} {
		files["straits-master/map/"+name] = text(t, "testdata/straits/map/"+name)
	}
	archive := zipped(t, files)
	want, _ := playable(t)(Convert(straits, ""))
	for _, where := range []string{"testdata/straits", "testdata/straits/map/games/", archive, archive + "/straits.xml"} {
		if game, _ := playable(t)(Convert(where, "")); !Claims(where) || !bytes.Equal(game.Scenario, want.Scenario) || !bytes.Equal(game.Map, want.Map) {
			t.Errorf("%s differs", where)
		}
	}
	if bare, _ := playable(t)(convertText(text(t, straits))); bytes.Equal(bare.Map, want.Map) {
		t.Error("the polygons made no difference to the map")
	}
}

func TestChoosingAmongGames(t *testing.T) {
	files := map[string]string{"map/games/a.xml": text(t, straits), "map/games/b.xml": text(t, marches)}
	folder := t.TempDir()
	for name, content := range files {
		write(t, filepath.Join(folder, name), content)
	}
	for _, where := range []string{folder, zipped(t, files)} {
		_, err := Convert(where, "")
		second := filepath.Join(where, "map/games/b.xml")
		mustFail(t, err, "holds 2 games", filepath.Join(where, "map/games/a.xml"), second)
		if game, _ := playable(t)(Convert(second, "")); game.Name != "the-marches" {
			t.Errorf("%s is %s", second, game.Name)
		}
	}
}

func TestBadZips(t *testing.T) {
	game := text(t, straits)
	notZip := filepath.Join(t.TempDir(), "page.zip")
	write(t, notZip, "<html>Not found</html>")
	for want, where := range map[string]string{
		`"../escape.txt", which lies outside`: zipped(t, map[string]string{"a.xml": game, "../escape.txt": ""}),
		`"/escape.xml", which lies outside`:   zipped(t, map[string]string{"/escape.xml": game}),
		`escape.txt", which lies outside`:     zipped(t, map[string]string{"a.xml": game, `map\..\..\escape.txt`: ""}),
		"polygons.txt is larger than 32 MiB":  zipped(t, map[string]string{"a.xml": game, "polygons.txt": strings.Repeat(" ", largestFile+1)}),
		"holds no TripleA game":               zipped(t, map[string]string{"README": ""}),
		"has no game b.xml":                   zipped(t, map[string]string{"a.xml": game}) + "/b.xml",
		"cannot be read as a zip":             notZip,
	} {
		_, err := Convert(where, "")
		mustFail(t, err, want)
	}
}
