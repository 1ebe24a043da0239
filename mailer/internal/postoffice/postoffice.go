// Package postoffice is a small mail server for one computer: SMTP in, IMAP
// out, and a mailbox for any address.
//
// It relays nothing, and since its password is no secret it listens on
// loopback only. Every change is on disk before it is acknowledged; one that
// cannot be written is refused, and the client may try again.
package postoffice

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-smtp"
	bolt "go.etcd.io/bbolt"

	"umpire/mailer/internal/loopback"
)

// Password opens every mailbox.
const Password = "umpire"

const (
	// maxMail is well above what the judge reads, so that it is the judge who
	// explains its limit.
	maxMail       = 32 << 20
	maxRecipients = 100
	smtpTimeout   = 10 * time.Minute
)

// Office is a running post office.
type Office struct {
	store                      *store
	smtpListener, imapListener net.Listener
	smtp                       *smtp.Server
	imap                       *imapserver.Server
	serving                    sync.WaitGroup
}

// Open starts a post office that keeps its mail in dir.
func Open(dir, smtpListen, imapListen string) (_ *Office, err error) {
	o := &Office{}
	if o.smtpListener, err = listen("SMTP", smtpListen); err != nil {
		return nil, err
	}
	if o.imapListener, err = listen("IMAP", imapListen); err == nil {
		if o.store, err = openCheckedStore(dir); err != nil {
			o.imapListener.Close()
		}
	}
	if err != nil {
		o.smtpListener.Close()
		return nil, err
	}

	// The servers would log only clients' mistakes, and each client is told of its own.
	quiet := log.New(io.Discard, "", 0)
	o.smtp = smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) {
		return &smtpSession{store: o.store}, nil
	}))
	o.smtp.Domain = "umpire.test"
	o.smtp.MaxMessageBytes, o.smtp.MaxLineLength, o.smtp.MaxRecipients = maxMail, maxMail, maxRecipients
	o.smtp.ReadTimeout, o.smtp.WriteTimeout = smtpTimeout, smtpTimeout
	o.smtp.AllowInsecureAuth, o.smtp.EnableSMTPUTF8 = true, true
	o.smtp.ErrorLog = quiet
	o.imap = imapserver.New(&imapserver.Options{
		NewSession: func(*imapserver.Conn) (imapserver.Session, *imapserver.GreetingData, error) {
			return &imapSession{store: o.store}, nil, nil
		},
		Caps: imap.CapSet{
			imap.CapIMAP4rev1: {}, imap.CapNamespace: {}, imap.CapUIDPlus: {}, imap.CapMove: {}, imap.CapSpecialUse: {},
		},
		InsecureAuth: true,
		Logger:       quiet,
	})
	// Serve returns only when its listener is closed.
	o.serving.Go(func() { _ = o.smtp.Serve(o.smtpListener) })
	o.serving.Go(func() { _ = o.imap.Serve(o.imapListener) })
	return o, nil
}

func listen(protocol, address string) (net.Listener, error) {
	listener, err := loopback.Listen(address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("cannot listen for %s on %s: the port is in use; stop the program that has it, or choose another",
			protocol, address)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot listen for %s: %w", protocol, err)
	}
	return listener, nil
}

// SMTP returns the host and port on which mail is taken.
func (o *Office) SMTP() string { return o.smtpListener.Addr().String() }

// IMAP returns the host and port on which mail is read.
func (o *Office) IMAP() string { return o.imapListener.Addr().String() }

// Close hangs up on all clients and releases the folder.
func (o *Office) Close() error {
	// The listeners go first: a server cannot close one that its goroutine
	// has not yet begun to serve.
	o.smtpListener.Close()
	o.imapListener.Close()
	o.serving.Wait()
	o.smtp.Close()
	o.imap.Close()
	return o.store.db.Close()
}

// ownerOf returns whose mailbox an address leads to, if it is an address.
func ownerOf(address string) (string, bool) {
	const maxLength = 254
	at := strings.LastIndexByte(address, '@')
	if at < 1 || at == len(address)-1 || len(address) > maxLength || strings.ContainsFunc(address, isSpaceOrControl) {
		return "", false
	}
	name, _, _ := strings.Cut(address[:at], "+")
	return strings.ToLower(name + address[at:]), true
}

// isSpaceOrControl reports whether r could end a header field or a word in it.
func isSpaceOrControl(r rune) bool { return r <= ' ' }

// WriteTo writes a copy of the file that holds all mail, while mail goes on.
func (o *Office) WriteTo(w io.Writer) (n int64, err error) {
	err = o.store.db.View(func(tx *bolt.Tx) error {
		n, err = tx.WriteTo(w)
		return err
	})
	return n, err
}
