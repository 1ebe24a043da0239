package netaddr

import (
	"fmt"
	"strings"
	"testing"
)

func TestURLsShowNoSecret(t *testing.T) {
	for text, want := range map[string]string{
		"nats://judge:hunter2@a:4222, tls://hunter2@b/": "nats://a:4222,tls://b",
		"a:4222":                      "nats://a:4222",
		"nats://judge:hunter2/x@a":    "must be such as",
		"nats://judge:hunter2%zz@a":   "must be such as",
		"nats://a:70000":              "must be such as",
		"nats://a?token=hunter2":      "must be such as",
		"nats://a,":                   "must be such as",
		"https://judge:hunter2@a:443": "must begin with",
	} {
		servers, err := ParseNATS(text)
		if got := fmt.Sprint(servers, err); !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
			t.Errorf("%s gives %s; want %s", text, got, want)
		}
	}
}
