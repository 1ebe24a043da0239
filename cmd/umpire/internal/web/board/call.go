package board

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
)

// maxRequestBytes is as much as a mail may have of typed text.
const maxRequestBytes = 128 << 10

// readBody reads a request whole, so that a slow sender never holds a turn.
func readBody(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		body, err := io.ReadAll(io.LimitReader(r.Body, maxRequestBytes+1))
		if err != nil || len(body) > maxRequestBytes {
			http.Error(w, "The request is cut short, or is over 128 KiB.", http.StatusRequestEntityTooLarge)
			return
		}
		r = r.Clone(r.Context())
		r.Body = io.NopCloser(bytes.NewReader(body))
		next.ServeHTTP(w, r)
	})
}

// call answers the page's script: with JSON, or with a refusal in plain text.
func (s Site) call(handle func(http.ResponseWriter, *http.Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer, err := handle(w, r)
		if err != nil {
			why := s.explain(r, err)
			http.Error(w, why.text, why.status)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(answer) // a visitor who has left needs no answer
	})
}

func decode(r *http.Request, into any) error {
	if json.NewDecoder(r.Body).Decode(into) != nil {
		return refusal{http.StatusBadRequest, "The judge cannot read this request. Load the page again."}
	}
	return nil
}
