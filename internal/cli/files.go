package cli

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"xorscope/internal/run"
	"xorscope/internal/table"
)

// ReadFile returns a table or a saved run. It refuses one that is too large without reading it whole.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, cause(err))
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, cause(err))
	}
	return readLimited(file, path, info.Size())
}

// readLimited reads up to the limit for the kind of file that r begins as. A pipe's size is 0.
func readLimited(r io.Reader, name string, size int64) ([]byte, error) {
	const opening = 4096
	var data bytes.Buffer
	_, err := data.ReadFrom(io.LimitReader(r, opening))
	kind, limit := "table", int64(table.MaxBytes)
	if run.IsSaved(data.Bytes()) {
		kind, limit = "saved run", run.MaxFileBytes
	}
	if err == nil && size <= limit && data.Len() == opening {
		_, err = data.ReadFrom(io.LimitReader(r, limit+1-opening))
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot read %s: %w", name, cause(err))
	case max(size, int64(data.Len())) > limit:
		return nil, fmt.Errorf("%s is over the limit of %d MB for a %s", name, limit>>20, kind)
	}
	return data.Bytes(), nil
}

// WriteFile replaces a file in one step, so that a failure leaves the old one whole.
func WriteFile(path string, data []byte) error {
	if err := replace(path, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

func replace(path string, data []byte) error {
	old, err := os.Stat(path)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666) // Renaming would replace the pipe or device itself.
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	temporary := filepath.Join(filepath.Dir(path), ".xorscope-"+rand.Text())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	if exists {
		file.Chmod(old.Mode()) // Some file systems have no modes, which is no reason to lose the data.
	}
	_, err = file.Write(data)
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}

// cause drops the operation and the path, which may be that of a temporary file.
func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		return linkError.Err
	}
	return err
}
