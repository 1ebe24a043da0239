// Package charts keeps the outbox small. A chart, the fixed background of a map,
// is nine tenths of a report and the same in every game of a scenario. So it is
// stored once, as a record, and a report in the outbox has only its hash.
package charts

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/events"
	"umpire/store"
)

// maxCached bounds a Cache, which is emptied when it is full.
const maxCached = 64

// A quotation mark inside a JSON string is escaped, so no player's text can match.
var chartHash = regexp.MustCompile(`"chart":"([0-9a-f]{64})"`)

// Cache remembers the hashes of charts that are stored already. It is not safe
// for concurrent use.
type Cache struct{ hashes map[*view.Chart]events.Hash }

// NewCache returns an empty Cache.
func NewCache() *Cache { return &Cache{hashes: map[*view.Chart]events.Hash{}} }

// Encoder encodes the reports of one transaction.
type Encoder struct {
	cache   *Cache
	records *record.Tx
	// added has the charts that this transaction stores.
	added map[*view.Chart]events.Hash
	// encoded saves work, since most readers of a phase share their maps.
	encoded map[*view.Map][]byte
}

// NewEncoder returns an Encoder that adds new charts to records.
func (c *Cache) NewEncoder(records *record.Tx) *Encoder {
	return &Encoder{cache: c, records: records, added: map[*view.Chart]events.Hash{}, encoded: map[*view.Map][]byte{}}
}

// Encode returns a report's JSON, with a hash in place of each chart.
func (e *Encoder) Encode(report view.Report) json.RawMessage {
	var shown []*view.Map
	placeholder := &view.Map{}
	report.Sections = slices.Clone(report.Sections)
	for i := range report.Sections {
		blocks := slices.Clone(report.Sections[i].Blocks)
		for k, block := range blocks {
			if block.Map != nil {
				shown, blocks[k].Map = append(shown, block.Map), placeholder
			}
		}
		report.Sections[i].Blocks = blocks
	}
	between := bytes.Split(e.records.Encode(report), e.records.Encode(placeholder))
	pieces := [][]byte{between[0]}
	for i, rest := range between[1:] {
		pieces = append(pieces, e.encodeMap(shown[i]), rest)
	}
	return bytes.Join(pieces, nil)
}

func (e *Encoder) encodeMap(m *view.Map) []byte {
	if e.encoded[m] == nil {
		stored := struct {
			*view.Map
			Chart string `json:"chart,omitempty"`
		}{Map: m}
		if m.Chart != nil {
			stored.Chart = e.store(m.Chart).String()
		}
		e.encoded[m] = e.records.Encode(stored)
	}
	return e.encoded[m]
}

func (e *Encoder) store(chart *view.Chart) events.Hash {
	if hash, ok := e.cache.hashes[chart]; ok {
		return hash
	}
	if hash, ok := e.added[chart]; ok {
		return hash
	}
	data := e.records.Encode(chart)
	hash := events.Hash(sha256.Sum256(data))
	e.records.PutRaw(record.Chart+hash.String(), data)
	e.added[chart] = hash
	return hash
}

// Commit tells the cache that the transaction's records are stored.
func (e *Encoder) Commit() {
	if len(e.cache.hashes) > maxCached {
		clear(e.cache.hashes)
	}
	maps.Copy(e.cache.hashes, e.added)
}

// Expand puts the charts back into a report that Encode wrote.
func Expand(s *store.Store, report []byte) ([]byte, error) {
	var pieces [][]byte
	from := 0
	for _, at := range chartHash.FindAllSubmatchIndex(report, -1) {
		key := record.Chart + string(report[at[2]:at[3]])
		chart, err := s.Record(key)
		if err != nil {
			return nil, err
		}
		if chart == nil {
			return nil, fmt.Errorf("the record %s is missing", key)
		}
		pieces, from = append(pieces, report[from:at[2]-len(`"`)], chart), at[1]
	}
	return bytes.Join(append(pieces, report[from:]), nil), nil
}
