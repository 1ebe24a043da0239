// Package mailer receives and sends the judge's mail. It reads an inbox over
// IMAP, reduces each mail to the lines that its sender typed, writes notices as
// MIME, sends them over SMTP, and can run a post office of its own on loopback.
//
// # Failure policy
//
// Reading never guesses in favour of an order. Text that may be a quotation is
// not typed text, and a mail that is past a limit or readable only in part has
// no lines at all: its error is a sentence for the player. Mail from a machine
// has neither lines nor an error, and must not be answered.
//
// The package remembers nothing and never backs off. The caller keeps the
// [Cursor], and so gets a mail again until it has stored a cursor past
// it. [Inbox] and [Sender] replace a stale connection by themselves, give up on
// a silent server, and return any other failure; every one of those is worth
// another try later, unless [Permanent] says otherwise. A mail whose sending
// failed may have arrived, so [Compose] gives the same bytes each time.
//
// A connection without TLS is refused off loopback, and no error holds a password
// or a token. The [PostOffice] has each mail on disk before it accepts it.
package mailer
