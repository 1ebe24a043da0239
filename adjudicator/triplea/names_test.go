package triplea

import (
	"strings"
	"testing"
	"time"

	"umpire/adjudicator"
)

func TestNamesThatDifferOnlyInSpaces(t *testing.T) {
	renamed := strings.NewReplacer("Steppe", "New Bern", "Isthmus", "Newbern", `"armour"`, `"Sea_Lion"`, `"bomber"`, `"Sealion"`)
	converted, _ := playable(t)(convertText(renamed.Replace(text(t, straits))))
	files, _ := converted.Files()
	mail := adjudicator.Mail{From: "gm@example.org", Proven: true}
	for _, line := range []string{"CREATE g the-straits", "SEAT russians me", "SEAT sea-league STAND-IN", "SEAT highlanders STAND-IN", "START"} {
		mail.Lines = append(mail.Lines, adjudicator.Line{Text: line})
	}
	start := time.Date(2027, time.January, 4, 9, 0, 0, 0, time.UTC)
	decision, err := new(adjudicator.Game).Receive(mail, adjudicator.Host{Now: start, Master: []byte("a secret"), Library: adjudicator.NewLibrary(files), MayCreate: true})
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{
		"MOVE 1 infantry from Volga to new-bern":                                "to New Bern",
		"MOVE 1 sea lion from Volga to newbern":                                 "1 Sea Lion from Volga S.S.R. to Newbern",
		"I'll attack newbern with 1 sealion from Volga":                         "ATTACK Newbern with 1 Sealion",
		"send 2 sea lions from Volga into New Bern":                             "2 Sea Lions from Volga S.S.R. to New Bern",
		"MOVE 1 infantry from Volga to Ne wbern":                                "could be New Bern or Newbern",
		"Combat Move - Russians\n2 Sea_Lion moved from Volga S.S.R. to Newbern": "2 Sea Lions from Volga S.S.R. to Newbern",
	} {
		verdicts, err := decision.Game.Check("russians", strings.Split(typed, "\n")...)
		if err != nil || len(verdicts) == 0 {
			t.Fatalf("%s: %v %v", typed, verdicts, err)
		}
		if last := verdicts[len(verdicts)-1]; !strings.Contains(last.Order+" "+last.Text, want) {
			t.Errorf("%s gives %+v; want %q", typed, last, want)
		}
	}
}
