package config

import (
	"errors"
	"slices"
)

// Files lists the paths of a folder's config and secrets, not all of which need
// exist. If the config is faulty, those are the ones with the usual names.
func Files(dir string) []string {
	names := []string{Name, "password", tokenFile}
	f, _ := Load(dir) // a backup must not wait for the config to be mended
	if f == nil {
		f = &File{dir: dir}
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
