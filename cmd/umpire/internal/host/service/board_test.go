//go:build integration

package service

import (
	"regexp"
)

// startGame gives Alice one seat and the stand-in the others, and returns the path
// of the board once a report asks her for orders.
func (h *host) startGame(scenario, seat string, others ...string) string {
	h.t.Helper()
	text := "CREATE kota " + scenario + "\nSEAT " + seat + " me\n"
	for _, other := range others {
		text += "SEAT " + other + " STAND-IN\n"
	}
	h.reply(text + "START")
	h.await("CONFIRM")
	h.reply("CONFIRM")
	return regexp.MustCompile(`/games/kota\.\w{32}/board/`).FindString(h.await("YOUR MOVE"))
}

func (h *host) awaitSignInLink() string {
	h.t.Helper()
	return regexp.MustCompile(`http\S+/sign-in#\w+`).FindString(h.await("Sign in"))
}
