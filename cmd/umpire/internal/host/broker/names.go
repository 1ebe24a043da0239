package broker

import (
	"strconv"
	"strings"
)

const defaultPrefix prefix = "umpire"

const (
	consumerName = "mailer"

	// objectHeader names the object that holds a body too large for a message.
	objectHeader = "Umpire-Object"
	// markHeader distinguishes notices that had the same ID, in another data
	// folder or before a restore.
	markHeader = "Umpire-Mark"

	// The notice stream's metadata says which run of which judge it belongs to.
	runKey  = "umpire.run"
	hostKey = "umpire.host"
)

// prefix gives the names of one judge's subjects and streams.
type prefix string

func (p prefix) noticeSubject(id string) string   { return string(p) + ".notice." + id }
func (p prefix) resultSubject(game string) string { return string(p) + ".result." + game }
func (p prefix) pingSubject(run string) string    { return string(p) + ".judge." + run }
func (p prefix) reportSubject() string            { return string(p) + ".settled" }

// inbox is where notices reach a worker. Under NATS's usual _INBOX, every client
// that may make a request could read them.
func (p prefix) inbox() string { return string(p) + ".inbox" }

func (p prefix) noticeStream() string { return strings.ToUpper(string(p)) + "_NOTICES" }
func (p prefix) resultStream() string { return strings.ToUpper(string(p)) + "_RESULTS" }

// bucketOf names a stream's object store. Each has its own, since results are
// public and notices are not.
func bucketOf(stream string) string { return stream + "_LARGE" }

// NoticeID returns the ID in a notice's subject, or 0, which no notice has.
func NoticeID(subject string) uint64 {
	id, _ := strconv.ParseUint(subject[strings.LastIndex(subject, ".")+1:], 10, 64)
	return id
}
