package record

import (
	"encoding/json"
	"strings"

	"umpire/store"
)

// Mirror holds the records under one prefix in memory, by their whole keys.
type Mirror[T any] map[string]T

// Load adds the records that are stored.
func (m Mirror[T]) Load(s *store.Store, prefix string) error {
	return Each(s, prefix, func(name string, value T) { m[prefix+name] = value })
}

// Update follows a batch that has been committed.
func (m Mirror[T]) Update(b store.Batch, prefix string) {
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
