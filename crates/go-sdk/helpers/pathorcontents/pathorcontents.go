// Package pathorcontents reads a setting that is a file's path or its contents, as version 1 of
// the SDK did.
package pathorcontents

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// Read returns the contents of the file that the setting names and true, or else the setting
// itself and false. A leading ~ stands for the home folder.
func Read(setting string) (string, bool, error) {
	path := setting
	if rest := strings.TrimPrefix(setting, "~"); rest != setting {
		if rest != "" && rest[0] != '/' && rest[0] != '\\' {
			return "", true, errors.New("cannot expand the home folder of another user")
		}
		home, err := os.UserHomeDir()
		if err != nil {
			return "", true, err
		}
		path = filepath.Join(home, rest)
	}
	if _, err := os.Stat(path); err != nil {
		return setting, false, nil
	}
	contents, err := os.ReadFile(path)
	return string(contents), true, err
}
