package remote

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestAnEchoedSecretIsHidden(t *testing.T) {
	login := Login{Username: "u", Secret: `hun"ter`}
	encode := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	for _, echo := range []string{login.Secret, `hun\"ter`, encode(login.Secret), encode("\x00u\x00" + login.Secret), encode(login.bearer())} {
		if err := login.Redact(fmt.Errorf("bad command %s", echo)); !errors.Is(err, ErrLogin) || !strings.HasSuffix(err.Error(), "command [secret]") {
			t.Error(err)
		}
	}
}
