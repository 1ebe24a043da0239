package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"text/template"

	"github.com/goreleaser/nfpm/v2"
	"github.com/goreleaser/nfpm/v2/deb"
	"github.com/goreleaser/nfpm/v2/files"
)

// The package is made of files in the source, at these paths.
const (
	debianDir      = "cmd/release/debian/"
	completionsDir = "cmd/umpire/internal/completion/scripts/"
)

const docDir = "usr/share/doc/umpire/"

const description = `play-by-email judge for Second World War board wargames
Umpire reads orders from an ordinary mail account, rolls dice that players
can check, and mails back reports with maps. Players need only a mail
program.

The service stays off until it has been given an account and enabled. Its
games are in /var/lib/umpire, which removing or purging the package keeps.`

// copiedFiles says where files of the source are installed as they are. The
// data folder is no part of the package, so dpkg never removes it.
var copiedFiles = map[string]string{
	debianDir + "umpire.service":    "lib/systemd/system/umpire.service",
	debianDir + "copyright":         docDir + "copyright",
	debianDir + "lintian-overrides": "usr/share/lintian/overrides/umpire",
	completionsDir + "umpire.bash":  "usr/share/bash-completion/completions/umpire",
	completionsDir + "umpire.zsh":   "usr/share/zsh/vendor-completions/_umpire",
	completionsDir + "umpire.fish":  "usr/share/fish/vendor_completions.d/umpire.fish",
}

// templateFiles likewise says where templates are installed, filled in and compressed.
var templateFiles = map[string]string{
	debianDir + "umpire.1":  "usr/share/man/man1/umpire.1.gz",
	debianDir + "changelog": docDir + "changelog.gz",
}

// debianPackage is the package of one binary.
type debianPackage struct {
	source     source
	binary     binary
	maintainer string
	notices    []byte
}

// version has a tilde for each hyphen, so that dpkg takes 1.1.0-rc1 to come before 1.1.0.
func (p debianPackage) version() string { return strings.ReplaceAll(p.binary.version, "-", "~") }

func (p debianPackage) fileName() string {
	return fmt.Sprintf("umpire_%s_%s.deb", p.version(), p.binary.arch)
}

func (p debianPackage) build() ([]byte, error) {
	staging, err := os.MkdirTemp("", "umpire-deb-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(staging)
	contents, err := p.contents(staging)
	if err != nil {
		return nil, err
	}
	info := &nfpm.Info{
		Name: "umpire", Version: p.version(), Platform: p.binary.os, Arch: p.binary.arch, MTime: p.binary.committed,
		Maintainer: p.maintainer, Section: "mail", Priority: "optional", Description: description, DisableGlobbing: true,
		Overridables: nfpm.Overridables{
			Depends:  []string{"adduser", "ca-certificates"},
			Contents: contents,
			Scripts: nfpm.Scripts{
				PostInstall: p.source.path(debianDir + "postinst"),
				PreRemove:   p.source.path(debianDir + "prerm"),
				PostRemove:  p.source.path(debianDir + "postrm"),
			},
		},
	}
	var archive bytes.Buffer
	err = deb.Default.Package(info, &archive)
	return archive.Bytes(), err
}

// contents lists the package's files. nfpm reads them from disk, so those that
// are not in the source are written to the staging folder.
func (p debianPackage) contents(staging string) (files.Contents, error) {
	var contents files.Contents
	add := func(from, to string, mode fs.FileMode) {
		// With mode and time given, nothing depends on how the source was checked out.
		contents = append(contents, &files.Content{Source: from, Destination: "/" + to, FileInfo: &files.ContentFileInfo{Mode: mode, MTime: p.binary.committed}})
	}
	stage := func(data []byte, to string, mode fs.FileMode) error {
		staged := filepath.Join(staging, path.Base(to))
		add(staged, to, mode)
		return os.WriteFile(staged, data, 0o600)
	}

	if err := errors.Join(stage(p.binary.program, "usr/bin/umpire", 0o755), stage(p.notices, docDir+"NOTICES.txt", 0o644)); err != nil {
		return nil, err
	}
	for from, to := range templateFiles {
		data, err := p.fillAndCompress(from)
		if err != nil {
			return nil, err
		}
		if err := stage(data, to, 0o644); err != nil {
			return nil, err
		}
	}
	for from, to := range copiedFiles {
		add(p.source.path(from), to, 0o644)
	}
	pages, err := manualFiles(os.DirFS(p.source.root))
	for _, page := range pages {
		add(p.source.path(page), docDir+page, 0o644)
	}
	return contents, err
}

func (p debianPackage) fillAndCompress(name string) ([]byte, error) {
	t, err := template.ParseFiles(p.source.path(name))
	if err != nil {
		return nil, err
	}
	var compressed bytes.Buffer
	w, err := gzip.NewWriterLevel(&compressed, gzip.BestCompression) // as Debian's policy asks
	if err != nil {
		return nil, err
	}
	err = t.Execute(w, map[string]any{"Version": p.version(), "Maintainer": p.maintainer, "Date": p.binary.committed.UTC()})
	err = errors.Join(err, w.Close())
	return compressed.Bytes(), err
}

// manualFiles lists the README, the changelog if there is one, and all under docs
// that is not hidden.
func manualFiles(root fs.FS) ([]string, error) {
	names := []string{"README.md"}
	if _, err := fs.Stat(root, "CHANGELOG.md"); err == nil {
		names = append(names, "CHANGELOG.md")
	}
	err := fs.WalkDir(root, "docs", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir():
			names = append(names, name)
		}
		return nil
	})
	return names, err
}
