package netaddr

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
)

// NATSServers are the addresses of one cluster. They print without the passwords
// and tokens that they may hold.
type NATSServers []*url.URL

// ParseNATS reads URLs with commas between them. Its errors repeat none of
// the text, any part of which may be a secret.
func ParseNATS(text string) (NATSServers, error) {
	var servers NATSServers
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

// URLs is the list as a NATS client takes it, secrets and all.
func (s NATSServers) URLs() string { return s.join((*url.URL).String) }

func (s NATSServers) String() string {
	return s.join(func(u *url.URL) string { return fmt.Sprintf("%s://%s", u.Scheme, u.Host) })
}

func (s NATSServers) join(format func(*url.URL) string) string {
	var all []string
	for _, u := range s {
		all = append(all, format(u))
	}
	return strings.Join(all, ",")
}
