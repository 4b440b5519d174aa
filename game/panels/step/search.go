package step

import (
	"fmt"
	"math"
	"slices"

	"xorscope/game/form"
	"xorscope/game/panel"
	"xorscope/game/plot"
	"xorscope/game/ui"
	"xorscope/internal/format"
	"xorscope/internal/run"
	"xorscope/internal/setup"
	"xorscope/nn"
	"xorscope/trainers"
)

// search is the next step of a trainer that uses no gradient.
type search struct {
	at         setup.Moment
	current    []float64
	proposal   trainers.Proposal
	proposes   bool
	population run.Population
	child      run.Child
	breeds     bool

	portraits, crowd plot.Thumbnails
}

func (s *search) prepare(r *run.Run) {
	var evolves bool
	s.at, s.current, s.proposes, s.breeds = r.Now(), slices.Clone(r.Weights()), false, false
	s.population, evolves = r.Population()
	if evolves {
		s.child, s.breeds = r.NextChild()
		return
	}
	ahead := r.Fork()
	ahead.Advance(r.Later(1), run.Unlimited)
	s.proposal, s.proposes = ahead.Proposal()
	if s.proposes && ahead.Now() == r.Now() && s.proposal.Kept {
		s.proposal.ErrorBefore = s.proposal.Error // The run has ended, on the proposal that it kept.
	}
}

func (v *View) searchStep(r ui.Rect) {
	current, s := v.Session.Run, &v.search
	row, now := r.CutTop(form.RowHeight).Inset(form.CardPadding, 0), s.at
	v.stepButtons(&row)
	words := [2]string{"Epoch", "cycle"}
	if current.Config.Applies("population") {
		words = [2]string{"Generation", "individual"}
	}
	heading := fmt.Sprintf("%s %s, %s %s", words[0], format.Count(now.Epoch+1), words[1], format.Count(now.Step+1))
	heading = ui.Heading.FirstThatFits(row.W, heading+" of "+format.Count(current.StepsPerEpoch()), heading,
		words[1]+" "+format.Count(now.Step+1))
	form.Title(v.Frame, &row, "search-title", heading, "The step that the trainer takes next.")
	height := r.H - 8
	v.Frame.Scroll("walk", r, form.CardPadding, func(r *ui.Rect) {
		r.CutTop(4)
		if current.Config.Applies("population") {
			v.evolution(r, height)
		} else if s.proposes {
			v.proposalStep(r, height)
		}
	})
}

// portraits draws networks side by side, each under a name and over its error.
func (v *View) portraits(r *ui.Rect, size float64, names []string, networks [][]float64, errors []float64) {
	f, g, current := v.Frame, &v.search.portraits, v.Session.Run
	size = min(size, (r.W+12)/float64(len(names))-12)
	g.Fill(v.of, plot.Overview(v.Context, current), plot.SideFor(current, 250_000, 10, 64), networks)
	row := r.CutTop(size + 38)
	for i, name := range names {
		cell := row.CutLeft(size)
		row.CutLeft(12)
		f.Add(ui.Control{ID: "portrait-" + name, Role: ui.Note, Name: name + ": error " + format.Significant(errors[i], 6),
			Rect: cell})
		f.TextIn(name, cell.CutTop(19), ui.Center, ui.Label, f.Theme.Text)
		f.TextIn(form.Either(size >= 96, "error ", "")+format.Significant(errors[i], 5), cell.CutBottom(19), ui.Center, ui.Tiny,
			f.Theme.Quiet)
		g.Draw(f, i, cell)
		plot.CornerPoints(v.Context, &current.Set, cell)
	}
}

func (v *View) proposalStep(r *ui.Rect, height float64) {
	p := v.search.proposal
	size := ui.Clamp(min(height-38, r.W/5), 96, 200)
	verdict, formulas := v.explainProposal(p)
	ink := form.Either(p.Kept, v.Frame.Theme.Good, v.Frame.Theme.Bad)
	if v.Session.Ended() {
		verdict, formulas, ink = "The run has ended, and this was its last proposal. Go back to see the others.", nil,
			v.Frame.Theme.Quiet
	}
	judge := func(r *ui.Rect) {
		form.Prose(v.Frame, r, "verdict", verdict, ink)
		if kept, made := v.Session.Run.Acceptance(); made > 0 && !v.Session.Ended() {
			form.Prose(v.Frame, r, "acceptance", fmt.Sprintf("Acceptance rate: %s, or %s of the last %s proposals.",
				format.Percent(kept, made), format.Count(kept), format.Count(made)), v.Frame.Theme.Quiet)
		}
	}
	stacked := !form.FitsBeside(*r, 2*size+12)
	if stacked { // The verdict must not be below the fold.
		judge(r)
	}
	form.Beside(r, 2*size+12, func(r *ui.Rect) {
		v.portraits(r, size, []string{"Current", "Proposal"}, [][]float64{v.search.current, p.Weights},
			[]float64{p.ErrorBefore, p.Error})
	}, func(r *ui.Rect) {
		if !stacked {
			judge(r)
		}
		v.showFormulas(r, formulas)
	})
}

func (v *View) explainProposal(p trainers.Proposal) (verdict string, formulas []formula) {
	current := v.Session.Run
	options, n, weights := current.Config.Options, current.Config.Network, v.search.current
	rise, measure := p.Error-p.ErrorBefore, "RMS error"
	if n.Loss != nn.Squared {
		measure = "mean loss"
	}
	verdict = "Rejected: it does not lower the " + measure + ", so the weights stay as they are."
	if p.Kept {
		verdict = "Kept: it lowers the " + measure + " by " + format.Significant(-rise, 3) + "."
	}

	flat := 0
	if v.Selected.IsWeight {
		flat = v.Selected.Flat(n)
	}
	if !current.Config.Applies("start-temp") {
		for !v.Selected.IsWeight && flat+1 < len(weights) && weights[flat] == p.Weights[flat] {
			flat++
		}
		nudge := p.Weights[flat] - weights[flat]
		return verdict, []formula{{v.WeightName(panel.WeightAt(n, flat)), "w′ = w + nudge (one weight gets one, within ±1)",
			fill("# + #", weights[flat], nudge), p.Weights[flat]}}
	}

	draw := 0.5 - (p.Weights[flat]-weights[flat])*options.StartTemp/p.Temperature
	formulas = []formula{
		{"temperature", "T = start · (stop / start)^(cycle / (cycles − 1))",
			fill("# · (# / #)^(# / #)", options.StartTemp, options.StopTemp, options.StartTemp, float64(v.search.at.Step),
				float64(max(1, options.Cycles-1))), p.Temperature},
		{v.WeightName(panel.WeightAt(n, flat)), "w′ = w + (0.5 − random) · T / start",
			fill("# + (0.5 − #) · # / #", weights[flat], draw, p.Temperature, options.StartTemp), p.Weights[flat]},
	}
	if options.Metropolis && rise >= 0 {
		chance := math.Exp(-rise / (trainers.Boltzmann * p.Temperature))
		formulas = append(formulas, formula{"chance", "p = exp(−rise / (k · T))",
			fill("exp(−# / (# · #))", rise, trainers.Boltzmann, p.Temperature), chance})
		verdict = "Rejected: it is worse, and the draw missed its chance of " + format.Significant(chance, 2) + "."
		if p.Kept {
			verdict = "Kept: it is worse, but the draw fell within its chance of " + format.Significant(chance, 2) + "."
		}
	}
	return verdict, formulas
}
