package config

import (
	"bytes"
	_ "embed" // for the template
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"
	"time"
)

const passwordFile = "password"

//go:embed umpire.toml.tmpl
var templateText string

var configTemplate = template.Must(template.New(Name).Parse(templateText))

// preset is what a provider needs.
type preset struct {
	domains                  []string
	IMAP, SMTP, SMTPSecurity string
	SMTPPort                 int
	// Password says which password it takes. Without one, it takes OAuth.
	Password string
	// Tenant is the kind of account in the URLs of Microsoft's OAuth.
	Tenant string
}

var presets = map[string]preset{
	"gmail": {
		domains: []string{"gmail.com", "googlemail.com"}, IMAP: "imap.gmail.com", SMTP: "smtp.gmail.com", SMTPSecurity: "tls", SMTPPort: 465,
		Password: "an app password (Google offers them once 2-Step Verification is on)",
	},
	"fastmail": {
		domains: []string{"fastmail.com", "fastmail.fm"}, IMAP: "imap.fastmail.com", SMTP: "smtp.fastmail.com", SMTPSecurity: "tls", SMTPPort: 465,
		Password: "an app password with access to IMAP and SMTP",
	},
	"microsoft365": {
		domains: []string{"onmicrosoft.com"}, IMAP: microsoftIMAP, SMTP: "smtp.office365.com", SMTPSecurity: "starttls", SMTPPort: 587,
		Tenant: "organizations",
	},
	"outlook": {IMAP: microsoftIMAP, SMTP: "smtp-mail.outlook.com", SMTPSecurity: "starttls", SMTPPort: 587, Tenant: "consumers"},
	"plain":   {SMTPSecurity: "starttls", SMTPPort: 587, Password: "the account's password"},
}

// Draft is what is known when a config is first written. Any of it may be empty.
type Draft struct {
	// Preset defaults to the provider that Address gives away, or else to plain.
	Preset, Address string
	Creators        []string
}

// Check refuses what could not be written into a config.
func (d Draft) Check() error {
	if _, ok := presets[d.Preset]; !ok && d.Preset != "" {
		return fmt.Errorf("there is no preset %q: choose gmail, fastmail, microsoft365, outlook or plain", d.Preset)
	}
	if d.Address != "" && !addressPattern.MatchString(d.Address) {
		return fmt.Errorf("%q is not a mail address", d.Address)
	}
	if i := slices.IndexFunc(d.Creators, func(who string) bool { return !creatorPattern.MatchString(who) }); i >= 0 {
		return fmt.Errorf(`%q is not an address, "*@example.org" or "*"`, d.Creators[i])
	}
	return nil
}

func (d Draft) preset() preset {
	if d.Preset != "" {
		return presets[d.Preset]
	}
	if IsPersonalMicrosoft(d.Address) {
		return presets["outlook"]
	}
	dotted := strings.ReplaceAll(strings.ToLower(d.Address), "@", ".")
	for _, p := range presets {
		if slices.ContainsFunc(p.domains, func(domain string) bool { return strings.HasSuffix(dotted, "."+domain) }) {
			return p
		}
	}
	return presets["plain"]
}

// Write gives a folder its config, unless it has one. It returns what the host
// must still do, step by step, before the account can be tried.
func (d Draft) Write(dir string, now time.Time) (steps []string, err error) {
	p := d.preset()
	var text bytes.Buffer
	err = configTemplate.Execute(&text, map[string]any{
		"Draft": d, "Preset": p, "Defaults": defaults(), "PerDay": defaultPerDay(d.Address),
		"PasswordFile": passwordFile, "Now": now.UTC().Format(time.RFC3339),
	})
	if err := errors.Join(err, os.MkdirAll(dir, 0o700)); err != nil {
		return nil, err
	}
	if err := create(Path(dir), text.Bytes()); errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s is there already, and is left as it is. Edit it, or delete it to start again", Path(dir))
	} else if err != nil {
		return nil, err
	}

	if d.Address == "" {
		steps = append(steps, "In that file, set address to a mail account that only the judge uses.")
	}
	if len(d.Creators) == 0 {
		steps = append(steps, "In that file, add your own address to creators, or nobody can create a game.")
	}
	if p.IMAP == "" {
		steps = append(steps, "In that file, fill in [imap] and [smtp] as your provider tells mail programs to.")
	}
	if p.Password == "" {
		return append(steps, "Register an application with Microsoft, as docs/host/hosting.md describes, and set client_id.",
			"Sign in as the judge: umpire login --data "+dir), nil
	}
	// It is made here so that only its owner can read it.
	path := filepath.Join(dir, passwordFile)
	if err := create(path, nil); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	return append(steps, fmt.Sprintf("Put %s into %s", p.Password, path)), nil
}

func create(path string, content []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = f.Write(content)
	if err = errors.Join(err, f.Close()); err != nil {
		_ = os.Remove(path) // a partial file would make a second try fail
	}
	return err
}
