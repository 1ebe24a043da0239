// Package inbox reads one account's INBOX and junk folder over IMAP, and changes
// nothing in them.
//
// A failed exchange drops the connection and the next call opens another.
// Backing off between calls is left to the caller. A mail is passed over only when
// a new listing lacks it, however the server answers when it is fetched.
package inbox

import (
	"context"
	"fmt"
	"net"
	"time"

	"github.com/emersion/go-imap/v2/imapclient"

	"umpire/mailer/internal/remote"
)

const (
	commandTimeout  = 30 * time.Second
	downloadTimeout = 5 * time.Minute
)

// Inbox is a connection that is opened when needed. It serves one goroutine.
type Inbox struct {
	server remote.Server
	junk   string
	since  time.Time
	// skipped is, for each folder, the end of the mail from before since. It saves
	// listing that mail again and again until a newer one moves the cursor.
	skipped map[string]position

	conn      net.Conn
	client    *imapclient.Client
	connected time.Time
	selected  string
	// stray has the latest answers that onFetch got.
	stray chan *answer
	// newMail holds a token if the server has announced mail since Fetch began.
	newMail chan struct{}
}

// New returns an inbox that has not yet connected.
func New(server remote.Server, junk string, since time.Time) *Inbox {
	return &Inbox{
		server: server, junk: junk, since: since, skipped: map[string]position{},
		stray: make(chan *answer, 8), newMail: make(chan struct{}, 1),
	}
}

// Close drops the connection, if there is one.
func (in *Inbox) Close() {
	if in.client != nil {
		in.client.Close()
	}
	in.conn, in.client, in.selected = nil, nil, ""
}

func (in *Inbox) connect(ctx context.Context) error {
	login, err := in.server.Login(ctx)
	if err != nil {
		return err
	}
	if in.conn, err = in.server.Dial(ctx); err != nil {
		return fmt.Errorf("connect to the IMAP server: %w", err)
	}
	in.connected = time.Now()
	if err := in.do(ctx, "begin a session", in.greet); err != nil {
		return err
	}
	return in.do(ctx, "log in", func() error {
		if login.IsToken {
			return login.Redact(in.client.Authenticate(login.XOAuth2()))
		}
		return login.Redact(in.client.Login(login.Username, login.Secret).Wait())
	})
}

func (in *Inbox) greet() (err error) {
	options := &imapclient.Options{
		TLSConfig:             in.server.StartTLS,
		UnilateralDataHandler: &imapclient.UnilateralDataHandler{Mailbox: in.onMailboxUpdate, Fetch: in.onFetch},
	}
	if options.TLSConfig != nil {
		in.client, err = imapclient.NewStartTLS(in.conn, options)
		return err
	}
	in.client = imapclient.New(in.conn, options)
	return in.client.WaitGreeting()
}

// onMailboxUpdate runs on the client's own goroutine.
func (in *Inbox) onMailboxUpdate(data *imapclient.UnilateralDataMailbox) {
	if data.NumMessages != nil {
		in.signalNewMail()
	}
}

func (in *Inbox) signalNewMail() {
	select {
	case in.newMail <- struct{}{}:
	default:
	}
}

// do runs one exchange, and drops the connection if it fails.
func (in *Inbox) do(ctx context.Context, what string, exchange func() error) error {
	err := in.ask(ctx, what, commandTimeout, exchange)
	if err != nil {
		in.Close()
	}
	return err
}

// ask is do with a time limit of its own, and keeps the connection if the server only refuses.
func (in *Inbox) ask(ctx context.Context, what string, limit time.Duration, exchange func() error) error {
	err := remote.WithTimeout(ctx, in.conn, limit, exchange)
	if err == nil {
		return nil
	}
	if !isRefusal(err) {
		in.Close()
	}
	return fmt.Errorf("%s over IMAP: %w", what, err)
}
