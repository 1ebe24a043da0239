package drafting

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// A rules.Menu can be any of these, to say what sending its draft will bring.
type (
	// defaulter has rules that act where a draft is silent.
	defaulter interface{ Defaults() []string }
	// warner knows what a draft's silence will cost.
	warner interface{ Warnings() []rules.Warning }
	// continuer has turns of more than one phase. Its Sequel is empty if this one is the last.
	continuer interface{ Sequel() string }
)

func (t *trial) defaults(spots []view.Spot) (sentences []string) {
	if d, ok := rules.As[defaulter](t.menu); ok {
		sentences = d.Defaults()
	}
	if ready := lo.SumBy(spots, func(s view.Spot) int { return s.Ready }); ready > 0 {
		sentences = append(sentences, prose.Count(ready, "unit")+" could still be given an order.")
	}
	return sentences
}

func (t *trial) warnings() []view.Warning {
	w, ok := rules.As[warner](t.menu)
	if !ok {
		return nil
	}
	return lo.Map(w.Warnings(), func(w rules.Warning, _ int) view.Warning {
		return view.Warning{Text: w.Text, Panel: w.Panel, Remedy: (&sieve{trial: t}).legal(w.Remedy)}
	})
}

func (t *trial) sequel() string {
	if ask.Battlefield(t.position) != "" {
		return "The battle then goes on."
	}
	if c, ok := rules.As[continuer](t.menu); ok {
		return c.Sequel()
	}
	return ""
}
