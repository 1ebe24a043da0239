//go:build integration && linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/tools/go/packages"
)

const repository = "../.."

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}

func runIn(t *testing.T, dir, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	return output(t, cmd)
}

func mustHave(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

// publish commits the source as it stands, with any uncommitted work, to a
// repository of the test's own, and tags it.
func publish(t *testing.T) (url, commit string) {
	t.Helper()
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	dir := t.TempDir()
	runIn(t, dir, "git", "init", "--quiet", "--bare")
	git := func(args ...string) string {
		return runIn(t, repository, "git", append([]string{"--git-dir", dir, "--work-tree", ".", "-c", "user.name=Test", "-c", "user.email=test@umpire.test"}, args...)...)
	}
	git("add", "--all")
	git("commit", "--quiet", "--message", "Test")
	git("tag", "v1.2.3-rc1")
	return "file://" + dir, strings.TrimSpace(git("rev-parse", "HEAD"))
}

func clone(t *testing.T, url string) string {
	t.Helper()
	dir := t.TempDir()
	runIn(t, dir, "git", "clone", "--quiet", url, ".")
	return dir
}

func TestIntegrationGoInstall(t *testing.T) {
	url, commit := publish(t)
	source, bin, elsewhere := clone(t, url), t.TempDir(), t.TempDir()
	t.Setenv("GOBIN", bin)
	t.Setenv("GOFLAGS", "-buildvcs=auto") // the default, which some machines change
	runIn(t, source, "go", "install", "./cmd/umpire")
	if err := os.RemoveAll(source); err != nil {
		t.Fatal(err)
	}

	t.Setenv("TMPDIR", elsewhere)
	umpire := filepath.Join(bin, "umpire")
	mustHave(t, runIn(t, elsewhere, umpire, "version"), "umpire v1.2.3-rc1\n", commit+"\n")
	mustHave(t, runIn(t, elsewhere, umpire, "demo"), "game over")
}

func TestIntegrationPackage(t *testing.T) {
	url, commit := publish(t)
	build := func() (dist string) {
		source := clone(t, url)
		runIn(t, source, "go", "run", "./cmd/release", "--only", "linux/"+runtime.GOARCH)
		return filepath.Join(source, "dist")
	}
	dist, root := build(), t.TempDir()
	deb := "umpire_1.2.3~rc1_" + runtime.GOARCH + ".deb"
	runIn(t, dist, "dpkg-deb", "--extract", deb, root)

	t.Run("another clone gives the same bytes", func(t *testing.T) {
		mustHave(t, runIn(t, build(), "sha256sum", "--check", filepath.Join(dist, "SHA256SUMS")), deb+": OK", "umpire-1.2.3-rc1-linux-"+runtime.GOARCH+": OK")
	})

	t.Run("Debian's tools accept it", func(t *testing.T) {
		// The default maintainer's address is local, and the source claims no copyright.
		runIn(t, dist, "lintian", "--fail-on", "error,warning", "--suppress-tags", "bogus-mail-host,bogus-mail-host-in-debian-changelog,copyright-without-copyright-notice", deb)
		if said := runIn(t, root, "systemd-analyze", "verify", "--man=no", "--recursive-errors=no", "--root", root, "umpire.service"); said != "" {
			t.Error(said)
		}
		runIn(t, root, "systemd-analyze", "security", "--offline=yes", "--threshold=20", "lib/systemd/system/umpire.service")
	})

	t.Run("it has the manual and the completions, and owns no data", func(t *testing.T) {
		contents := runIn(t, dist, "dpkg-deb", "--contents", deb)
		mustHave(t, contents, "doc/umpire/docs/host/install.md", "completions/umpire\n", "vendor-completions/_umpire\n", "umpire.fish\n")
		if strings.Contains(contents, "./var") {
			t.Error("dpkg would remove a folder under /var")
		}
		mustHave(t, runIn(t, root, "cat", docDir+"NOTICES.txt"), "======== go.etcd.io/bbolt", "======== Leaflet", "Apache License")
	})

	// The package's own files are all that the program finds: no C library and no zone files.
	t.Run("a user runs it on a bare system", func(t *testing.T) {
		if os.Geteuid() != 0 {
			t.Skip("only root can change the root folder")
		}
		runIn(t, root, "install", "-d", "-m", "1777", "tmp", "home")
		umpire := func(input string, args ...string) string {
			const nobody = 65534
			cmd := exec.Command("/usr/bin/umpire", args...)
			cmd.Dir, cmd.Env, cmd.Stdin = "/home", []string{}, strings.NewReader(input)
			cmd.SysProcAttr = &syscall.SysProcAttr{Chroot: root, Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
			return output(t, cmd)
		}
		mustHave(t, umpire("", "--version"), "umpire v1.2.3-rc1\n", commit+"\n")
		mustHave(t, umpire("", "demo"), "game over")
		mustHave(t, umpire(inTokyo, "rehearse", "-"), "JST")
	})
}

const inTokyo = `--- from alice@example.org
CREATE kota malaya
SEAT japan alice@example.org
SEAT commonwealth STAND-IN
START
--- from alice@example.org
TIMEZONE Asia/Tokyo
STATUS
`

// Checking the types takes a fraction of the time that compiling does.
func TestIntegrationOtherSystems(t *testing.T) {
	for _, system := range []string{"darwin", "windows"} {
		loaded, err := packages.Load(&packages.Config{
			Mode: packages.NeedName | packages.NeedImports | packages.NeedDeps | packages.NeedTypes | packages.NeedSyntax,
			Dir:  repository, Env: append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0"),
		}, program)
		if err != nil {
			t.Fatal(err)
		}
		if len(loaded) != 1 || packages.PrintErrors(loaded) > 0 {
			t.Errorf("the program does not build for %s", system)
		}
	}
}
