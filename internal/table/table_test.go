package table

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"xorscope/nn/dataset"
	"xorscope/nn/random"
)

func mustRead(t testing.TB, text string) *Table {
	t.Helper()
	table, err := Read([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return table
}

// load reads a table as opening a file does.
func load(text string) (dataset.Set, error) {
	table, err := Read([]byte(text))
	if err != nil {
		return dataset.Set{}, err
	}
	return table.Build(table.Guess())
}

// loadInOrder takes the last column for the label and all the others for inputs, whatever they hold.
func loadInOrder(text string) (dataset.Set, error) {
	table, err := Read([]byte(text))
	if err != nil {
		return dataset.Set{}, err
	}
	choice, err := table.Pick(fmt.Sprint("1-", len(table.Columns)), "")
	if err != nil {
		return dataset.Set{}, err
	}
	return table.Build(choice)
}

func mustLoad(t testing.TB, text string) dataset.Set {
	t.Helper()
	s, err := load(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return s
}

func point(x, y, label float64) dataset.Point {
	return dataset.Point{Inputs: []float64{x, y}, Labels: []float64{label}}
}

var firstThree = Choice{Inputs: []int{0, 1}, Labels: []int{2}}

func inUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestSpellingsGiveTheSameSet(t *testing.T) {
	const header, body = "width,height,pet\n", "1.5,2,dog\n-3,1200.25,cat\n0.5,4,dog\n"
	const plain = header + body
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(plain) }
	named := map[string]string{
		"plain":              plain,
		"semicolons":         swap(",", ";"),
		"decimal commas":     swap(",", ";", ".", ","),
		"tabs":               swap(",", "\t"),
		"tabs and commas":    swap(",", "\t", ".", ","),
		"spaces and commas":  swap(",", " ", ".", ","),
		"padded spaces":      "  width   height  pet\n 1.5  2 dog  \n-3\t 1200.25  cat\n   0.5 4   dog",
		"aligned with tabs":  "width\theight\tpet\n1.5\t\t2\t\tdog\n-3\t\t1200.25\tcat\n0.5\t\t4\t\tdog\n",
		"padded commas":      swap(",", " , "),
		"tab-padded commas":  swap(",", "\t,\t"),
		"byte-order mark":    "\ufeff" + plain,
		"UTF-16":             inUTF16(swap(",", "\t")),
		"CRLF":               swap("\n", "\r\n"),
		"CR":                 swap("\n", "\r"),
		"quotes":             `"` + strings.TrimSuffix(swap(",", `" , "`, ".", ",", "\n", "\"\n\""), `"`),
		"blank rows":         "\n" + swap("\n", "\n\n ,,\n\"\",\"\"\n"),
		"title":              "Pets of 2024\n\n" + plain,
		"title with commas":  "Cats, dogs, and their sizes\n" + plain,
		"title with a quote": "\"Best\" pets\n" + plain,
		"padded title":       "Pets,,\nRows,3,\n,,\n" + plain,
		"three-word title":   "All our pets\n" + swap(",", " "),
		"group heading":      "size,size,\n" + plain,
		"units":              header + "(cm),(mm),(kind)\n" + body,
		"sep line":           "sep=;\n" + swap(",", ";"),
		"comments":           "# pets\n# " + swap("0.5", "# later\n0.5"),
		"commented header":   "# made by a script\n# width height pet\n" + strings.ReplaceAll(body, ",", " "),
		"tight comment":      "#" + plain,
		"money":              swap("1.5", "$1.50", "-3", "($3.00)", "0.5", "$0.50", "1200.25", `"£1,200.25"`),
		"per cent":           swap("1.5", "150%", "-3", "-300 %", "0.5", "50%"),
		"trailing commas":    swap("\n", ",\n"),

		"Markdown": "```\n| width | height | pet |\n|---|:--|--:|\n" +
			"| 1.5 | 2 | dog |\n| -3 | 1200.25 | cat |\n| 0.5 | 4 | dog |\n```",

		"thousands commas": swap("1200.25", `"1,200.25"`),
		"thousands points": swap("1200.25", "1.200,25", ",", ";", ".", ","),
		"thousands spaces": swap("1200.25", "1\u202f200,25", ",", ";", ".", ","),
		"other notations":  swap("1.5", "+15E-1", "-3", "−3.", "0.5", ".5"),
		"label first":      "pet,width,height\ndog,1.5,2\ncat,-3,1200.25\ndog,0.5,4",
		"R's row numbers": "\"width\" \"height\" \"pet\"\n\"1\" 1.5 2 \"dog\"\n\"2\" -3 1200.25 \"cat\"\n\"3\" 0.5 4 " +
			"\"dog\"\n",
	}
	unnamed := map[string]string{
		"no header":       body,
		"title alone":     "Pets, 2024\n" + body,
		"numbered header": "0,1,2\n" + strings.Replace(body, "-3", "-3.0", 1),
	}
	want := []dataset.Point{point(1.5, 2, 1), point(-3, 1200.25, 0), point(0.5, 4, 1)}
	for names, spellings := range map[[3]string]map[string]string{
		{"width", "height", "pet"}:           named,
		{"column 1", "column 2", "column 3"}: unnamed,
	} {
		for spelling, text := range spellings {
			s, err := load(text)
			if err != nil || !reflect.DeepEqual(s.Points, want) || !slices.Equal(s.Classes, []string{"cat", "dog"}) ||
				s.Skipped != 0 || [3]string{s.Inputs[0].Name, s.Inputs[1].Name, s.Labels[0].Name} != names {
				t.Errorf("%s: got %+v, %v", spelling, s, err)
			}
		}
	}
}

// TestSpellingsCombine writes random tables in random mixtures of the spellings.
func TestSpellingsCombine(t *testing.T) {
	combine := rapid.Custom(func(t *rapid.T) bool {
		pick := func(options ...string) string { return rapid.SampledFrom(options).Draw(t, "") }
		separator, quotes, newline := pick(",", ";", "\t", " "), pick("", `"`), pick("\n", "\r\n", "\n\n")
		mark, missing := pick(".", ","), pick("NA", "?", "")
		if separator == "," && quotes == "" {
			mark = "."
		}
		if separator == " " {
			missing = "NA"
		}
		joint := pick("", "  ") + separator + pick("", " ")
		line := func(cells ...string) string {
			return quotes + strings.Join(cells, quotes+joint+quotes) + quotes + newline
		}
		text := pick("", "\ufeff") + pick("", "Trial 7"+newline, "Results, second run; checked twice"+newline) +
			pick("", line("a", "b", "c"))

		classes := strings.Fields(pick("0 1", "-1 1", "no yes"))
		var want []dataset.Point
		rows := rapid.IntRange(6, 12).Draw(t, "rows")
		gap := rapid.IntRange(0, 3*rows).Draw(t, "gap")
		for row := range rows {
			p := point(float64(rapid.IntRange(-9000, 9000).Draw(t, "x"))/4, float64(row*150), float64(row%2))
			cells := []string{strings.Replace(fmt.Sprint(p.Inputs[0]), ".", mark, 1), fmt.Sprint(p.Inputs[1]), classes[row%2]}
			if gap/3 == row {
				cells[gap%3] = missing
			} else {
				want = append(want, p)
			}
			text += line(cells...)
		}
		table, err := Read([]byte(text))
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if s, err := table.Build(firstThree); err != nil || !reflect.DeepEqual(s.Points, want) || s.Skipped != rows-len(want) {
			t.Fatalf("%q gave %+v, %v", text, s, err)
		}
		return true
	})
	for seed := range 3000 {
		combine.Example(seed)
	}
}

func TestFaultsNameTheLineAndCause(t *testing.T) {
	const top = "x,y,kind\n1,2,a\n3,4,b\n"
	tooMany := "x,y,kind\n"
	for class := range dataset.MaxClasses + 1 {
		tooMany += fmt.Sprintf("1,2,c%d\n", class)
	}
	for text, want := range map[string]string{
		" \n,,\n":        "the table is empty",
		"x,y,kind\n":     `between the cells; line 1 is "x,y,kind"`,
		"PK\x03\x04\x00": "the workbook is damaged or cut short",
		"a\x00b":         "line 1 is not plain text",
		"Dear Sam,\nhere is the table that you asked for.\nYours, Al": "there are no rows of data",
		"<!DOCTYPE html><p>1,2,3":                                     "this is a web page",

		"5%,1,a\n7,2,b": `line 2: "7" in "column 1" is not in the unit of "5%" on line 1`,

		"$5,1,a\n6,3,a\n€7,2,b": `line 3: "€7" in "column 1" is not in the unit of "$5" on line 1`,

		"3 2 1\n0 0\n0\n0 1\n1\n":        "counting 3 points, which take 6 lines, but 4 follow",
		"2 2 1\n0 0\n0\n\n0\n1\n":        "line 5 of this FANN file should have 2 inputs but has 1",
		"x\n1\n3":                        "line 2 has only one column",
		top + "5,6":                      "line 4 should have 3 cells but has 2",
		top + "\r\n\r5,6,a,b":            "line 6 should have 3 cells but has 4",
		top + "5,6,\"a\nb\"\n7":          "line 6 should have 3 cells but has 1",
		"1 2 a\n3 4 b\n5 a":              "line 3 should have 3 cells but has 2; write NA",
		"x,y,kind\n1,5,2,5,a\n3,5,4,5,b": "line 2 should have 3 cells but has 5",
		"1,2,a,\n3,4,b,\n1,200,4,a,":     "line 3 should have 4 cells but has 5",
		top + "5,6,\"a\n7,8,\"b\"":       "line 4 has an opening quote",
		top + "5,six,a":                  `line 4: "six" in "y" is not a number`,
		"one,2,a\n3,4,b\n5,6,a":          `line 1: "one" in "column 1" is not a number`,
		top + "Inf,6,a":                  `line 4: "Inf" in "x" is not a number`,
		top + "0x10,6,a":                 `line 4: "0x10" in "x" is not a number`,
		top + "1_0,6,a":                  `line 4: "1_0" in "x" is not a number`,
		top + "1e999,6,a":                `line 4: "1e999" in "x" is too large`,
		top + "-1e60,6,a":                `line 4: "-1e60" in "x" is too large`,
		top + `"1,234",6,a`:              `line 4: "1,234" in "x" could have decimals or thousands`,

		"987;1;a\n1.234;2;b": `line 2: "1.234" in "column 1" could have decimals or thousands`,

		"1,5;1;a\n2.5;2;b": `line 2: "2.5" in "column 1" has a decimal point, but numbers above it have a decimal comma`,

		top + "5,6,A": `line 4: "A" in "kind" is nearly the same as "a" on line 2`,

		top + "5,6,caf\xe9":          `line 4: "caf\xe9" in "kind" is not in UTF-8`,
		"1,2,0\n3,5,1\n4,6,l\n7,8,0": `line 3: "l" in "column 3" is not a number`,

		tooMany: `line 34: "c32" in "kind" is one more than the limit of 32`,

		"1,2,a\n3,4,a\nNA,6,b":             `the label "column 3" is the same in every complete row`,
		"1,2,7\n3,4,7":                     `the label "column 3" is the same in every complete row`,
		"x,y,kind\n1,2,\n3,4,":             `no row has a value in each of "x", "y" and "kind"`,
		strings.Repeat("1,", 2000) + "1\n": "line 1 has more columns than the limit of 2000",
	} {
		if _, err := loadInOrder(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}

func TestDoubtfulNumbersFollowTheirNeighbours(t *testing.T) {
	for text, want := range map[string]float64{
		"1.234,1,a\n2,2,b":         1.234,
		"1,234;1;a\n2;2;b":         1.234,
		"1.234;1;a\n2.000;2;b":     1.234,
		"1.234;1;a\n2,5;2;b":       1234,
		"1.234;0,5;a\n2;2;b":       1234,
		"1,234\t1\ta\n0,125\t2\tb": 1.234,
		"\"$1,234\",1,a\n$2,2,b":   1234,
		"1.234,50 €;1;a\n2 €;2;b":  1234.5,
		"1,234\t0.5\ta\n2\t2\tb":   1234,
	} {
		if got := mustLoad(t, text).Points[0].Inputs[0]; got != want {
			t.Errorf("%q starts with %g, want %g", text, got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	full := strings.Repeat("1,2,a\n3,4,b\n", dataset.MaxRows/2)
	if got := mustRead(t, "x,y,kind\n"+full).Rows(); got != dataset.MaxRows {
		t.Errorf("read %d rows, want %d", got, dataset.MaxRows)
	}
	if _, err := Read([]byte(full + "5,6,a")); err == nil || err.Error() != "line 100001 is past the limit of 100,000 rows" {
		t.Errorf("one row more: %v", err)
	}
	if _, err := Read(make([]byte, MaxBytes+1)); err == nil || !strings.Contains(err.Error(), "80 MB") {
		t.Errorf("one byte more: %v", err)
	}
}

func TestPreview(t *testing.T) {
	table := mustRead(t, "x,,\"long\nname\",,\xb0C\n1,2,\"say \"\"hi\"\",\tthen go\",\n3,4,b,\n")
	if want := []string{"x", "column 2", "long name", "\ufffdC"}; !slices.Equal(table.Columns, want) {
		t.Errorf("columns are %q, want %q", table.Columns, want)
	}
	got := []string{table.Cell(0, 2), table.Cell(1, 0), table.Cell(1, 3)}
	if want := []string{`say "hi", then go`, "3", ""}; table.Rows() != 2 || !slices.Equal(got, want) {
		t.Errorf("%d rows with cells %q, want 2 with %q", table.Rows(), got, want)
	}
}

func TestAxesSpanTheCompleteRows(t *testing.T) {
	table := mustRead(t, "x,y,price,note\nNA,1,5,a\n10,7,1.5,NA\n30,7,2.5,\n900,7,,b\n10,7,3.5,c\n30,7,4.5,d\n")
	got, err := table.Build(firstThree)
	want := dataset.Set{
		Points: []dataset.Point{point(10, 7, 1.5), point(30, 7, 2.5), point(10, 7, 3.5), point(30, 7, 4.5)},
		Inputs: []dataset.Column{{Axis: dataset.Axis{Name: "x", Min: 9, Max: 31}},
			{Axis: dataset.Axis{Name: "y", Min: 6, Max: 8}}},
		Labels:  []dataset.Column{{Axis: dataset.Axis{Name: "price", Min: 1.5, Max: 4.5}}},
		Skipped: 2,
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestLabels(t *testing.T) {
	for labels, want := range map[string][]string{
		"1 -1 1.0":                  {"-1", "1"},
		"0 -0 1":                    {"0", "1"},
		"10 9 100 9 10 100":         {"9", "10", "100"},
		"3 1 2":                     {"1", "2", "3"},
		"TRUE false TRUE":           {"false", "TRUE"},
		"yes no maybe yes no no":    {"maybe", "no", "yes"},
		"Yes no NA":                 {"no", "Yes"},
		"+ - +":                     {"+", "-"},
		"none some none":            {"none", "some"},
		"1 2 1 3+ 3+":               {"1", "2", "3+"},
		"caf\u00e9 cafe\u0301 tea":  {"caf\u00e9", "tea"},
		"120 340 95 410":            nil,
		"1 2 3 4 5 6 7 8 9 1 2 3 4": nil,
	} {
		text := ""
		for i, label := range strings.Fields(labels) {
			text += fmt.Sprintf("%d,%d,%s\n", i, i*i, label)
		}
		if got := mustLoad(t, text).Classes; !slices.Equal(got, want) {
			t.Errorf("%s gave classes %q, want %q", labels, got, want)
		}
	}
}

// synthetic writes a table with a column of each given kind. Its rows cycle through three classes.
func synthetic(header string, rows int, kinds ...string) string {
	r := random.New(1, 0)
	var text strings.Builder
	text.WriteString(header)
	for row := range rows {
		class, separator := row%3, "\n"
		for _, kind := range kinds {
			text.WriteString(separator)
			separator = ","
			switch kind {
			case "counter":
				text.WriteString(strconv.Itoa(row + 1))
			case "digit":
				text.WriteString(strconv.Itoa(r.IntN(5)))
			case "bit":
				text.WriteString(strconv.Itoa(r.IntN(2)))
			case "noise":
				text.WriteString(strconv.FormatFloat(r.Float64(), 'f', 17, 64))
			case "signal":
				text.WriteString(strconv.FormatFloat(r.Float64()+float64(class), 'f', 17, 64))
			case "code":
				text.WriteString(strconv.Itoa(class))
			case "class":
				text.WriteString([]string{"ash", "elm", "oak"}[class])
			case "word":
				text.WriteString([]string{"north", "south"}[r.IntN(2)])
			case "name":
				text.WriteString("tree" + strconv.Itoa(row))
			default:
				text.WriteString(kind)
			}
		}
	}
	return text.String()
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{
		"x,y,kind\n1,2,a\n3,4,b\n",
		"Title\r\n\"x\";\"y\";\"z\"\r\n1.200,5;NA;1\r\n1e-300;2;0,5\r\n2e-300;3;7\r\n",
		"  a b c\n1 1 2 \"u v\"\n2 -1e50 1e50 w\n# note\n",
		",0,1,2\n0,1.0,2.0,0\n1,3.0,4.0,1\n",
		inUTF16("1\t2\té\n3\t4\tb"),
		"2 2 1\n-1 1\n1\n1 1\n-1\n",
		"p,q,r\nT,yes,red\nF,no,blue\nF,yes,red\n",
		"# a b c\n5% $1,200 1\n7% ($3) 0\n",
	} {
		f.Add([]byte(text), "3,2,1")
	}
	f.Fuzz(func(t *testing.T, data []byte, spec string) {
		ReadRows(data)
		table, err := Read(data)
		if err != nil {
			return
		}
		choices := []Choice{table.Guess()}
		if err := table.Check(choices[0]); err != nil {
			t.Fatal(err)
		}
		if picked, err := table.Pick(spec, ""); err == nil {
			choices = append(choices, picked)
		}
		for _, choice := range choices {
			table.Explain(choice)
			s, err := table.Build(choice)
			if err != nil {
				continue
			}
			if err := s.Validate(); err != nil || len(s.Points)+s.Skipped != table.Rows() {
				t.Fatalf("%d rows gave %+v: %v", table.Rows(), s, err)
			}
		}
	})
}

// BenchmarkTable reads 100,000 rows and 20 MB, in long cells and in short ones.
func BenchmarkTable(b *testing.B) {
	for _, c := range []struct {
		name  string
		kinds []string
	}{
		{"decimals", append(slices.Repeat([]string{"signal"}, 10), "class")},
		{"regression", slices.Repeat([]string{"signal"}, 10)},
		{"digits", slices.Repeat([]string{"digit"}, 100)},
	} {
		text := synthetic("", dataset.MaxRows, c.kinds...)
		b.Run(c.name+"/load", func(b *testing.B) {
			for b.Loop() {
				mustLoad(b, text)
			}
		})
		b.Run(c.name+"/another-column", func(b *testing.B) {
			table := mustRead(b, text)
			choose := func() {
				if _, err := table.Build(Choice{Inputs: []int{0, 1}, Labels: []int{len(c.kinds) - 1}}); err != nil {
					b.Fatal(err)
				}
			}
			choose()
			for b.Loop() {
				delete(table.parsed, 1)
				choose()
			}
		})
	}
}
