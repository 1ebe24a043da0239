// Package secrecy has only tests. They play pairs of games, through the judge and
// its store, that differ only in one seat's secrets. Everybody else sends the same
// commands in both, and must get the same mails, web pages and published results.
//
// Two things do differ, since they cover the secrets: the log's seals, and the
// stamps in Message-IDs. The tests work each out again as an HMAC under a key that
// no reader gets, and compare which of them are equal to each other.
package secrecy
