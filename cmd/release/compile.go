package main

import (
	"bytes"
	"cmp"
	"debug/buildinfo"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const program = "./cmd/umpire"

// undated stands in for the commit's time in a source that git does not keep.
var undated = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// source is a copy of Umpire's module.
type source struct{ root string }

func (s source) path(name string) string { return filepath.Join(s.root, filepath.FromSlash(name)) }

// binary is the program, built for one system.
type binary struct {
	os, arch, version string
	// committed dates the package, since the time of the build would differ from one to the next.
	committed time.Time
	program   []byte
}

func findSource() (source, error) {
	module, err := source{}.goTool("", "list", "-m", "-f", "{{.Path}} {{.Dir}}")
	root, ok := strings.CutPrefix(module, "umpire ")
	if !ok {
		return source{}, errors.Join(errors.New("run this inside a copy of Umpire's source"), err)
	}
	return source{root}, nil
}

// goTool runs go with none of the builder's own settings that would change the result.
func (s source) goTool(system string, args ...string) (string, error) {
	goos, goarch, _ := strings.Cut(system, "/")
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = s.root, os.Stderr
	cmd.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch,
		"CGO_ENABLED=0", "GOFLAGS=-mod=readonly", "GOWORK=off", "GOEXPERIMENT=", "GOFIPS140=off", "GOAMD64=v1", "GOARM64=v8.0")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// compile takes the version from git if it is given none.
func (s source) compile(system, version string) (b binary, err error) {
	dir, err := os.MkdirTemp("", "umpire-release-")
	if err != nil {
		return b, err
	}
	defer os.RemoveAll(dir)
	path, link := filepath.Join(dir, "umpire"), "-s -w"
	if version != "" {
		link += " -X main.release=v" + version
	}
	if _, err := s.goTool(system, "build", "-trimpath", "-ldflags", link, "-o", path, program); err != nil {
		return b, err
	}
	if b.program, err = os.ReadFile(path); err != nil {
		return b, err
	}
	info, err := buildinfo.Read(bytes.NewReader(b.program))
	if err != nil {
		return b, err
	}
	b.os, b.arch, _ = strings.Cut(system, "/")
	b.version, b.committed = cmp.Or(version, "0.0.0"), undated
	if fromGit, ok := strings.CutPrefix(info.Main.Version, "v"); ok && version == "" {
		b.version = fromGit
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.time" {
			b.committed, err = time.Parse(time.RFC3339, setting.Value)
		}
	}
	if b.committed.Equal(undated) {
		fmt.Fprintln(os.Stderr, "Warning: Go recorded no commit in it. For a release, build in a git clone.")
	}
	return b, err
}

func (b binary) fileName() string {
	name := fmt.Sprintf("umpire-%s-%s-%s", b.version, b.os, b.arch)
	if b.os == "windows" {
		name += ".exe"
	}
	return name
}
