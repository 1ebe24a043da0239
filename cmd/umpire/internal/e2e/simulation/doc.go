// Package simulation holds only tests: those of the promise that an
// acknowledged order is never lost, a phase resolves once, and a report may
// arrive twice but never differs in its facts.
//
// Simulated players and gamemasters write to a judge that suffers faults. In
// the simulation the faults come from a seed, and in the integration tests they are
// done to a real process. Either way one oracle then compares the players' mail
// with the logs. docs/develop/testing.md says how to run the long forms.
package simulation
