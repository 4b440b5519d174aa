package view_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"xorscope/game/apptest"
	"xorscope/internal/setup"
)

func visitEveryView(a *apptest.App, about string) {
	for _, view := range setup.MustFind("view").Choices {
		a.Session.Set("view", view.Value)
		a.Tick(time.Second / 4)
		if faults := a.Faults(); faults != nil {
			a.T.Errorf("%s, in view %s: %v", about, view.Value, faults)
		}
	}
}

func TestEachKeyAtAndPastItsLimits(t *testing.T) {
	limits, tried := regexp.MustCompile(`number from (\S+) to ([\d.]+)`), 0
	needs := map[string]string{
		"start-temp": "trainer=anneal", "stop-temp": "trainer=anneal", "cycles": "trainer=anneal",
		"population": "trainer=genetic", "mutation": "trainer=genetic",
	}
	for _, key := range setup.Keys {
		match := limits.FindStringSubmatch(key.Allowed)
		if match == nil {
			continue
		}
		tried++
		for i, limit := range match[1:] {
			link := "data=moons&points=40&" + needs[key.Name] + "&"
			if key.Name == "points" {
				link = "data=moons&"
			}
			a := apptest.Open(t, link+key.Name+"="+limit, 1280, 720)
			visitEveryView(a, key.Name+"="+limit)

			value, _ := strconv.ParseFloat(limit, 64)
			before, past := a.Session.Link(), fmt.Sprint(key.Name, "=", setup.FormatNumber(value+float64(2*i-1)))
			if err := a.Session.Load(link + past); err == nil || !strings.Contains(err.Error(), key.Allowed) ||
				a.Session.Link() != before {
				t.Errorf("%s gives %v, and leaves %s", past, err, a.Session.Link())
			}
		}
	}
	if tried < 20 {
		t.Errorf("only %d keys have limits", tried)
	}
}

func TestTheLargestNetworkRefusesTheLargestPopulation(t *testing.T) {
	a := apptest.Open(t, largestNetwork+"&trainer=genetic&population=60&autoplay=false", 1280, 1400)
	a.Click("settings")
	a.Enter("key-population", "5000")
	if notice := a.Session.Notice; !notice.Failed || !strings.Contains(notice.Text, "population") ||
		a.Session.Value("population") != "60" {
		t.Errorf("the notice is %q, and the population %s", notice.Text, a.Session.Value("population"))
	}
}

const hostile = `=1+1"><script>&amp;'`

func TestUsersTextStaysTextInEveryExport(t *testing.T) {
	a := apptest.Open(t, "speed=max", 1280, 1400)
	quoted := `"` + strings.ReplaceAll(hostile, `"`, `""`)
	a.Session.Paste(strings.ReplaceAll(`Qx",Qy",Qz"`+"\n"+`1,2,Qa"`+"\n"+`2,1,Qb"`+"\n"+`3,3,Qc"`+"\n", "Q", quoted))
	visitEveryView(a, "a hostile table")
	saveAs := func(name string) []byte {
		for a.Frame.Find("path") == nil {
			a.Tick(time.Second)
		}
		a.Enter("path", name)
		return a.Written[name]
	}

	a.Enter("seeds", "2")
	for a.Click("seeds-start"); a.Control("seeds-start").Name == "Cancel"; {
		a.Tick(0)
	}
	a.Click("seeds-export")
	seeds := string(saveAs("seeds.csv"))
	a.Session.Set("view", "step")
	a.Settle()
	a.Control("step-mode").Choose(1)
	a.Settle()
	a.Click("step-copy-table")
	for _, table := range []string{seeds, a.Copied} {
		if strings.Count(table, "\n") < 3 || regexp.MustCompile(`(?m)(^|,)"?[=+@]`).MatchString(table) {
			t.Errorf("a spreadsheet would find no table, or a formula, in %q", table)
		}
	}

	a.Click("share")
	a.Click("share-svg")
	var words string
	for decoder := xml.NewDecoder(bytes.NewReader(saveAs("run.svg"))); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			break
		}
		if element, _ := token.(xml.StartElement); err != nil || element.Name.Local == "script" {
			t.Fatalf("the SVG has %v, %v", token, err)
		}
		if text, ok := token.(xml.CharData); ok {
			words += string(text)
		}
	}
	if !strings.Contains(words, hostile+"x") {
		t.Errorf("the SVG's text lacks the column's name: %s", words)
	}

	bundle, _ := a.Session.Store.Bundle(a.Session.Shared(false))
	var read struct{ Data struct{ Classes []string } }
	if err := json.Unmarshal(bundle, &read); err != nil || bytes.ContainsAny(bundle, "<>") ||
		read.Data.Classes[0] != hostile+"a" {
		t.Errorf("the single file would hold %s", bundle)
	}
}
