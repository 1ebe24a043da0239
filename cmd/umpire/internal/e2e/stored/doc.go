// Package stored has only tests. They prove that games which an earlier Umpire
// stored still open, replay as they did, and can be played on.
//
// testdata/format-N/GAME holds what Umpire wrote in data format N, gzipped.
// Never change or remake those files. Once store.Format has been raised, this
// adds the new format's, from the rehearsals in testdata/plays:
//
//	go test ./cmd/umpire/internal/e2e/stored -run TestNewFormat -store
package stored
