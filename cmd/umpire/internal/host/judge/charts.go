package judge

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"

	"umpire/adjudicator/view"
	"umpire/events"
)

// A chart is nine tenths of a report, and the same in every game of a scenario.
// So it is stored once, as a record, and a report in the outbox has its hash.

// chartsInMemory bounds Judge.charts, which starts again when it is full.
const chartsInMemory = 64

// A quotation mark inside a string is escaped, so nobody's words can match.
var chartHash = regexp.MustCompile(`"chart":"([0-9a-f]{64})"`)

// encodeReport writes a report for the outbox, and stores any chart that is new.
func (e *entry) encodeReport(report view.Report) json.RawMessage {
	var maps []*view.Map
	blank := &view.Map{}
	report.Sections = slices.Clone(report.Sections)
	for i := range report.Sections {
		blocks := slices.Clone(report.Sections[i].Blocks)
		for k, block := range blocks {
			if block.Map != nil {
				maps, blocks[k].Map = append(maps, block.Map), blank
			}
		}
		report.Sections[i].Blocks = blocks
	}
	around := bytes.Split(e.encode(report), e.encode(blank))
	pieces := [][]byte{around[0]}
	for i, rest := range around[1:] {
		pieces = append(pieces, e.encodeMap(maps[i]), rest)
	}
	return bytes.Join(pieces, nil)
}

// encodeMap does its work once, since most readers of a phase share their maps.
func (e *entry) encodeMap(m *view.Map) []byte {
	if e.maps[m] == nil {
		stored := struct {
			*view.Map
			Chart string `json:"chart,omitempty"`
		}{Map: m}
		if m.Chart != nil {
			stored.Chart = e.hashOf(m.Chart).String()
		}
		e.maps[m] = e.encode(stored)
	}
	return e.maps[m]
}

func (e *entry) hashOf(chart *view.Chart) events.Hash {
	if hash, stored := e.j.charts[chart]; stored {
		return hash
	}
	if hash, stored := e.charts[chart]; stored {
		return hash
	}
	data := e.encode(chart)
	hash := events.Hash(sha256.Sum256(data))
	e.batch.Records[chartRecord+hash.String()], e.charts[chart] = data, hash
	return hash
}

// withCharts gives a report from the outbox its charts back.
func (j *Judge) withCharts(report []byte) ([]byte, error) {
	var whole [][]byte
	from := 0
	for _, at := range chartHash.FindAllSubmatchIndex(report, -1) {
		key := chartRecord + string(report[at[2]:at[3]])
		chart, err := j.store.Record(key)
		if err != nil {
			return nil, err
		}
		if chart == nil {
			return nil, fmt.Errorf("the record %s is missing", key)
		}
		whole, from = append(whole, report[from:at[2]-len(`"`)], chart), at[1]
	}
	return bytes.Join(append(whole, report[from:]), nil), nil
}
