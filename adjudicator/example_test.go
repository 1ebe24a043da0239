package adjudicator_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"umpire/adjudicator"
	"umpire/store"
)

// A program opens a judge's database, replays and audits a game, and
// checks an order against it.
func Example() {
	folder := must(os.MkdirTemp("", "umpire"))
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "umpire.db")
	host(path, "CREATE kota malaya", "SEAT japan me", "SEAT commonwealth STAND-IN", "START")

	db := must(store.OpenReadOnly(path))
	defer db.Close()
	game := must(adjudicator.NewLibrary(nil).Replay(must(db.Log("kota"))))
	fmt.Printf("%s is at %s, with %d faults in its audit\n", game.Summary().Name, game.Summary().Stage, len(game.Audit().Faults))

	for _, verdict := range must(game.Check("japan", "sail 1 tank to kuantan")) {
		fmt.Println(verdict.Order, "is refused under", verdict.Rule)
	}
	// Output:
	// kota is at turn 1, Japan, with 0 faults in its audit
	// SAIL 1 Tank to Kuantan is refused under NM-9
}

// host does what a judge does with a mail: it decides, and commits the events.
func host(path string, commands ...string) {
	mail := adjudicator.Mail{From: "gm@example.org", Proven: true}
	for _, command := range commands {
		mail.Lines = append(mail.Lines, adjudicator.Line{Text: command})
	}
	decision := must(new(adjudicator.Game).Receive(mail, adjudicator.Host{
		Now: time.Now(), Master: []byte("a secret"), Library: adjudicator.NewLibrary(nil), MayCreate: true,
	}))
	db := must(store.Open(path))
	defer db.Close()
	if err := db.Commit(store.Batch{Game: "kota", Events: decision.Events}); err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return value
}
