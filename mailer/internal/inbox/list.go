package inbox

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
)

// handOverTime is how long to wait for an answer that the client has passed to onFetch.
const handOverTime = 200 * time.Millisecond

// answer is what the server says of one mail.
type answer = imapclient.FetchMessageBuffer

var listOptions = &imap.FetchOptions{UID: true, RFC822Size: true, InternalDate: true}

// list returns the open folder's mails from first to last, in order. A last of zero
// is the end. It asks in two ways, as a FETCH leaves out a mail that the server
// cannot open. The entry of such a mail has no date.
func (in *Inbox) list(ctx context.Context, first, last imap.UID) ([]*answer, error) {
	set, entries := imap.UIDSet{{Start: first, Stop: last}}, map[imap.UID]*answer{}
	var found *imap.SearchData
	searchErr := in.ask(ctx, "list the mail", downloadTimeout, func() (err error) {
		found, err = in.client.UIDSearch(&imap.SearchCriteria{UID: []imap.UIDSet{set}}, nil).Wait()
		return err
	})
	if searchErr == nil {
		for _, uid := range found.AllUIDs() {
			entries[uid] = &answer{UID: uid}
		}
	} else if !isRefusal(searchErr) {
		return nil, searchErr
	}
	err := in.ask(ctx, "list the mail", downloadTimeout, func() error {
		answers, err := in.client.Fetch(set, listOptions).Collect()
		for _, a := range answers {
			entries[a.UID] = a
		}
		return err
	})
	// A refusal that no listed mail accounts for may be the whole folder's.
	if err != nil && (!isRefusal(err) || searchErr != nil || len(entries) == 0) {
		in.Close()
		return nil, err
	}
	var list []*answer
	for _, uid := range slices.Sorted(maps.Keys(entries)) {
		entry := entries[uid]
		if uid < first || last != 0 && uid > last { // a range that starts past the end still yields the last mail
			continue
		}
		if !isDated(entry) {
			if again, err := in.fetchOne(ctx, uid, listOptions, isDated); err == nil {
				entry = again
			} else if in.client == nil {
				return nil, err
			}
		}
		list = append(list, entry)
	}
	return list, nil
}

func isDated(a *answer) bool { return !a.InternalDate.IsZero() }

// ErrNoContent is a fetch that has come back empty.
var ErrNoContent = errors.New("the server answers OK, but sends no content")

// fetchOne returns the first answer about a mail that has what is wanted.
func (in *Inbox) fetchOne(ctx context.Context, uid imap.UID, options *imap.FetchOptions, wanted func(*answer) bool) (*answer, error) {
	for len(in.stray) > 0 {
		<-in.stray
	}
	var answers []*answer
	err := in.ask(ctx, "fetch a mail", downloadTimeout, func() (err error) {
		answers, err = in.client.Fetch(imap.UIDSetNum(uid), options).Collect()
		return err
	})
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(answers, wanted); i >= 0 {
		return answers[i], nil
	}
	for timeout := time.After(handOverTime); ; {
		select {
		case a := <-in.stray:
			if a.UID == uid && wanted(a) {
				return a, nil
			}
		case <-timeout:
			return nil, ErrNoContent
		}
	}
}

// onFetch gets what the client could not match with a command. That includes the
// true answer, if news of the mail's flags came first or its UID comes last.
func (in *Inbox) onFetch(data *imapclient.FetchMessageData) {
	if a, err := data.Collect(); err == nil && (isDated(a) || len(a.BodySection) > 0 || a.Envelope != nil) {
		select {
		case in.stray <- a:
		default:
		}
	}
}

// isRefusal reports whether the server has answered NO or BAD.
func isRefusal(err error) bool {
	_, ok := errors.AsType[*imap.Error](err)
	return ok
}
