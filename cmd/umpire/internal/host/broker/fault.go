package broker

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"umpire/cmd/umpire/internal/netaddr"
)

var (
	// ErrPrefixTaken keeps two judges from sharing one stream.
	ErrPrefixTaken = errors.New("another judge is running with this prefix")
	errNoJudge     = errors.New("no judge has set up its streams")
	errNoAnswer    = errors.New("JetStream does not answer")
)

// Fault is a failure of NATS, and what to do about it.
type Fault struct {
	Servers netaddr.NATSServers
	Cause   error
	Advice  string
}

// What is the failure without the advice.
func (f *Fault) What() string {
	return fmt.Sprintf("NATS at %s: %s.", f.Servers, strings.TrimPrefix(f.Cause.Error(), "nats: "))
}

func (f *Fault) Error() string { return f.What() + " " + f.Advice }
func (f *Fault) Unwrap() error { return f.Cause }

// Explain turns an error of an external server into a *Fault. It looks for the
// cause of a timeout, which is all that comes of a request that the server has
// refused or that was made while the connection was down.
func (c *Conn) Explain(err error) error {
	if c.Embedded() {
		return err
	}
	last := c.nats.LastError()
	switch {
	case !c.nats.IsConnected():
		err = cmp.Or(last, nats.ErrNoServers)
	case errors.Is(last, nats.ErrPermissionViolation) && isTimeout(err):
		err = last
	case isTimeout(err) || errors.Is(err, jetstream.ErrNoStreamResponse):
		err = errNoAnswer
	case errors.Is(err, nats.ErrNoResponders):
		err = jetstream.ErrJetStreamNotEnabled
	}
	return c.config.fault(err)
}

func isTimeout(err error) bool {
	return errors.Is(err, context.DeadlineExceeded) || errors.Is(err, nats.ErrTimeout)
}

// IsPermanent reports whether an explained error will last until the host changes something.
func IsPermanent(err error) bool {
	permanent := []error{ErrPrefixTaken, nats.ErrPermissionViolation, jetstream.ErrJetStreamNotEnabled, jetstream.ErrJetStreamNotEnabledForAccount}
	return slices.ContainsFunc(permanent, func(target error) bool { return errors.Is(err, target) })
}

// RefusedSubscription returns the error of a subscription that the server has
// refused, if any. Subscribing does not wait to hear of that.
func (c *Conn) RefusedSubscription() error {
	if err := c.nats.LastError(); errors.Is(err, nats.ErrPermissionViolation) {
		return err
	}
	return nil
}

func (c Config) fault(err error) error {
	return &Fault{Servers: c.Servers, Cause: err, Advice: advise(err)}
}

func advise(err error) string {
	says := func(words ...string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return strings.Contains(strings.ToLower(err.Error()), w) })
	}
	_, wrongHost := errors.AsType[x509.HostnameError](err)
	_, unknownAuthority := errors.AsType[x509.UnknownAuthorityError](err)
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	_, unresolved := errors.AsType[*net.DNSError](err)
	_, fromJetStream := errors.AsType[*jetstream.APIError](err)
	switch {
	case errors.Is(err, ErrPrefixTaken):
		return "Stop that one, or give this one and its mailers another nats.prefix."
	case errors.Is(err, errNoJudge):
		return "Start umpire serve with the same servers, NATS account and nats.prefix."
	case errors.Is(err, nats.ErrPermissionViolation):
		return "Give this user the permissions that docs/host/nats.md lists."
	case says("authorization", "authentication", "nkeys not supported"):
		return "Check the login under [nats] in umpire.toml: the server wants one, or another."
	case wrongHost:
		return "Use a name in the URL that the server's certificate has."
	case unknownAuthority:
		return "Name the authority that signed the server's certificate in nats.ca_file."
	case badCertificate:
		return "Check this computer's date, and have the server's certificate renewed."
	case errors.Is(err, nats.ErrSecureConnWanted):
		return `Turn TLS on in the server, since notices hold the players' keys. On a private network, a nats:// URL and nats.security = "none" do without.`
	case errors.Is(err, nats.ErrTLS) || says("tls:"):
		return "The server may want a client certificate from an authority that it trusts: see to nats.cert_file and nats.key_file."
	case says("jetstream not enabled"):
		return "Start the server with JetStream (nats-server -js), and enable that for this account."
	case says("no suitable peers", "replicas > 1"):
		return "Start the servers that are down, or lower nats.replicas."
	case says("insufficient", "exceeded", "maximum"):
		return "Make room on the servers' disks, or raise the account's JetStream limits."
	case unresolved:
		return "Check the spelling of the URL, and that this computer is online."
	case errors.Is(err, errNoAnswer) || fromJetStream:
		return "If this lasts, see that most of the cluster's servers are running, and read their logs."
	}
	return "Check that a NATS server is running there, that this is its port for clients, and that no firewall is in the way."
}
