package scenariofile

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

const (
	tripleASamples = "../../../../adjudicator/triplea/testdata/"
	straitsGame    = tripleASamples + "straits/map/games/straits.xml"
)

// convertedFiles requires that the game at a path converts and loads.
func convertedFiles(t *testing.T, where string) fs.FS {
	t.Helper()
	game, err := ConvertTripleA(where, "")
	must(t, err)
	_, err = loadTripleA(game)
	must(t, err)
	files, _ := game.Files()
	return files
}

func writeMapFile(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(content), 0o600))
}

func wantErrorWith(t *testing.T, err error, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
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
	writeMapFile(t, path, archive.String())
	return path
}

func TestAFileAFolderAndAZipAreAlike(t *testing.T) {
	files := map[string]string{"straits-master/build.xml": "<project/>", "__MACOSX/map/games/._straits.xml": "junk"}
	for _, name := range []string{"games/straits.xml", "polygons.txt", "centers.txt", "map.properties"} {
		files["straits-master/map/"+name] = readFile(t, tripleASamples+"straits/map/"+name)
	}
	archive := zipped(t, files)
	want := convertedFiles(t, straitsGame)
	for _, where := range []string{tripleASamples + "straits", tripleASamples + "straits/map/games/", archive, archive + "/straits.xml"} {
		if !isTripleA(where) || !reflect.DeepEqual(convertedFiles(t, where), want) {
			t.Errorf("%s differs", where)
		}
	}
	bare := filepath.Join(t.TempDir(), "straits.xml")
	writeMapFile(t, bare, readFile(t, straitsGame))
	if reflect.DeepEqual(convertedFiles(t, bare), want) {
		t.Error("the polygons made no difference to the map")
	}
}

func TestChoosingAmongGames(t *testing.T) {
	files := map[string]string{"map/games/a.xml": readFile(t, straitsGame), "map/games/b.xml": readFile(t, tripleASamples+"marches.xml")}
	folder := t.TempDir()
	for name, content := range files {
		writeMapFile(t, filepath.Join(folder, name), content)
	}
	for _, where := range []string{folder, zipped(t, files)} {
		_, err := ConvertTripleA(where, "")
		second := filepath.Join(where, "map/games/b.xml")
		wantErrorWith(t, err, "holds 2 games", filepath.Join(where, "map/games/a.xml"), second)
		if _, err := fs.Stat(convertedFiles(t, second), "the-marches.yaml"); err != nil {
			t.Errorf("%s is another game: %v", second, err)
		}
	}
}

func TestBadZips(t *testing.T) {
	game := readFile(t, straitsGame)
	notZip := filepath.Join(t.TempDir(), "page.zip")
	writeMapFile(t, notZip, "<html>Not found</html>")
	for want, where := range map[string]string{
		`"../escape.txt", which lies outside`: zipped(t, map[string]string{"a.xml": game, "../escape.txt": ""}),
		`"/escape.xml", which lies outside`:   zipped(t, map[string]string{"/escape.xml": game}),
		`escape.txt", which lies outside`:     zipped(t, map[string]string{"a.xml": game, `map\..\..\escape.txt`: ""}),
		"polygons.txt is larger than 32 MiB":  zipped(t, map[string]string{"a.xml": game, "polygons.txt": strings.Repeat(" ", 32<<20+1)}),
		"holds no TripleA game":               zipped(t, map[string]string{"README": ""}),
		"has no game b.xml":                   zipped(t, map[string]string{"a.xml": game}) + "/b.xml",
		"cannot be read as a zip":             notZip,
	} {
		_, err := ConvertTripleA(where, "")
		wantErrorWith(t, err, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}
