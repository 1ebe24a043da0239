package judge

import (
	"encoding/json"
	"strings"

	"umpire/cmd/umpire/internal/host/record"
	"umpire/store"
)

// mirror holds the records under one prefix in memory, by their whole keys.
type mirror[T any] map[string]T

func (m mirror[T]) load(s *store.Store, prefix string) error {
	return record.Each(s, prefix, func(name string, value T) { m[prefix+name] = value })
}

// update follows a batch that has been committed.
func (m mirror[T]) update(b store.Batch, prefix string) {
	for key, data := range b.Records {
		if !strings.HasPrefix(key, prefix) {
			continue
		}
		var value T
		if delete(m, key); json.Unmarshal(data, &value) == nil { // a deleted record has no data
			m[key] = value
		}
	}
}
