// Package news words each kind of outcome.News. It sees nothing of the game but
// what the news holds.
package news

import (
	"cmp"
	"fmt"

	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/view"
)

// Words is some news in English.
type Words struct {
	// Headline is for a mail's subject. It is empty for news that never comes alone.
	Headline string
	Blocks   []view.Block
}

func headed(headline string, blocks ...view.Block) Words {
	return Words{Headline: headline, Blocks: blocks}
}

func plain(blocks ...view.Block) Words { return Words{Blocks: blocks} }

// Word joins news under the first headline that it has.
func Word(news ...outcome.News) Words {
	var all Words
	for _, n := range news {
		words := wordOne(n)
		all.Headline, all.Blocks = cmp.Or(all.Headline, words.Headline), append(all.Blocks, words.Blocks...)
	}
	return all
}

// wordOne asks each topic in turn. A topic gives no blocks for news that is not its own.
func wordOne(n outcome.News) Words {
	for _, topic := range []func(outcome.News) Words{ofMail, ofClock, ofOrders, ofPeople, ofTeam, ofIdentity, ofEntry, ofAgreements, ofRulings, ofLaterPlay, ofFog} {
		if words := topic(n); len(words.Blocks) > 0 {
			return words
		}
	}
	panic(fmt.Sprintf("no words for %T", n))
}
