package ui

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

// screen is a column of controls, driven as the window drives them.
type screen struct {
	in      Input
	f       Frame
	buttons []string
	pressed []string
	line    string
	prose   string
}

func newScreen(buttons ...string) *screen {
	s := &screen{buttons: buttons, line: "one two", prose: "first line\nsecond"}
	s.build()
	return s
}

func (s *screen) build() {
	r := R(0, 0, 200, 600)
	s.f.Begin(r, Light, &s.in)
	for _, id := range s.buttons {
		s.f.Button(Control{ID: id, Name: id, Rect: r.CutTop(30), Press: func() { s.pressed = append(s.pressed, id) }})
	}
	s.f.Field(Control{ID: "line", Rect: r.CutTop(30), Value: s.line, Enter: func(text string) { s.line = text }}, Left)
	s.f.TextBox(Control{ID: "prose", Rect: r.CutTop(TextBoxHeight(3)), Value: s.prose,
		Enter: func(text string) { s.prose = text }})
	s.f.End()
}

func (s *screen) drag(from, to Point) {
	s.in.Press(from)
	s.build()
	s.in.Move(to)
	s.in.Release(to)
	s.build()
}

func (s *screen) click(id string) { s.drag(s.f.Find(id).Rect.Center(), s.f.Find(id).Rect.Center()) }

// keys presses keys such as "ctrl+shift+End", types what starts with a quote, and reports whether the last was used.
func (s *screen) keys(names ...string) (used bool) {
	for _, name := range names {
		if text, isText := strings.CutPrefix(name, "'"); isText {
			used = s.in.Type(text)
		} else {
			name, command := strings.CutPrefix(name, "ctrl+")
			name, shift := strings.CutPrefix(name, "shift+")
			used = s.in.Key(Key{Name: name, Shift: shift, Command: command})
		}
		s.build()
	}
	return used
}

func TestSpacePressesOnlyAButtonThatTheKeyboardReached(t *testing.T) {
	s := newScreen("a", "b")
	s.click("a")
	if s.keys(" ") || s.keys("s", " ") || len(s.pressed) != 1 {
		t.Errorf("after a click, Space was used up or pressed again: %v", s.pressed)
	}
	if !s.keys("Tab", " ") || !slices.Equal(s.pressed, []string{"a", "b"}) {
		t.Errorf("after Tab, Space pressed %v", s.pressed)
	}
	s.click("b")
	if s.keys(" ") {
		t.Error("a click on the focused button left Space to it")
	}
}

func TestFocusGoesToTheReplacementOrTheNearestNeighbour(t *testing.T) {
	for _, c := range []struct{ after, want string }{
		{"a b d e", "b"}, {"a b new d e", "new"}, {"a d e", "d"}, {"new d e", "new"}, {"a", "a"}, {"x y", "x"}, {"c e", "c"},
	} {
		s := newScreen("a", "b", "c", "d", "e")
		s.keys("Tab", "Tab", "Tab")
		s.buttons = strings.Fields(c.after)
		s.build()
		if got := s.in.Focus(); got != c.want {
			t.Errorf("with %s left, the focus went from c to %q, and not to %s", c.after, got, c.want)
		}
	}
}

func TestEditing(t *testing.T) {
	for _, c := range []struct {
		id   string
		keys []string
		want string
	}{
		{"line", []string{"'x"}, "x"},
		{"line", []string{"End", "'é\n", "Backspace", "'!"}, "one two!"},
		{"line", []string{"ArrowLeft", "ctrl+shift+ArrowRight", "'1"}, "1 two"},
		{"line", []string{"End", "ctrl+Backspace", "Home", "Delete"}, "ne "},
		{"line", []string{"End", "'s", "ctrl+a", "'all"}, "all"},
		{"line", []string{"'oops", "Escape"}, "one two"},
		{"prose", []string{"ctrl+End", "Enter", "'third"}, "first line\nsecond\nthird"},
		{"prose", []string{"ctrl+Home", "ArrowDown", "shift+End", "'2\r\n"}, "first line\n2\n"},
		{"prose", []string{"ctrl+End", "'!", "Escape"}, "first line\nsecond!"},
	} {
		s := newScreen("a")
		s.click(c.id)
		s.keys(append(c.keys, "Tab")...)
		if got := s.f.Find(c.id).Value; got != c.want {
			t.Errorf("%q gave %q, and not %q", c.keys, got, c.want)
		}
	}
}

func TestThePointerSelectsText(t *testing.T) {
	s := newScreen()
	s.click("line")
	if got := s.in.Selection(); got != "one two" {
		t.Errorf("the first click selected %q", got)
	}
	s.drag(Pt(8+Small.Width("on"), 15), Pt(8+Small.Width("one t"), 15))
	if got := s.in.Selection(); got != "e t" {
		t.Errorf("a drag in the field selected %q", got)
	}
	s.drag(Pt(8+Small.Width("first "), 45), Pt(8+Small.Width("sec"), 63))
	if got := s.in.Selection(); got != "line\nsec" {
		t.Errorf("a drag in the text box selected %q", got)
	}
}

func TestAnyEditingKeepsTheTextWhole(t *testing.T) {
	keys := strings.Fields(`'é '花びら 'طول 'wwwwwwwwwwwwwwwwwwwwwwwwwww Enter Tab Escape Home End Backspace Delete ctrl+a ctrl+Backspace
		ArrowUp ArrowDown ArrowLeft ArrowRight shift+ArrowLeft shift+ArrowUp ctrl+ArrowLeft ctrl+shift+ArrowRight`)
	rapid.Check(t, func(t *rapid.T) {
		s, points := newScreen(), rapid.Custom(func(t *rapid.T) Point {
			return Pt(rapid.Float64Range(-10, 210).Draw(t, "x"), rapid.Float64Range(0, 110).Draw(t, "y"))
		})
		for range 8 {
			s.drag(points.Draw(t, "from"), points.Draw(t, "to"))
			s.keys(rapid.SliceOfN(rapid.SampledFrom(keys), 0, 8).Draw(t, "keys")...)
		}
		if all := s.line + s.prose + s.in.Selection(); !utf8.ValidString(all) {
			t.Fatalf("a character was cut: %q", all)
		}
	})
}

func TestWrappedLinesFitAndLoseNothing(t *testing.T) {
	words := []string{" ", " ", "\n", "weight", "Incomprehensibilities", "花びらの長さ", "طول", "पंखुड़ी", "0.5"}
	ink := func(text string) string {
		return strings.NewReplacer(" ", "", "\n", "", rightToLeftMark, "").Replace(text)
	}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(words)).Draw(t, "words"), "")
		width := rapid.Float64Range(40, 400).Draw(t, "width")
		lines := Body.Wrap(text, width)
		for _, line := range append(lines, Body.Shorten(ink(text), width)) {
			if first, _ := utf8.DecodeRuneInString(line); Body.Width(line) > width+1e-3 || unicode.IsMark(first) {
				t.Fatalf("%q is too wide, or starts with a letter's mark", line)
			}
		}
		if got := ink(strings.Join(lines, "")); got != ink(text) {
			t.Fatalf("the lines hold %q", got)
		}
	})
}

func TestAParagraphInArabicStartsAtTheRight(t *testing.T) {
	s, r := newScreen(), R(0, 0, 200, 100)
	s.f.Paragraph(Body.Wrap("شبكة تتعلم XOR.\nThe column طول", r.W), &r, Body, Light.Text)
	lines := s.f.Shapes[len(s.f.Shapes)-2:]
	if lines[0].Rect.Right() < 199.9 || lines[1].Rect.X != 0 {
		t.Errorf("the lines lie at %v and %v", lines[0].Rect, lines[1].Rect)
	}
}

func TestALabelKeepsItsOrderAroundANameInArabic(t *testing.T) {
	if got, want := inReadingOrder("طول البتلة → عرض · 1 of 2"), "طول البتلة\u200e → عرض\u200e · 1 of 2"; got != want {
		t.Errorf("got %+q", got)
	}
}

func TestKeyNames(t *testing.T) {
	for _, c := range [][3]string{{"S", "KeyS", "s"}, {"ы", "KeyS", "s"}, {"o", "KeyS", "o"}, {"Tab", "Tab", "Tab"},
		{"ж", "Semicolon", "ж"}} {
		if got := KeyName(c[0], c[1]); got != c[2] {
			t.Errorf("%q at %s is named %q", c[0], c[1], got)
		}
	}
}

func TestALongListScrollsByWheelAndByKeys(t *testing.T) {
	var (
		in     Input
		f      Frame
		chosen int
	)
	build := func() {
		f.Begin(R(0, 0, 200, 300), Light, &in)
		f.Select(Control{ID: "list", Rect: R(0, 0, 200, 30), Options: make([]string, 100), Index: chosen,
			Choose: func(i int) { chosen = i }})
		f.End()
	}
	click := func(p Point) {
		build()
		in.Press(p)
		in.Release(p)
	}
	click(Pt(50, 15))
	in.Wheel(Pt(50, 100), 1e4)
	click(Pt(50, 285))
	if chosen != 99 {
		t.Errorf("the last row in view was option %d", chosen)
	}
	click(Pt(50, 15))
	for range 30 {
		in.Key(Key{Name: "ArrowUp"})
	}
	click(Pt(50, 20))
	if chosen != 69 {
		t.Errorf("the first row in view was option %d", chosen)
	}
}
