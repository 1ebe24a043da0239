// Package stored has only tests. They prove that games which an earlier Umpire
// stored still open, replay as they did, pass the audit, and can be played on.
// Together the games hold every version of every event type.
//
// testdata/format-N/GAME holds what Umpire wrote in data format N, gzipped.
// Never change, remake or delete those files.
//
// For a new event type, write a short rehearsal that causes it in
// testdata/plays, and list the game in games_test.go. Once store.Format has
// been raised, list every rehearsal again under the new format. Then this
// stores the listed games that are not there yet:
//
//	go test ./cmd/umpire/internal/e2e/stored -run TestStoreNewGames -store
package stored
