package asset

import "fmt"

// LoadAliases is [Library.SetAliases] with the names in a file such as the fileLookup.plist that CocosBuilder publishes.
// They are its dictionary "filenames".
func (l *Library) LoadAliases(name string) error {
	var lookup struct {
		Filenames map[string]string `plist:"filenames" json:"filenames"`
	}
	if err := l.Decode(name, &lookup); err != nil {
		return err
	}
	if lookup.Filenames == nil {
		return fmt.Errorf("%s: no dictionary \"filenames\"", name)
	}
	l.SetAliases(lookup.Filenames)
	return nil
}
