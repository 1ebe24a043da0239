package judge

import (
	"umpire/cmd/umpire/internal/host/gamecache"
	"umpire/store"
)

// What the tests in package judge_test need to see.

const (
	MaxKeylessPerHour    = maxKeylessPerHour
	MaxUnsolicitedPerDay = maxUnsolicitedPerDay
	MaxIdleMails         = maxIdleMails
	MaxSameProse         = maxSameProse
	MaxIdleProse         = maxIdleProse
	MaxMails             = maxMails
)

func StoreOf(j *Judge) *store.Store { return j.store }

func CacheOf(j *Judge) *gamecache.Cache { return j.games }

// Slug is the one that opens a game's pages at present.
func (j *Judge) Slug(name string) string { return privateSlug(j.master, j.index[name]) }
