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
		data.Grow(int(size) + bytes.MinRead)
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

// WriteFile replaces a file in one step, so that a failure leaves the old one whole. It refuses a read-only file.
func WriteFile(path string, data []byte) error {
	if err := replace(path, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

func replace(path string, data []byte) error {
	old, err := checkWritable(path)
	if err != nil {
		return err
	}
	if old != nil && !old.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666) // Renaming would replace the pipe or device itself.
	}
	path = followLinks(path)
	return withTemporary(path, func(file *os.File) error {
		if old != nil {
			file.Chmod(old.Mode()) // Some file systems have no modes, which is no reason to lose the data.
		}
		_, err := file.Write(data)
		if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
			return err
		}
		return os.Rename(file.Name(), path)
	})
}

// checkWritable says why path cannot be replaced or created. It returns the file that is there, if there is one.
func checkWritable(path string) (fs.FileInfo, error) {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return nil, err
	case old.IsDir():
		return nil, errors.New("it is a folder")
	case !old.Mode().IsRegular():
		return old, nil
	case old.Mode().Perm()&0o222 == 0:
		return nil, errors.New("it is read-only")
	default:
		// Renaming needs leave to write the folder alone, so ask for leave to write the file.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return nil, err
		}
		file.Close()
	}
	err = withTemporary(followLinks(path), func(*os.File) error { return nil })
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("its folder does not exist")
	}
	return old, err
}

// withTemporary lends a new file beside path, and removes it afterwards, even if the user presses Ctrl-C.
func withTemporary(path string, use func(*os.File) error) error {
	_, release := catchInterrupts()
	defer release()
	folder, _ := filepath.Split(path)
	file, err := os.OpenFile(folder+".xorscope-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	return use(file)
}

// followLinks returns the file that a symbolic link leads to, which need not exist yet.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.Split(path)
			target = folder + target
		}
		path = target
	}
	return path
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
