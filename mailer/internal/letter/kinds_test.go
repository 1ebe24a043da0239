package letter

import (
	"os"
	"strings"
	"testing"
)

// alice is the header of a reply, with the names and the subject that a quotation may repeat.
const alice = "From: Alice Ames <alice@example.org>\nTo: umpire+key@umpire.test\nSubject: Re: [kota] Turn 1, Japan: YOUR MOVE\n"

const (
	newOrder  = "SAIL 56 Regt to Patani"
	oldOrders = "SAIL 1 Tank to Singora\nDONE\n"
)

func TestKindsOfMail(t *testing.T) {
	table, err := os.ReadFile("testdata/kinds/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	markers := Markers{Marker: "== Write your orders above this line =="}
	for _, entry := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(entry, "\t")
		t.Run(cells[0], func(t *testing.T) {
			raw, err := os.ReadFile("testdata/kinds/" + cells[0])
			if err != nil {
				t.Fatal(err)
			}
			l, err := Read(raw, markers)
			if err != nil {
				t.Fatal(err)
			}
			wantLines(t, l.Lines, strings.ReplaceAll(cells[1], " | ", "|"))
		})
	}
}

// headings introduce an earlier mail beyond doubt, with quote marks or without.
var headings = []string{
	"On Mon, 4 Jan 2027 09:30:00 +0000 Alice <alice@example.org> wrote",
	"On Jan 4, 2027 you wrote:",
	"On Mon, Jan 4, Umpire\n<umpire@umpire.test>\nwrote:",
	"On Monday, January 4,\n2027 at 9:30 AM Umpire <\numpire@umpire.test>\nwrote:",
	"Alice Ames wrote:",
	"ALICE AMES <alice@example.org> wrote:",
	"Quoting Umpire <umpire@umpire.test>:",
	"2027/1/4 Umpire <umpire@umpire.test>",
	"2027-01-04 9:30 GMT+01:00, Alice Ames <alice@example.org>:",
	"Am 04.01.27 um 09:30 schrieb Alice:",
	"Am Mo., 4. Jan. 2027 um 09:30 Uhr schrieb Hans",
	"Le 4 janv. 2027, vous avez écrit :",
	"El lun, 4 ene 2027 a las 9:30, Umpire\n(<umpire@umpire.test>) escribió:",
	"4 Oca 2027 Pzt 09:30 tarihinde Umpire <umpire@umpire.test> şunu\nyazdı:",
	"Dana 4. 1. 2027. u 09:30 korisnik Alice Ames je poslao:",
	"בתאריך יום ב׳, 4 בינו׳ 2027 ב-9:30 מאת Umpire <umpire@umpire.test>:",
	"เมื่อ 4 ม.ค. 2570 เวลา 09:30 Umpire <umpire@umpire.test> เขียนว่า:",
	"2027/01/04 9:30、Umpire <umpire@umpire.test>のメール:",
}

// headers begin an earlier mail that has no quote marks.
var headers = []string{
	"-----Ursprüngliche Nachricht-----\nVon: Umpire\nGesendet: Montag\nAn: Hans\nBetreff: Zug 1",
	"---------- Mensaje reenviado ---------\nDe: Bob <bob@example.org>\nFecha: 4 ene 2027\nPara: Carol",
	"Saatja: Alice Ames\nSaadetud: esmaspäev\nTeema: [kota] Turn 1, Japan: YOUR MOVE",
	"________________________________\nLähettäjä: Alice Ames\n\nLähetetty: maanantai\n\nAihe: Vuoro",
	"보낸 사람: Alice Ames\n보낸 날짜: 2027년 1월 4일\n받는 사람: Umpire",
	"From: Bob <bob@example.org>\nSubject: ORDERS",
	"Subject: Turn 1\nDate: Monday\nFrom: Bob <bob@example.org>",
}

func TestAQuotedDoneIsNeverTyped(t *testing.T) {
	for _, typed := range []string{"", newOrder, "Japan: PASS\nSiam: DONE", "deadline 2027-01-09 18:00"} {
		for _, gap := range []string{"\n", "\n\n"} {
			check := func(quotation string) {
				t.Run(quotation, func(t *testing.T) {
					l := mustRead(t, alice+"\n"+typed+gap+quotation)
					wantLines(t, l.Lines, strings.ReplaceAll(typed, "\n", "|"))
					wantLines(t, l.Unclear, "")
				})
			}
			for _, heading := range headings {
				check(heading + "\n\n" + oldOrders)
				check(heading + "\n> DONE\n")
			}
			for _, header := range headers {
				check(header + "\n\n" + oldOrders)
			}
		}
	}
}

func TestOtherQuoteMarks(t *testing.T) {
	for _, mark := range []string{"| ", "|", " | ", "│ ", ": ", "} ", "» ", "AA> ", " U> ", "Alice> ", "Umpire>> ", "| > "} {
		l := mustRead(t, alice+"\nWAIT\n\n"+mark+"== Type above this line ==\n"+mark+"DONE\n\n"+newOrder)
		wantLines(t, l.Lines, "WAIT|"+newOrder)
		wantLines(t, l.Unclear, "")
	}
}

func TestWhatMayBeQuotedIsKeptApart(t *testing.T) {
	const long = "> Give all your orders for the turn, one on each line, and finish with\n"
	page := func(source string) string { return entity("text/html", "<div>"+newOrder+"</div>"+source) }
	text := func(source string) string { return entity("text/plain", newOrder+"\n\n"+source) }
	for name, c := range map[string]struct{ mail, unclear string }{
		"a name and a colon":    {text("Ysgrifennodd Alice:\nDONE"), "Ysgrifennodd Alice:|DONE"},
		"a date and a colon":    {text("Ar 4 Ionawr 2027 dywedoch:\nDONE"), "Ar 4 Ionawr 2027 dywedoch:|DONE"},
		"a verb and a colon":    {text("Du schriebst:\nDONE"), "Du schriebst:|DONE"},
		"a time alone":          {text("04.01.2027 09:30\nDONE"), "04.01.2027 09:30|DONE"},
		"a stranger's name":     {text("Robert> PASS\nRobert> DONE"), "Robert> PASS|Robert> DONE"},
		"a tail":                {text(long + "DONE.\n> Japan moves."), "DONE"},
		"a tail at the end":     {text(long + "DONE"), "DONE"},
		"a tail of two lines":   {text(long + "the word that ends a turn for good, which as the manual says is called\nDONE"), "the word that ends a turn for good, which as the manual says is called|DONE"},
		"above the marker":      {text("From: Umpire <umpire@umpire.test>\nSubject: YOUR\nMOVE\n\nDONE\n== Type above this line ==\nPASS"), "DONE"},
		"Gmail's signature":     {page(`<div data-smartmail="gmail_signature" class="gmail_signature">Draw</div>`), "Draw"},
		"Outlook's signature":   {page(`<div id="Signature"><p>Alice</p><p>DONE</p></div>`), "Alice|DONE"},
		"Spark's signature":     {page(`<div name="messageSignatureSection">Pass</div>`), "Pass"},
		"a signature in a span": {page(`<span class="signature">Pass</span>`), "Pass"},
		"a class of quotation":  {page(`<div class="quoted-text">DONE</div>`), "DONE"},
		"below Yahoo's":         {page(`<div class="yahoo_quoted">PASS</div><div>DONE</div>`), "DONE"},
	} {
		t.Run(name, func(t *testing.T) {
			l := mustRead(t, alice+c.mail)
			wantLines(t, l.Lines, newOrder)
			wantLines(t, l.Unclear, c.unclear)
		})
	}
}

func TestWordsBorderedHeader(t *testing.T) {
	for _, fields := range []string{
		"<b>From:</b> Hans<br><b>Sent:</b> Monday<br><b>To:</b> Judge<br><b>Subject:</b> Turn 1",
		"<b><span lang=CY>Oddi\nwrth:</span></b><span> Dai <br>\n<b>Anfonwyd:</b> Llun<br>\n<b>At:</b> Barnwr</span>",
		"<b>差出人:</b> Alice Ames<br><b>件名:</b> 第1ターン",
	} {
		l := mustRead(t, alice+entity("text/html", `<div class=WordSection1><p class=MsoNormal>Japan: pass<o:p></o:p></p>`+
			`<div><div style='border:none;border-top:solid #E1E1E1 1.0pt;padding:3.0pt 0cm 0cm 0cm'><p class=MsoNormal>`+fields+
			`<o:p></o:p></p></div></div><p class=MsoNormal><o:p>&nbsp;</o:p></p><p class=MsoNormal>DONE</p></div>`))
		wantLines(t, l.Lines, "Japan: pass")
		wantLines(t, l.Unclear, "")
	}
}

func TestTypedLinesThatLookQuoted(t *testing.T) {
	for _, typed := range []string{
		"My orders for 4 Jan 2027:\nPASS",
		"4 Jan 2027 09:30\nPASS",
		"Dear Umpire:\nPASS",
		"Hello\nAs I wrote on 4 Jan 2027:\nPASS",
		"Hello\nI'm on holiday from 5 Jan 2027 09:00\nPASS",
		"GRACE 0\nseat japan Alice <alice@example.org>\nSTART",
		"Japan: alice@example.org\nCommonwealth: bob@example.org\nSTART",
		"Japan: sail 56 Regt to Patani\nSiam: pass\nMalaya: done",
		"Japan: SAIL 56 Regt to Patani\nJapan: MOVE 11 Regt to 0403\nJapan: DONE",
		"Combat: none\nNoncombat: none\nNote: back at 18:00",
		"| MOVE | 1 Tank |\n| DONE |",
		"Original plan:\nPASS",
		"Sent from my reserve, 41 Regt moves up behind my mobile column",
		"Sent from my mobile column with love",
		"Get the mobile column to Jitra",
		"My iPhone is broken",
		"Move 2 fighters to Galaxy",
		"Move the fighters to Galaxy\nDONE",
		"PRESS TO japan\nOn Jan 4, 2027 you wrote:\n| No surrender\nSent from my iPhone\nEND PRESS\nDONE",
	} {
		for _, below := range []string{"", "\n\n> DONE", "\n\n" + headers[1] + "\n\nDONE"} {
			t.Run(typed+below, func(t *testing.T) {
				wantLines(t, mustRead(t, alice+"\n"+typed+below).Lines, strings.ReplaceAll(typed, "\n", "|"))
			})
		}
	}
}

func TestAnswersBetweenLongQuotedLines(t *testing.T) {
	l := mustRead(t, alice+"\n> SAIL 56 Regt to ___   # Singora, Patani, or against fire Kota Bharu\n"+newOrder+
		"\n> Give all your orders for the turn, one on each line, and then finish.\nDONE\n")
	wantLines(t, l.Lines, newOrder+"|DONE")
}

func TestOrdersTypedWhereTheSignatureBelongs(t *testing.T) {
	wantLines(t, mustRead(t, alice+entity("text/html", `<div id="Signature">`+newOrder+`<br>done</div>`)).Lines, newOrder+"|done")
}

func TestDevicesInAnyLanguage(t *testing.T) {
	for _, line := range []string{
		"Sent from my Verizon, Samsung Galaxy smartphone", "Sent from my T-Mobile 5G Device", "Sent from my mobile", "Sent from Mail for Windows",
		"Sent from my iPhone, please excuse any typos", "Sent with Proton Mail secure email", "Sent from my android phone", "Anfonwyd o fy iPhone",
		"iPhone'umdan gönderildi", "iPhoneから送信", "Отправлено с iPad", "Envoyé depuis mon appareil Galaxy", "发自我的小米",
	} {
		wantLines(t, mustRead(t, alice+"\nDONE\n\n"+line).Lines, "DONE")
	}
}
