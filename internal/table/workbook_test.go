package table

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
)

// workbook packs sheets, given as their rows, with two shared texts and a date style.
func workbook(sheets ...string) string {
	var names, links string
	parts := map[string]string{
		"xl/sharedStrings.xml": `<sst count="2"><si><t>ash</t></si><si><t>"elm"&#10;tree</t></si></sst>`,
		"xl/styles.xml":        `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
	}
	for i, rows := range sheets {
		names += fmt.Sprintf(`<sheet name="Sheet%d" r:id="%[1]d"/>`, i+1)
		links += fmt.Sprintf(`<Relationship Id="%d" Target="%[1]d.xml"/>`, i+1)
		parts[fmt.Sprintf("xl/%d.xml", i+1)] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"
	}
	parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>"
	parts["xl/workbook.xml"] = `<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">` +
		"<sheets>" + names + "</sheets></workbook>"
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range parts {
		part, _ := archive.Create(name) // A buffer cannot fail.
		part.Write([]byte(text))
	}
	archive.Close()
	return data.String()
}

const sheet = `<row r="3"><c r="B3" s="1"><v>46053</v></c><c r="C3"><v>1.234E-2</v></c><c r="D3" t="b"><v>1</v></c>` +
	`<c r="E3" t="s"><v>0</v></c></row>` +
	`<row r="5"><c r="B5" s="1"><v>46054</v></c><c r="C5"><v>2.345</v></c><c r="D5" t="b"><v>0</v></c>` +
	`<c r="E5" t="s"><v>1</v></c></row>` +
	`<row r="6"><c r="B6" s="1"><v>46055</v></c><c r="C6"><v>3</v></c></row>`

func TestAWorkbookGivesItsFirstTable(t *testing.T) {
	file := workbook(`<row r="1"><c r="A1" t="s"><v>0</v></c></row>`, sheet)
	s, table := mustLoad(t, file), mustRead(t, file)
	got := fmt.Sprint(table.Cell(0, 0), " ", table.Line(1), s.Points, s.Classes, s.Skipped)
	if want := `2026-01-31 5 [{[0.01234 1] [1] false} {[2.345 0] [0] false}] ["elm" tree ash] 1`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestABadWorkbookIsRefused(t *testing.T) {
	archive := func(header zip.FileHeader) string {
		var data bytes.Buffer
		w := zip.NewWriter(&data)
		w.CreateRaw(&header)
		w.Close()
		return data.String()
	}
	for want, file := range map[string]string{
		"unpacks to more than the limit": archive(zip.FileHeader{Name: "xl/workbook.xml",
			UncompressedSize64: 5 << 30}),
		"no .xlsx workbook":                         archive(zip.FileHeader{Name: "content.xml"}),
		"damaged or cut short":                      workbook(sheet)[:200],
		"damaged (XML syntax error":                 workbook(sheet + "<row"),
		"a cell refers to no text":                  workbook(strings.Replace(sheet, `"s"><v>1`, `"s"><v>-1`, 1)),
		"row 5 cannot be read":                      workbook(strings.Replace(sheet, `"s"><v>1`, `"s"><v>9`, 1)),
		"more columns than the limit":               workbook(strings.Replace(sheet, "C6", "XFD6", 1)),
		`in the sheet "Sheet1", the table is empty`: workbook(""),
	} {
		if _, err := Read([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzSheet(f *testing.F) {
	f.Add(sheet)
	f.Fuzz(func(t *testing.T, rows string) {
		if s, err := load(workbook(rows)); err == nil && s.Validate() != nil {
			t.Fatal(s.Validate())
		}
	})
}
