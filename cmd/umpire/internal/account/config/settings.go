package config

import (
	"cmp"
	"crypto/x509"
	"net"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/oauth2"

	"umpire/cmd/umpire/internal/account/oauth"
	"umpire/cmd/umpire/internal/account/signature"
	"umpire/mailer"
)

const tokenFile = "oauth.json"

// Settings is a config with the secrets and files that it names. The zero
// Settings leaves the mail to the built-in post office.
type Settings struct {
	Account mailer.Account
	Inbound Inbound
	Limits  Limits
	Signer  signature.Signer
	// OAuth is nil if the login is by password.
	OAuth  *oauth.Source
	WebURL string
	Backup Backup
	NATS   NATS
}

// HasAccount is false if the mail is left to the built-in post office.
func (s Settings) HasAccount() bool { return s.Account.Address != "" }

// Inbound has the settings that decide which mail the judge accepts. None is secret.
type Inbound struct {
	// Address is the judge's own, in lower case.
	Address string
	// NoPlus is set if mail to name+KEY@ does not arrive.
	NoPlus      bool
	Creators    Creators
	RequireDKIM bool
	// TrustServer is set if the mail server's word for a signature satisfies RequireDKIM.
	TrustServer bool
	// MaxKeylessPerDay is the share of Limits.PerDay for answers to mail without a key.
	MaxKeylessPerDay int
}

// Creators is who may create games: addresses, "*@example.org" or "*".
type Creators []string

// Allow reports whether an address is one of them.
func (c Creators) Allow(address string) bool {
	return slices.ContainsFunc(c, func(who string) bool {
		ending, wildcard := strings.CutPrefix(who, "*")
		return who == address || wildcard && strings.HasSuffix(address, ending)
	})
}

// Limits are the account's rate limits on sending. A zero is no limit.
type Limits struct {
	PerMinute, PerDay int
	// GiveUpAfter is how long a deferred mail is retried.
	GiveUpAfter time.Duration
}

// Inbound is zero if there is no real account.
func (f *File) Inbound() Inbound {
	if !f.HasAccount() {
		return Inbound{}
	}
	return Inbound{
		Address: f.Address, NoPlus: !f.PlusAddressing, Creators: f.Creators, RequireDKIM: f.DKIM.Require, TrustServer: f.DKIM.TrustServer,
		MaxKeylessPerDay: (f.SMTP.PerDay + 3) / 4, // a quarter, rounded up
	}
}

// Open loads a folder's config and all that it names.
func Open(dir string) (Settings, error) {
	f, err := Load(dir)
	if err != nil {
		return Settings{}, err
	}
	s := Settings{WebURL: f.WebURL, Backup: f.backup()}
	if s.NATS, err = f.nats(); err != nil {
		return Settings{}, err
	}
	if !f.HasAccount() {
		return s, nil
	}
	s.Account, s.Inbound = f.account(), f.Inbound()
	s.Limits = Limits{PerMinute: f.SMTP.PerMinute, PerDay: f.SMTP.PerDay, GiveUpAfter: time.Duration(f.SMTP.GiveUpDays) * 24 * time.Hour}
	if s.Account.Password, err = f.readSecret(f.password()); err != nil {
		return Settings{}, err
	}
	if s.Account.Roots, err = f.roots("ca_file", f.CAFile); err != nil {
		return Settings{}, err
	}
	if s.Signer, err = f.signer(); err != nil {
		return Settings{}, err
	}
	if f.usesOAuth() {
		if s.OAuth, err = f.tokenSource(s.Account.Roots); err != nil {
			return Settings{}, err
		}
		s.Account.Token = s.OAuth.Token
	}
	return s, nil
}

var securities = map[string]mailer.Security{"tls": mailer.ImplicitTLS, "starttls": mailer.StartTLS, "none": mailer.Unencrypted}

func (s server) hostPort() string { return net.JoinHostPort(s.Host, strconv.Itoa(s.Port)) }

func (f *File) account() mailer.Account {
	a := mailer.Account{
		Address: f.Address, Username: f.Login.Username, Junk: f.IMAP.JunkFolder, Since: f.IgnoreBefore,
		IMAP: f.IMAP.hostPort(), IMAPSecurity: securities[f.IMAP.Security],
		SMTP: f.SMTP.hostPort(), SMTPSecurity: securities[f.SMTP.Security],
	}
	switch a.Junk {
	case "auto":
		a.Junk = ""
	case "none":
		a.Junk = "INBOX"
	}
	return a
}

// roots returns the system's authorities and those of a file, or nil if none is named.
func (f *File) roots(key, path string) (*x509.CertPool, error) {
	if path == "" {
		return nil, nil
	}
	text, err := f.read(key, path)
	if err != nil {
		return nil, err
	}
	pool, err := x509.SystemCertPool()
	if err != nil {
		pool = x509.NewCertPool()
	}
	if !pool.AppendCertsFromPEM([]byte(text)) {
		return nil, f.fault(key, "names a file with no certificate in PEM")
	}
	return pool, nil
}

func (f *File) signer() (s signature.Signer, err error) {
	if f.DKIM.KeyFile == "" {
		return s, nil
	}
	text, err := f.read("dkim.key_file", f.DKIM.KeyFile)
	if err != nil {
		return s, err
	}
	if s.Key, err = signature.ParseKey([]byte(text)); err != nil {
		return s, f.fault("dkim.key_file", "names the wrong file: %v", err)
	}
	_, domain, _ := strings.Cut(f.Address, "@")
	s.Domain, s.Selector = cmp.Or(f.DKIM.Domain, domain), f.DKIM.Selector
	return s, nil
}

func (f *File) tokenSource(roots *x509.CertPool) (s *oauth.Source, err error) {
	s = &oauth.Source{Path: filepath.Join(f.dir, tokenFile), Roots: roots, Client: oauth2.Config{
		ClientID: f.OAuth.ClientID, Scopes: f.OAuth.Scopes,
		Endpoint: oauth2.Endpoint{AuthURL: f.OAuth.AuthURL, TokenURL: f.OAuth.TokenURL, DeviceAuthURL: f.OAuth.DeviceURL, AuthStyle: oauth2.AuthStyleInParams},
	}}
	if s.Client.ClientSecret, err = f.readSecret(f.clientSecret()); err != nil {
		return nil, err
	}
	s.Configured, err = f.readSecret(f.refreshToken())
	return s, err
}
