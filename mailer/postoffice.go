package mailer

import (
	"io"

	"umpire/mailer/internal/postoffice"
)

// PostOffice is a mail server for this computer alone. Any address has a
// mailbox there, and mail for name+anything@ goes to that of name@.
type PostOffice struct {
	office *postoffice.Office
}

// OpenPostOffice starts a post office that keeps its mail in dir, which it
// creates if need be. It listens for SMTP and IMAP at two host:port addresses,
// which must be on loopback. Port 0 picks a free port.
func OpenPostOffice(dir, smtpListen, imapListen string) (*PostOffice, error) {
	office, err := postoffice.Open(dir, smtpListen, imapListen)
	if err != nil {
		return nil, err
	}
	return &PostOffice{office}, nil
}

// Account returns the settings that reach an address's mailbox.
func (p *PostOffice) Account(address string) Account {
	return Account{
		Address:  address,
		Username: address,
		Password: postoffice.Password,
		IMAP:     p.office.IMAP(),
		SMTP:     p.office.SMTP(),
	}
}

// Close hangs up on all clients and releases the folder.
func (p *PostOffice) Close() error { return p.office.Close() }

// WriteTo writes a copy of mail.db, the one file in the post office's folder,
// while mail goes on.
func (p *PostOffice) WriteTo(w io.Writer) (int64, error) { return p.office.WriteTo(w) }

// UpdatePostOfficeCopy replaces the mail in dir with the later mail of the post office
// that it was copied from. It fails, and changes nothing, if the folder original holds
// none, another, or one that is running.
func UpdatePostOfficeCopy(dir, original string) error { return postoffice.UpdateCopy(dir, original) }
