package host

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"xorscope/internal/lesson"
)

// progressText writes a step and a student's work as short plain text, since SCORM 1.2 keeps only 4,096 characters.
// It is the step, a full stop, and the hand-in, deflated, in base64.
func progressText(step int, work lesson.Work) string {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression) // The level is valid, and a buffer cannot fail.
	w.Write(work.Marshal())
	w.Close()
	return fmt.Sprint(step, ".", base64.RawURLEncoding.EncodeToString(packed.Bytes()))
}

func readProgress(text string) (step int, work lesson.Work, err error) {
	stepText, packed, _ := strings.Cut(text, ".")
	step, badStep := strconv.Atoi(stepText)
	unpacked := flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)))
	handIn, err := io.ReadAll(io.LimitReader(unpacked, lesson.MaxWorkBytes+1))
	if badStep != nil || err != nil {
		return 0, work, errors.New("the progress is not that of a lesson message, or it has been cut short")
	}
	work, err = lesson.ParseWork(handIn)
	return step, work, err
}
