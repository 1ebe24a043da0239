package adjudicator

import (
	"crypto/rand"
	"testing"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
	"umpire/templates"
)

// BenchmarkReportMap draws each scenario's whole map, half way through a game.
func BenchmarkReportMap(b *testing.B) {
	for _, name := range library.Names() {
		b.Run(name, func(b *testing.B) {
			v := selfPlayed(b, name).Game.publicView()
			p := v.Phases.Get(len(v.Phases) / 2)
			m := rules.Map(v.PositionAt(p.Ending), rules.SeatContext{Options: v.Options, Recent: v.Facts(p.Opening, p.Ending)})
			for b.Loop() {
				m.Caption = rand.Text() // or it would be drawn only once
				pictures, err := templates.Pictures(view.Report{Sections: []view.Section{compose.Section("", view.Block{Map: m})}})
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(len(pictures[0].PNG))/1000, "KB")
			}
		})
	}
}
