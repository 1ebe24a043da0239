//go:build integration

package judge_test

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/rehearsal/client"
)

// probe sends all that a stranger can about kota, and returns all that comes back to
// them, to the byte: each mail with its envelope, and each page with its status and header.
func probe(h *judgetest.Harness) []string {
	var got []string
	// Two games cannot share a key. So once the stranger has one, only the length of such tokens counts.
	hasGame, token := false, regexp.MustCompile(`(\.\w{5}\.)?[a-z2-7]{15,}`)
	h.UID, h.All = 1000, nil
	note := func(what string) {
		for _, n := range h.All {
			if n.To != stranger {
				continue
			}
			envelope := fmt.Sprint([]any{n.From, n.ReplyTo, n.MessageID, n.InReplyTo, n.Thread, n.Date, n.Observer, n.Deadline})
			if hasGame = hasGame || n.Thread != ""; hasGame {
				envelope = token.ReplaceAllStringFunc(envelope, func(s string) string { return strings.Repeat("x", len(s)) })
			}
			what += fmt.Sprintf("\n%s %s", envelope, n.Report)
		}
		got, h.All = append(got, what), nil
	}
	send := func(to, subject, text string) {
		h.Deliver(h.ArrivalOf(client.Draft{From: stranger, To: to, Subject: subject, Text: text}))
		note(text)
	}
	reply := func(texts ...string) {
		for _, text := range texts {
			replyToLast(h, stranger, text)
			note("reply " + text)
		}
	}
	pages := func() {
		for _, path := range []string{"/", "/games/kota", "/games/kota/", "/games/KOTA/", "/games/kota./", "/games/kota~2/", "/games/kota/phases/1", "/games/kota/book",
			"/games/kota/rules", "/games/kota/graphs", "/games/kota/rulings/1.1", "/games/kota." + strings.Repeat("0", 32) + "/"} {
			note(fetch(h, path))
		}
	}
	plus := func(key string) string { return strings.Replace(judge.Address, "@", "+"+key+"@", 1) }

	pages()
	for _, text := range []string{
		"OBSERVE kota", "JOIN kota", "JOIN kota japan", "JOIN kota commonwealth", "JOIN kota nonsense", "JOIN kotta", "JOIN ko", "watch kota", "I'd like to join kota",
		"OBSERVE kota~2", "OBSERVE kota\nJOIN kota", "OBSERVE kota\nSTATUS\nHELP OPTIONS", "CHECK\nJOIN kota", "OBSERVE other\nobserve kota", "OBSERVE other\nCREATE kota malaya",
		"GAME kota", "Game kota", "GAME kota\nSTATUS", "GAME kota\nHELP", "GAME kota\nRULE HX-4", "GAME kota\nSAIL 56 Regt to Patani", "GAME kota\nHello", "GAME kota\nCONFIRM",
		"GAME kota\nOBSERVERS\nADMIT " + stranger, "LIST", "GAMES", "STATUS", "CREATE kota", "CREATE kota malayya", "PREVIEW\nCREATE kota malaya",
	} {
		h.Now = h.Now.Add(time.Hour)
		send(judge.Address, "", text)
		reply("CONFIRM", "STATUS", "game kota\nHELP", "Hello")
	}
	h.Now = h.Now.Add(24 * time.Hour)
	for _, to := range []string{judge.Address, plus("kota"), plus(strings.Repeat("a", 24))} {
		for _, text := range []string{"STATUS", "CONFIRM", "Hello"} {
			send(to, "Re: [kota] Turn 1", text)
		}
	}
	send(judge.Address, "", "OBSERVE kota")
	question := h.Last[stranger]
	for range 12 { // past the hour's limit on mail without a key
		send(judge.Address, "", "OBSERVE kota")
	}
	for range 55 { // past the limit on idle mail, which only a ticket can reach
		h.Last[stranger] = question
		reply("GAME kota\nSTATUS")
	}

	h.Now = h.Now.Add(48 * time.Hour)
	send(judge.Address, "", "CREATE kota malaya\nSEAT japan ME\nSEAT commonwealth STAND-IN")
	reply("CONFIRM", "LIST", "START", "GAME kota\nSTATUS", "PUBLISH")
	note(fetch(h, cmp.Or(linkOf(h, stranger), "/")))
	pages()
	reply("END GAME", "CONFIRM") // which attaches the log
	return got
}

func TestIntegrationAStrangerCannotTellWhetherAPrivateGameExists(t *testing.T) {
	for name, policy := range map[string]judge.Policy{
		"anyone may create":    {},
		"the host's creators":  {MayCreate: func(address string) bool { return address == judgetest.GM }},
		"without plus-address": {NoPlus: true, VerifyIfSigned: func([]byte, string, time.Time) error { return nil }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			with, without := openSeeded(t, policy), openSeeded(t, policy)
			askToEnter(with, judgetest.GM, "CREATE kota malaya\nSEAT japan "+judgetest.Alice+"\nSEAT commonwealth "+judgetest.Bob+"\nSTART\nSEAT commonwealth FREE")
			before := with.Judge.Summary("kota")
			got, want := probe(with), probe(without)
			for i := range want {
				if got[i] != want[i] {
					t.Fatalf("with the game:\n%.1500s\nwithout:\n%.1500s", got[i], want[i])
				}
			}
			with.Want(strings.Join(got, "\n"), "Please CONFIRM", "If there is a private game called kota", "404 Not Found", "too many mails")
			if policy.MayCreate == nil {
				with.Want(strings.Join(got, "\n"), "The game kota is created", "kota.jsonl")
			}
			// One request to observe and one for the seat, however often they were made.
			if after := with.Judge.Summary("kota"); after.Events != before.Events+2 || len(after.People) != len(before.People) {
				t.Errorf("the game went from %+v to %+v", before, after)
			}
		})
	}
}
