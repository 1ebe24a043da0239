package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([.-](txt|md|mit))?$`)

// notices gathers the licences of all that is linked into the binaries, since
// most of them ask to be handed on with any copy.
func (s source) notices() ([]byte, error) {
	goroot, err := s.goTool("", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go": goroot, "Leaflet": s.path("cmd/umpire/internal/web/static/leaflet")}
	for _, system := range systems {
		list, err := s.goTool(system, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", program)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(list) {
			if name, dir, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
				folders[name] = dir
			}
		}
	}
	text := []byte("Umpire's binaries contain the following software.\n")
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		text = fmt.Appendf(text, "\n======== %s\n", name)
		entries, err := os.ReadDir(folders[name])
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !noticeName.MatchString(entry.Name()) {
				continue
			}
			notice, err := os.ReadFile(filepath.Join(folders[name], entry.Name()))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n%s", notice)
		}
	}
	return text, nil
}
