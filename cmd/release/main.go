// Release builds what is handed to hosts: a static binary for each system, a
// Debian package for each Linux, the notices of the libraries in them, and
// their checksums. It needs nothing but Go:
//
//	go run ./cmd/release --version 1.0.0
//
// The same commit, flags and Go version give the same bytes.
package main

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"net/mail"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

var systems = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

var versionPattern = regexp.MustCompile(`^v?\d+\.\d+\.\d+([-+][0-9A-Za-z.+-]*[0-9A-Za-z])?$`)

type release struct {
	Version    string   `help:"Such as 1.0.0 or 1.1.0-rc1. The default is what Go works out from git's tags."`
	Out        string   `help:"The folder to write to." placeholder:"DIR" default:"dist"`
	Only       []string `help:"Build only these of ${systems}." placeholder:"OS/ARCH" enum:"${systems}" default:"${systems}"`
	Maintainer string   `help:"Whom the package names." placeholder:"'NAME <ADDRESS>'" default:"Umpire <umpire@localhost>"`
}

func main() {
	var r release
	parser := r.parser()
	_, err := parser.Parse(os.Args[1:])
	parser.FatalIfErrorf(err)
	parser.FatalIfErrorf(r.run())
}

func (r *release) parser() *kong.Kong {
	return kong.Must(r, kong.Description("Build Umpire's binaries and packages."), kong.Vars{"systems": strings.Join(systems, ",")})
}

// Validate is called by kong.
func (r *release) Validate() error {
	if r.Version != "" && !versionPattern.MatchString(r.Version) {
		return fmt.Errorf("--version %q is not of the form 1.0.0 or 1.1.0-rc1", r.Version)
	}
	if who, err := mail.ParseAddress(r.Maintainer); err != nil || who.Name == "" || strings.ContainsAny(r.Maintainer, "\r\n") {
		return fmt.Errorf("--maintainer %q is not of the form 'Name <address>'", r.Maintainer)
	}
	return nil
}

// run writes nothing until all is built, so that a failure leaves no partial release.
func (r *release) run() error {
	source, err := findSource()
	if err != nil {
		return err
	}
	notices, err := source.notices()
	if err != nil {
		return err
	}
	files := map[string][]byte{"NOTICES.txt": notices}
	for _, system := range r.Only {
		fmt.Fprintln(os.Stderr, "Building for", system)
		b, err := source.compile(system, strings.TrimPrefix(r.Version, "v"))
		if err != nil {
			return err
		}
		files[b.fileName()] = b.program
		if b.os == "linux" {
			deb := debianPackage{source: source, binary: b, maintainer: r.Maintainer, notices: notices}
			if files[deb.fileName()], err = deb.build(); err != nil {
				return err
			}
		}
	}
	files["SHA256SUMS"] = checksums(files)
	return write(r.Out, files)
}

// checksums is in the form that "sha256sum --check" reads.
func checksums(files map[string][]byte) (sums []byte) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(files[name]), name)
	}
	return sums
}

func write(dir string, files map[string][]byte) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path, mode := filepath.Join(dir, name), os.FileMode(0o644)
		if strings.HasPrefix(name, "umpire-") {
			mode = 0o755
		}
		if err := os.WriteFile(path, files[name], mode); err != nil {
			return err
		}
		fmt.Println(path)
	}
	return nil
}
