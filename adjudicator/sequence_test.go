package adjudicator

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"umpire/adjudicator/internal/rules"
)

// headingOver returns the heading that a line stands under, where capitals are headings.
func headingOver(lines []string, line string) (heading string) {
	for _, l := range lines[:slices.Index(lines, line)] {
		if l < "a" {
			heading = l
		}
	}
	return heading
}

func TestEachLineIsFiledOnceAndUnderItsMailsHeading(t *testing.T) {
	someLines := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "c", "d", "e", "N", "C"}), 1, 8)
	rapid.Check(t, func(t *rapid.T) {
		var onFile []rules.Order
		index := 0
		for _, mail := range rapid.SliceOfN(someLines, 1, 4).Draw(t, "mails") {
			var offered []submission
			for _, line := range mail {
				offered = append(offered, submission{order: &rules.Order{Text: line, Heading: line < "a"}})
			}
			before := orderTexts(onFile)
			batch := sift(onFile, offered, manner{mayResend: true}, &filed{})
			onFile = slices.DeleteFunc(onFile, batch.ousts)
			for _, sub := range batch.fresh {
				index++
				sub.order.Number.Index = index
				onFile = slices.Insert(onFile, placeAbove(onFile, sub.above), *sub.order)
			}

			after := orderTexts(onFile)
			for _, line := range slices.Concat(before, mail) {
				sent, first := slices.Contains(mail, line), slices.Index(after, line)
				switch {
				case line < "a" || !sent && batch.resend:
				case first < 0 || slices.Contains(after[first+1:], line):
					t.Fatalf("%v and then %v gave %v, which has not one %s", before, mail, after, line)
				case !sent && headingOver(after, line) != headingOver(before, line):
					t.Fatalf("%v and then %v gave %v, which moves %s", before, mail, after, line)
				case sent && (batch.resend || headingOver(mail, line) != "") && headingOver(after, line) != headingOver(mail, line):
					t.Fatalf("%v and then %v gave %v, which misplaces %s", before, mail, after, line)
				}
			}
		}
	})
}
