package oauth

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samber/lo"
	"golang.org/x/oauth2"
)

func TestSigningInByBrowser(t *testing.T) {
	for answer, want := range map[string]string{
		"code=good": "<nil>", "code=stale": "invalid_grant [secret]", "error=access_denied&error_description=blocked": "blocked",
	} {
		var asked url.Values
		provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			proven := oauth2.S256ChallengeFromVerifier(r.FormValue("code_verifier")) == asked.Get("code_challenge")
			if r.FormValue("refresh_token") == "refresh" || r.FormValue("code") == "good" && proven && r.FormValue("redirect_uri") == asked.Get("redirect_uri") {
				fmt.Fprint(w, `{"access_token": "access", "refresh_token": "refresh"}`)
				return
			}
			w.WriteHeader(http.StatusBadRequest)
			fmt.Fprintf(w, `{"error": "invalid_grant", "error_description": %q}`, r.FormValue("code"))
		}))
		t.Cleanup(provider.Close)
		s := &Source{Path: filepath.Join(t.TempDir(), "oauth.json"), Client: oauth2.Config{Endpoint: oauth2.Endpoint{AuthURL: provider.URL, TokenURL: provider.URL}}}
		err := s.SignInByBrowser(t.Context(), "judge@example.org", 0, func(page string, port int) {
			asked = lo.Must(url.Parse(page)).Query()
			comeBack := func(query string, want int) {
				response, err := http.Get(fmt.Sprintf("http://127.0.0.1:%d/?%s", port, query))
				if err != nil {
					t.Fatal(err)
				}
				if response.Body.Close(); response.StatusCode != want || asked.Get("redirect_uri") != fmt.Sprint("http://localhost:", port) {
					t.Errorf("%s at %s gets %s", query, asked.Get("redirect_uri"), response.Status)
				}
			}
			comeBack("code=forged&state=guess", http.StatusBadRequest)
			comeBack(answer+"&state="+asked.Get("state"), http.StatusOK)
		})
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v; want %s", answer, err, want)
		}
		if _, later := (&Source{Path: s.Path, Client: s.Client}).Token(t.Context()); (later == nil) != (err == nil) {
			t.Errorf("after %s, the next start gets %v", answer, later)
		}
	}
}
