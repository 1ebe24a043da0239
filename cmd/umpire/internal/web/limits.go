package web

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"
)

// limits keep visitors, however many or slow, from the memory and the cores that games need.
type limits struct {
	// inFlight bounds the requests that may hold a page in memory.
	inFlight int64
	// A request waits for its place, has its page drawn, and is read, each within a time.
	wait, draw, read time.Duration
}

// The mailbox's answerTimeout must fit in draw.
var siteLimits = limits{inFlight: 32, wait: 10 * time.Second, draw: 20 * time.Second, read: 20 * time.Second}

const busyText = "The judge has too many visitors just now. Try again in a minute."

// apply sends a response only once it is whole, so a slow reader holds nothing but its bytes.
func (l limits) apply(next http.Handler) http.Handler {
	places := semaphore.NewWeighted(l.inFlight)
	buffered := http.TimeoutHandler(next, l.draw, busyText)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), l.wait)
		defer cancel()
		timed := timedWriter{w, l.read}
		if places.Acquire(ctx, 1) != nil {
			w.Header().Set("Retry-After", "60")
			http.Error(timed, busyText, http.StatusServiceUnavailable)
			return
		}
		defer places.Release(1)
		buffered.ServeHTTP(timed, r)
	})
}

// timedWriter gives the visitor a time to read the response, from when it begins.
type timedWriter struct {
	http.ResponseWriter
	limit time.Duration
}

func (w timedWriter) WriteHeader(status int) {
	// If the connection takes no deadline, the server's own still holds.
	_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(w.limit))
	w.ResponseWriter.WriteHeader(status)
}

// oneAtATime returns a wrapper whose handlers take turns, so that together they use one core.
func oneAtATime() func(http.Handler) http.Handler {
	turn := semaphore.NewWeighted(1)
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if turn.Acquire(r.Context(), 1) != nil {
				http.Error(w, busyText, http.StatusServiceUnavailable)
				return
			}
			defer turn.Release(1)
			next.ServeHTTP(w, r)
		})
	}
}
