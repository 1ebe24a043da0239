package merge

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

// repeatedLine returns a test for a line, other than a heading, that it has seen before.
func repeatedLine() func(string) bool {
	seen := map[string]bool{}
	return func(line string) bool {
		again := seen[line]
		seen[line] = line >= "a"
		return again
	}
}

func TestALineUnderTwoHeadingsIsTwoOrdersHoweverOftenItIsSent(t *testing.T) {
	mail := []string{"a", "b", "N", "a"}
	var batch []Submission
	var onFile []rules.Order
	for i, line := range mail {
		order := rules.Order{Text: line, Heading: line == "N", Claims: []string{line}}
		batch = append(batch, Submission{Order: &order})
		onFile = append(onFile, order)
		onFile[i].Number.Index = i + 1
	}
	first := NewPlan(nil, batch, Options{MayResend: true})
	if len(first.Fresh) != len(mail) || slices.ContainsFunc(first.Fresh, func(sub Submission) bool { return sub.Refusal != nil }) {
		t.Errorf("the first mail files %+v", first.Fresh)
	}
	if again := NewPlan(onFile, batch, Options{MayResend: true}); len(again.Fresh) > 0 || slices.ContainsFunc(onFile, again.Removes) {
		t.Errorf("the same mail again changes the file: %+v", again)
	}
}

func TestEachLineIsFiledOnceAndUnderItsMailsHeading(t *testing.T) {
	someLines := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "c", "d", "e", "N", "C"}), 1, 8)
	rapid.Check(t, func(t *rapid.T) {
		var onFile []rules.Order
		index := 0
		for _, mail := range rapid.SliceOfN(someLines, 1, 4).Draw(t, "mails") {
			mail = slices.DeleteFunc(slices.Clone(mail), repeatedLine()) // the rehearsals have a line that stands twice
			var batch []Submission
			for _, line := range mail {
				batch = append(batch, Submission{Order: &rules.Order{Text: line, Heading: line < "a"}})
			}
			before := rules.OrderTexts(onFile)
			plan := NewPlan(onFile, batch, Options{MayResend: true})
			onFile = slices.DeleteFunc(onFile, plan.Removes)
			for _, sub := range plan.Fresh {
				index++
				sub.Order.Number.Index = index
				onFile = slices.Insert(onFile, sub.PlaceIn(onFile), *sub.Order)
			}

			after := rules.OrderTexts(onFile)
			for _, line := range slices.Concat(before, mail) {
				sent, first := slices.Contains(mail, line), slices.Index(after, line)
				switch {
				case line < "a" || !sent && plan.resend:
				case first < 0 || slices.Contains(after[first+1:], line):
					t.Fatalf("%v and then %v gave %v, which has not one %s", before, mail, after, line)
				case !sent && headingOver(after, line) != headingOver(before, line):
					t.Fatalf("%v and then %v gave %v, which moves %s", before, mail, after, line)
				case sent && (plan.resend || headingOver(mail, line) != "") && headingOver(after, line) != headingOver(mail, line):
					t.Fatalf("%v and then %v gave %v, which misplaces %s", before, mail, after, line)
				}
			}
		}
	})
}
