package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// standardStream, in place of a path, means standard input or output.
const standardStream = "-"

// An output is a flag that names a file to write.
type output struct {
	flag    string
	kind    string
	opening *regexp.Regexp // how such a file begins; no other file is replaced
}

var outputs = []output{
	{"save", "a saved run", regexp.MustCompile(`^\x{feff}?\s*\{\s*"format"\s*:\s*"xorscope"`)},
	{"export", "code that xorscope exported", regexp.MustCompile(`neural network.* in xorscope\.`)},
	{"curve", "a curve that xorscope wrote", regexp.MustCompile(`^epoch,loss,rms,accuracy,testLoss,`)},
	{"out", "a picture that xorscope drew", regexp.MustCompile(`^<svg [^>]*font-family="Go,`)},
}

// checkOutputs refuses, before any work is done, a file that could not or should not be written.
func (v *invocation) checkOutputs() error {
	var earlier []output
	for _, o := range outputs {
		if !v.has(o.flag) {
			continue
		}
		path := v.option(o.flag)
		for _, other := range earlier {
			if isSamePath(path, v.option(other.flag)) {
				return badInputf("--%s and --%s both name %s; give each a file of its own", other.flag, o.flag, path)
			}
		}
		if err := v.checkOutput(o, path); err != nil {
			return badInputf("--%s cannot write %s: %w", o.flag, path, cause(err))
		}
		earlier = append(earlier, o)
	}

	printers := slices.DeleteFunc([]string{"json", "trace"}, func(flag string) bool { return !v.has(flag) })
	for _, o := range earlier {
		if v.printsFile(o.flag) {
			printers = append(printers, o.flag)
		}
	}
	if len(printers) > 1 {
		return badInputf("--%s and --%s cannot share standard output; give one of them", printers[0], printers[1])
	}
	return nil
}

func (v *invocation) checkOutput(o output, path string) error {
	if v.printsFile(o.flag) {
		return nil
	}
	info, err := checkWritable(path)
	if err != nil || info == nil || !info.Mode().IsRegular() {
		return err
	}
	isSource := func(source string) bool {
		if source == standardStream {
			return isStream(v.stdin, info)
		}
		return isSamePath(source, path)
	}
	if isSource(v.source) || slices.ContainsFunc(v.options["file"], isSource) {
		return errors.New("it is the input; choose another name")
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	opening, err := io.ReadAll(io.LimitReader(file, 512))
	if err == nil && len(opening) > 0 && !o.opening.Match(opening) {
		return fmt.Errorf("it exists, and is not %s; choose another name, or remove it first", o.kind)
	}
	return err
}

// printsFile reports whether a flag's file is standard output, as "-" or by any other name.
func (v *invocation) printsFile(flag string) bool {
	info, err := os.Stat(v.option(flag))
	return v.option(flag) == standardStream || err == nil && info.Name() != "null" && isStream(v.rawStdout, info)
}

// write puts data in the file that a flag names.
func (v *invocation) write(flag string, data []byte) error {
	if v.printsFile(flag) {
		_, err := v.stdout.Write(data)
		return err
	}
	return WriteFile(v.option(flag), data)
}

func isStream(stream any, info fs.FileInfo) bool {
	file, isFile := stream.(*os.File)
	if !isFile {
		return false
	}
	own, err := file.Stat()
	return err == nil && os.SameFile(own, info)
}

// isSamePath compares the names of files that do not exist yet without regard to case, as some systems do.
func isSamePath(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	if firstErr == nil || secondErr == nil {
		return firstErr == nil && secondErr == nil && os.SameFile(first, second)
	}
	firstFolder, firstName := filepath.Split(followLinks(a))
	secondFolder, secondName := filepath.Split(followLinks(b))
	first, firstErr = os.Stat(firstFolder + ".")
	second, secondErr = os.Stat(secondFolder + ".")
	return firstErr == nil && secondErr == nil && os.SameFile(first, second) && strings.EqualFold(firstName, secondName)
}
