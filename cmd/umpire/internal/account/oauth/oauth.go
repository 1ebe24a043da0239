// Package oauth keeps a mail account's access token fresh.
//
// A provider may replace the refresh token at each use, and the one that the
// host gave may be in a variable or a file that cannot be written. So the latest
// is kept in a file of its own, until the host gives another.
package oauth

import (
	"context"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"golang.org/x/oauth2"
)

const requestTimeout = 30 * time.Second

// Source gives access tokens. It is safe for concurrent use.
type Source struct {
	Client oauth2.Config
	// Configured is the host's refresh token. It is empty if SignIn is to get one.
	Configured string
	// Path is where the latest refresh token is kept.
	Path string
	// Roots verify the provider's certificate. Nil means the system's.
	Roots *x509.CertPool

	mu    sync.Mutex
	token *oauth2.Token
	// unsaved is set while token has the only copy of the latest refresh token.
	unsaved bool
}

type savedToken struct {
	// Origin is a hash of the client and the given token that this one stems from.
	Origin       string `json:"origin"`
	RefreshToken string `json:"refresh_token"`
}

func (s *Source) origin() string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(s.Client.ClientID+"\n"+s.Configured)))
}

// Token returns an access token that is valid now.
func (s *Source) Token(ctx context.Context) (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.save(); err != nil {
		return "", err
	}
	// A token with no expiry may have expired, so it is used only once.
	if s.token.Valid() && !s.token.Expiry.IsZero() {
		return s.token.AccessToken, nil
	}
	refresh, err := s.refreshToken()
	if err != nil {
		return "", err
	}
	// Cancelling halfway could lose a refresh token that has just been replaced.
	token, err := s.Client.TokenSource(s.withClient(context.WithoutCancel(ctx)), &oauth2.Token{RefreshToken: refresh}).Token()
	if err != nil {
		return "", s.explain("refresh the OAuth token", err, refresh)
	}
	s.token, s.unsaved = token, token.RefreshToken != refresh
	return token.AccessToken, s.save()
}

// SignIn gets a first refresh token by the device flow (RFC 8628). It has show
// tell the host where to enter which code, and waits until that is done.
func (s *Source) SignIn(ctx context.Context, show func(page, code string)) error {
	if s.Client.Endpoint.DeviceAuthURL == "" {
		return errors.New("the config has no oauth.device_url to sign in at")
	}
	ctx = s.withClient(ctx)
	device, err := s.Client.DeviceAuth(ctx)
	if err != nil {
		return s.explain("ask for a code", err, "")
	}
	show(device.VerificationURI, device.UserCode)
	token, err := s.Client.DeviceAccessToken(ctx, device)
	if err != nil && !device.Expiry.IsZero() && !time.Now().Before(device.Expiry) {
		return errors.New("sign in: the code was not entered in time. Run umpire login again for a new one")
	} else if err != nil {
		return s.explain("sign in", err, device.DeviceCode)
	}
	return s.keepFirst(token)
}

// keepFirst stores the token of a sign-in.
func (s *Source) keepFirst(token *oauth2.Token) error {
	if token.RefreshToken == "" {
		return errors.New("the provider gave no refresh token: oauth.scopes may lack offline_access")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.token, s.unsaved = token, true
	return s.save()
}

// refreshToken reads the file each time, since doctor and login write it too.
func (s *Source) refreshToken() (string, error) {
	var k savedToken
	data, err := os.ReadFile(s.Path)
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return "", err
	case json.Unmarshal(data, &k) == nil && k.Origin == s.origin():
		return k.RefreshToken, nil
	case s.Configured == "":
		return "", errors.New("there is no OAuth refresh token yet: run umpire login")
	}
	return s.Configured, nil
}

func (s *Source) save() error {
	if !s.unsaved {
		return nil
	}
	f, err := os.CreateTemp(filepath.Dir(s.Path), filepath.Base(s.Path)+".new-*")
	if err == nil {
		defer os.Remove(f.Name())
		err = errors.Join(json.NewEncoder(f).Encode(savedToken{s.origin(), s.token.RefreshToken}), f.Sync(), f.Close())
	}
	if err == nil {
		err = os.Rename(f.Name(), s.Path)
	}
	if s.unsaved = err != nil; s.unsaved {
		return fmt.Errorf("keep the new refresh token: %w", err)
	}
	return nil
}

func (s *Source) withClient(ctx context.Context) context.Context {
	return context.WithValue(ctx, oauth2.HTTPClient, &http.Client{
		Timeout:   requestTimeout,
		Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, TLSClientConfig: &tls.Config{RootCAs: s.Roots}, DisableKeepAlives: true},
		// A redirect would carry the secrets to a place that the config does not name.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	})
}

// explain describes a failure without the body of the answer or any secret.
func (s *Source) explain(what string, err error, sent string) error {
	text := err.Error()
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		text = strings.Join(strings.Fields("the provider answered "+refusal.Response.Status+" "+refusal.ErrorCode+" "+refusal.ErrorDescription), " ")
	}
	for _, secret := range []string{sent, s.Client.ClientSecret} {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "[secret]")
		}
	}
	return fmt.Errorf("%s: %s", what, text)
}
