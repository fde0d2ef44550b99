package replay

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Create opens a file to record to. It replaces an earlier recording, and refuses any other file that holds something.
func Create(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if err := checkIsRecording(path); err != nil {
			return nil, err
		}
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
}

func checkIsRecording(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, int64(len(magic))))
	if err == nil && string(start) != magic {
		return fmt.Errorf("%s is not a ccx recording, so it is not replaced; name another file", path)
	}
	return err
}
