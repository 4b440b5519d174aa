package run

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"xorscope/internal/setup"
	"xorscope/nn/dataset"
	"xorscope/nn/random"
	"xorscope/trainers"
)

// MaxFileBytes bounds a saved file. Written out in full, a table's numbers can take three times the room that they did.
const MaxFileBytes = 256 << 20

// The saved file's format. A link has a version of its own, [setup.Version].
const (
	fileFormat  = "xorscope"
	FileVersion = 2
)

// savedFile is the file format. Every later release must go on reading it.
type savedFile struct {
	Format  string          `json:"format"`
	Version int             `json:"version"`
	Setup   string          `json:"setup"`
	Weights []float64       `json:"weights"`
	Data    json.RawMessage `json:"data,omitempty"` // a [dataset.Set]

	Progress progress     `json:"progress"`
	Trainer  savedTrainer `json:"trainer"`
	Curve    [][]float64  `json:"curve"` // see Sample.row
}

type savedTrainer struct {
	Memory      []float64 `json:"memory"`
	Random      string    `json:"random"` // in decimal, as JSON numbers lose bits past 2⁵³
	Steps       int       `json:"steps"`
	Evaluations int       `json:"evaluations"`
}

// Save returns the run as a file: its setup with the given presentation, its data and its whole state.
func (r *Run) Save(presentation setup.Setup) ([]byte, error) { return r.save(presentation, true) }

// SaveState is [Run.Save] without the data, which [OpenState] has to be given.
func (r *Run) SaveState() ([]byte, error) { return r.save(setup.Setup{}, false) }

func (r *Run) save(presentation setup.Setup, withData bool) ([]byte, error) {
	state := r.trainer.Save()
	file := savedFile{
		Format: fileFormat, Version: FileVersion, Setup: presentation.Over(r.setup).String(), Weights: state.Weights,
		Progress: r.progress,
		Trainer:  savedTrainer{state.Memory, strconv.FormatUint(uint64(state.Random), 10), state.Steps, state.Evaluations},
	}
	if withData && r.Config.Data.Name == setup.OwnData {
		set, err := json.Marshal(r.setup.File)
		if err != nil {
			return nil, err
		}
		file.Data = set
	}
	for _, s := range r.Curve() {
		file.Curve = append(file.Curve, s.row())
	}
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // A setup is full of ampersands.
	err := encoder.Encode(file)
	if data.Len() > MaxFileBytes {
		return nil, fmt.Errorf("the run would pass the limit of %d MB for a saved file; use fewer rows or columns",
			MaxFileBytes>>20)
	}
	return data.Bytes(), err
}

// IsSaved reports whether data is meant to be a saved file, and not a table.
func IsSaved(data []byte) bool { return bytes.HasPrefix(trimStart(data), []byte("{")) }

// trimStart drops the byte-order mark and blank space that an editor may have added.
func trimStart(data []byte) []byte { return bytes.TrimLeft(data, "\ufeff \t\r\n") }

// Open returns the recorded run in a saved file, and its presentation.
func Open(data []byte) (*Run, setup.Setup, error) {
	r, s, err := open(data, nil)
	if err != nil {
		return nil, setup.Setup{}, fmt.Errorf("this cannot be opened as a saved run: %w", err)
	}
	return r, s.Presentation(), nil
}

// OpenState returns the recorded run that [Run.SaveState] wrote. table is its data, if that is the user's own.
func OpenState(data []byte, table *dataset.Set) (*Run, error) {
	r, _, err := open(data, table)
	if err != nil {
		return nil, err
	}
	return r, nil
}

func open(data []byte, table *dataset.Set) (r *Run, s setup.Setup, err error) {
	if len(data) > MaxFileBytes {
		return nil, s, fmt.Errorf("it is over the limit of %d MB", MaxFileBytes>>20)
	}
	var file savedFile
	switch err := json.Unmarshal(trimStart(data), &file); {
	case file.Format == fileFormat && (file.Version < 1 || file.Version > FileVersion):
		return nil, s, fmt.Errorf("it is of version %d, and this xorscope reads versions 1 to %d", file.Version, FileVersion)
	case err != nil:
		return nil, s, fmt.Errorf("it is damaged or cut short (%w)", err)
	case file.Format != fileFormat:
		return nil, s, errors.New(`it lacks "format": "xorscope"`)
	}
	s, err = file.keys()
	if err != nil {
		return nil, s, err
	}
	s.File = cmp.Or(s.File, table)
	r, err = New(s)
	if err != nil {
		return nil, s, err
	}
	return r, s, r.Record().load(&file)
}

// keys returns the file's setup, with its table if it has one.
func (file *savedFile) keys() (setup.Setup, error) {
	s, _, err := setup.Parse(file.Setup)
	switch {
	case err != nil || s.Get("data") != setup.OwnData || file.Data == nil:
		return s, err
	case file.Version == 1:
		s, err = fromVersion1(s, file.Data)
	default:
		s.File = new(dataset.Set)
		err = json.Unmarshal(file.Data, s.File)
	}
	if err != nil {
		return s, fmt.Errorf("its data is damaged (%w)", err)
	}
	return s, s.File.Validate()
}

func (r *Run) load(file *savedFile) error {
	p := file.Progress
	source, err := strconv.ParseUint(file.Trainer.Random, 10, 64)
	counts := []int{p.Applied, p.Origin, p.Began, p.Attempt, p.Watch.Since, p.Watch.Check, p.Early.Epoch, p.Early.Since}
	if err != nil || slices.Min(counts) < 0 || slices.Max(counts) >= setup.End.Epoch || p.Applied > len(r.edits) ||
		p.Steps != file.Trainer.Steps || p.Spent < 0 || !p.Early.fits(len(file.Weights)) ||
		!slices.Contains([]Status{Learning, Solved, Unsolved, Diverged}, p.Status) {
		return errors.New("its progress is damaged")
	}
	state := trainers.State{
		Weights: file.Weights, Memory: file.Trainer.Memory, Random: random.Source(source),
		Steps: file.Trainer.Steps, Evaluations: file.Trainer.Evaluations,
	}
	if err := r.restore(&snapshot{p, state}); err != nil {
		return err
	}
	if !r.Now().Before(setup.End) {
		return errors.New("its progress is damaged")
	}
	for i, row := range file.Curve {
		s, ok := sampleOf(row)
		if !ok || i > 0 && !r.history.samples[i-1].At.Before(s.At) {
			return errors.New("its error curve is damaged")
		}
		r.history.samples = append(r.history.samples, s)
	}
	if file.Version == 1 {
		rescoreVersion1(r)
	}
	return nil
}
