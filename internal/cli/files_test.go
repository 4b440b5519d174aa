package cli

import (
	"os"
	"strings"
	"testing"

	"xorscope/internal/run"
	"xorscope/internal/table"
)

// endless counts the bytes that it has given.
type endless int

func (e *endless) Read(p []byte) (int, error) {
	*e += endless(len(p))
	return len(p), nil
}

func TestTheLimitOnAFileDependsOnItsKind(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		opening string
		size    int64
		refusal string
	}{
		{"1,2,3", table.MaxBytes, ""}, {"1,2,3", table.MaxBytes + 1, "80 MB for a table"}, {"{", run.MaxFileBytes, ""},
		{"{", run.MaxFileBytes + 1, "for a saved run"},
	} {
		write(t, "large", c.opening)
		if err := os.Truncate("large", c.size); err != nil {
			t.Fatal(err)
		}
		data, err := ReadFile("large")
		if c.refusal == "" && int64(len(data)) != c.size ||
			c.refusal != "" && (err == nil || !strings.Contains(err.Error(), c.refusal)) {
			t.Errorf("%+v: got %d bytes and %v", c, len(data), err)
		}
	}
}

func TestAnOversizeFileIsNotReadWhole(t *testing.T) {
	for size, most := range map[int64]endless{1 << 40: 4096, 0: table.MaxBytes + 1} {
		var read endless
		if _, err := readLimited(&read, "it", size); err == nil || read > most {
			t.Errorf("size %d: read %d bytes (%v)", size, read, err)
		}
	}
}
