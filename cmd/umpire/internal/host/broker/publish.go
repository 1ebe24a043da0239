package broker

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// headerRoom is left for headers under the server's limit on a message.
	headerRoom = 4 << 10
	// objectTTL is how long a large body stays if nobody deletes it.
	objectTTL     = 30 * 24 * time.Hour
	objectTimeout = time.Minute
)

// PublishNotice offers a notice's JSON to the workers. Their reports repeat its ID and mark.
func (c *Conn) PublishNotice(ctx context.Context, id uint64, mark string, body []byte) error {
	name := strconv.FormatUint(id, 10)
	msg := &nats.Msg{Subject: c.prefix.noticeSubject(name), Header: nats.Header{markHeader: {mark}}, Data: body}
	return c.publish(ctx, c.prefix.noticeStream(), name, msg)
}

// PublishResult publishes a game's public result for other programs. An embedded
// server drops it, since nobody can subscribe there.
func (c *Conn) PublishResult(ctx context.Context, game string, body []byte) error {
	if c.Embedded() {
		return nil
	}
	name := fmt.Sprintf("%s.%.16x", game, sha256.Sum256(body))
	msg := &nats.Msg{Subject: c.prefix.resultSubject(game), Header: nats.Header{jetstream.MsgIDHeader: {name}}, Data: body}
	return c.publish(ctx, c.prefix.resultStream(), name, msg)
}

// IsLarge reports whether a body goes into the object store, and not into its message.
func (c *Conn) IsLarge(body []byte) bool { return int64(len(body)+headerRoom) > c.nats.MaxPayload() }

// publish moves a large body into an object of that name.
func (c *Conn) publish(ctx context.Context, stream, name string, msg *nats.Msg) error {
	if !c.nats.IsConnected() {
		return nats.ErrDisconnected
	}
	if c.IsLarge(msg.Data) {
		if err := c.putObject(ctx, bucketOf(stream), name, msg.Data); err != nil {
			return err
		}
		msg.Data = nil
		msg.Header.Set(objectHeader, name)
	}
	_, err := c.js.PublishMsg(ctx, msg)
	return err
}

func (c *Conn) putObject(ctx context.Context, bucket, name string, body []byte) error {
	ctx, cancel := context.WithTimeout(ctx, objectTimeout)
	defer cancel()
	objects, err := c.js.CreateOrUpdateObjectStore(ctx, jetstream.ObjectStoreConfig{
		Bucket: bucket, TTL: objectTTL, Storage: c.storage(), Replicas: c.replicas(),
	})
	if err != nil {
		return err
	}
	chunk := uint32(min(128<<10, c.nats.MaxPayload()/2))
	_, err = objects.Put(ctx, jetstream.ObjectMeta{Name: name, Opts: &jetstream.ObjectMetaOptions{ChunkSize: chunk}}, bytes.NewReader(body))
	return err
}

// DeleteLargeBody deletes a notice's object. If that fails, the object expires.
func (c *Conn) DeleteLargeBody(ctx context.Context, id uint64) {
	if objects, err := c.js.ObjectStore(ctx, bucketOf(c.prefix.noticeStream())); err == nil {
		_ = objects.Delete(ctx, strconv.FormatUint(id, 10))
	}
}
