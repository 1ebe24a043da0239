package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"umpire/store"
)

// release is set by the release builder. Any other build has the version that
// Go works out from git's tags.
var release string

// buildInfo is what this program was made from.
type buildInfo struct {
	Version    string `json:"version"`
	Commit     string `json:"commit"`
	Modified   bool   `json:"modified"`
	DataFormat int    `json:"data_format"`
	Go         string `json:"go"`
	System     string `json:"system"`
}

func readBuildInfo() buildInfo {
	b := buildInfo{Version: release, DataFormat: store.Format, Go: runtime.Version(), System: runtime.GOOS + "/" + runtime.GOARCH}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = &debug.BuildInfo{}
	}
	b.Version = cmp.Or(b.Version, info.Main.Version, "(devel)")
	for _, setting := range info.Settings {
		switch setting.Key {
		case "vcs.revision":
			b.Commit = setting.Value
		case "vcs.modified":
			b.Modified = setting.Value == "true"
		}
	}
	return b
}

func (b buildInfo) String() string {
	commit := cmp.Or(b.Commit, "not recorded")
	if b.Modified {
		commit += ", with changes"
	}
	return fmt.Sprintf("umpire %s\nCommit:      %s\nData format: %d\nBuilt with:  %s for %s", b.Version, commit, b.DataFormat, b.Go, b.System)
}

type versionCommand struct {
	JSON bool `help:"Print the same as JSON."`
}

func (cmd *versionCommand) Run(c *console) error {
	if cmd.JSON {
		return c.printJSON(readBuildInfo())
	}
	_, err := fmt.Fprintln(c.out, readBuildInfo())
	return err
}
