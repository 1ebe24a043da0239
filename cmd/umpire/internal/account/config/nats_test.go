package config

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nkeys"

	"umpire/cmd/umpire/internal/e2e/natstest"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestBackupsAndNATSNeedNoAccount(t *testing.T) {
	s := must(openText(t, "[backup]\nevery = '2d'\n[nats]\nurl = 'a:4222, b'\n"))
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

// operatorMode returns a server's config, and the creds of a user of it.
func operatorMode(user nkeys.KeyPair) (config, creds string) {
	operator, system, account := must(nkeys.CreateOperator()), must(nkeys.CreateAccount()), must(nkeys.CreateAccount())
	claims := jwt.NewAccountClaims(must(account.PublicKey()))
	claims.Limits.DiskStorage = jwt.NoLimit
	config = fmt.Sprintf("operator: %s\nsystem_account: %s\nresolver: MEMORY\nresolver_preload: { %[2]s: %s, %s: %s }",
		must(jwt.NewOperatorClaims(must(operator.PublicKey())).Encode(operator)),
		must(system.PublicKey()), must(jwt.NewAccountClaims(must(system.PublicKey())).Encode(operator)),
		claims.Subject, must(claims.Encode(operator)))
	return config, string(must(jwt.FormatUserConfig(must(jwt.NewUserClaims(must(user.PublicKey())).Encode(account)), must(user.Seed()))))
}

func TestEachWayIntoNATS(t *testing.T) {
	user := must(nkeys.CreateUser())
	operator, creds := operatorMode(user)
	t.Setenv("UMPIRE_TEST_SEED", string(must(user.Seed())))
	t.Setenv("UMPIRE_TEST_CREDS", strings.ReplaceAll(creds, "\n", "\r\n"))
	credsFile := filepath.Join(t.TempDir(), "creds")
	if err := os.WriteFile(credsFile, []byte("\uFEFF"+creds), 0o600); err != nil {
		t.Fatal(err)
	}
	cert, key := natstest.Certificate(t)
	const password, connected, login = "_env = 'UMPIRE_TEST_PASSWORD'", "will create UMPIRE_NOTICES", "Check the login"
	for server, tries := range map[string]map[string]string{
		"authorization { token: hunter2 }": {"token" + password: connected, "": login, "token" + password + "\nsecurity = 'tls'": "Turn TLS on"},
		"authorization { user: judge, password: hunter2 }": {
			"username = 'judge'\npassword" + password: connected, "username = 'other'\npassword" + password: login,
		},
		"authorization { users: [{nkey: " + must(user.PublicKey()) + "}] }": {"nkey_env = 'UMPIRE_TEST_SEED'": connected},
		operator: {"creds_env = 'UMPIRE_TEST_CREDS'": connected, "creds_file = '" + credsFile + "'": connected, "nkey_env = 'UMPIRE_TEST_SEED'": login},
		natstest.TLS(cert, key): {
			fmt.Sprintf("ca_file = '%s'\ncert_file = '%[1]s'\nkey_file = '%s'", cert, key): "with TLS",
			"ca_file = '" + cert + "'": "nats.cert_file", "": "nats.ca_file",
		},
		"accounts { A: { users: [{user: judge, password: hunter2}] } }": {"username = 'judge'\npassword" + password: "enable that for this account"},
	} {
		node := natstest.Start(t, server)
		for lines, want := range tries {
			found, err := must(openText(t, "[nats]\nurl = '"+node.URL+"'\n"+lines)).NATS.Check(t.Context())
			if got := fmt.Sprint(found, err); !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
				t.Errorf("%q gives %s; want %s", lines, got, want)
			}
		}
	}
}
