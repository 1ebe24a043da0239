package config

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	"umpire/internal/textfile"
)

// secret is a pair of settings, KEY_file and KEY_env.
type secret struct{ key, file, env string }

func (f *File) password() secret {
	return secret{"login.password", f.Login.PasswordFile, f.Login.PasswordEnv}
}

func (f *File) clientSecret() secret {
	return secret{"oauth.client_secret", f.OAuth.ClientSecretFile, f.OAuth.ClientSecretEnv}
}

func (f *File) refreshToken() secret {
	return secret{"oauth.refresh_token", f.OAuth.RefreshTokenFile, f.OAuth.RefreshTokenEnv}
}

func (s secret) isSet() bool { return s.file+s.env != "" }

func (s secret) setting() string {
	if s.env != "" {
		return s.key + "_env"
	}
	return s.key + "_file"
}

// readSecret returns a secret, or "" if neither of its settings is there.
func (f *File) readSecret(s secret) (string, error) {
	value, err := f.readSecretLines(s)
	if strings.Contains(value, "\n") {
		return "", f.fault(s.setting(), "must lead to one line, the secret alone")
	}
	return value, err
}

func (f *File) readSecretLines(s secret) (value string, err error) {
	empty := "names an environment variable that is not set"
	switch {
	case s.env != "":
		value = os.Getenv(s.env)
	case s.file != "":
		if value, err = f.read(s.setting(), s.file); err != nil {
			return "", err
		}
		empty = "names an empty file: put the secret in it"
	default:
		return "", nil
	}
	if value = strings.TrimSpace(value); value == "" {
		return "", f.fault(s.setting(), "%s", empty)
	}
	return value, nil
}

// read reads the file that a setting names.
func (f *File) read(key, path string) (string, error) {
	text, err := textfile.Read(f.path(path))
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return "", f.fault(key, "names a file that cannot be read: %v (a relative path starts at %s)", failure.Err, f.dir)
	}
	return text, err
}
