package convert

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/thedatashed/xlsxreader"
)

// Limits on a workbook. archive/zip holds each part to the size that it declares.
const (
	maxUnpacked  = 100 << 20
	maxSheetRows = 1 << 20
)

var threeDecimals = regexp.MustCompile(`^-?\d+\.\d{3}($|[eE])`)

// IsWorkbook reports whether data is an archive, as an .xlsx file is.
func IsWorkbook(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// A Workbook is an .xlsx file.
type Workbook struct {
	Sheets []string // their names, in order

	book                 *xlsxreader.XlsxFileCloser
	maxBytes, maxColumns int
}

// OpenWorkbook takes the limits on a sheet's text.
func OpenWorkbook(data []byte, maxBytes, maxColumns int) (*Workbook, error) {
	book, err := openWorkbook(data)
	if err != nil {
		return nil, err
	}
	w, listed := &Workbook{book: book, maxBytes: maxBytes, maxColumns: maxColumns}, map[*zip.File]bool{}
	for _, sheet := range book.Sheets {
		if part := book.GetSheetFileForSheetName(sheet); !listed[part] {
			w.Sheets, listed[part] = append(w.Sheets, sheet), true
		}
	}
	return w, nil
}

func openWorkbook(data []byte) (*xlsxreader.XlsxFileCloser, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("the workbook is damaged or cut short (%w)", err)
	}
	room, isExcel := uint64(maxUnpacked), false
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return nil, fmt.Errorf("the workbook unpacks to more than the limit of %d MB; save its table as CSV", maxUnpacked>>20)
		}
		room -= part.UncompressedSize64
		isExcel = isExcel || part.Name == "xl/workbook.xml"
	}
	if !isExcel {
		return nil, errors.New("this is an archive or a document, but no .xlsx workbook; save the table itself as CSV or .xlsx")
	}
	for _, part := range archive.File {
		if strings.EqualFold(part.Name, "xl/sharedStrings.xml") {
			err = cmp.Or(err, checkPart(part))
		}
	}
	if err != nil {
		return nil, err
	}
	book, err := xlsxreader.NewReaderZip(archive)
	if err != nil {
		return nil, fmt.Errorf("the workbook is damaged (%w)", err)
	}
	return &xlsxreader.XlsxFileCloser{XlsxFile: *book}, nil
}

// checkPart finds the damage that the library would not report. It takes a sheet that is cut
// short for a whole one, and it crashes on a negative index or an absurd count of shared texts.
func checkPart(part *zip.File) error {
	file, err := part.Open()
	if err != nil {
		return fmt.Errorf("the workbook is damaged (%w)", err)
	}
	defer file.Close()
	decoder, isIndex := xml.NewDecoder(file), false
	for err == nil {
		var token xml.Token
		token, err = decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			isIndex = isIndex && token.Name.Local != "c"
			for _, attribute := range token.Attr {
				isIndex = isIndex || attribute.Name.Local == "t" && attribute.Value == "s"
				if attribute.Name.Local != "count" {
					continue
				}
				if count, _ := strconv.Atoi(attribute.Value); count < 0 || count > maxUnpacked/len(`<c t="s"><v>0</v></c>`) {
					err = errors.New("it counts too many texts")
				}
			}
		case xml.CharData:
			if isIndex && bytes.HasPrefix(token, []byte("-")) {
				err = errors.New("a cell refers to no text")
			}
		}
	}
	if err != io.EOF {
		return fmt.Errorf("the workbook is damaged (%w)", err)
	}
	return nil
}

// Text returns a sheet with a line for each row, so that it is understood just as its CSV would be.
func (w *Workbook) Text(sheet string) (string, error) {
	err := checkPart(w.book.GetSheetFileForSheetName(sheet))
	if err != nil {
		return "", err
	}
	var rows []string
	var widths []int
	size, widest := 0, 0
	for row := range w.book.ReadRows(sheet) { // The library's goroutine ends only once every row has been taken.
		if err != nil {
			continue
		}
		var text string
		var width int
		text, width, err = w.rowText(row)
		for len(rows)+1 < min(row.Index, maxSheetRows) {
			rows, widths = append(rows, ""), append(widths, 0)
		}
		rows, widths = append(rows, text), append(widths, width)
		size, widest = size+len(text), max(widest, width)
		if size+len(rows)*widest > w.maxBytes {
			err = fmt.Errorf("the table is larger than the limit of %d MB", w.maxBytes>>20)
		}
	}
	if err != nil {
		return "", err
	}
	var text strings.Builder
	for i, row := range rows {
		text.WriteString(row + strings.Repeat("\t", widest-max(1, widths[i])) + "\n")
	}
	return text.String(), nil
}

// rowText returns a row's cells with tabs between them, and their number.
func (w *Workbook) rowText(row xlsxreader.Row) (text string, width int, err error) {
	if row.Error != nil {
		return "", 0, fmt.Errorf("row %d cannot be read (%w)", row.Index, row.Error)
	}
	var cells []string
	for _, cell := range row.Cells {
		if cell.ColumnIndex() >= w.maxColumns {
			return "", 0, fmt.Errorf("row %d has more columns than the limit of %d", row.Index, w.maxColumns)
		}
		for len(cells) < cell.ColumnIndex() {
			cells = append(cells, "")
		}
		value := strings.Join(strings.Fields(cell.Value), " ")
		switch {
		case cell.Type == xlsxreader.TypeBoolean && value == "0":
			value = "FALSE"
		case cell.Type == xlsxreader.TypeBoolean:
			value = "TRUE"
		case cell.Type == xlsxreader.TypeNumerical && threeDecimals.MatchString(value):
			// A stored 1.234 is never over a thousand, and a fourth decimal says so.
			end := strings.IndexByte(value, '.') + len(".234")
			value = value[:end] + "0" + value[end:]
		case strings.Contains(value, `"`):
			value = `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
		}
		cells = append(cells, value)
	}
	return strings.Join(cells, "\t"), len(cells), nil
}
