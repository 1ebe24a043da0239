package web

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/samber/lo"
)

func TestAVisitorWhoNeverReadsHoldsOnePlaceForAWhile(t *testing.T) {
	for want, l := range map[int]limits{
		http.StatusServiceUnavailable: {inFlight: 1, wait: 10 * time.Millisecond, draw: time.Minute, read: time.Minute},
		http.StatusOK:                 {inFlight: 1, wait: time.Minute, draw: time.Minute, read: time.Second},
	} {
		drawn := make(chan struct{})
		server := httptest.NewServer(l.apply(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/large" {
				_, _ = w.Write(make([]byte, 32<<20)) // more than the sockets' buffers take
				close(drawn)
			}
		})))
		slow := lo.Must(net.Dial("tcp", server.Listener.Addr().String()))
		fmt.Fprint(slow, "GET /large HTTP/1.1\r\nHost: localhost\r\n\r\n")
		<-drawn
		response, err := server.Client().Get(server.URL)
		if err != nil {
			t.Fatal(err)
		}
		if response.Body.Close(); response.StatusCode != want {
			t.Errorf("with %+v, the next visitor gets %s", l, response.Status)
		}
		slow.Close()
		server.Close()
	}
}

func TestPagesAreDrawnOneAtATime(t *testing.T) {
	var drawing, drawn atomic.Int32
	handler := oneAtATime()(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		if drawing.Add(1) == 1 {
			drawn.Add(1)
		}
		time.Sleep(time.Millisecond)
		drawing.Add(-1)
	}))
	var visitors sync.WaitGroup
	for range 20 {
		visitors.Go(func() { handler.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/", nil)) })
	}
	if visitors.Wait(); drawn.Load() != 20 {
		t.Errorf("%d of 20 pages were drawn alone", drawn.Load())
	}
}
