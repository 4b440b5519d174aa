// Reference rewrites the tables in docs/setup.md from the keys and presets themselves.
package main

import (
	"fmt"
	"log"
	"os"
	"strings"

	"xorscope/assets"
	"xorscope/internal/setup"
	"xorscope/nn/dataset"
	"xorscope/trainers"
)

const page = "../../docs/setup.md" // from internal/setup, where go generate runs

func main() {
	text, err := os.ReadFile(page)
	if err == nil {
		text, err = refresh(string(text))
	}
	if err == nil {
		err = os.WriteFile(page, text, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// refresh replaces what lies between each table's two markers.
func refresh(text string) ([]byte, error) {
	const end = "<!-- end -->"
	for name, rows := range map[string][][]string{"keys": keys(), "presets": presets(), "trainers": byTrainer(),
		"data": byData()} {
		begin := "<!-- generated: " + name + " -->\n"
		before, rest, _ := strings.Cut(text, begin)
		_, after, found := strings.Cut(rest, end)
		if !found {
			return nil, fmt.Errorf("the page has no markers for the %s table", name)
		}
		text = before + begin + markdown(rows) + end + after
	}
	return []byte(text), nil
}

func markdown(rows [][]string) string {
	var table strings.Builder
	for i, row := range rows {
		fmt.Fprintln(&table, "|", strings.Join(row, " | "), "|")
		if i == 0 {
			fmt.Fprintln(&table, "|"+strings.Repeat("---|", len(row)))
		}
	}
	return "\n" + table.String() + "\n"
}

func code(text string) string {
	if text == "" {
		return ""
	}
	return "`" + text + "`"
}

func keys() [][]string {
	effects := map[setup.Scope]string{
		setup.Start: "start", setup.Renew: "renew", setup.Tune: "tune", setup.Stop: "stop", setup.Replay: "replay",
		setup.Shown: "shown",
	}
	rows := [][]string{{"Key", "Meaning", "Takes", "Default", "Kind"}}
	for _, key := range setup.Keys {
		rows = append(rows, []string{code(key.Name), key.Help, key.Allowed, code(key.Usual()), effects[key.Scope]})
	}
	return rows
}

func presets() [][]string {
	rows := [][]string{{"Preset", "Is", "Keys"}}
	for _, preset := range assets.Presets {
		rows = append(rows, []string{code(preset.Name), preset.Title, code(strings.ReplaceAll(preset.Setup, "&", "` `"))})
	}
	return rows
}

func resolve(link string) *setup.Config {
	s, _, err := setup.Parse(link)
	if err != nil {
		log.Fatal(err)
	}
	config, err := s.Resolve()
	if err != nil {
		log.Fatal(err)
	}
	return &config
}

func byTrainer() [][]string {
	rows := [][]string{{"Trainer", "Its keys on a truth table", "Changes on other data"}}
	for _, method := range trainers.Methods {
		table, other := resolve("trainer="+method.Name), resolve("data=circle&trainer="+method.Name)
		var all, changed []string
		for _, name := range method.Keys() {
			all = append(all, code(name+"="+table.Value(name)))
			if other.Value(name) != table.Value(name) {
				changed = append(changed, code(name+"="+other.Value(name)))
			}
		}
		rows = append(rows, []string{code(method.Name), strings.Join(all, " "), strings.Join(changed, " ")})
	}
	return rows
}

func byData() [][]string {
	names := []string{"data", "points", "test", "hidden", "activation", "output", "loss", "init", "trainer", "epochs"}
	var rows [][]string
	add := func(cell func(name string) string) {
		row := make([]string, len(names))
		for i, name := range names {
			row[i] = cell(name)
		}
		rows = append(rows, row)
	}
	add(code)
	for i, g := range dataset.Generators {
		if set := g.Generate(dataset.Options{}); i == 0 || !g.TruthTable || len(set.Labels) > 1 || g.Name == dataset.Parity {
			add(resolve("data=" + g.Name).Value)
		}
	}
	return rows
}
