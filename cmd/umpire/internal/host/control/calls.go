package control

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/status"
	"umpire/events"
	"umpire/store"
)

// A call is a POST with its argument in gob. The answer is a stream, since a
// backup may be larger than memory, and so a failure is sent in a trailer.
const failureTrailer = "Umpire-Failure"

// writeTimeout is how long a command may leave an answer unread. While a backup
// is stalled, the database can reuse no page.
const writeTimeout = time.Minute

type importCall struct {
	Log  []events.Event
	Name string
	Now  time.Time
}

// routes is the server's side of the socket.
func routes(f Folder) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/format", unary(func(bool) (int, error) { return store.Format, nil }))
	mux.Handle("/games", unary(func(bool) ([]string, error) { return f.Games() }))
	mux.Handle("/log", unary(f.Log))
	mux.Handle("/import", unary(func(c importCall) (adjudicator.Summary, error) { return f.Import(c.Log, c.Name, c.Now) }))
	mux.Handle("/status", unary(func(bool) (status.Report, error) { return f.Status() }))
	mux.Handle("/aside", unary(f.KeptMail))
	mux.Handle("/backup", stream(func(w io.Writer, _ bool) error { return f.Backup(w) }))
	return mux
}

func unary[A, R any](do func(A) (R, error)) http.Handler {
	return stream(func(w io.Writer, argument A) error {
		result, err := do(argument)
		if err != nil {
			return err
		}
		return gob.NewEncoder(w).Encode(result)
	})
}

func stream[A any](do func(io.Writer, A) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Trailer", failureTrailer)
		var argument A
		err := gob.NewDecoder(r.Body).Decode(&argument)
		if err == nil {
			err = do(deadlineWriter{w}, argument)
		}
		if err != nil {
			w.Header().Set(failureTrailer, url.QueryEscape(err.Error()))
		}
	})
}

// deadlineWriter gives each write its own deadline.
type deadlineWriter struct{ http.ResponseWriter }

func (w deadlineWriter) Write(p []byte) (int, error) {
	if err := http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return 0, err
	}
	return w.ResponseWriter.Write(p)
}

// remote is the client's side: a Folder that another process serves.
type remote struct{ client *http.Client }

func (r remote) post(name string, argument any, w io.Writer) error {
	var body bytes.Buffer
	if err := gob.NewEncoder(&body).Encode(argument); err != nil {
		return err
	}
	response, err := r.client.Post("http://judge/"+name, "application/octet-stream", &body)
	if err != nil {
		return fmt.Errorf("the judge does not answer: %w", errors.Unwrap(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return errors.New("the running judge is another version of Umpire; restart it")
	}
	if _, err := io.Copy(w, response.Body); errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the judge stopped before it had answered; try again")
	} else if err != nil {
		return err
	}
	if failure, _ := url.QueryUnescape(response.Trailer.Get(failureTrailer)); failure != "" {
		return errors.New(failure)
	}
	return nil
}

func call[R any](r remote, name string, argument any) (result R, err error) {
	var body bytes.Buffer
	if err = r.post(name, argument, &body); err == nil {
		err = gob.NewDecoder(&body).Decode(&result)
	}
	return result, err
}

func (r remote) format() (int, error)                    { return call[int](r, "format", true) }
func (r remote) Games() ([]string, error)                { return call[[]string](r, "games", true) }
func (r remote) Log(name string) ([]events.Event, error) { return call[[]events.Event](r, "log", name) }
func (r remote) Status() (status.Report, error)          { return call[status.Report](r, "status", true) }
func (r remote) KeptMail(id string) ([]byte, error)      { return call[[]byte](r, "aside", id) }
func (r remote) Backup(w io.Writer) error                { return r.post("backup", true, w) }

func (r remote) Import(log []events.Event, name string, now time.Time) (adjudicator.Summary, error) {
	return call[adjudicator.Summary](r, "import", importCall{log, name, now})
}

func (r remote) Close() error {
	r.client.CloseIdleConnections()
	return nil
}
