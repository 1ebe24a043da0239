package mailer_test

import (
	"testing"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"umpire/mailer"
)

func TestJunkIsMergedInTimeOrderAndOldMailIsIgnored(t *testing.T) {
	p := newPost(t)
	account := p.office.Account(judge)
	client := must(imapclient.DialInsecure(account.IMAP, nil))
	defer client.Close()
	if err := client.Login(account.Username, account.Password).Wait(); err != nil {
		t.Fatal(err)
	}
	_ = client.Create("Junk", nil).Wait() // it may be there
	put := func(folder string, hour time.Duration, text string) {
		raw := written(text)
		command := client.Append(folder, int64(len(raw)), &imap.AppendOptions{Time: monday.Add(hour * time.Hour)})
		must(command.Write(raw))
		command.Close()
		must(command.Wait())
	}
	put("INBOX", -2, "old")
	put("Junk", -1, "old junk")
	put("Junk", 2, "two")
	put("INBOX", 1, "one")
	put("INBOX", 3, "three")

	account.Since = monday
	p.inbox = mailer.NewInbox(account)
	cursor := p.expect(mailer.Cursor{}, "one", "two", "three")
	p.expect(p.fetch(mailer.Cursor{})[0].Cursor, "two", "three")
	put("Junk", 4, "four")
	p.expect(p.expect(cursor, "four"))

	p.inbox.Close()
	account.Junk = "INBOX"
	p.inbox = mailer.NewInbox(account)
	p.expect(mailer.Cursor{}, "one", "three")
}
