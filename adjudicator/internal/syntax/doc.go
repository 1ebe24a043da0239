// Package syntax reads what players type, so that a spelling means the same in
// every rule family. It knows no game's verbs or names.
//
// A family reads a line in three steps:
//
//   - [Read] offers it each thing that the line's dashes and slashes can mean.
//   - [Split] parts the line into [Words], which [Words.Cut], [Words.Clauses]
//     and [Words.Items] divide further.
//   - [FindVerb] and [Names] look up the verb, the units and the places.
//
// An order on file is parsed again from its text. So every spelling that is
// understood must stay understood, and keep its meaning.
package syntax
