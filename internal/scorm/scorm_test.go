package scorm

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io/fs"
	"testing"
)

func TestThePackageHoldsWhatItsManifestLists(t *testing.T) {
	const title = `<b>"Rates" & 学習</b>`
	data := Package(title, []byte("the app"))
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var manifest struct {
		Title string `xml:"organizations>organization>item>title"`
		Files []struct {
			Name string `xml:"href,attr"`
		} `xml:"resources>resource>file"`
	}
	text, _ := fs.ReadFile(archive, "imsmanifest.xml")
	if err := xml.Unmarshal(text, &manifest); err != nil || manifest.Title != title ||
		len(manifest.Files) != len(archive.File)-1 {
		t.Fatalf("the manifest reads as %+v, %v", manifest, err)
	}
	for _, file := range manifest.Files {
		if content, err := fs.ReadFile(archive, file.Name); err != nil || bytes.Contains(content, []byte("<b>")) {
			t.Errorf("%s is missing or damaged, or holds the title as markup: %v", file.Name, err)
		}
	}
}
