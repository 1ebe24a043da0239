package oauth

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"golang.org/x/oauth2"
)

const browserTimeout = 15 * time.Minute

// SignInByBrowser gets a first refresh token by the authorization code flow, with PKCE and
// a redirect to that port of loopback, or to any if it is 0 (RFC 8252). It has show
// tell the host which page to open, and waits until the browser comes back.
func (s *Source) SignInByBrowser(ctx context.Context, account string, port uint16, show func(page string, port int)) error {
	if s.Client.Endpoint.AuthURL == "" {
		return errors.New("the config has no oauth.auth_url to sign in at")
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: int(port)})
	if err != nil {
		return fmt.Errorf("listen for the browser: %w", err)
	}
	state, verifier, answers := rand.Text(), oauth2.GenerateVerifier(), make(chan url.Values, 1)
	server := &http.Server{Handler: redirectHandler(state, answers), ReadTimeout: requestTimeout, WriteTimeout: requestTimeout}
	go func() { _ = server.Serve(listener) }() // it returns only when it is closed
	defer server.Close()

	// Microsoft's portal takes a redirect by plain HTTP only to this name, at any port.
	client, listening := s.Client, listener.Addr().(*net.TCPAddr).Port
	client.RedirectURL = "http://localhost:" + strconv.Itoa(listening)
	show(client.AuthCodeURL(state, oauth2.S256ChallengeOption(verifier), oauth2.AccessTypeOffline, oauth2.SetAuthURLParam("login_hint", account)), listening)

	var answer url.Values
	select {
	case answer = <-answers:
	case <-time.After(browserTimeout):
		return fmt.Errorf("sign in: no browser came back within %v", browserTimeout)
	case <-ctx.Done():
		return ctx.Err()
	}
	code := answer.Get("code")
	if code == "" {
		return fmt.Errorf("sign in: the provider answered %q", cmp.Or(answer.Get("error_description"), answer.Get("error")))
	}
	token, err := client.Exchange(s.withClient(ctx), code, oauth2.VerifierOption(verifier))
	if err != nil {
		return s.explain("sign in", err, code)
	}
	return s.keepFirst(token)
}

// redirectHandler passes on the first answer that has the state. Any page in the
// browser can send others, and they must not end the sign-in.
func redirectHandler(state string, answers chan<- url.Values) http.HandlerFunc {
	const text = "Umpire has the provider's answer. Close this page, and see the terminal for the result.\n"
	return func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Get("state") != state {
			http.Error(w, "This is not the sign-in that umpire login is waiting for.", http.StatusBadRequest)
			return
		}
		// The page is sent whole first, since the answer may close the server.
		w.Header().Set("Content-Length", strconv.Itoa(len(text)))
		fmt.Fprint(w, text)
		_ = http.NewResponseController(w).Flush() // the answer counts even if the browser has left
		select {
		case answers <- r.URL.Query():
		default:
		}
	}
}
