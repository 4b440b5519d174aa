//go:build !js

package architecture

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers lists the packages from the bottom up. One may import its own layer, and those before it.
var layers = [][]string{
	{"assets", "internal/quote", "internal/suggest", "nn"},
	{"trainers"},
	{"internal/setup", "internal/table", "internal/metrics"},
	{"internal/run", "internal/format"},
	{"internal"},
	{"internal/session"},
	{"internal/cli", "internal/host", "game/ui"},
	{"game/paint", "game/svg", "game/form"},
	{"game/panel"},
	{"game/plot", "game/controls", "game/files"},
	{"game/dialogs", "game/pixels"},
	{"game/panels", "game/figure"},
	{"game/view"},
	{"game"},
	{"cmd", "internal/tools"},
}

func within(pkg, folder string) bool { return pkg == folder || strings.HasPrefix(pkg, folder+"/") }

// layerOf goes by the nearest folder that is listed.
func layerOf(pkg string) int {
	for ; pkg != "."; pkg = path.Dir(pkg) {
		if i := slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, pkg) }); i >= 0 {
			return i
		}
	}
	return -1
}

// objection says why a package may not import another, if it may not.
func objection(pkg, imported string) string {
	own, isOwn := strings.CutPrefix(imported, "xorscope/")
	mayDraw := pkg == "game" || pkg == "game/paint" || within(pkg, "cmd") || within(pkg, "internal/tools")
	switch {
	case strings.Contains(imported, "/ebiten/") && !mayDraw:
		return "only the game, its painter and the mains need a display"
	case imported == "syscall/js" && pkg != "cmd/web" && !within(pkg, "internal/tools"):
		return "only the page's main talks to the browser"
	case !isOwn:
		return ""
	case layerOf(pkg) < layerOf(own):
		return "imports go down the layers"
	case within(pkg, "internal") && !within(pkg, "internal/tools") && within(own, "game"):
		return "nothing in internal knows of a screen"
	case within(pkg, "game/panels") && within(own, "game/panels") && !within(own, pkg):
		return "a panel does not reach into another"
	}
	return ""
}

func TestImportsRunOneWay(t *testing.T) {
	root, checked := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "testdata") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if why := objection(path.Dir(name), imported); why != "" {
				t.Errorf("%s imports %s, but %s", name, imported, why)
			}
			checked++
		}
		return nil
	})
	if err != nil || checked < 500 {
		t.Errorf("checked %d imports: %v", checked, err)
	}
}

func TestAWrongImportIsNoticed(t *testing.T) {
	for pkg, imported := range map[string]string{
		"nn": "xorscope/trainers", "internal/run": "xorscope/internal/session", "internal/cli": "xorscope/game/ui",
		"game/panels/step": "xorscope/game/panels/network", "game/view": "github.com/hajimehoshi/ebiten/v2",
		"game/ui": "syscall/js",
	} {
		if objection(pkg, imported) == "" {
			t.Errorf("%s may import %s", pkg, imported)
		}
	}
}
