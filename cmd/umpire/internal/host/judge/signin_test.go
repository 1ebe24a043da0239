package judge_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/host/signin"
	"umpire/cmd/umpire/internal/rehearsal/client"
)

const testSite = "https://umpire.example.org"

var (
	slugInMail  = regexp.MustCompile(`/games/([\w.]+)/`)
	tokenInMail = regexp.MustCompile(`/board/sign-in#(\w+)`)
)

// boardVisitor uses the board of one game.
type boardVisitor struct {
	*judgetest.Harness
	slug string
}

func visitBoard(h *judgetest.Harness, game string) boardVisitor {
	h.Judge.LinkTo(testSite)
	h.Create(game)
	return boardVisitor{h, slugInMail.FindStringSubmatch(string(h.Last[judgetest.Alice].Report))[1]}
}

func newBoardVisitor(t *testing.T, policy judge.Policy) boardVisitor {
	t.Helper()
	t.Parallel()
	return visitBoard(judgetest.Open(t, t.TempDir(), policy, time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)), "kota")
}

// ask returns the token that is mailed, if any. The mail is not one to reply to.
func (v boardVisitor) ask(address string) string {
	v.T.Helper()
	last := v.Last[address]
	v.Check(v.Judge.MailSignInLink(v.slug, address, v.Now))
	match := tokenInMail.FindStringSubmatch(v.Collect())
	if match == nil {
		return ""
	}
	if n := v.Last[address]; n.Game != "" || n.ReplyTo != "" || n.CausedBy != "" {
		v.T.Errorf("the sign-in mail has a key, or counts for a game or a person: %+v", n)
	}
	v.Last[address] = last
	return match[1]
}

func (v boardVisitor) signIn(address string) string {
	v.T.Helper()
	session, err := v.Judge.SignIn(v.slug, v.ask(address), v.Now)
	v.Check(err)
	return session
}

func (v boardVisitor) visit(session string) judge.Visit {
	v.T.Helper()
	visit, err := v.Judge.Visit(v.slug, session, v.Now)
	v.Check(err)
	return visit
}

func (v boardVisitor) wantRefused(link string, want error) {
	v.T.Helper()
	if session, err := v.Judge.SignIn(v.slug, link, v.Now); session != "" || !errors.Is(err, want) {
		v.T.Errorf("the link gives %q and %v, want %v", session, err, want)
	}
}

func TestASignInLinkWorksOnceInItsOwnGameAndExpires(t *testing.T) {
	v := newBoardVisitor(t, judge.Policy{})
	replyTo := v.Last[judgetest.Alice].ReplyTo
	v.Want(string(v.Last[judgetest.Alice].Report), testSite+"/games/"+v.slug+"/board/")
	if strings.Contains(string(v.Last[judgetest.GM].Report), "/board/") {
		t.Error("a mail that asks for no orders links to the board")
	}
	link, late, other := v.ask(judgetest.Alice), v.ask(judgetest.Alice), visitBoard(v.Harness, "bharu")
	other.wantRefused(link, signin.ErrUnknown)
	v.wantRefused("", signin.ErrUnknown)
	session, err := v.Judge.SignIn(v.slug, link, v.Now)
	v.Check(err)
	v.Restart()
	v.wantRefused(link, signin.ErrUsed)
	v.wantRefused(session, signin.ErrUnknown)
	for _, visit := range []judge.Visit{v.visit(""), v.visit(late), other.visit(session)} {
		if visit.Player != "" || visit.MailTo != judge.Address {
			t.Errorf("a visitor is %q, and writes to %s", visit.Player, visit.MailTo)
		}
	}
	v.Now = v.Now.Add(signin.LinkLife)
	v.wantRefused(late, signin.ErrExpired)
	if visit := v.visit(session); visit.Player != judgetest.Alice || visit.MailTo != replyTo {
		t.Errorf("Alice is %q, and writes to %s", visit.Player, visit.MailTo)
	}
	v.Now = v.Now.Add(signin.SessionLife)
	if v.visit(session).Player != "" {
		t.Error("the session never ends")
	}
}

func TestWhatEndsASignIn(t *testing.T) {
	const alice, moved = judgetest.Alice, "alice@new.example.org"
	for name, mails := range map[string][][2]string{
		"NEW KEY":       {{alice, "NEW KEY"}},
		"a new address": {{alice, "ADDRESS " + moved}, {alice, "CONFIRM"}, {moved, "CONFIRM"}},
		"a lost seat":   {{judgetest.GM, "SEAT japan carol@example.org"}, {judgetest.GM, "CONFIRM"}},
	} {
		t.Run(name, func(t *testing.T) {
			v := newBoardVisitor(t, judge.Policy{})
			v.Reply(judgetest.GM, "PUBLISH") // so that the game's link outlasts her leaving
			v.Reply(judgetest.GM, "CONFIRM")
			session, bobs, unused := v.signIn(alice), v.signIn(judgetest.Bob), v.ask(alice)
			for _, mail := range mails {
				v.Reply(mail[0], mail[1])
			}
			if her, him := v.visit(session).Player, v.visit(bobs).Player; her != "" || him != judgetest.Bob {
				t.Errorf("Alice is signed in as %q, and Bob as %q", her, him)
			}
			v.wantRefused(unused, signin.ErrRevoked)
		})
	}
}

func TestEachOfATeamHasASignInOfTheirOwn(t *testing.T) {
	const alice, tina = judgetest.Alice, "tina@example.org"
	v := newBoardVisitor(t, judge.Policy{})
	v.Reply(judgetest.GM, "PUBLISH\nSEAT japan ADD "+tina)
	v.Reply(judgetest.GM, "CONFIRM")
	alices, tinas := v.signIn(alice), v.signIn(tina)
	v.Reply(alice, "NEW KEY")
	if old, other := v.visit(alices), v.visit(tinas); old.Player != "" || other.MailTo != v.Last[tina].ReplyTo {
		t.Errorf("after her NEW KEY, Alice is signed in as %q, and Tina writes to %s", old.Player, other.MailTo)
	}
	v.Reply(judgetest.GM, "SEAT japan REMOVE "+tina)
	v.Reply(judgetest.GM, "CONFIRM")
	if v.visit(tinas).Player != "" || v.ask(tina) != "" {
		t.Error("Tina has left the team, and can still sign in")
	}
}

func TestASubstitutesSignInLastsOneSubstitution(t *testing.T) {
	const sam = "sam@example.org"
	v := newBoardVisitor(t, judge.Policy{})
	v.Reply(judgetest.GM, "PUBLISH")
	v.Reply(judgetest.GM, "CONFIRM")
	invite := func() {
		v.Reply(judgetest.Alice, "SUBSTITUTE "+sam+" for 2 days")
		v.Reply(judgetest.Alice, "CONFIRM")
	}
	if invite(); v.ask(sam) != "" {
		t.Error("Sam can sign in before accepting")
	}
	v.Reply(sam, "CONFIRM")
	session := v.signIn(sam)
	if v.visit(session).Player != sam {
		t.Error("Sam is not signed in")
	}
	v.Reply(judgetest.Alice, "SUBSTITUTE NO")
	invite()
	v.Want(v.Reply(sam, "CONFIRM"), "You play Japan")
	if v.visit(session).Player != "" {
		t.Error("Sam's first sign-in works again")
	}
}

func TestSignInMailsGoOnlyToPlayersAndAreCapped(t *testing.T) {
	v := newBoardVisitor(t, judge.Policy{MaxKeylessPerDay: 100}) // so 25 in all, and 13 for a game
	sent := func(address string, hours int) (n int) {
		for range hours {
			v.Restart()
			v.Judge.LinkTo(testSite)
			for range 4 {
				if v.ask(address) != "" {
					n++
				}
			}
			v.Now = v.Now.Add(time.Hour)
		}
		return n
	}
	got := [...]int{sent("eve@example.org", 1), sent(judgetest.GM, 1), sent(judgetest.Alice, 1), sent(judgetest.Alice, 3), sent(judgetest.Bob, 3)}
	if want := [...]int{0, 0, 3, 8 - 3, 13 - 8}; got != want {
		t.Errorf("%v mails are sent, want %v", got, want)
	}
}

func TestTheBoardsMailOfAnEarlierPhaseWaitsForConfirm(t *testing.T) {
	v := newBoardVisitor(t, judge.Policy{})
	session := v.signIn(judgetest.Alice)
	draft := client.Draft{From: judgetest.Alice, To: v.visit(session).MailTo, Subject: judge.BoardSubject(v.visit(session).Game.Summary()), Text: "PASS"}
	v.Deliver(v.ArrivalOf(draft))
	v.Reply(judgetest.Bob, "PASS")
	v.Want(v.Reply(judgetest.Bob, "PASS"), "Turn 2")
	v.Want(v.Deliver(v.ArrivalOf(draft)), "answers one from before the open phase")
	if phase := v.Judge.Summary("kota").Phase; phase != 3 {
		t.Errorf("the open phase is %d, want 3", phase)
	}
}
