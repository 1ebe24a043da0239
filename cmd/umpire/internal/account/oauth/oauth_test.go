package oauth

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/oauth2"
)

func TestTheLatestRefreshTokenIsKept(t *testing.T) {
	issued := 0 // only refresh-N with this N is valid
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		switch sent := r.FormValue("refresh_token"); {
		case r.URL.Path == "/device":
			fmt.Fprint(w, `{"device_code": "device", "user_code": "ABC", "verification_uri": "page", "interval": 1}`)
		case sent == fmt.Sprint("refresh-", issued) || r.FormValue("device_code") == "device":
			issued++
			fmt.Fprintf(w, `{"access_token": "access-%d", "refresh_token": "refresh-%[1]d", "expires_in": 3600}`, issued)
		default:
			w.WriteHeader(http.StatusBadRequest)
			fmt.Fprintf(w, `{"error": "invalid_grant", "error_description": "%s is revoked"}`, sent)
		}
	}))
	defer server.Close()
	path := filepath.Join(t.TempDir(), "oauth.json")
	start := func(given string) *Source {
		return &Source{Configured: given, Path: path, Client: oauth2.Config{Endpoint: oauth2.Endpoint{TokenURL: server.URL, DeviceAuthURL: server.URL + "/device"}}}
	}
	want := func(s *Source, part string) {
		t.Helper()
		if token, err := s.Token(t.Context()); !strings.Contains(fmt.Sprint(token, err), part) {
			t.Errorf("got %q, %v; want %s", token, err, part)
		}
	}
	s := start("refresh-0")
	want(s, "access-1")
	want(s, "access-1")
	want(start("refresh-0"), "access-2")
	s.token.Expiry = s.token.Expiry.AddDate(0, 0, -1)
	want(s, "access-3")
	want(start("another"), "invalid_grant [secret] is revoked")

	want(start(""), "run umpire login")
	if err := start("").SignIn(t.Context(), func(string, string) {}); err != nil {
		t.Fatal(err)
	}
	want(start(""), "access-5")
}
