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
	var hashes []events.Hash
	blank := &view.Chart{}
	report.Sections = slices.Clone(report.Sections)
	for i := range report.Sections {
		blocks := slices.Clone(report.Sections[i].Blocks)
		for k, block := range blocks {
			if block.Map != nil && block.Map.Chart != nil {
				m := *block.Map
				hashes = append(hashes, e.hashOf(m.Chart))
				m.Chart, blocks[k].Map = blank, &m
			}
		}
		report.Sections[i].Blocks = blocks
	}
	data := e.encode(report)
	for _, hash := range hashes {
		data = bytes.Replace(data, fmt.Appendf(nil, `"chart":%s`, e.encode(blank)), fmt.Appendf(nil, `"chart":"%s"`, hash), 1)
	}
	return data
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
