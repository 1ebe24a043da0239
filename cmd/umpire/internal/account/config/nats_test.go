package config

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"
)

func TestBackupsAndNATSNeedNoAccount(t *testing.T) {
	s := lo.Must(openText(t, "[backup]\nevery = '2d'\n[nats]\nurl = 'a:4222, b'\n"))
	if s.HasAccount() || s.Backup.Every != 48*time.Hour || filepath.Base(s.Backup.Dir) != "backups" || s.NATS.Servers.String() != "nats://a:4222,nats://b" {
		t.Errorf("%+v", s)
	}
	if _, err := openText(t, ""); err == nil {
		t.Error("an empty config chose the post office")
	}
}

func TestFaultsOfBackupsAndNATS(t *testing.T) {
	const env = "_env = 'UMPIRE_TEST_PASSWORD'\n"
	for text, want := range map[string]string{
		"[backup]\nevery = '5s'":                       ":2: backup.every must be",
		"[backup]\nkeep = 0":                           ":2: backup.keep must be",
		"[nats]\nurl = 'nats://judge:hunter2@a'":       ":2: nats.url has a login in it",
		"[nats]\nurl = 'nats://judge:hunter2/@a'":      ":2: nats.url must be such as",
		"[nats]\nurl = nats://judge:hunter2@a":         ":2: url must be text",
		"[nats]\nprefix = 'a.>'":                       ":2: nats.prefix must be",
		"[nats]\nreplicas = 0":                         ":2: nats.replicas must be",
		"[nats]\ntoken = 'hunter2'":                    ":2: nats.token is not a setting. Keep secrets out",
		"[nats]\nnkey" + env + "token" + env:           ":3: nats.token_env and nats.nkey_env are two ways",
		"[nats]\npassword" + env:                       ":1: nats.username is missing",
		"[nats]\ncreds" + env:                          ":2: nats.creds_env leads to no user's seed",
		"[nats]\nnkey_file = 'hunter2'":                ":2: nats.nkey_file names a file that cannot be read",
		"[nats]\ncert_file = 'a'":                      ":1: nats.key_file is missing",
		"[nats]\nca_file = 'umpire.toml'":              ":2: nats.ca_file names a file with no certificate",
		"[nats]\nsecurity = 'none'\nca_file = 'a.pem'": `:2: nats.security is "none", but`,
	} {
		_, err := openText(t, text)
		if got := fmt.Sprint(err); !strings.Contains(got, Name+want) || strings.Contains(got, "hunter2") {
			t.Errorf("%q gives %v; want %s", text, err, want)
		}
	}
}
