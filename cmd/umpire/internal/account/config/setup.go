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
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/relay"
	"umpire/mailer"
)

const tokenFile = "oauth.json"

// Setup is a config made ready for use, secrets and all.
type Setup struct {
	Policy  judge.Policy
	Account mailer.Account
	Limits  relay.Limits
	Signer  signature.Signer
	// OAuth is nil if the login is by password.
	OAuth *oauth.Source
	// Creators is who may create games, as the config writes them.
	Creators []string
	WebURL   string
	Backup   Backup
	NATS     relay.NATS
	// WorkersOnly is set if the judge leaves all sending to umpire mailer.
	WorkersOnly bool
}

// HasAccount is false if the mail is left to the built-in post office, as it is
// by a nil Setup.
func (s *Setup) HasAccount() bool { return s != nil && s.Account.Address != "" }

// Open loads a folder's config and all that it names.
func Open(dir string) (*Setup, error) {
	f, err := Load(dir)
	if err != nil {
		return nil, err
	}
	s := &Setup{WebURL: f.WebURL, Backup: f.backup(), WorkersOnly: f.NATS.WorkersOnly}
	if s.NATS, err = f.nats(); err != nil {
		return nil, err
	}
	if !f.HasAccount() {
		return s, nil
	}
	s.Policy, s.Account, s.Creators = f.Policy(), f.account(), f.Creators
	s.Limits = relay.Limits{PerMinute: f.SMTP.PerMinute, PerDay: f.SMTP.PerDay, Patience: time.Duration(f.SMTP.GiveUpDays) * 24 * time.Hour}
	if s.Account.Password, err = f.reveal(f.password()); err != nil {
		return nil, err
	}
	if s.Account.Roots, err = f.roots("ca_file", f.CAFile); err != nil {
		return nil, err
	}
	if s.Signer, err = f.signer(); err != nil {
		return nil, err
	}
	if f.usesOAuth() {
		if s.OAuth, err = f.tokenSource(s.Account.Roots); err != nil {
			return nil, err
		}
		s.Account.Token = s.OAuth.Token
	}
	return s, nil
}

// Policy is the judge's share of the config. It needs no secret.
func (f *File) Policy() judge.Policy {
	if !f.HasAccount() {
		return judge.Policy{}
	}
	p := judge.Policy{
		Address: f.Address, NoPlus: !f.PlusAddressing, MaxKeylessPerDay: (f.SMTP.PerDay + 3) / 4,
		MayCreate: func(address string) bool {
			return slices.ContainsFunc(f.Creators, func(who string) bool {
				ending, wild := strings.CutPrefix(who, "*")
				return who == address || wild && strings.HasSuffix(address, ending)
			})
		},
	}
	if f.DKIM.Require {
		p.Verify = signature.LookUp(net.DefaultResolver.LookupTXT).Verify
	}
	return p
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
		Endpoint: oauth2.Endpoint{TokenURL: f.OAuth.TokenURL, DeviceAuthURL: f.OAuth.DeviceURL, AuthStyle: oauth2.AuthStyleInParams},
	}}
	if s.Client.ClientSecret, err = f.reveal(f.clientSecret()); err != nil {
		return nil, err
	}
	s.Given, err = f.reveal(f.refreshToken())
	return s, err
}
