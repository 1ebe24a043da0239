package stored

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/mailer"
)

func TestAnOldGameGetsANewSecretAndANewKey(t *testing.T) {
	t.Parallel()
	g := games[slices.IndexFunc(games, func(g game) bool { return g.name == "hex" })]
	log, dir := readExport(t, g.dir()), t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, datadir.Database), unpack(t, g.dir(), datadir.Database), 0o600))
	now := log[len(log)-1].Time
	restoreInPlace(t, judge.Config{Dir: dir, Log: quiet}, now)
	h := judgetest.Open(t, dir, judge.Policy{}, now)
	h.Want(h.Collect(), "come from a new secret")

	reply := unpack(t, g.dir(), replyFile)
	letter, err := mailer.Read(reply)
	check(t, err)
	h.Want(h.Deliver(mailer.Arrival{Time: now, Raw: append([]byte("Cc: eve@example.org\r\n"), reply...)}), "You have a new key", "secret ")
	h.Want(h.Send(letter.From, letter.Addressees[0], "TIMEZONE Tokyo"), "Please CONFIRM")
	verify(t, g, onlyLog(t, h.Judge))
}
