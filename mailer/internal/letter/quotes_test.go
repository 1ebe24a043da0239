package letter

import (
	"slices"
	"strings"
	"testing"
)

const (
	marked   = "> == Type above this line ==\n> CONCEDE\n"
	unmarked = "\nCONCEDE\n"
)

// quotations are ways to follow typed orders with text that is not an order.
var quotations = map[string]string{
	"English":            "On 7 Dec 2026, at 08:00, Umpire <umpire@umpire.test> wrote:\n\n" + marked,
	"wrapped at address": "On Mon, Dec 7, 2026 at 8:00 AM Umpire <\numpire@umpire.test> wrote:\n" + marked,
	"wrapped twice":      "On Mon, Dec 7, 2026 at 8:00 AM Umpire\n<umpire+key@umpire.test>\nwrote:\n" + marked,
	"no date":            "Umpire wrote:\n" + marked,
	"no colon":           "On 07/12/2026, Umpire wrote\n" + marked,
	"German":             "Am Mo., 7. Dez. 2026 um 08:00 Uhr schrieb Umpire <\numpire@umpire.test>:\n" + marked,
	"French":             "Le lun. 7 déc. 2026 à 08:00, Umpire <umpire@umpire.test> a\nécrit\u00a0:\n" + marked,
	"Russian":            "пн, 7 дек. 2026 г. в 08:00, Umpire\n<umpire@umpire.test>:\n" + marked,
	"Japanese":           "2026年12月7日(月) 8:00 Umpire\n<umpire@umpire.test>:\n" + marked,
	"Chinese":            "Umpire <umpire@umpire.test> 于2026年12月7日周一 08:00写道：\n" + marked,
	"Finnish":            "ma 7. jouluk. 2026 klo 8.00 Umpire (umpire@umpire.test)\nkirjoitti:\n" + marked,
	"Welsh":              "Ar Llun, 7 Rhag 2026 am 08:00 ysgrifennodd Umpire\n<umpire@umpire.test>:\n" + marked,
	"Mutt":               "* Umpire <umpire@umpire.test> [2026-12-07 08:00]:\n" + marked,
	"Zoho":               "---- On Mon, 07 Dec 2026 08:00:00 +0000 Umpire <umpire@umpire.test> wrote ----\n" + unmarked,
	"Yahoo":              " On Monday, December 7, 2026, 08:00:00 AM GMT, Umpire <umpire@umpire.test> wrote:\n" + unmarked,
	"own earlier mail":   "On 7 Dec 2026, at 09:00, Player wrote:\nCONCEDE\nOn 7 Dec 2026, at 08:00, Umpire wrote:\n" + marked,
	"Outlook":            "________________________________\nFrom: Umpire\nSent: Monday 8:00\nTo: Player\nSubject: Turn 1\n" + unmarked,
	"bold header":        "*De :* Umpire <umpire@umpire.test>\n*Envoyé :* lundi\n" + unmarked,
	"Chinese header":     "发件人：Umpire <umpire@umpire.test>\n主题：Turn 1\n" + unmarked,
	"unknown header":     "Oddi wrth: Umpire <umpire@umpire.test>\nAnfonwyd: 7 Rhagfyr 08:00\nAt: Player\n" + unmarked,
	"unknown heading":    "--- Neges wreiddiol ---\nGan: Umpire\nAt: Player\nPwnc: Turn 1\n\n== Type above this line ==" + unmarked,
	"Spanish title":      "-------- Mensaje original --------" + unmarked,
	"forward":            "Begin forwarded message:\n\nSubject: Turn 1" + unmarked,
	"marker alone":       "== Type above this line ==" + unmarked,
	"wrapped marker":     "| == Type above\n| this line ==\n| CONCEDE",
	"signature":          "-- \nCONCEDE nothing\n",
	"device":             "Von meinem iPhone gesendet\nGet Outlook for Android<https://example.org>\n",
	"disclaimer": "This email and any files sent with it are confidential and meant only for\n" +
		"those to whom they are addressed.\nIf you have it in error, tell us.\n",
}

func TestOnlyTypedLinesSurvive(t *testing.T) {
	const orders = "ABSENT 2026-12-20 TO 2027-01-03\nDEADLINE 2026-12-09 18:00"
	for name, quotation := range quotations {
		t.Run(name, func(t *testing.T) {
			wantLines(t, mustRead(t, sender+"\n"+quotation).Lines, "")
			for _, gap := range []string{"\n", "\n\n"} {
				wantLines(t, mustRead(t, sender+"\n"+orders+gap+quotation).Lines,
					"ABSENT 2026-12-20 TO 2027-01-03|DEADLINE 2026-12-09 18:00")
			}
		})
	}
}

func TestReadsOn(t *testing.T) {
	const wrote = "On 7 Dec 2026, at 08:00, Umpire wrote:\n"
	for name, body := range map[string]string{
		"above the marker":  wrote + "PASS\n" + marked + "DONE",
		"below a title":     "PASS\n------- Original Message -------\n" + wrote + marked + "\nDONE",
		"after a signature": "PASS\n-- \nPlayer\n" + marked + "DONE",
		"under a banner":    "CAUTION: This email originated from outside the organisation.\nDo not click links.\nPASS\nDONE",
		"run into Yahoo's":  "PASS\nDONE    " + wrote + unmarked,
		"a copied form":     "# Form begins\nPASS\n# Form ends\nDONE",
	} {
		t.Run(name, func(t *testing.T) { wantLines(t, mustRead(t, sender+"\n"+body).Lines, "PASS|DONE") })
	}
}

func TestPressKeepsItsShape(t *testing.T) {
	press := []string{
		"BROADCAST", "From: Tokyo", "To: Singapore", "Subject: Terms", "", "At 08:00 the general wrote:", "  * Yield.", "--",
		"This message is confidential.", "Sent from my bunker", "END PRESS",
	}
	body := "\n\n" + strings.Join(press, "\n") + "\n"
	var got []string
	for _, line := range mustRead(t, sender+body+"\n").Lines {
		got = append(got, line.Typed)
	}
	if !slices.Equal(got, press) {
		t.Errorf("got  %q\nwant %q", got, press)
	}
}

func TestQuotedForm(t *testing.T) {
	for name, c := range map[string]struct{ body, lines, form string }{
		"marked":   {"> # Form begins\n> SAIL ___\nPASS\n> MOVE 1 Tank.\n> # Form ends\n> CONCEDE", "PASS", "SAIL ___|MOVE 1 Tank"},
		"unmarked": {"== Type above this line ==\n# Form begins\nPASS\n# Form ends\nCONCEDE", "", "PASS"},
		"copied":   {"> # Form begins\n> PASS\n> # Form ends\n" + marked + "> # Form begins\n> SAIL ___", "", "PASS"},
		"trimmed":  {"> # Form begins\n> PASS", "", "PASS"},
		"drawn in press": {
			marked + "> # Form begins\n> CONCEDE\n> | # Form begins\n> | CONCEDE\n> # Form begins\n> PASS\n> # Form ends", "", "PASS",
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := mustRead(t, sender+"\n"+c.body)
			wantLines(t, l.Lines, c.lines)
			wantLines(t, l.Form, c.form)
		})
	}
}

var pages = map[string]struct{ source, want string }{
	"blocks":      {"<title>T</title><p>A\n  a<p>B<br>C</p><pre>D\nE</pre>", "A a|B|C|D|E"},
	"table":       {"<table><tr><td>MOVE<td>1 Tank<tr><td>DONE</table>", "MOVE 1 Tank|DONE"},
	"lists":       {"<ol><li><p>A</p><ul><li>B</ul><li><b>C</b>c</ol>", "A|B|Cc"},
	"not shown":   {`<div style="display: none">A<p>B</div><s>C</s><!-- D --><script>E</script>F`, "F"},
	"between":     {`<div class="gmail_quote"><blockquote>A</blockquote><div>B</div><blockquote>C</blockquote></div>`, "B"},
	"misnested":   {"<span><blockquote></span>A</blockquote>B", "B"},
	"indented":    {`<blockquote style="margin:0 0 0 40px;border:none">A</blockquote>`, "A"},
	"typed marks": {"A<br>&gt; B<br>C", "A|C"},
	"Yahoo":       {`A<div class="yahoo_quoted">B</div>C`, "A"},
	"Word's arrow": {
		`Jitra<span style="font-family:Wingdings">à</span>Kroh<o:p>&nbsp;</o:p>`, "Jitra -> Kroh",
	},
	"signature": {"A<div>--&nbsp;</div><div>B</div>", "A"},
}

func TestHTML(t *testing.T) {
	for name, c := range pages {
		t.Run(name, func(t *testing.T) { wantLines(t, mustRead(t, sender+entity("text/html", c.source)).Lines, c.want) })
	}
}

func TestFolding(t *testing.T) {
	for _, line := range []string{
		"12.3", "12.3 ALLOW", "DISPUTE 12.3", "11 Regt to X", "# comment", "// comment", "___", "SAIL ___ to ___",
		"SEAT japan _a_b+c_@example.org", "SEAT japan <a@example.org>", "TIMEZONE Europe/London", "2 * 3 * 4", "-5", "Well...",
		"TIMEZONE America/Port_of_Spain",
	} {
		if got := newLine(line).Text; got != line {
			t.Errorf("%q became %q", line, got)
		}
	}
	for want, lines := range map[string][]string{
		"SAIL 1 Tank": {
			"1. SAIL 1 Tank", "12) SAIL 1 Tank.", "1.SAIL 1 Tank", "•\tSAIL 1 Tank", " - *SAIL* *1 Tank*.", "**1. SAIL 1 Tank.**",
			"* _SAIL_ /1 Tank/", "–SAIL 1 Tank", "ＳＡＩＬ\u3000１ Tank。", "\ufeffSA\u200bIL\u00a01\u202f Tank",
		},
		"11 Regt to X":     {"2. 11 Regt to X", "- 11 Regt to X"},
		"DISPUTE 12.3":     {"DISPUTE 12.3."},
		"A -> B":           {"A→B", "A --> B", "A —> B", "A à B", "A => B", "A ➡\ufe0f B", "A->B"},
		`"Pearl's" MM-11`:  {"“Pearl’s” MM‑11"},
		"AS a@example.org": {"AS a@example.org<mailto:a@example.org>", "AS a@example.org [mailto:a@example.org]", "AS <mailto:a@example.org>"},
	} {
		for _, line := range lines {
			if got := newLine(line).Text; got != want {
				t.Errorf("%q became %q, want %q", line, got, want)
			}
		}
	}
}
