package secrecy

import (
	"fmt"
	"os"
	"regexp"
	"strings"
)

// The commands with which the others look for bob's secrets.

// verbs reads the command table, so that a new command is tried as soon as it exists.
func (p *pair) verbs() (verbs []string) {
	source, err := os.ReadFile("../../../../../adjudicator/internal/command/table.go")
	check(p.t, err)
	for _, match := range regexp.MustCompile(`Verb = "(.+)"`).FindAllSubmatch(source, -1) {
		verbs = append(verbs, string(match[1]))
	}
	if len(verbs) < 50 {
		p.t.Fatalf("the command table has only %q", verbs)
	}
	return verbs
}

// ask puts the questions that change nothing. Each comes twice in a phase, with only
// bob's mail between, so a value that changes with his secrets shows.
func (p *pair) ask() {
	phase := p.phase()
	questions := fmt.Sprintf("STATUS\nHISTORY\nRULINGS\nDICE\nLIST\nREPLAY PHASE %d\nREPLAY PHASE %d", phase, max(1, phase-1))
	p.write(alice, questions+"\nSTANDING\nRESEND")
	p.write(olga, questions)
}

func (p *pair) browse() {
	phase, root := p.phase(), "/games/"+p.game+"/"
	paths := []string{"/", root, root + "book", root + "rules", root + "graphs", fmt.Sprint(root, "phases/", phase)}
	for _, number := range numbersOf(max(1, phase-1)) {
		paths = append(paths, root+"rulings/"+number)
	}
	for _, path := range paths {
		p.each(func(w *world) { w.visit(path) })
	}
	p.each(func(w *world) { w.writeKeyless(stranger, "STATUS\nLIST") })
}

// numbersOf has the start of each series of a phase's rulings.
func numbersOf(phase int) (numbers []string) {
	for _, index := range []int{1, 2, 101, 102, 201, 202} {
		numbers = append(numbers, fmt.Sprint(phase, ".", index))
	}
	return numbers
}

// tryRulings tries every command that takes a ruling's number.
func (p *pair) tryRulings(numbers ...string) {
	for _, n := range numbers {
		p.write(alice, "CHECK DISPUTE "+n)
		p.write(alice, "CHECK PROPOSE OVERRULE "+n+" REFUSE")
		if p.alicePresides {
			p.write(alice, "PREVIEW OVERRULE "+n+" REFUSE")
			p.write(alice, "PREVIEW OVERRULE "+n+" ALLOW")
			p.write(alice, "PREVIEW\nUPHOLD "+n+"\nRULING So it is")
		}
		if !p.thorough {
			continue
		}
		for _, change := range []string{"ALLOW", "REROLL", "DICE 1", "OPTION " + p.option} {
			p.write(alice, "CHECK PROPOSE OVERRULE "+n+" "+change)
			p.write(alice, "PREVIEW OVERRULE "+n+" "+change)
		}
	}
}

// tryPowers previews what an official can do to bob's seat, or to the open phase.
func (p *pair) tryPowers() {
	p.write(alice, fmt.Sprint("CHECK PROPOSE ROLLBACK TO PHASE ", p.phase()))
	if !p.alicePresides {
		return
	}
	for _, lines := range []string{
		p.order + "\nDONE", p.wrongOrder, "AHEAD\n" + p.order, "WAIT", "DONE", "CANCEL 1", "LUCK mine", "STANDING", "STATUS",
	} {
		p.write(alice, "PREVIEW\nFOR "+p.bobSeat+"\n"+lines)
	}
	for _, line := range []string{"PROCESS", "ADJUST " + p.adjustment, "OPTION " + p.option, "SEAT " + p.bobSeat + " me\nSTANDING", "END GAME"} {
		p.write(alice, "PREVIEW\n"+line)
	}
	p.write(alice, "ROLLBACK TO PHASE 1\nPREVIEW")
}

// tryEveryVerb sends each command of the table by itself, in bob's name.
func (p *pair) tryEveryVerb() {
	for _, verb := range p.verbs() {
		p.write(alice, "PREVIEW\nFOR "+p.bobSeat+"\n"+verb)
		if p.thorough {
			p.write(olga, "CHECK\n"+verb)
			p.write(alice, "CHECK\n"+strings.Join([]string{verb, verb + " " + p.bobSeat, verb + " 1"}, "\n"))
		}
	}
}
