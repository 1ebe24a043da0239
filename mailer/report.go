package mailer

import (
	"crypto/sha256"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	lru "github.com/hashicorp/golang-lru/v2"

	"umpire/adjudicator/view"
)

// charts has the charts that were read last, by the hash of their JSON. A chart is most
// of a report, and templates draws quicker on one that it has seen at the same address.
var charts, _ = lru.New[[sha256.Size]byte, *view.Chart](8) // it fails only on a size below 1

var knownCharts = json.WithUnmarshalers(json.UnmarshalFromFunc(func(in *jsontext.Decoder, chart **view.Chart) error {
	data, err := in.ReadValue()
	if err != nil {
		return err
	}
	key, known := sha256.Sum256(data), false
	if *chart, known = charts.Get(key); known {
		return nil
	}
	if err = json.Unmarshal(data, chart); err == nil {
		charts.Add(key, *chart)
	}
	return err
}))

func readReport(data []byte) (report view.Report, err error) {
	err = json.Unmarshal(data, &report, knownCharts)
	return report, err
}
