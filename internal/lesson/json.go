package lesson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"xorscope/internal/quote"
	"xorscope/internal/suggest"
)

// curlyQuotes are what a word processor puts in place of the quotes that JSON needs.
const curlyQuotes = "“”„‘’«»"

// header starts both a lesson and a hand-in.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// decoded returns data as UTF-8, if a byte-order mark says that it is something else, and drops the mark.
func decoded(data []byte) []byte {
	text, _, _ := transform.Bytes(utf.BOMOverride(transform.Nop), data) // What cannot be decoded is replaced.
	return text
}

// sniff returns the format that a file names, and whether it has a list of steps. It need not be valid JSON.
func sniff(data []byte) (format string, hasSteps bool) {
	const enough = 64 << 10
	bare := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune(`"'`+curlyQuotes, r) {
			return -1
		}
		return r
	}, string(decoded(data[:min(len(data), enough)])))
	if !strings.HasPrefix(bare, "{") {
		return "", false
	}
	_, format, _ = strings.Cut(bare, "format:")
	if end := strings.IndexAny(format, ",}"); end >= 0 {
		format = format[:end]
	}
	return format, strings.Contains(bare, "steps:[")
}

// checkHeader returns a file as valid JSON in UTF-8, if it is of the latest version or an earlier one.
// what names its kind, as in "a lesson".
func checkHeader(data []byte, what string, latest header, mostBytes int) ([]byte, error) {
	if len(data) > mostBytes {
		return nil, fmt.Errorf("%s takes at most %d MB", what, mostBytes>>20)
	}
	data = decoded(data)
	if !utf8.Valid(data) {
		return nil, errors.New("this is not UTF-8 text; save it again as UTF-8")
	}
	// The version comes first, as a later one may have fields that this one would refuse.
	var given header
	err := json.Unmarshal(data, &given)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at := min(int(syntax.Offset), len(data))
		line := lineAt(data, at-1)
		if bytes.ContainsAny(data[max(0, at-6):min(len(data), at+3)], curlyQuotes) {
			return nil, fmt.Errorf(`line %d has a curly quote, where %s needs a straight one (")`, line, what)
		}
		return nil, fmt.Errorf("line %d is not valid JSON: %w", line, err)
	}
	if given.Format != latest.Format {
		line := lineAt(data, max(bytes.Index(data, []byte(`"format"`)), bytes.IndexByte(data, '{')))
		return nil, fmt.Errorf(`line %d: %s needs "format": %q`, line, what, latest.Format)
	}
	if given.Version < 1 || given.Version > latest.Version {
		return nil, fmt.Errorf(`"version" must be the number %d; a higher version needs a newer xorscope`, latest.Version)
	}
	return data, nil
}

func lineAt(data []byte, offset int) int {
	return 1 + bytes.Count(data[:max(0, min(offset, len(data)))], []byte("\n"))
}

// unmarshalStrictly refuses unknown fields.
func unmarshalStrictly(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return reworded(decoder.Decode(into))
}

// reworded returns an error of the JSON decoder in words for the file's author.
func reworded(err error) error {
	if err == nil {
		return nil
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return fmt.Errorf("it must be %s", kinds[mismatch.Type.Kind()])
		}
		return fmt.Errorf("%s takes %s", quote.Text(mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]),
			kinds[mismatch.Type.Kind()])
	}
	quoted, unknown := strings.CutPrefix(err.Error(), "json: unknown field ")
	if !unknown {
		return fmt.Errorf("%.120s", strings.TrimPrefix(err.Error(), "json: "))
	}
	name, _ := strconv.Unquote(quoted)
	if nearest := suggest.Nearest(name, fieldNames()); nearest != "" && nearest != name {
		return fmt.Errorf("unknown field %s; did you mean %q?", quote.Text(name), nearest)
	}
	return fmt.Errorf("unknown field %s", quote.Text(name))
}

var kinds = map[reflect.Kind]string{
	reflect.String:  "text in quotes",
	reflect.Bool:    "true or false",
	reflect.Int:     "a whole number",
	reflect.Float64: "a number",
	reflect.Slice:   "a list in [ ]",
	reflect.Struct:  "an object in { }",
	reflect.Map:     "an object in { }",
}

// fieldNames lists the fields that a lesson's file can have.
func fieldNames() (names []string) {
	for _, part := range []any{header{}, Lesson{}, Step{}, Goal{}, Ask{}} {
		for field := range reflect.TypeOf(part).Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			names = append(names, name)
		}
	}
	return names
}

func marshal(value any, indent string) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // Setups are full of ampersands.
	encoder.SetIndent("", indent)
	if err := encoder.Encode(value); err != nil {
		panic(err) // Only NaN and infinity fail, and no checked lesson holds either.
	}
	return out.Bytes()
}
