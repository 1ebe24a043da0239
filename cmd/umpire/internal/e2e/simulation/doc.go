// Package simulation holds only tests: those of the promise that an
// acknowledged order is never lost, a phase resolves once, and a report may
// arrive twice but never differs in its facts.
//
// A club of players and gamemasters writes to a judge that is being abused. In
// the simulation the abuse comes from a seed, and in the integration tests it is
// done to a real process. Either way one oracle then compares the club's mail
// with the logs. docs/develop/testing.md says how to run the long forms.
package simulation
