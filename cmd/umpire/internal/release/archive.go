package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"time"
)

// file is what an archive holds under one path.
type file struct {
	mode int64
	data []byte
}

// tarball packs files as root's, in order, each after the folders that lead to it.
func tarball(files map[string]file, made time.Time) ([]byte, error) {
	paths := map[string]bool{"": true}
	for name := range files {
		paths[name] = true
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			paths[dir+"/"] = true
		}
	}
	var packed bytes.Buffer
	w := tar.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(paths)) {
		header := tar.Header{Typeflag: tar.TypeDir, Name: "./" + name, Mode: 0o755, Uname: "root", Gname: "root", ModTime: made, Format: tar.FormatGNU}
		f, ok := files[name]
		if ok {
			header.Typeflag, header.Mode, header.Size = tar.TypeReg, f.mode, int64(len(f.data))
		}
		if err := w.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := w.Write(f.data); err != nil {
			return nil, err
		}
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return gzipped(packed.Bytes())
}

func gzipped(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(data)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

// debArchive lays out a package as deb(5) has it: an ar archive of three members.
func debArchive(control, data []byte, made time.Time) []byte {
	archive := []byte("!<arch>\n")
	add := func(name string, member []byte) {
		archive = fmt.Appendf(archive, "%-16s%-12d%-6d%-6d%-8s%-10d`\n%s", name, made.Unix(), 0, 0, "100644", len(member), member)
		if len(member)%2 == 1 {
			archive = append(archive, '\n')
		}
	}
	add("debian-binary", []byte("2.0\n"))
	add("control.tar.gz", control)
	add("data.tar.gz", data)
	return archive
}
