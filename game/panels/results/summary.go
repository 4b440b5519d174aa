package results

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"xorscope/game/form"
	"xorscope/game/pixels"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/diagnose"
	"xorscope/internal/format"
	"xorscope/internal/metrics"
)

const (
	lineHeight   = 17
	widestScore  = "000 of 000 test points right (00.0%)" // Room is kept for it, so that nothing moves as the run goes on.
	baselineHelp = "What you would score by ignoring the inputs, and always giving the training points' commonest class or " +
		"their mean."
)

// summary draws the score beside the baseline, a picture of the mistakes, and a line for each part of the data.
func (v *View) summary(r *ui.Rect, height float64, train, test metrics.Score) {
	f, current := v.Frame, v.Session.Run
	bottom, verdict := r.Y+height, diagnose.Judge(current)
	v.headline(r, verdict)
	if v.Session.Ended() {
		for i, caution := range verdict.Cautions {
			form.Prose(f, r, fmt.Sprint("caution-", i), caution, f.Theme.Bad)
		}
	}
	score, footer := train, lineHeight*form.Either(test.Points > 0, 2.0, 1)
	if test.Points > 0 {
		score = test
	}
	room := bottom - r.Y - footer - 2
	switch {
	case v.hasPictures() && !v.table:
		v.mistakes.Draw(v.Context, r.CutTop(max(room+footer, 66)))
	case score.Classes == nil:
		v.predictions(r.CutTop(ui.Clamp(room, 76, 320)), score)
	case score.Confusion != nil && float64(len(score.Confusion))*leastCell+leastNames <= r.W:
		v.confusion(r, room, score.Confusion)
	default:
		v.classBars(r, score.Classes)
	}
	r.CutTop(2)
	v.scoreLine(r, "Training", train)
	if test.Points > 0 {
		v.scoreLine(r, "Test", test)
	}
	if skipped := current.Set.Skipped; skipped > 0 {
		f.TextIn("Rows skipped for a missing value: "+format.Count(skipped), r.CutTop(lineHeight), ui.Left, ui.Tiny,
			f.Theme.Quiet)
	}
}

func (v *View) hasPictures() bool { return pixels.Suits(&v.Session.Run.Set) }

func (v *View) headline(r *ui.Rect, verdict diagnose.Verdict) {
	f, row := v.Frame, r.CutTop(form.Either(v.hasPictures(), 24.0, 20))
	if width := form.ChipWidth("Mistakes") + form.ChipWidth("Table"); v.hasPictures() && !v.Still {
		chips := row.CutRight(width)
		row.CutRight(ui.Gap)
		if ui.Label.Width(widestScore) > row.W {
			row = r.CutTop(20)
		}
		form.Chip(f, &chips, ui.Control{ID: "results-mistakes", Name: "Mistakes", On: !v.table,
			Help: "The pictures that the network reads wrongly.", Press: func() { v.table = false }})
		form.Chip(f, &chips, ui.Control{ID: "results-table", Name: "Table", On: v.table,
			Help: "How often each class is taken for each other.", Press: func() { v.table = true }})
	}
	bounds := f.TextIn(verdict.Score, row, ui.Left, ui.Label, f.Theme.Text)
	f.Add(ui.Control{ID: "verdict", Role: ui.Note, Name: verdict.Score, Rect: bounds})
	if verdict.Baseline == "" {
		return
	}
	room := row.W - max(bounds.W, ui.Label.Width(widestScore)) - ui.Gap
	text, align := verdict.Baseline, ui.Right
	if short := "Guessing: " + text[strings.LastIndex(text, " ")+1:]; ui.Tiny.Width(short) <= room {
		text = ui.Tiny.FirstThatFits(room, text, strings.Replace(text, "Always g", "G", 1), short)
	} else {
		row, align = r.CutTop(lineHeight), ui.Left
	}
	f.Explain("baseline", f.TextIn(text, row, align, ui.Tiny, f.Theme.Quiet), verdict.Baseline, baselineHelp)
}

func (v *View) scoreLine(r *ui.Rect, part string, score metrics.Score) {
	f, row := v.Frame, r.CutTop(lineHeight)
	points, rms, more := format.Count(score.Points)+" points · ", format.Error(score.RMS), ""
	if score.Classes != nil {
		more = " · " + format.Percent(score.Right, score.Points) + " right"
	} else if !math.IsNaN(score.R2) {
		more = " · R² " + format.Fixed(score.R2, 3)
	}
	full := points + "RMS error " + rms + more
	f.Add(ui.Control{ID: "score-" + part, Role: ui.Note, Rect: row, Name: part + ": " + full})
	f.TextIn(part, row.CutLeft(56), ui.Left, ui.Tiny, f.Theme.Quiet)
	f.TextIn(ui.Tiny.FirstThatFits(row.W, full, points+"RMS "+rms+more, "RMS "+rms+more), row, ui.Left, ui.Tiny, f.Theme.Text)
}

// The narrowest that a cell of the matrix, and the column of names, can be.
const leastCell, leastNames = 24, 56

func (v *View) className(cell ui.Rect, class int) {
	f, current := v.Frame, v.Session.Run
	marker, color := plot.Mark(f, &current.Set, float64(class%len(current.Set.Classes)))
	f.Mark(marker, cell.CutLeft(16).Center().Add(-2, 0), 4.5, color)
	f.TextIn(diagnose.ClassName(current, class), cell, ui.Left, ui.Small, f.Theme.Text)
}

func (v *View) namesWidth(classes int) float64 {
	width := 0.0
	for class := range classes {
		width = max(width, ui.Small.Width(diagnose.ClassName(v.Session.Run, class)))
	}
	return width + 24
}

// confusion draws a row for each true class and a column for each answer.
func (v *View) confusion(r *ui.Rect, height float64, counts [][]int) {
	f, t, names, classes := v.Frame, v.Frame.Theme, v.Session.Run.Set.Classes, len(counts)
	left := ui.Clamp(max(v.namesWidth(classes), 92), leastNames, min(max(r.W/3, 92), r.W-float64(classes)*leastCell))
	rowHeight, header := ui.Clamp((height-lineHeight)/float64(classes), 17, 32), r.CutTop(lineHeight)
	corner := ui.Tiny.FirstThatFits(left, "is ↓  called →", "is ↓ as →")
	f.Explain("confusion", f.TextIn(corner, header.CutLeft(left), ui.Left, ui.Tiny, t.Quiet), "Confusion matrix",
		"Each row is a true class, and each column is what the network calls its points. The diagonal counts the right answers.")
	named := !slices.ContainsFunc(names, func(name string) bool { return ui.Tiny.Width(name) > header.W/float64(classes)-2 })
	for called, name := range names {
		cell := header.Column(called, classes, 2)
		if named {
			f.Text(name, cell.Center(), ui.Center, ui.Tiny, t.Quiet)
		} else {
			marker, color := plot.Mark(f, &v.Session.Run.Set, float64(called))
			f.Mark(marker, cell.Center(), 4.5, color)
		}
	}
	for class, row := range counts {
		line, total, said := r.CutTop(rowHeight), 0, ""
		for called, count := range row {
			total += count
			if count > 0 {
				said += fmt.Sprintf(", %d called %s", count, names[called])
			}
		}
		f.Add(ui.Control{ID: fmt.Sprint("class-", class), Role: ui.Note, Rect: line,
			Name: fmt.Sprintf("%s: %d points%s", names[class], total, said)})
		v.className(line.CutLeft(left), class)
		for called, count := range row {
			cell, fill, ink := line.Column(called, classes, 2).Inset(0, 1), t.Zero, t.Quiet
			if count > 0 {
				hue := form.Either(called == class, t.Positive, t.Negative)
				fill, ink = ui.Mix(t.Zero, hue, 0.15+0.3*float64(count)/float64(total)), t.Text
			}
			text := format.Count(count)
			if ui.Tiny.Width(text) > cell.W && count >= 1000 {
				text = fmt.Sprint((count+500)/1000, "k")
			}
			f.Box(cell, 4, fill)
			f.Text(text, cell.Center(), ui.Center, form.Either(cell.W < 44, ui.Tiny, ui.Small), ink)
		}
	}
}

// classBars draws how much of each class is recognised, where there can be no matrix or it would not fit.
func (v *View) classBars(r *ui.Rect, classes []metrics.Class) {
	f, left := v.Frame, min(v.namesWidth(len(classes)), 0.45*r.W)
	for i, class := range classes {
		row, text := r.CutTop(18), format.Count(class.Right)+" of "+format.Count(class.Points)
		name := diagnose.ClassName(v.Session.Run, i) + ": " + text + " right"
		f.Add(ui.Control{ID: fmt.Sprint("class-", i), Role: ui.Note, Rect: row, Name: name})
		v.className(row.CutLeft(left), i)
		f.TextIn(text, row.CutRight(100), ui.Right, ui.Tiny, f.Theme.Text)
		bar := row.Inset(0, 5)
		f.Box(bar, 2, f.Theme.Line)
		bar.W *= float64(class.Right) / float64(max(1, class.Points))
		f.Box(bar, 2, f.Theme.Positive)
	}
}
