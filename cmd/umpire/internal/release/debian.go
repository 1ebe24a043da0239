package main

import (
	"bytes"
	"crypto/md5"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"text/template"
	"time"

	"umpire/cmd/umpire/internal/completion"
)

const docDir = "usr/share/doc/umpire/"

//go:embed debian
var debianFiles embed.FS

var debianTemplates = template.Must(template.ParseFS(debianFiles, "debian/*"))

// installedAs says where each file of the folder debian goes.
var installedAs = map[string]string{
	"umpire.service":    "lib/systemd/system/umpire.service",
	"umpire.1":          "usr/share/man/man1/umpire.1.gz",
	"changelog":         docDir + "changelog.gz",
	"copyright":         docDir + "copyright",
	"lintian-overrides": "usr/share/lintian/overrides/umpire",
}

var completionAs = map[string]string{
	"bash": "usr/share/bash-completion/completions/umpire",
	"zsh":  "usr/share/zsh/vendor-completions/_umpire",
	"fish": "usr/share/fish/vendor_completions.d/umpire.fish",
}

// debian is a package of a binary. Its exported parts are for the templates.
type debian struct {
	binary
	Maintainer string
	Kilobytes  int
	docs       fs.FS
	notices    []byte
}

// Version has a tilde for each hyphen, so that dpkg takes 1.1.0-rc1 to come before 1.1.0.
func (d debian) Version() string { return strings.ReplaceAll(d.version, "-", "~") }

func (d debian) Architecture() string { return d.arch }

func (d debian) Made() time.Time { return d.made.UTC() }

func (d debian) fileName() string { return fmt.Sprintf("umpire_%s_%s.deb", d.Version(), d.arch) }

func (d debian) pack() ([]byte, error) {
	files, err := d.contents()
	if err != nil {
		return nil, err
	}
	var sums []byte
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sums = fmt.Appendf(sums, "%x  %s\n", md5.Sum(files[name].data), name)
		d.Kilobytes += len(files[name].data)/1024 + 1
	}
	control := map[string]file{"md5sums": {0o644, sums}}
	for name, mode := range map[string]int64{"control": 0o644, "postinst": 0o755, "prerm": 0o755, "postrm": 0o755} {
		text, err := d.fill(name)
		if err != nil {
			return nil, err
		}
		control[name] = file{mode, text}
	}
	controlTar, err := tarball(control, d.made)
	if err != nil {
		return nil, err
	}
	dataTar, err := tarball(files, d.made)
	return debArchive(controlTar, dataTar, d.made), err
}

// contents leaves out the data folder. dpkg removes only what it unpacked.
func (d debian) contents() (map[string]file, error) {
	files := map[string]file{"usr/bin/umpire": {0o755, d.program}, docDir + "NOTICES.txt": {0o644, d.notices}}
	for name, path := range installedAs {
		text, err := d.fill(name)
		if err == nil && strings.HasSuffix(path, ".gz") {
			text, err = gzipped(text)
		}
		if err != nil {
			return nil, err
		}
		files[path] = file{0o644, text}
	}
	for shell, path := range completionAs {
		script, err := completion.Script(shell)
		if err != nil {
			return nil, err
		}
		files[path] = file{0o644, script}
	}
	top, err := fs.Glob(d.docs, "docs/[^.]*.*")
	if err != nil {
		return nil, err
	}
	pages, err := fs.Glob(d.docs, "docs/*/[^.]*.*")
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Concat(top, pages, []string{"README.md"}) {
		page, err := fs.ReadFile(d.docs, name)
		if err != nil {
			return nil, err
		}
		files[docDir+name] = file{0o644, page}
	}
	return files, nil
}

func (d debian) fill(name string) ([]byte, error) {
	var text bytes.Buffer
	err := debianTemplates.ExecuteTemplate(&text, name, d)
	return text.Bytes(), err
}
