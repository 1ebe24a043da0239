package config

import (
	"crypto/tls"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nkeys"

	"umpire/cmd/umpire/internal/netaddr"
)

// NATS is the way to a NATS server or cluster.
type NATS struct {
	// Servers is empty for the embedded server.
	Servers netaddr.NATSServers
	Prefix  string
	// Replicas is zero for the default.
	Replicas int
	// Login and TLS are nil unless the config sets them.
	Login nats.Option
	TLS   *tls.Config
	// Unencrypted allows a plain connection to another computer.
	Unencrypted bool
	// WorkersOnly is set if the judge leaves all sending to umpire mailer.
	WorkersOnly bool
}

type natsTable struct {
	URL         string `toml:"url"`
	Prefix      string `toml:"prefix"`
	Replicas    int    `toml:"replicas"`
	WorkersOnly bool   `toml:"workers_only"`

	CredsFile    string `toml:"creds_file"`
	CredsEnv     string `toml:"creds_env"`
	NKeyFile     string `toml:"nkey_file"`
	NKeyEnv      string `toml:"nkey_env"`
	TokenFile    string `toml:"token_file"`
	TokenEnv     string `toml:"token_env"`
	Username     string `toml:"username"`
	PasswordFile string `toml:"password_file"`
	PasswordEnv  string `toml:"password_env"`

	Security string `toml:"security"`
	CAFile   string `toml:"ca_file"`
	CertFile string `toml:"cert_file"`
	KeyFile  string `toml:"key_file"`
}

// A prefix has no underscore, which parts it from the rest of a stream's name.
var natsPrefix = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,31}$`)

func (f *File) natsCreds() secret { return secret{"nats.creds", f.NATS.CredsFile, f.NATS.CredsEnv} }
func (f *File) natsKey() secret   { return secret{"nats.nkey", f.NATS.NKeyFile, f.NATS.NKeyEnv} }
func (f *File) natsToken() secret { return secret{"nats.token", f.NATS.TokenFile, f.NATS.TokenEnv} }
func (f *File) natsPassword() secret {
	return secret{"nats.password", f.NATS.PasswordFile, f.NATS.PasswordEnv}
}

func (f *File) checkNATS(need checkFunc) {
	n := &f.NATS
	if n.URL != "" {
		servers, err := netaddr.ParseNATS(n.URL)
		need(err == nil, "nats.url", "%v", err)
		need(!slices.ContainsFunc(servers, func(u *url.URL) bool { return u.User != nil }),
			"nats.url", "has a login in it. Keep secrets out of this file: use username and password_file, or token_file")
	}
	n.Prefix, n.Security = strings.ToLower(strings.TrimSpace(n.Prefix)), strings.ToLower(n.Security)
	need(natsPrefix.MatchString(n.Prefix), "nats.prefix", "must be up to 32 letters, digits and hyphens, not %q", n.Prefix)
	_, written := f.lines["nats.replicas"]
	need(!written || n.Replicas >= 1 && n.Replicas <= 5, "nats.replicas", "must be from 1 to 5")

	logins := slices.DeleteFunc([]secret{f.natsCreds(), f.natsKey(), f.natsToken(), f.natsPassword()}, func(s secret) bool { return !s.isSet() })
	if len(logins) > 1 {
		need(false, logins[1].setting(), "and %s are two ways to log in: keep one", logins[0].setting())
	}
	need(n.Username != "" || !f.natsPassword().isSet(), "nats.username", "is missing, and the password needs one")
	need(n.Username == "" || f.natsPassword().isSet(), "nats.password_file", "is missing: set it or password_env, or remove username")

	need(slices.Contains([]string{"", "tls", "none"}, n.Security), "nats.security", `must be "tls" or "none", not %q`, n.Security)
	need(n.Security != "none" || n.CAFile+n.CertFile == "", "nats.security", `is "none", but certificates are named: keep one`)
	need(n.KeyFile != "" || n.CertFile == "", "nats.key_file", "is missing, and cert_file needs it")
	need(n.CertFile != "" || n.KeyFile == "", "nats.cert_file", "is missing, and key_file needs it")
}

func (f *File) nats() (n NATS, err error) {
	n = NATS{Prefix: f.NATS.Prefix, Replicas: f.NATS.Replicas, Unencrypted: f.NATS.Security == "none", WorkersOnly: f.NATS.WorkersOnly}
	n.Servers, _ = netaddr.ParseNATS(f.NATS.URL) // check has passed it, so it fails only if it is empty
	if n.Login, err = f.natsLogin(); err != nil {
		return n, err
	}
	n.TLS, err = f.natsTLS()
	return n, err
}

func (f *File) natsLogin() (nats.Option, error) {
	switch {
	case f.natsCreds().isSet():
		text, user, err := f.natsUser(f.natsCreds())
		if err != nil {
			return nil, err
		}
		jwt, err := nkeys.ParseDecoratedJWT([]byte(text + "\n"))
		if err != nil || !strings.HasPrefix(jwt, "ey") {
			return nil, f.fault(f.natsCreds().setting(), "leads to no JWT. For a seed alone, use nkey_file or nkey_env")
		}
		return nats.UserJWT(func() (string, error) { return jwt, nil }, user.Sign), nil
	case f.natsKey().isSet():
		_, user, err := f.natsUser(f.natsKey())
		if err != nil {
			return nil, err
		}
		public, err := user.PublicKey()
		return nats.Nkey(public, user.Sign), err
	case f.natsToken().isSet():
		token, err := f.readSecret(f.natsToken())
		return nats.Token(token), err
	case f.natsPassword().isSet():
		password, err := f.readSecret(f.natsPassword())
		return nats.UserInfo(f.NATS.Username, password), err
	}
	return nil, nil
}

// natsUser returns a secret's text, and the key whose seed is in it.
func (f *File) natsUser(s secret) (string, nkeys.KeyPair, error) {
	text, err := f.readSecretLines(s)
	if err != nil {
		return "", nil, err
	}
	user, err := nkeys.ParseDecoratedUserNKey([]byte(text + "\n"))
	if err != nil {
		return "", nil, f.fault(s.setting(), "leads to no user's seed, which is a line that begins with SU")
	}
	return text, user, nil
}

func (f *File) natsTLS() (*tls.Config, error) {
	n := f.NATS
	if n.Security != "tls" && n.CAFile+n.CertFile == "" {
		return nil, nil
	}
	roots, err := f.roots("nats.ca_file", n.CAFile)
	config := &tls.Config{RootCAs: roots}
	if err != nil || n.CertFile == "" {
		return config, err
	}
	cert, err := f.read("nats.cert_file", n.CertFile)
	if err != nil {
		return nil, err
	}
	key, err := f.read("nats.key_file", n.KeyFile)
	if err != nil {
		return nil, err
	}
	pair, err := tls.X509KeyPair([]byte(cert), []byte(key))
	if err != nil {
		return nil, f.fault("nats.cert_file", "and key_file must be a certificate and its key, in PEM: %v", err)
	}
	config.Certificates = []tls.Certificate{pair}
	return config, nil
}
