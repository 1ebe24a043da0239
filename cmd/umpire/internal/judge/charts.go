package judge

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"

	jsonv2 "github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"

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
	data, err := jsonv2.Marshal(report, jsonv1.DefaultOptionsV1(), jsonv2.WithMarshalers(jsonv2.MarshalFunc(func(chart *view.Chart) ([]byte, error) {
		return fmt.Appendf(nil, `"%s"`, e.hashOf(chart)), nil
	})))
	e.fail(err)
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
