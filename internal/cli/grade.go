package cli

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"xorscope/internal/grade"
	"xorscope/internal/lesson"
)

// grade replays hand-ins, and prints a row of marks for each.
func (v *invocation) grade() error {
	if len(v.operands) < 2 {
		return badInputf("grade takes a lesson, and then hand-ins or folders of them: xorscope grade LESSON WORK")
	}
	l, err := v.readLesson(v.operands[0])
	if err != nil {
		return err
	}
	paths, err := v.findHandIns(v.operands[1:])
	if err != nil {
		return inputError{err}
	}
	results := v.markAll(grade.New(l), paths)

	w, header := csv.NewWriter(v.stdout), []string{"student", "score", "outOf"}
	for step := range l.Steps {
		header = append(header, fmt.Sprint("step", step+1))
	}
	writeRecord(w, append(header, "file", "note"))
	handIns, unmarked := map[string]int{}, 0
	for _, result := range results {
		handIns[strings.ToLower(result.Student)]++
	}
	for i, result := range results {
		writeRecord(w, marksRecord(result, paths[i], handIns[strings.ToLower(result.Student)]))
		if result.Err != nil {
			unmarked++
		}
	}
	w.Flush()
	if unmarked > 0 {
		v.note(fmt.Sprintf("%d of %s could not be marked; the last column says why.", unmarked, count(len(paths), "file")))
	}
	return w.Error()
}

// readLesson takes a file, or else the name of a built-in lesson.
func (v *invocation) readLesson(name string) (*lesson.Lesson, error) {
	if l := lesson.Find(name); l != nil {
		if info, err := os.Stat(name); err != nil || info.IsDir() {
			return l, nil
		}
	}
	return parseFile(v, name, lesson.Parse)
}

// findHandIns lists the files in folders too, in order. It passes over hidden files, the lesson and the marks being written.
func (v *invocation) findHandIns(operands []string) (paths []string, err error) {
	for _, operand := range operands {
		info, err := os.Stat(operand)
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", operand, cause(err))
		}
		if info.IsDir() {
			operand += string(filepath.Separator) // so that a link to a folder is followed
		}
		filepath.WalkDir(operand, func(path string, entry fs.DirEntry, unreadable error) error {
			hidden := path != operand && strings.HasPrefix(filepath.Base(path), ".")
			info, err := os.Stat(path)
			switch {
			case unreadable != nil:
				paths = append(paths, path) // It gets a row that says so.
			case hidden && entry.IsDir():
				return filepath.SkipDir
			case hidden || entry.IsDir() || isSamePath(path, v.operands[0]) || err == nil && isStream(v.rawStdout, info):
			default:
				paths = append(paths, path)
			}
			return nil
		})
	}
	if paths == nil {
		return nil, fmt.Errorf("there are no hand-ins in %s", strings.Join(operands, ", "))
	}
	return paths, nil
}

// markAll uses every core. The results are in the order of the paths.
func (v *invocation) markAll(marker grade.Marker, paths []string) []grade.Result {
	results, progress := make([]grade.Result, len(paths)), v.newProgress()
	defer progress.erase()
	var taken atomic.Int64
	var showing sync.Mutex
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(paths); i = int(taken.Add(1)) - 1 {
				data, err := readHandIn(paths[i])
				results[i] = marker.Mark(data)
				if err != nil {
					results[i].Err = fmt.Errorf("it cannot be read: %w", cause(err))
				}
				showing.Lock()
				progress.show(func() string { return fmt.Sprintf("%d of %d hand-ins", taken.Load(), len(paths)) })
				showing.Unlock()
			}
		})
	}
	workers.Wait()
	return results
}

// readHandIn stops one byte past the limit, which is enough for the file to be refused.
func readHandIn(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file") // A pipe might never end.
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, lesson.MaxWorkBytes+1))
}

// marksRecord leaves the scores empty for a file that could not be marked, so that a gradebook does not take them for zeros.
func marksRecord(result grade.Result, path string, withThisName int) []string {
	score := func(n int, given bool) string {
		if !given || result.Err != nil {
			return ""
		}
		return strconv.Itoa(n)
	}
	record := []string{cmp.Or(result.Student, filepath.Base(path)), score(result.Score, true), strconv.Itoa(result.OutOf)}
	var notes []string
	if result.Err != nil {
		notes = append(notes, "not marked: "+result.Err.Error())
	}
	for i, step := range result.Steps {
		record = append(record, score(step.Score, step.OutOf > 0))
		if step.Reason != "" {
			notes = append(notes, fmt.Sprintf("step %d: %s", i+1, step.Reason))
		}
	}
	if withThisName > 1 && result.Student != "" {
		notes = append(notes, fmt.Sprint(withThisName, " hand-ins have this name"))
	}
	return append(record, path, strings.Join(notes, "; "))
}
