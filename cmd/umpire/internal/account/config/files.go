package config

import (
	"errors"
	"slices"

	"github.com/pelletier/go-toml/v2"
)

// Files lists the paths of a folder's config and secrets, not all of which need
// exist. A backup must not wait for a faulty config to be mended, so that is
// read as far as it can be.
func Files(dir string) []string {
	names := []string{Name, passwordFile, tokenFile}
	f := &File{document: defaults(), dir: dir}
	if text, err := readConfig(dir); err == nil {
		_ = toml.Unmarshal([]byte(text), &f.document)
	}
	n := f.NATS
	names = append(names, f.CAFile, f.Login.PasswordFile, f.OAuth.ClientSecretFile, f.OAuth.RefreshTokenFile, f.DKIM.KeyFile,
		n.CredsFile, n.NKeyFile, n.TokenFile, n.PasswordFile, n.CAFile, n.CertFile, n.KeyFile)
	var paths []string
	for _, name := range names {
		if name != "" && !slices.Contains(paths, f.path(name)) {
			paths = append(paths, f.path(name))
		}
	}
	return paths
}

// Outline tells what can be known of a folder without its secrets: its backups,
// and whether it has a real account. A faulty config gives the defaults too.
func Outline(dir string) (schedule Backup, hasAccount bool, err error) {
	f, err := Load(dir)
	switch {
	case errors.Is(err, ErrNone):
		return DefaultBackup(dir), false, nil
	case err != nil:
		return DefaultBackup(dir), false, err
	}
	return f.backup(), f.HasAccount(), nil
}
