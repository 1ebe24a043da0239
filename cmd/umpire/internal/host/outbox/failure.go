package outbox

import (
	"time"

	"umpire/cmd/umpire/internal/host/record"
)

// FailureKeptFor is how long a Failure is listed.
const FailureKeptFor = 7 * day

// Failure is the record of the last mail of a game that did not reach someone, for good.
type Failure struct {
	Game  string    `json:"game"`
	To    string    `json:"to"`
	Time  time.Time `json:"time"`
	Cause string    `json:"cause"`
}

// MarkFailed takes a notice out of the outbox that can never be sent.
func (t Tx) MarkFailed(e Envelope, cause string) {
	t.Batch.Sent = append(t.Batch.Sent, e.ID)
	t.NoteFailure(e.Game, e.To, cause)
}

// NoteFailure replaces any earlier Failure of that game and address.
func (t Tx) NoteFailure(game, to, cause string) {
	t.Records.Put(failureKey(game, to), Failure{game, to, t.Now, cause})
}

func failureKey(game, to string) string { return record.Failure + game + "/" + to }

func (t Tx) deleteOldFailures() {
	t.Records.Fail(record.Each(t.Index.store, record.Failure, func(name string, f Failure) {
		if t.Now.Sub(f.Time) > FailureKeptFor {
			t.Records.Delete(record.Failure + name)
		}
	}))
}
