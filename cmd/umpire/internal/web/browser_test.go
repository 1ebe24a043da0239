//go:build integration

package web

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

func TestIntegrationTheWorldFillsItsBoxOnAPhone(t *testing.T) {
	v := selfPlayed(t, "world-1942")
	site, mux := Site{Log: slog.Default()}, http.NewServeMux()
	mux.Handle("/", site.Handler())
	mux.Handle("/board", site.pageHandler(func(r *http.Request) (page, error) {
		p, err := phasePage(v, r)
		p.Game = v
		return p, err
	}))
	server := httptest.NewServer(mux)
	defer server.Close()

	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("force-prefers-reduced-motion", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))...) // as root, Chromium starts no other way
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(375, 740), chromedp.Navigate(server.URL+"/board")); err != nil {
		t.Fatal(err)
	}
	for zooms := range 2 {
		filled, err := chromedp.Run(ctx, chromedp.Evaluate[float64](`new Promise((done) => setTimeout(() => {
			const height = (selector) => document.querySelector(selector).getBoundingClientRect().height;
			done(height(".board svg") / height(".board .window"));
			document.querySelector('.zoom [title="Zoom in"]').click();
		}, 300))`, chromedp.EvalAwaitPromise))
		if err != nil || filled < 0.98 || filled > 1.02 {
			t.Errorf("zoomed %d times, the map is %.2f of its box's height: %v", zooms, filled, err)
		}
	}
}
