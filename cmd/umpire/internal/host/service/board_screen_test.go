//go:build integration

package service

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/samber/lo"
)

// coveredNames lists the names on the map under a target's dot or odds, or a tick.
const coveredNames = `[...document.querySelectorAll(".ground text[paint-order]")].filter((name) => /\p{L}{3}/u.test(name.textContent) &&
	[...document.querySelectorAll(".sign, circle.tick")].some((sign) => {
		const a = name.getBoundingClientRect(), b = sign.getBoundingClientRect();
		return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > a.height / 3;
	})).map((name) => name.textContent)`

func TestIntegrationTheBoardHidesNoNameAndNoOrder(t *testing.T) {
	h, p := openSite(t), asPhone(openBrowser(t))
	p.open(h.s.Site + h.startGame("world-1942", "germany", "ussr", "japan", "china", "uk", "usa"))
	for range 12 {
		p.do(chromedp.KeyEvent("n"))
		p.settle()
		if covered := evaluate[[]string](p, "%s", coveredNames); len(covered) > 0 {
			t.Errorf("signs cover %q", covered)
		}
		evaluate[bool](p, `document.querySelector(".places button")?.click(); true`)
		p.settle()
		p.until(`[...document.querySelectorAll(".task .order")].every((order) => order.scrollWidth <= order.clientWidth)`)
	}

	p.tap("#open-send")
	p.look("long-send")
	saysMore := func() bool {
		return evaluate[bool](p, `{
			const box = document.querySelector("#more").getBoundingClientRect();
			document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).id === "more"
		}`)
	}
	if mail := evaluate[string](p, `document.querySelector("#mail").innerText`); mail != "AS germany\nCLEAR\n"+p.draft()+"\nDONE" || !saysMore() {
		t.Errorf("the preview has no sign of more, or is not the whole mail:\n%s", mail)
	}
	p.wantText("#defaults", "could still be given an order")
	if evaluate[int](p, `document.querySelector("#preview").scrollTop = 9999`); saysMore() {
		t.Error("at its end, the preview still says that there is more")
	}
}

func TestIntegrationTheBoardTakesKeysAPinchAndCopy(t *testing.T) {
	h, p := openSite(t), asPhone(openBrowser(t))
	p.open(h.s.Site + h.startGame("malaya", "japan", "commonwealth"))
	p.do(chromedp.KeyEvent("n"))
	p.settle()
	for _, control := range []string{".selection summary", ".places button"} {
		p.do(chromedp.Focus(chromedp.CSS(control)), chromedp.KeyEvent(kb.Enter))
		p.settle()
	}
	p.until(`document.querySelector(".task .order") && document.activeElement.id === "pane-turn"`)

	const width = `document.querySelector(".ground").getBoundingClientRect().width`
	before := evaluate[float64](p, width)
	evaluate[bool](p, `(async () => {
		const target = document.querySelector("#map");
		for (const [type, ...fingers] of [["touchstart", 67, 307], ["touchmove", 127, 247], ["touchend"]]) {
			const touches = fingers.map((clientX, identifier) => new Touch({identifier, target, clientX, clientY: 200}));
			target.dispatchEvent(new TouchEvent(type, {touches, bubbles: true, cancelable: true}));
			await new Promise(requestAnimationFrame);
		}
		return true;
	})()`)
	p.until(fmt.Sprintf("Math.abs(%s / %v - 0.5) < 0.05", width, before))

	evaluate[bool](p, `!!(navigator.clipboard.writeText = async (text) => (window.copied = text))`)
	p.tap("#open-send")
	p.tap("#copy")
	if copied := evaluate[string](p, "copied"); copied != "AS japan\nCLEAR\n"+p.draft()+"\nDONE" {
		t.Errorf("Copy gives %q", copied)
	}
}

// Behind a proxy there is no mailbox, so the player follows the link.
func TestIntegrationBackClosesAPaneAndSkipsASpentLink(t *testing.T) {
	h, p := openSite(t), asPhone(openBrowser(t))
	proxy := httptest.NewServer(httputil.NewSingleHostReverseProxy(lo.Must(url.Parse(h.s.Site))))
	defer proxy.Close()
	board := proxy.URL + h.startGame("malaya", "japan", "commonwealth")
	p.open(board)
	p.tap("#open-sign-in")
	p.do(chromedp.SendKeys(chromedp.CSS("#ask input"), alice))
	p.tap("#ask button")
	link := strings.Replace(h.awaitSignInLink(), h.s.Site, proxy.URL, 1)
	p.wantText("#ask-result", "ask again in an hour")
	if p.open(board); evaluate[string](p, `document.querySelector("#ask input").value`) != alice {
		t.Error("the address has to be typed again")
	}

	p.do(chromedp.Navigate(proxy.URL+"/"), chromedp.Navigate(link))
	p.until(`!document.querySelector("button").disabled`)
	p.follow("button")
	p.wantText("#player", alice)
	p.settle()
	for button, open := range map[string]string{"#open-orders": "#pane-orders:not([hidden])", "#next": ".selection", ".panels button": ".panel"} {
		p.tap(button)
		p.back()
		p.until(`document.querySelector(".task:not([hidden])") && !document.querySelector("` + open + `")`)
		p.settle()
	}
	p.tap("#open-orders")
	p.tap("#pane-orders .title .close")
	p.until(`!history.state`)
	p.back()
	p.until(`location.pathname === "/"`)
}

func TestIntegrationTheMailboxSignsInPlayersPastTheLinksLimits(t *testing.T) {
	h := openSite(t)
	call := h.s.Site + h.startGame("malaya", "japan", "commonwealth") + "link-by-mailbox"
	for i, c := range []struct {
		address string
		status  int
	}{{"eve@example.org", 403}, {alice, 200}, {alice, 200}, {alice, 200}, {alice, 200}} {
		response, err := http.Post(call, "", strings.NewReader(`{"address": "`+c.address+`"}`))
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if response.StatusCode != c.status || (len(response.Cookies()) > 0) != (c.status == 200) {
			t.Errorf("request %d gets %d and %d cookies, want %d", i, response.StatusCode, len(response.Cookies()), c.status)
		}
	}
}
