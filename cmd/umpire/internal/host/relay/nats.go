package relay

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/nats-io/nats.go"
)

// NATS is the way to a server or cluster. With no Servers it stands for the
// embedded broker.
type NATS struct {
	Servers Servers
	// Prefix begins each subject and, in capitals, each stream's name. The
	// default is "umpire".
	Prefix string
	// Replicas defaults to 3 on a cluster, and else to 1.
	Replicas int
	// Login is nil if the server asks for none, or the URL has it.
	Login nats.Option
	// TLS, if set, is required. Otherwise it is required off loopback, unless
	// Unencrypted is set.
	TLS         *tls.Config
	Unencrypted bool
}

// At returns n with the servers that --nats names, if it is given.
func (n NATS) At(flag string) (_ NATS, err error) {
	if flag != "" {
		if n.Servers, err = ParseServers(flag); err != nil {
			err = fmt.Errorf("--nats %w", err)
		}
	}
	return n, err
}

// Servers are the addresses of one cluster. They print without the passwords
// and tokens that they may hold.
type Servers []*url.URL

// ParseServers reads URLs with commas between them. Its errors repeat none of
// the text, any part of which may be a secret.
func ParseServers(text string) (Servers, error) {
	var servers Servers
	for part := range strings.SplitSeq(text, ",") {
		if part = strings.TrimSpace(part); !strings.Contains(part, "://") {
			part = "nats://" + part
		}
		u, err := url.Parse(part)
		if err != nil || u.Hostname() == "" || strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" || !isPort(u.Port()) {
			return nil, errors.New("must be such as nats://host:4222, or several of those with commas between them")
		}
		if u.Scheme != "nats" && u.Scheme != "tls" {
			return nil, errors.New("must begin with nats:// or tls://")
		}
		servers = append(servers, u)
	}
	return servers, nil
}

func isPort(text string) bool {
	n, err := strconv.ParseUint(text, 10, 16)
	return text == "" || err == nil && n > 0
}

func (s Servers) String() string {
	return s.join(func(u *url.URL) string { return fmt.Sprintf("%s://%s", u.Scheme, u.Host) })
}

func (s Servers) join(spell func(*url.URL) string) string {
	var all []string
	for _, u := range s {
		all = append(all, spell(u))
	}
	return strings.Join(all, ",")
}
