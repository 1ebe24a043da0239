//go:build integration

package service

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/mailer"
)

const (
	box      = `document.querySelector("textarea").value`
	openMail = `document.querySelector("iframe").contentDocument`
)

// mailboxUser has a phone, and a judge of their own.
type mailboxUser struct {
	phone
	h *host
}

func (p mailboxUser) write(text string) {
	p.t.Helper()
	p.do(chromedp.SetValue(chromedp.CSS("textarea"), " "), chromedp.SendKeys(chromedp.CSS("textarea"), text))
}

// tapInMail taps with a finger, as a frame wants before it lets a link out.
func (p mailboxUser) tapInMail(selector string) {
	p.t.Helper()
	p.until(fmt.Sprintf(`%s.readyState == "complete" && %[1]s.querySelector(%q) && document.querySelector("iframe").style.length`, openMail, selector))
	at := evaluate[[2]float64](p.phone, `{
		const target = %s.querySelector(%q);
		target.scrollIntoView({block: "center"});
		const inner = target.getClientRects()[0], outer = document.querySelector("iframe").getBoundingClientRect();
		[outer.x + inner.x + inner.width / 2, outer.y + inner.y + inner.height / 2]
	}`, openMail, selector)
	p.do(chromedp.TapXY(at[0], at[1]))
}

// mailsOf counts those in a mailbox.
func (p mailboxUser) mailsOf(address string) (n int) {
	inbox := mailer.NewInbox(p.h.s.Office.Account(address))
	defer inbox.Close()
	p.h.check(inbox.Fetch(p.ctx, mailer.Cursor{}, func(mailer.Arrival) error { n++; return nil }))
	return n
}

// The steps are those of one game, so each needs the ones before it.
func TestIntegrationTheMailboxOnAPhone(t *testing.T) {
	p := mailboxUser{asPhone(openBrowser(t, chromedp.Flag("force-dark-mode", true))), openSite(t)}
	for _, step := range []func(mailboxUser){
		oneTapStartsAGame, theSubjectIsShownOnce, thePageAndTheMailAreDark, theFormHidesNoDone, aDraftIsKept, aMapAndALinkOpen, theButtonOpensTheBoard,
		aRefusedMailComesBack, aDoubleTapMailsOnce, aLateReplyIsNotConfirmedBySend, allMailIsListedUnderTheLastAddress,
	} {
		step(p)
	}
}

func oneTapStartsAGame(p mailboxUser) {
	p.do(chromedp.Navigate(p.h.s.Site))
	p.until(fmt.Sprintf(`document.querySelectorAll(".play fieldset").length == %d`, len(p.h.s.Judge.Scenarios())))
	p.look("home")
	p.follow(`[value="PLAY malaya as japan"]`)
	p.wantText("h1", "Turn 1, Japan: YOUR MOVE")
	p.until(`!document.querySelector(".folder ol").textContent.includes("CONFIRM")`)
	p.look("welcome")
}

func theSubjectIsShownOnce(p mailboxUser) {
	p.until(openMail + `.body.innerText.includes("You play Japan") && !/YOUR MOVE|above this line/.test(` + openMail + `.body.innerText)`)
}

func thePageAndTheMailAreDark(p mailboxUser) {
	p.until(`getComputedStyle(document.body).backgroundColor.match(/\d+/g).every((part) => part < 64)`)
	p.until(`getComputedStyle(` + openMail + `.documentElement).filter.includes("invert")`)
}

func theFormHidesNoDone(p mailboxUser) {
	p.until(box + `.includes("SAIL 1 Tank to ___") && !` + box + `.includes("DONE")`)
	p.do(chromedp.Click(chromedp.CSS(`[href="#reply"]`)))
	p.look("form")
}

func aDraftIsKept(p mailboxUser) {
	p.write("SAIL 56 Regt to Patani")
	p.follow(".folder li:last-child a")
	p.wantText("h1", "You play Japan")
	p.do(chromedp.Click(chromedp.CSS(`[href="#reply"]`)))
	p.look("draft")
	p.follow(".draft a")
	p.until(box + `.includes("SAIL 56 Regt to Patani")`)
}

func aMapAndALinkOpen(p mailboxUser) {
	p.tapInMail("img")
	p.until(`document.contentType == "image/png" && document.images[0].naturalWidth > 375`)
	p.screenshot("mailbox-map")
	p.do(chromedp.Navigate(p.h.s.Site + "/mailbox"))
	p.tapInMail(`a[href*="/games/"]:not([href*="/board/"])`)
	p.until(`location.pathname.startsWith("/games/") && document.querySelector("main svg")`)
	p.do(chromedp.Navigate(p.h.s.Site + "/mailbox"))
	p.until(box + `.includes("SAIL 56 Regt to Patani")`)
}

func theButtonOpensTheBoard(p mailboxUser) {
	p.tapInMail(`a[href$="/board/"]`)
	p.wantText("#player", "Signed in as you@example.org")
	p.tap("#open-game")
	p.follow("#mailbox")
	p.wantText("h1", "YOUR MOVE")
	p.until(`!document.querySelector(".folder ol").textContent.includes("Sign in")`)
}

func aRefusedMailComesBack(p mailboxUser) {
	const orders = "SAIL 56 Regt to Patani\nSAIL 1 Tank to Kuantan"
	p.write(orders)
	p.follow(`[value=DONE]`)
	p.wantText("h1", "1 refused")
	p.until(fmt.Sprintf(`%s == %q && !document.querySelector(".draft")`, box, orders))
	p.do(chromedp.Click(chromedp.CSS(`[href="#reply"]`)))
	p.look("refused")
}

func aDoubleTapMailsOnce(p mailboxUser) {
	p.write("SAIL 56 Regt to Patani\nSAIL 1 Tank to Singora")
	before := p.mailsOf(judge.Address)
	// Two posts of the form stand for taps that no script has caught, and two taps follow.
	evaluate[bool](p.phone, `{
		const done = document.querySelector("[value=DONE]"), body = new URLSearchParams(new FormData(done.form, done));
		const post = () => fetch("/mailbox", {method: "POST", body});
		Promise.all([post(), post()]).then(() => { done.click(); done.click(); });
		true
	}`)
	p.wantText("h1", "Turn 2, Japan: YOUR MOVE")
	if sent := p.mailsOf(judge.Address) - before; sent != 1 {
		p.t.Errorf("%d mails were sent", sent)
	}
}

func aLateReplyIsNotConfirmedBySend(p mailboxUser) {
	p.follow(".folder li:nth-last-child(2) a")
	p.write("PASS")
	p.follow(".reply button")
	p.wantText("h1", "CONFIRM")
	p.until(box + ` == "" && !document.querySelector(".reply").checkValidity()`)
	p.look("question")
	p.follow("[value=NO]")
	p.wantText("h1", "Turn 2")
}

func allMailIsListedUnderTheLastAddress(p mailboxUser) {
	const address, mails = "bob@example.org", 35
	sender := mailer.NewSender(p.h.s.Office.Account(alice))
	defer sender.Close()
	for i := range mails {
		p.h.check(sender.Send(p.ctx, alice, address, fmt.Appendf(nil, "From: %s\r\nSubject: Number %d\r\n\r\n%s\r\n", alice, i, strings.Repeat("Hello. ", 30))))
	}
	p.do(chromedp.Navigate(p.h.s.Site + "/mailbox?address=" + url.QueryEscape(address)))
	p.follow("header .home")
	p.follow(`nav a[href="/mailbox"]`)
	p.until(fmt.Sprintf(`document.querySelectorAll(".folder li").length == %d`, mails))
	p.follow(".folder li:last-child a")
	p.wantText("h1", "Number 0")
	p.look("list")
}

// look checks that the page fits, and saves its picture if asked to.
func (p mailboxUser) look(name string) {
	p.t.Helper()
	p.until("document.documentElement.scrollWidth <= 375")
	p.screenshot("mailbox-" + name)
}
