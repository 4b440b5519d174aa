package step

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/worksheet"
	"xorscope/trainers/formula"
)

// sheet is a worksheet with its numbers written out.
type sheet struct {
	worksheet.Sheet
	position, decimals int
	chosen             worksheet.Unit

	lines       [][]line  // by section
	labelWidths []float64 // by section
	resultWidth float64
	wrappedTo   float64
}

// line is a row as it is drawn.
type line struct {
	*worksheet.Row
	id, numbers, result string
	wrapped, note       []string
	noteAt              float64 // how far in the note starts, if it shares the last line of the numbers
	about               panel.Selection
}

var font = ui.Small

func (v *View) newSheet(chosen worksheet.Unit, decimals int) *sheet {
	name := func(u worksheet.Unit) string { return v.UnitName(panel.UnitAt(u.Layer, u.Index)) }
	s := &sheet{position: v.position, decimals: decimals, chosen: chosen}
	s.Sheet = worksheet.New(v.step, worksheet.Choice{Position: v.position, Unit: chosen, UnitName: name})
	for i, section := range s.Sections {
		lines, labelWidth := make([]line, len(section.Rows)), 0.0
		for j := range lines {
			row := &section.Rows[j]
			l := line{Row: row, id: fmt.Sprintf("step-row-%d-%d", i+1, j+1), result: formula.Number(row.Result, decimals)}
			l.numbers = strings.TrimSpace(row.Symbol + " = " + row.Text(decimals))
			if row.Weight >= 0 {
				l.about = panel.WeightAt(v.step.Run.Config.Network, row.Weight)
			} else if row.Unit.Layer > 0 {
				l.about.Unit = panel.UnitAt(row.Unit.Layer, row.Unit.Index)
			}
			labelWidth, s.resultWidth = max(labelWidth, font.Width(row.Label)), max(s.resultWidth, font.Width(l.result))
			lines[j] = l
		}
		s.lines, s.labelWidths = append(s.lines, lines), append(s.labelWidths, labelWidth)
	}
	// The sections line up, unless long names would then squeeze them all.
	if widest := slices.Max(append(s.labelWidths, 0)); widest <= 90 {
		s.labelWidths = slices.Repeat([]float64{widest}, len(s.lines))
	}
	return s
}

// pointAtRow tells the network what the row under the pointer is about.
func (v *View) pointAtRow() {
	for _, lines := range v.sheet.lines {
		for i := range lines {
			if l := &lines[i]; l.about.Exists && v.Frame.State(l.id).Hovered {
				v.Pointed = l.about
			}
		}
	}
}

// concerns reports whether a row belongs to a unit or a weight. An input has the rows of the weights that leave it.
func (l *line) concerns(s panel.Selection) bool {
	switch {
	case !s.Exists || s.IsWeight:
		return s.Exists && l.about == s
	case s.Layer == 0:
		return l.about.IsWeight && l.about.Layer == 1 && l.about.From == s.Index
	}
	return l.about.Unit == s.Unit
}

func (v *View) worksheet(r *ui.Rect) {
	f, s := v.Frame, v.sheet
	for i, note := range s.Notes {
		form.Prose(f, r, fmt.Sprint("step-note-", i), note, f.Theme.Quiet)
	}
	v.unitSlider(r)
	v.batchSlider(r)
	v.candidates(r)

	indent := form.Either(r.W >= 480, 30.0, 0)
	for i, section := range s.Sections {
		// Where the columns would leave the numbers too little room, those go below the label and the result.
		c := columns{indent: indent, numbers: s.labelWidths[i] + 10}
		width := r.W - indent - c.numbers - s.resultWidth - 14
		if width < 210 {
			c.stacked, c.numbers, width = true, 12, r.W-indent-12
		}
		if r.W != s.wrappedTo {
			wrap(s.lines[i], width)
		}
		v.sectionHeading(r, i+1, &section, indent)
		for j := range s.lines[i] {
			l := &s.lines[i][j]
			v.row(r, l, c, j == 0 || s.lines[i][j-1].Label != l.Label || l.Symbol == "")
		}
	}
	s.wrappedTo = r.W
	v.agreement(r)
	v.population(r)
}

// wrap breaks each row's numbers into lines: between the terms of a sum, where those are short enough.
func wrap(lines []line, width float64) {
	const glue = "\u00a0"
	terms := strings.NewReplacer(" × ", glue+"×"+glue, "+ ", "+"+glue, "− ", "−"+glue, "= ", "="+glue, "/ ", "/"+glue)
	for i := range lines {
		l := &lines[i]
		text := terms.Replace(withSuperscripts(l.numbers))
		if slices.ContainsFunc(strings.Split(text, " "), func(term string) bool { return font.Width(term) > width }) {
			text = withSuperscripts(l.numbers)
		}
		l.wrapped, l.note, l.noteAt = font.Wrap(text, width), nil, 0
		if l.Note == "" {
			continue
		}
		l.note = font.Wrap(l.Note, width)
		if end := font.Width(l.wrapped[len(l.wrapped)-1]) + 16; end+font.Width(l.Note) <= width {
			l.noteAt = end
		}
	}
}

// withSuperscripts writes whole powers as superscripts.
func withSuperscripts(text string) string {
	pieces := strings.Split(text, "^")
	for i, piece := range pieces[1:] {
		rest := strings.TrimLeft(piece, "0123456789n")
		power := strings.Map(func(r rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ")[min(r-'0', 10)] }, piece[:len(piece)-len(rest)])
		pieces[i+1] = cmp.Or(power, "^") + rest
	}
	return strings.Join(pieces, "")
}

// wrapRules puts the rules on as few lines as fit the width.
func wrapRules(rules []string, width float64) (lines []string) {
	for _, rule := range rules {
		last := len(lines) - 1
		if last >= 0 && font.Width(lines[last]+betweenRules+withSuperscripts(rule)) <= width {
			lines[last] += betweenRules + withSuperscripts(rule)
		} else {
			lines = append(lines, font.Wrap(withSuperscripts(rule), width)...)
		}
	}
	return lines
}

const betweenRules = ";   "

const lineHeight = 18

// sectionHeading draws a section's number and title, with its rules in symbols beside or below.
func (v *View) sectionHeading(r *ui.Rect, number int, s *worksheet.Section, indent float64) {
	f := v.Frame
	r.CutTop(form.Either(number == 1, 2.0, 7))
	top, row := r.Y, r.CutTop(24)
	f.Mark(ui.Circle, ui.Pt(row.X+10, row.Center().Y), 10.5, f.Theme.Text)
	f.TextIn(strconv.Itoa(number), row.CutLeft(20), ui.Center, ui.Label, f.Theme.Card)
	row.CutLeft(10)
	row.CutLeft(f.TextIn(s.Title, row, ui.Left, ui.Heading, f.Theme.Text).W + 12)

	below := wrapRules(s.Rules, r.W-indent)
	switch {
	case len(below) == 1 && font.Width(s.Help+":   "+below[0]) <= row.W:
		v.text(s.Help+":   "+below[0], row, f.Theme.Quiet)
		below = nil
	case font.Width(s.Help) <= row.W:
		v.text(s.Help, row, f.Theme.Quiet)
	default:
		below = append(font.Wrap(s.Help, r.W-indent), below...)
	}
	for _, text := range below {
		row := r.CutTop(lineHeight)
		row.CutLeft(indent)
		v.text(text, row, f.Theme.Quiet)
	}
	name := fmt.Sprintf("%d. %s: %s. %s", number, s.Title, s.Help, strings.Join(s.Rules, "; "))
	f.Add(ui.Control{ID: fmt.Sprint("step-section-", number), Role: ui.Note, Name: name, Rect: ui.R(r.X, top, r.W, r.Y-top)})
}

// columns says how far in a section's labels start, and how far after those its numbers do.
type columns struct {
	indent, numbers float64
	stacked         bool // the numbers are on lines of their own
}

func (v *View) row(r *ui.Rect, l *line, c columns, labelled bool) {
	f := v.Frame
	if labelled && l.Symbol != "" {
		r.CutTop(6) // between the groups of rows
	}
	height := len(l.wrapped) + form.Either(c.stacked, 1, 0) + form.Either(l.noteAt == 0, len(l.note), 0)
	box := r.CutTop(float64(height)*lineHeight + 2)
	box.CutLeft(c.indent)
	if !f.Shows(box) && v.step.Run.Config.Network.NumWeights() > worksheet.MostWeights {
		return // A screen reader gets all of a small sheet, and of a large one what is in sight.
	}
	marked := l.concerns(v.Marked())
	f.Add(ui.Control{ID: l.id, Role: ui.Note, Name: l.Title() + " " + strings.TrimPrefix(l.numbers, l.Symbol+" ") + " = " +
		l.result, Rect: box, On: marked})
	if !f.Shows(box) {
		return
	}
	if marked {
		f.Box(box.Inset(-6, 0.5), 5, ui.Fade(f.Theme.Text, 0.09))
	}
	box = box.Inset(0, 1)
	first := ui.R(box.X, box.Y, box.W, lineHeight)
	f.TextIn(l.result, first.CutRight(v.sheet.resultWidth), ui.Right, font, f.Theme.Text)
	if labelled || c.stacked {
		f.TextIn(l.Label, first, ui.Left, font, f.Theme.Text)
	}
	if c.stacked {
		box.CutTop(lineHeight)
	}
	box.CutLeft(c.numbers)
	for _, text := range l.wrapped {
		v.text(text, box.CutTop(lineHeight), f.Theme.Text)
	}
	if l.noteAt > 0 {
		box = ui.R(box.X+l.noteAt, box.Y-lineHeight, box.W, lineHeight)
	}
	for _, text := range l.note {
		v.text(text, box.CutTop(lineHeight), f.Theme.Quiet)
	}
}

// text draws a line whose letters may wear hats, as Adam's do. The font has no glyph for one.
func (v *View) text(text string, r ui.Rect, ink ui.Color) {
	pieces := strings.Split(text, "\u0302")
	v.Frame.Text(strings.Join(pieces, ""), ui.Pt(r.X, r.Center().Y), ui.Left, font, ink)
	x, y := r.X, r.Center().Y-4
	for _, piece := range pieces[:len(pieces)-1] {
		x += font.Width(piece)
		middle := x - font.Width(piece[len(piece)-1:])/2
		v.Frame.Line(1, 0, ink, ui.Pt(middle-2.5, y), ui.Pt(middle, y-2.5), ui.Pt(middle+2.5, y))
	}
}
