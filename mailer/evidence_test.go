package mailer_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"umpire/adjudicator/view"
	"umpire/mailer"
	"umpire/templates"
)

const (
	advice  = "Give all your orders for the turn, one on each line, and then finish with DONE."
	sail    = "SAIL 56 Regt to Patani"
	earlier = "SAIL 1 Tank to Singora\nMOVE 11 Regt to Jitra\nDONE"
)

var yourMove = view.Report{
	Sections: []view.Section{
		{Title: "What next", Blocks: []view.Block{{Text: advice}, {Lines: []string{"STANDING HOLD"}}, {Quote: []string{sail}}}},
		{Title: "Orders", Blocks: []view.Block{{Rulings: []view.Ruling{
			{Order: "SAIL 41 Regt to Kuantan", Refused: true, Rule: "NM-9", Text: "Kuantan is held by the Commonwealth."},
			{Order: "SAIL 42 Regt to Kota Bharu", Text: "42 Regt sails to Kota Bharu beach."},
		}}}},
	},
	Form:   []string{"SAIL 56 Regt to ___", "DONE"},
	Footer: []string{"The log has 12 events, and ends in 0123456789abcdef."},
}

func reply(inReplyTo, mediaType, body string) mailer.Letter {
	return must(mailer.Read(fmt.Appendf(nil, "From: a@example.org\nMessage-ID: <first@example.org>\nIn-Reply-To: <%s>\nContent-Type: text/%s\n\n%s",
		inReplyTo, mediaType, body)))
}

// known is the evidence after yourMove and earlier, as it comes back from the store.
func known(t *testing.T) *mailer.Evidence {
	t.Helper()
	var written, read mailer.Evidence
	written.AddSent(yourMove)
	written.AddReceived(reply("", "plain", earlier))
	if err := json.Unmarshal(must(json.Marshal(written)), &read); err != nil {
		t.Fatal(err)
	}
	return &read
}

func TestRereading(t *testing.T) {
	const judges, own = "report@umpire.test", "first@example.org"
	plain, whole := templates.Plain(yourMove), templates.Text(yourMove)
	_, form, _ := strings.Cut(plain, templates.FormStart+"\n")
	again := strings.ReplaceAll(earlier, "\n", "|")
	for name, c := range map[string]struct{ answers, body, lines, unclear string }{
		"a report without its marker": {judges, sail + "\n\n" + plain, sail, "What next"},
		"in narrow lines with a mark": {judges, sail + "\n" + strings.ReplaceAll("\n"+strings.ReplaceAll(plain, ", ", ",\n"), "\n", "\n% "), sail + "|%", "% What next"},
		"the end of a report":         {judges, sail + "\n\n" + form, sail, "SAIL 56 Regt to ___|DONE"},
		"a broken quoted line":        {judges, sail + "\n> " + strings.Replace(advice, " DONE", "\nDONE", 1), sail, ""},
		"an answer to a whole line":   {judges, "> " + advice + "\nDONE\n> more", "DONE", ""},
		"an unmarked report":          {judges, sail + "\n" + whole, sail, ""},
		"typed below it":              {judges, whole + "\n" + sail + "\nDONE", "", sail + "|DONE"},
		"typed inside it":             {judges, "DONE\n" + strings.Replace(whole, "STANDING", "PASS\nSTANDING", 1), "DONE", "PASS"},

		"an edited form":           {judges, templates.FormStart + "\n" + sail + "\nDONE\n" + templates.FormEnd + "\n" + whole, sail + "|DONE", ""},
		"a line that was offered":  {judges, "STANDING HOLD\n" + sail + "\nDONE", "STANDING HOLD|" + sail + "|DONE", ""},
		"the words of a verdict":   {judges, "42 Regt sails to Kota Bharu beach\nDONE", "42 Regt sails to Kota Bharu beach|DONE", ""},
		"orders below pasted text": {judges, advice + "\n" + sail + "\nDONE", sail + "|DONE", ""},
		"the judge's words in press": {
			judges, "BROADCAST\n" + advice + "\nEND PRESS", "BROADCAST|" + strings.TrimSuffix(advice, ".") + "|END PRESS", "",
		},

		"the same orders":           {judges, earlier, again, ""},
		"again, after a greeting":   {judges, "Sorry, once more:\n\n" + earlier, "Sorry, once more:|" + again, ""},
		"again, for a seat":         {judges, "AS japan\n\n" + earlier, "AS japan|" + again, ""},
		"again, with one more":      {judges, sail + "\n" + earlier, sail + "|" + again, ""},
		"again, with one mended":    {own, "Hello\n\n" + strings.Replace(earlier, "Jitra", "Kroh", 1), "Hello|" + strings.Replace(again, "Jitra", "Kroh", 1), ""},
		"again, above its own copy": {own, "Hello\n\n" + earlier + "\n\n> " + strings.ReplaceAll(earlier, "\n", "\n> "), "Hello|" + again, ""},
		"again, in reply to itself": {own, earlier, again, ""},
		"set off below an order":    {judges, sail + "\n\n" + earlier, sail, again},
		"below a reply to it":       {own, "Wait a day\n" + earlier, "Wait a day", again},
		"below a strange heading":   {own, sail + "\nDdoe am 9 o'r gloch:\n" + strings.Replace(earlier, " to ", "\nto ", 1), sail, ""},
	} {
		t.Run(name, func(t *testing.T) {
			l := known(t).Reread(reply(c.answers, "plain", c.body))
			if lines, unclear := strings.ReplaceAll(texts(l.Lines), "||", "|"), texts(l.Unclear); lines != c.lines || unclear != c.unclear {
				t.Errorf("got %q and the unclear %q, want %q and %q", lines, unclear, c.lines, c.unclear)
			}
		})
	}
}

func TestAReportIsKnownInHTMLToo(t *testing.T) {
	page := strings.Replace(templates.HTML(yourMove), templates.Marker, "", 1)
	if got := texts(known(t).Reread(reply("", "html", sail+page)).Lines); got != sail {
		t.Errorf("got %q", got)
	}
}

func TestEvidenceIsBounded(t *testing.T) {
	var e mailer.Evidence
	for i := range 50 {
		long := yourMove
		long.Form = strings.Fields(strings.Repeat(fmt.Sprint("line", i, " "), i*i))
		e.AddSent(long)
		e.AddReceived(reply("", "plain", strings.Join(long.Form, "\n")))
		if size := len(must(json.Marshal(e))); size >= 6<<10 {
			t.Fatalf("%d mails take %d bytes", i, size)
		}
	}
	if got := texts(e.Reread(reply("", "plain", sail+"\n"+advice)).Lines); got != sail {
		t.Errorf("the latest mail is forgotten: got %q", got)
	}
}
