package board_test

import (
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/hex/board"
)

func TestMalayaIsAllOnePiece(t *testing.T) {
	m := loadShipped(t, "malaya")
	if got, want := len(m.steps("Singapore", 0)), len(m.Hexes()); got != want {
		t.Errorf("%d of %d hexes can be reached from Singapore", got, want)
	}
}

func TestMalayaPorts(t *testing.T) {
	m := loadShipped(t, "malaya")
	coasts := map[string][]string{}
	for _, town := range m.Towns() {
		if town.Port == nil {
			continue
		}
		coasts[town.Port.Coast] = append(coasts[town.Port.Coast], town.Name)
		// Telok Anson lies a day's sail up the Perak.
		if len(m.Neighbours(town.Hex)) == 6 && town.Name != "Telok Anson" {
			t.Errorf("%s is inland", town.Name)
		}
		// A path by hexes is up to 15% longer than a straight line.
		km, truth := 25*town.Hex.Distance(m.hex("Singapore")), town.Port.Kilometres
		if km < truth-30 || km > truth*115/100+30 {
			t.Errorf("%s is %d km from Singapore by hexes, but %d in truth", town.Name, km, truth)
		}
	}
	for coast, want := range map[string]string{
		"east": "Singora, Patani, Kota Bharu, Kuala Trengganu, Dungun, Kuantan, Endau, Mersing",
		"west": "Penang, Port Weld, Telok Anson, Kuala Selangor, Port Swettenham, Port Dickson, Malacca, Muar, Batu Pahat",
		"":     "Singapore",
	} {
		if got := strings.Join(coasts[coast], ", "); got != want {
			t.Errorf("coast %q: got %s, want %s", coast, got, want)
		}
	}
}

func TestMalayaRoutesPassTheirTownsInOrder(t *testing.T) {
	m := loadShipped(t, "malaya")
	for route, by := range map[string]board.Features{
		"Singora, 0403, Jitra, Alor Star, Gurun, Butterworth, Taiping, Ipoh, Kampar, Slim River, " +
			"Kuala Lumpur, Seremban, Gemas, Segamat": board.Road | board.Railway,
		"Segamat, Ayer Hitam, Johore Bahru, Singapore":                            board.Road,
		"Patani, Kroh, Grik":                                                      board.Road,
		"Telok Anson, Kuala Selangor, Port Swettenham, Malacca, Muar, Batu Pahat": board.Road,
		"Kuantan, Jerantut, Raub":                                                 board.Road,
		"Mersing, Kluang, Ayer Hitam":                                             board.Road,
		"Endau, Mersing, Kota Tinggi":                                             board.Road,
		"Kota Bharu, Kuala Krai, Kuala Lipis, Jerantut, Mentakab, Gemas":          board.Railway,
	} {
		m.passesInOrder(route, by)
	}
}

func TestMalayaHasNoEastCoastRoad(t *testing.T) {
	m := loadShipped(t, "malaya")
	byRoad := m.steps("Singapore", board.Road)
	for _, port := range []string{"Kota Bharu", "Kuala Trengganu", "Dungun"} {
		if _, ok := byRoad[m.hex(port)]; ok {
			t.Errorf("a road leads from %s to Singapore", port)
		}
	}
}

func TestMalayaIslands(t *testing.T) {
	m := loadShipped(t, "malaya")
	penang, butterworth := m.hex("Penang"), m.hex("Butterworth")
	if !slices.Equal(m.Neighbours(penang), []board.Hex{butterworth}) || m.Hexside(penang, butterworth) != board.Strait|board.Road {
		t.Errorf("Penang leads to %v, want only Butterworth, by a strait with a road", m.Neighbours(penang))
	}
	singapore, johore := m.hex("Singapore"), m.hex("Johor Bahru")
	if got := m.Hexside(singapore, johore); got != board.Strait|board.Road|board.Railway {
		t.Errorf("the causeway is %b", got)
	}
	for _, h := range m.Neighbours(singapore) {
		if got := m.Hexside(singapore, h); h != johore && got != board.Strait {
			t.Errorf("the side from Singapore to %s is %b, want a plain strait", h, got)
		}
	}
}

// BenchmarkMalayaPicture draws the whole map with more counters than a game has.
func BenchmarkMalayaPicture(b *testing.B) { benchmarkPicture(b, "malaya", 40) }
