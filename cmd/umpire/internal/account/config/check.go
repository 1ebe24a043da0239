package config

import (
	"cmp"
	"errors"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/netaddr"
)

const hostPattern = `[\pL\d_]([\pL\d_.-]*[\pL\d])?`

var (
	hostNamePattern = regexp.MustCompile(`^` + hostPattern + `$`)
	addressPattern  = regexp.MustCompile(`^[\pL\d._%+'=-]+@` + hostPattern + `$`)
	webURLPattern   = regexp.MustCompile(`^https?://[^\s/?#]+/?$`)
	creatorPattern  = regexp.MustCompile(`^(\*|(\*|[\pL\d._%+'=-]+)@` + hostPattern + `)$`)
)

// check reports every bad value at once, and fills in the defaults that depend
// on other settings.
func (f *File) check() error {
	var faults []error
	need := func(ok bool, key, format string, args ...any) {
		if !ok {
			faults = append(faults, f.fault(key, format, args...))
		}
	}
	need(f.WebURL == "" || webURLPattern.MatchString(f.WebURL), "web_url", `must be such as "https://umpire.example.org"`)
	if f.HasAccount() {
		f.checkAccount(need)
		faults = append(faults, f.checkServer("imap", &f.IMAP.server, 993, 143), f.checkServer("smtp", &f.SMTP.server, 465, 587))
		f.applyProviderDefaults()
	}
	for _, s := range []secret{f.password(), f.clientSecret(), f.refreshToken(), f.natsCreds(), f.natsKey(), f.natsToken(), f.natsPassword()} {
		need(s.file == "" || s.env == "", s.key+"_env", "and %s_file are both set: keep one", s.key)
	}
	f.checkNATS(need)
	f.checkBackup(need)
	return errors.Join(faults...)
}

// checkFunc records an error at a key unless ok is set.
type checkFunc func(ok bool, key, format string, args ...any)

func (f *File) checkAccount(need checkFunc) {
	f.Address = strings.ToLower(strings.TrimSpace(f.Address))
	need(addressPattern.MatchString(f.Address), "address", "must be the judge's own, such as \"umpire@example.org\", not %q", f.Address)
	need(f.Address != datadir.PostOfficeAddress, "address", "is that of the built-in post office, which needs no config")
	for i, who := range f.Creators {
		f.Creators[i] = strings.ToLower(strings.TrimSpace(who))
		need(creatorPattern.MatchString(f.Creators[i]), "creators", `has %q, which is not an address, "*@example.org" or "*"`, who)
	}

	need(f.IMAP.JunkFolder != "", "imap.junk_folder", `must be "auto", "none" or a folder's name`)
	need(f.SMTP.PerMinute >= 0, "smtp.per_minute", "must be 1 or more, or 0 for no limit")
	need(f.SMTP.PerDay >= 0, "smtp.per_day", "must be 1 or more, or 0 for no limit")
	need(f.SMTP.GiveUpDays >= 1 && f.SMTP.GiveUpDays <= 365, "smtp.give_up_days", "must be from 1 to 365")

	if f.usesOAuth() {
		need(f.OAuth.ClientID != "", "oauth.client_id", "must be the id under which you registered Umpire with the provider")
		need(isSafeURL(f.OAuth.TokenURL), "oauth.token_url", "must be a URL that begins with https://")
		need(f.OAuth.DeviceURL == "" || isSafeURL(f.OAuth.DeviceURL), "oauth.device_url", "must be a URL that begins with https://")
		need(f.OAuth.AuthURL == "" || isSafeURL(f.OAuth.AuthURL), "oauth.auth_url", "must be a URL that begins with https://")
		need(!f.password().isSet(), f.password().setting(), "cannot be used together with [oauth]: keep one")
	} else {
		need(f.password().isSet(), "login.password_file", "is missing: set it, or password_env, or fill in [oauth]")
	}

	need(f.DKIM.KeyFile == "" || hostNamePattern.MatchString(f.DKIM.Selector), "dkim.selector", "must be the name under which the key is published")
	need(f.DKIM.KeyFile != "" || f.DKIM.Selector+f.DKIM.Domain == "", "dkim.key_file", "is missing, so nothing could be signed")
	need(f.DKIM.Domain == "" || hostNamePattern.MatchString(f.DKIM.Domain), "dkim.domain", "must be a domain, not %q", f.DKIM.Domain)
}

func (f *File) checkServer(table string, s *server, tlsPort, otherPort int) error {
	s.Host, s.Security = strings.TrimSpace(s.Host), strings.ToLower(s.Security)
	_, notIP := netip.ParseAddr(s.Host)
	_, portWritten := f.lines[table+".port"]
	switch {
	case notIP != nil && !hostNamePattern.MatchString(s.Host):
		return f.fault(table+".host", "must be a name alone, such as \"%s.example.org\", not %q", table, s.Host)
	case s.Port < 0 || s.Port > 65535 || s.Port == 0 && portWritten:
		return f.fault(table+".port", "must be from 1 to 65535")
	case s.Security == "none" && !netaddr.IsLoopback(s.Host):
		return f.fault(table+".security", `can be "none" only on this computer, or the password would cross the network unencrypted`)
	case s.Security == "tls":
		s.Port = cmp.Or(s.Port, tlsPort)
	case s.Security == "starttls" || s.Security == "none":
		s.Port = cmp.Or(s.Port, otherPort)
	default:
		return f.fault(table+".security", `must be "tls", "starttls" or "none", not %q`, s.Security)
	}
	return nil
}

func (f *File) usesOAuth() bool {
	o := f.OAuth
	return o.ClientID+o.TokenURL+o.AuthURL+o.DeviceURL != "" || f.clientSecret().isSet() || f.refreshToken().isSet()
}

func isSafeURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && u.Host != "" && (u.Scheme == "https" || u.Scheme == "http" && netaddr.IsLoopback(u.Hostname()))
}
