package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"xorscope/internal/session"
)

// Each command in these pages runs, in order, beside the files that it names. What a page shows after "$" is the output.
func TestTheCommandsInTheManual(t *testing.T) {
	var manual string
	for _, page := range []string{"commands", "tables", "exporting", "teachers", "../README"} {
		manual += contents(t, "../../docs/"+page+".md")
	}
	houses := contents(t, "testdata/price-first.csv")
	t.Chdir(t.TempDir())
	if err := os.Mkdir("hand-ins", 0o700); err != nil {
		t.Fatal(err)
	}
	write(t, "houses.csv", houses)
	write(t, "new-houses.csv", "area,rooms\n80,3\n")
	write(t, "lesson.json", homework)
	write(t, "hand-ins/s1.json", handIn(t, "s1", "rate=2", "2"))

	ran := 0
	command := regexp.MustCompile("(?m)^(?:xorscope ([a-z].*)|\\$ xorscope (.*)\n([^`]*))")
	for _, match := range command.FindAllStringSubmatch(manual, -1) {
		line, _, _ := strings.Cut(match[1]+match[2], " > ")
		if name, _, _ := strings.Cut(line, " "); commands[name].do == nil || strings.Contains(line, "  ") {
			continue // a sentence, or a line of the summary with its description
		}
		if r := succeed(t, strings.ReplaceAll(line, "'", "")); match[3] != "" && r.stdout != match[3] {
			t.Errorf("%s prints %q", line, r.stdout)
		}
		ran++
	}
	if ran < 14 {
		t.Errorf("only %d commands were found", ran)
	}
}

func TestTheLinksInTheManualOpen(t *testing.T) {
	opened := 0
	for _, page := range []string{"teachers", "lessons"} {
		for _, match := range regexp.MustCompile("`#([^`]+)`").FindAllStringSubmatch(contents(t, "../../docs/"+page+".md"), -1) {
			if err := session.New().Load(match[1]); err != nil {
				t.Errorf("%s: %v", match[1], err)
			}
			opened++
		}
	}
	if opened < 25 {
		t.Errorf("only %d links were found", opened)
	}
}
