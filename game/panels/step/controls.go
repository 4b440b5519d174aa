package step

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"xorscope/game/files"
	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/setup"
	"xorscope/internal/worksheet"
)

// mode is one way to show a step.
type mode struct {
	title string
	draw  func(r *ui.Rect)
}

func (v *View) modes() []mode {
	modes := []mode{{"Worksheet", v.worksheet}}
	if v.step.Batch != nil {
		modes = append(modes, mode{"Table", v.traceTable}, mode{"Gradient check", v.gradientCheck})
	}
	if v.step.StepSizes != nil {
		modes = append(modes, mode{"Step sizes", v.stepSizes})
	}
	return modes
}

// heading names the step, in as many of its parts as fit.
func (v *View) heading(row ui.Rect) {
	parts := v.sheet.Heading
	whole := strings.Join(parts, " · ")
	wordings := []string{whole, parts[0]}
	if len(parts) > 1 {
		step, _, _ := strings.Cut(parts[1], " of ")
		wordings = []string{whole, parts[0] + " · " + parts[1], parts[0] + " · " + step, "Next: " + parts[1], "Next: " + step}
	}
	v.Frame.TextIn(ui.Heading.FirstThatFits(row.W-4, append(wordings, "")...), row, ui.Left, ui.Heading, v.Frame.Theme.Text)
	v.Frame.Add(ui.Control{ID: "step-heading", Role: ui.Note, Name: whole, Rect: row})
}

const shortButton = 60

// buttons fills a row with Back and Next.
func (v *View) buttons(row ui.Rect, next string) {
	s := v.Session
	// Hiding the toolbar's buttons leaves these, except in a lesson, where it rules out training.
	locked := slices.Contains(s.Config.Lock, "step") || s.Lesson != nil && s.Config.Locks("step") && s.Config.Locks("play")
	v.Frame.Button(ui.Control{
		ID: "step-back", Name: "Back", Help: "Goes back to the step before this one.", Rect: row.CutLeft(shortButton),
		Disabled: locked || s.Run.Now() == setup.Moment{},
		Press:    func() { s.Seek(s.Run.Previous()) },
	})
	row.CutLeft(ui.Gap)
	end := v.step.End
	v.Frame.Button(ui.Control{
		ID: "step-next", Name: next, Help: "Takes this step, and shows the one after it.", Rect: row, On: !locked && !s.Ended(),
		Disabled: locked || s.Ended(),
		Press:    func() { s.Seek(end) },
	})
}

// pickers cuts the choices of what to show off the right of a row.
func (v *View) pickers(row *ui.Rect, modes []mode) {
	if len(modes) > 1 {
		c := ui.Control{ID: "step-mode", Name: "Show", Index: v.mode, Choose: func(i int) { v.mode = i }}
		for _, m := range modes {
			c.Options = append(c.Options, m.title)
		}
		c.Rect = row.CutRight(min(144, row.W-124))
		row.CutRight(ui.Gap)
		defer v.Frame.Select(c)
	}
	if key := setup.MustFind("decimals"); v.mode == 0 {
		c := ui.Control{ID: "step-decimals", Name: key.Label, Help: key.Help, Rect: row.CutRight(116)}
		for _, stop := range key.Stops {
			c.Options = append(c.Options, stop+" decimals")
		}
		c.Index, c.Choose = key.NearestStop(strconv.Itoa(v.sheet.decimals)), func(i int) { v.Session.Set(key.Name, key.Stops[i]) }
		v.Frame.Select(c)
	}
}

// options cuts the pickers and the buttons that copy off the top of r.
func (v *View) options(r *ui.Rect, modes []mode) {
	row := func() ui.Rect {
		r.CutTop(ui.Gap)
		row := r.CutTop(form.RowHeight - 2)
		return row.CutLeft(min(row.W, 268))
	}
	v.pickers(new(row()), modes)
	v.copyButtons(row())
	r.CutTop(ui.Gap)
}

func (v *View) copyButtons(row ui.Rect) {
	if v.mode > 0 {
		return
	}
	sheet := v.sheet
	for i, c := range []struct {
		id, name string
		write    func(decimals int) string
	}{{"latex", "Copy as LaTeX", sheet.LaTeX}, {"text", "Copy as text", sheet.Text}} {
		v.Frame.Button(ui.Control{
			ID: "step-copy-" + c.id, Name: c.name, Rect: row.Column(i, 2, ui.Gap),
			Press: func() { files.Copy(v.Context, "the worksheet", c.write(sheet.decimals)) },
		})
	}
}

// slider cuts a slider and its reading off the top of r.
func (v *View) slider(r *ui.Rect, c ui.Control) {
	row := r.CutTop(26)
	c.Rect = row.CutLeft(min(180, row.W/3))
	v.Frame.Slider(c)
	v.Frame.TextIn(c.Value, row.Inset(ui.Gap, 0), ui.Left, ui.Small, v.Frame.Theme.Quiet)
}

func (v *View) batchSlider(r *ui.Rect) {
	if points := len(v.step.Batch); points > 1 {
		v.slider(r, ui.Control{
			ID: "step-position", Name: "Point in the batch", Index: v.position, Last: points - 1,
			Value:  fmt.Sprintf("%s of %s in this batch", format.Count(v.position+1), format.Count(points)),
			Choose: func(i int) { v.position = i },
		})
	}
}

// unitSlider chooses the unit that the sheet of a large network follows.
func (v *View) unitSlider(r *ui.Rect) {
	if v.sheet.Only == (worksheet.Unit{}) {
		return
	}
	var units []panel.Unit
	c := ui.Control{ID: "step-unit", Name: "Unit to follow"}
	for layer, size := range v.step.Run.Config.Network.Sizes[1:] {
		for index := range size {
			if v.sheet.Only == (worksheet.Unit{Layer: layer + 1, Index: index}) {
				c.Index = len(units)
			}
			units = append(units, panel.UnitAt(layer+1, index))
		}
	}
	c.Value, c.Last = fmt.Sprintf("unit %d of %d", c.Index+1, len(units)), len(units)-1
	c.Choose = func(i int) { v.Selected = panel.Selection{Unit: units[i]} }
	v.slider(r, c)
}
