package board_test

import (
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/hex/board"
)

// reaches reports whether there is a way between two towns by steps that pass a test.
func (m shipped) reaches(from, to string, allowed func(here, next board.Hex) bool) bool {
	_, ok := m.stepsWhere(from, allowed)[m.hex(to)]
	return ok
}

func TestEastIsAllOnePiece(t *testing.T) {
	m := loadShipped(t, "east")
	if got, want := len(m.steps("Moscow", 0)), len(m.Hexes()); got != want || want > 1300 {
		t.Errorf("%d of %d hexes can be reached from Moscow", got, want)
	}
}

func TestEastIsToScale(t *testing.T) {
	m := loadShipped(t, "east")
	for _, c := range []struct {
		from, to string
		km       int // by the great circle
	}{
		{"Berlin", "Moscow", 1610}, {"Moscow", "Leningrad", 635}, {"Murmansk", "Sevastopol", 2710},
		{"Kiev", "Stalingrad", 1025}, {"Rostov", "Baku", 1110}, {"Murmansk", "Archangelsk", 590},
	} {
		// A path by hexes is up to 15% longer than a straight line.
		if km := 70 * m.hex(c.from).Distance(m.hex(c.to)); km < c.km-70 || km > c.km*115/100+70 {
			t.Errorf("%s is %d km from %s by hexes, but %d in truth", c.from, km, c.to, c.km)
		}
	}
}

func TestEastCountries(t *testing.T) {
	m := loadShipped(t, "east")
	for country, towns := range map[string]string{
		"Germany":  "Berlin, Vienna, Prague, Königsberg, Memel, Warsaw, Lublin",
		"Finland":  "Helsinki, Joensuu, Petsamo",
		"Norway":   "Kirkenes",
		"Slovakia": "Bratislava",
		"Hungary":  "Budapest, Cluj",
		"Romania":  "Ploesti, Jassy, Galatz, Constanta",
		"USSR":     "Murmansk, Vyborg, Tallinn, Kaunas, Bialystok, Brest, Lvov, Chernovtsy, Kishinev, Baku",
	} {
		for town := range strings.SplitSeq(towns, ", ") {
			if got := m.Country(m.hex(town)); got != country {
				t.Errorf("%s is in %q, want %s", town, got, country)
			}
		}
	}
}

func TestEastRailwaysAreOneNet(t *testing.T) {
	m := loadShipped(t, "east")
	net := m.steps("Moscow", board.Railway)
	for _, h := range m.Hexes() {
		_, joined := net[h]
		if !joined && slices.ContainsFunc(m.Neighbours(h), func(next board.Hex) bool { return m.Hexside(h, next)&board.Railway != 0 }) {
			t.Errorf("the railway in %s does not lead to Moscow", m.Label(h))
		}
	}
	var without []string
	for _, town := range m.Towns() {
		if _, joined := net[town.Hex]; !joined {
			without = append(without, town.Name)
		}
	}
	if got, want := strings.Join(without, ", "), "Petsamo, Kirkenes, Demyansk, Elista"; got != want {
		t.Errorf("no railway serves %s, want %s", got, want)
	}
	for _, route := range []string{
		"Warsaw, Brest, Minsk, Orsha, Smolensk, Vyazma, Moscow",
		"Moscow, Tula, Orel, Kursk, Kharkov, Melitopol, Perekop, Sevastopol",
		"Murmansk, Kandalaksha, Belomorsk, Petrozavodsk, Leningrad",
		"Archangelsk, Vologda, Yaroslavl, Moscow",
		"Rostov, Pyatigorsk, Grozny, Makhachkala, Baku",
	} {
		m.passesInOrder(route, board.Railway)
	}
}

// A gap in a river would let an army walk round it.
func TestEastRiversAreUnbroken(t *testing.T) {
	m := loadShipped(t, "east")
	for _, c := range []struct{ river, from, to, source string }{
		{"Vistula", "Warsaw", "Lublin", "Krakow"},
		{"Dvina", "Dvinsk", "Vilnius", "Velikiye Luki"},
		{"Dnieper", "Kiev", "Kharkov", "Vyazma"},
		{"Dniester", "Kishinev", "Odessa", "Lvov"},
		{"Don", "Millerovo", "Stalingrad", "Tula"},
		{"Don", "Rostov", "Elista", "Tula"},
		{"Volga", "Saratov", "Kuibyshev", "Rzhev"},
	} {
		if m.reaches(c.from, c.to, func(here, next board.Hex) bool {
			return m.Hexside(here, next)&(board.River|board.Strait) == 0 && next.Distance(m.hex(c.source)) > 2
		}) {
			t.Errorf("the %s does not part %s from %s", c.river, c.from, c.to)
		}
	}
}

func TestEastCrimeaHangsOnPerekop(t *testing.T) {
	m := loadShipped(t, "east")
	perekop := m.hex("Perekop")
	if m.reaches("Sevastopol", "Moscow", func(here, next board.Hex) bool {
		return next != perekop && m.Hexside(here, next)&board.Strait == 0
	}) {
		t.Error("there is a second way into the Crimea by land")
	}
	if got := m.steps("Kerch", 0)[m.hex("Novorossiysk")]; got != 2 {
		t.Errorf("Novorossiysk is %d hexes from Kerch, want 2 by the strait", got)
	}
}

func TestEastFinlandIsReachedByLeningradOrRoundLadoga(t *testing.T) {
	m := loadShipped(t, "east")
	leningrad, svir := m.hex("Leningrad"), m.hex("2516")
	if m.reaches("Helsinki", "Tallinn", func(_, next board.Hex) bool {
		return next != leningrad && next.Distance(leningrad) < next.Distance(svir)+1
	}) {
		t.Error("an army can walk over the Gulf of Finland or Ladoga")
	}
}

func TestEastPortsAreOnTheirSeas(t *testing.T) {
	m := loadShipped(t, "east")
	for sea, towns := range map[string]string{
		"baltic":  "Danzig, Königsberg, Riga, Tallinn, Oranienbaum, Helsinki",
		"ladoga":  "Leningrad, Volkhov",
		"black":   "Constanta, Odessa, Sevastopol, Kerch, Novorossiysk, Batumi",
		"arctic":  "Kirkenes, Petsamo, Murmansk, Archangelsk",
		"caspian": "Astrakhan, Makhachkala, Baku",
	} {
		for town := range strings.SplitSeq(towns, ", ") {
			if port := m.Town(m.hex(town)).Port; port == nil || port.Coast != sea {
				t.Errorf("%s has the port %v, want one on the %s", town, port, sea)
			}
		}
	}
	if got := m.Terrain(m.hex("Pinsk")); got != "marsh" {
		t.Errorf("Pinsk lies in %s, want the Pripet marshes", got)
	}
}

// BenchmarkEastPicture draws the whole map with as many counters as a game can have.
func BenchmarkEastPicture(b *testing.B) { benchmarkPicture(b, "east", 160) }
