package secrecy

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/samber/lo"
)

// lookAround asks for the first phase's rulings, for that phase as each side saw it, and for each seat's board.
func (p *pair) lookAround() {
	p.browse()
	root := "/games/" + p.game + "/"
	for _, number := range append(numbersOf(1), "1.301", "1.401") {
		p.each(func(w *world) { w.visit(root + "rulings/" + number) })
	}
	for _, seat := range []string{p.aliceSeat, p.bobSeat} {
		p.each(func(w *world) {
			w.visit(root + "phases/1?as=" + seat)
			for _, call := range []string{"turn", "map"} {
				w.request(http.MethodPost, root+"board/"+call, fmt.Sprintf(`{"seat": %q, "draft": %q, "place": "0501"}`, seat, p.order))
			}
		})
	}
}

func (p *pair) page(path string) string {
	p.busy.visit("/games/" + p.game + "/" + path)
	page := lo.LastOrEmpty(p.busy.shown).page
	p.busy.shown = lo.DropRight(p.busy.shown, 1)
	return page
}

func TestOthersCannotTellWhatIsPlayedInTheFog(t *testing.T) {
	t.Parallel()
	s := hexGame
	s.setUp = "OPTION fog on"
	p := startPair(t, s, alice)
	p.plain.write(bob, "LUCK the same\nPASS")
	p.want(p.busy.write(bob, "LUCK the same\nRECON Kroh, Alor Star\nMOVE 11 Regt to Haadyai\nDONE"), "final")
	for range 2 {
		p.write(alice, "PASS")
		p.ask()
	}
	if p.phase() != 3 {
		t.Fatalf("the game is in phase %d", p.phase())
	}
	p.lookAround()
	compare(t, p.plain, p.busy)
	p.want(p.page(""), "show only what both sides know")
	p.want(p.page("phases/1?as=japan"), "403 ")

	p.write(alice, "END GAME")
	p.write(alice, "CONFIRM")
	const flight, verdict = "The flight over Kroh", "RECON Kroh"
	for path, flown := range map[string]bool{"phases/1": true, "phases/1?as=japan": true, "phases/1?as=commonwealth": false} {
		page := p.page(path)
		p.want(page, "200 ", "As it was", "As Japan saw it")
		if strings.Contains(page, flight) != flown || strings.Contains(page, verdict) {
			t.Errorf("once the fog has lifted, %s shows the flight: %v, and its order: %v", path, strings.Contains(page, flight), strings.Contains(page, verdict))
		}
	}
	p.want(p.page("phases/1?as=nobody"), "404 ")
}
