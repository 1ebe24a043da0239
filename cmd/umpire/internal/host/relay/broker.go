package relay

import (
	"bytes"
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	consumerName = "mailer"
	// objectHeader names the object that holds a message too large to send.
	objectHeader = "Umpire-Object"
	// markHeader tells a notice from another that had its ID, in another data
	// folder or before a restore.
	markHeader = "Umpire-Mark"
	// headerRoom is left for headers under the server's limit on a message.
	headerRoom = 4 << 10
	// largeKept is how long an object stays that nobody deletes.
	largeKept = 30 * day
)

// prefix gives the names of one judge's subjects and streams.
type prefix string

func (n NATS) prefix() prefix { return prefix(cmp.Or(n.Prefix, "umpire")) }

func (p prefix) notice(id string) string   { return string(p) + ".notice." + id }
func (p prefix) result(game string) string { return string(p) + ".result." + game }
func (p prefix) judge(run string) string   { return string(p) + ".judge." + run }
func (p prefix) settled() string           { return string(p) + ".settled" }

// inbox is where notices reach a mailer. Under NATS's usual _INBOX, every client
// that may make a request could read them.
func (p prefix) inbox() string { return string(p) + ".inbox" }

func (p prefix) notices() string { return strings.ToUpper(string(p)) + "_NOTICES" }
func (p prefix) results() string { return strings.ToUpper(string(p)) + "_RESULTS" }

// bucketOf names a stream's object store. Each has its own, since results are
// public and notices are not.
func bucketOf(stream string) string { return stream + "_LARGE" }

// broker is a connection to NATS.
type broker struct {
	prefix
	nats NATS
	conn *nats.Conn
	js   jetstream.JetStream
	// stopServer is set if the server is embedded.
	stopServer func()
}

func (b *broker) embedded() bool { return b.stopServer != nil }

func (b *broker) close() {
	b.conn.Close()
	if b.embedded() {
		b.stopServer()
	}
}

func (b *broker) storage() jetstream.StorageType {
	if b.embedded() {
		return jetstream.MemoryStorage
	}
	return jetstream.FileStorage
}

func (b *broker) replicas() int {
	if b.conn.ConnectedClusterName() != "" {
		return cmp.Or(b.nats.Replicas, 3)
	}
	return cmp.Or(b.nats.Replicas, 1)
}

func (b *broker) tooLarge(msg *nats.Msg) bool {
	return int64(len(msg.Data)+headerRoom) > b.conn.MaxPayload()
}

// publish moves a body that is too large into an object of that name.
func (b *broker) publish(ctx context.Context, stream, name string, msg *nats.Msg) error {
	if !b.conn.IsConnected() {
		return nats.ErrDisconnected
	}
	if b.tooLarge(msg) {
		ctx, cancel := context.WithTimeout(ctx, time.Minute)
		defer cancel()
		large, err := b.js.CreateOrUpdateObjectStore(ctx, jetstream.ObjectStoreConfig{
			Bucket: bucketOf(stream), TTL: largeKept, Storage: b.storage(), Replicas: b.replicas(),
		})
		if err != nil {
			return err
		}
		chunk := uint32(min(128<<10, b.conn.MaxPayload()/2))
		meta := jetstream.ObjectMeta{Name: name, Opts: &jetstream.ObjectMetaOptions{ChunkSize: chunk}}
		if _, err := large.Put(ctx, meta, bytes.NewReader(msg.Data)); err != nil {
			return err
		}
		msg.Data = nil
		msg.Header.Set(objectHeader, name)
	}
	_, err := b.js.PublishMsg(ctx, msg)
	return err
}

// body returns a notice's JSON, wherever it is.
func (b *broker) body(ctx context.Context, msg jetstream.Msg) ([]byte, error) {
	name := msg.Headers().Get(objectHeader)
	if name == "" {
		return msg.Data(), nil
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	large, err := b.js.ObjectStore(ctx, bucketOf(b.notices()))
	if err != nil {
		return nil, err
	}
	return large.GetBytes(ctx, name)
}

// dropBody deletes a notice's object. If that fails, it expires.
func (b *broker) dropBody(ctx context.Context, name string) {
	if large, err := b.js.ObjectStore(ctx, bucketOf(b.notices())); err == nil {
		_ = large.Delete(ctx, name)
	}
}
