package service

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nkeys"
	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/e2e/natstest"
	"umpire/cmd/umpire/internal/host/broker"
)

// operatorMode returns a server's config, and the creds of a user of it.
func operatorMode(user nkeys.KeyPair) (server, creds string) {
	operator, system, account := lo.Must(nkeys.CreateOperator()), lo.Must(nkeys.CreateAccount()), lo.Must(nkeys.CreateAccount())
	claims := jwt.NewAccountClaims(lo.Must(account.PublicKey()))
	claims.Limits.DiskStorage = jwt.NoLimit
	server = fmt.Sprintf("operator: %s\nsystem_account: %s\nresolver: MEMORY\nresolver_preload: { %[2]s: %s, %s: %s }",
		lo.Must(jwt.NewOperatorClaims(lo.Must(operator.PublicKey())).Encode(operator)),
		lo.Must(system.PublicKey()), lo.Must(jwt.NewAccountClaims(lo.Must(system.PublicKey())).Encode(operator)),
		claims.Subject, lo.Must(claims.Encode(operator)))
	return server, string(lo.Must(jwt.FormatUserConfig(lo.Must(jwt.NewUserClaims(lo.Must(user.PublicKey())).Encode(account)), lo.Must(user.Seed()))))
}

func TestEachWayIntoNATS(t *testing.T) {
	user := lo.Must(nkeys.CreateUser())
	operator, creds := operatorMode(user)
	t.Setenv("UMPIRE_TEST_PASSWORD", "hunter2")
	t.Setenv("UMPIRE_TEST_SEED", string(lo.Must(user.Seed())))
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
		"authorization { users: [{nkey: " + lo.Must(user.PublicKey()) + "}] }": {"nkey_env = 'UMPIRE_TEST_SEED'": connected},
		operator: {"creds_env = 'UMPIRE_TEST_CREDS'": connected, "creds_file = '" + credsFile + "'": connected, "nkey_env = 'UMPIRE_TEST_SEED'": login},
		natstest.TLS(cert, key): {
			fmt.Sprintf("ca_file = '%s'\ncert_file = '%[1]s'\nkey_file = '%s'", cert, key): "with TLS",
			"ca_file = '" + cert + "'": "nats.cert_file", "": "nats.ca_file",
		},
		"accounts { A: { users: [{user: judge, password: hunter2}] } }": {"username = 'judge'\npassword" + password: "enable that for this account"},
	} {
		node := natstest.Start(t, server)
		for lines, want := range tries {
			dir := t.TempDir()
			if err := os.WriteFile(config.Path(dir), []byte("[nats]\nurl = '"+node.URL+"'\n"+lines), 0o600); err != nil {
				t.Fatal(err)
			}
			found, err := broker.Check(t.Context(), BrokerConfig(lo.Must(config.Open(dir)).NATS))
			if got := fmt.Sprint(found, err); !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
				t.Errorf("%q gives %s; want %s", lines, got, want)
			}
		}
	}
}
