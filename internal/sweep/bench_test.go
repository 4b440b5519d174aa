package sweep

import (
	"context"
	"runtime"
	"testing"

	"xorscope/internal/setup"
)

// benchmark sweeps on one goroutine as the app does, or on every core as the command does.
// A point counts each time a trainer needs it; checking the target is extra work, and not counted.
func benchmark(b *testing.B, keys string, seeds int, everyCore bool) {
	const slice = 50_000 // points: a few milliseconds
	plan := planOf(b, keys, seeds)
	config, err := plan.Setup(0, 1).Resolve()
	if err != nil {
		b.Fatal(err)
	}
	evaluations := 0
	count := func(row Row) { evaluations += row.Evaluations }
	for b.Loop() {
		if everyCore {
			if err := plan.Stream(context.Background(), runtime.GOMAXPROCS(0),
				func(row Row) error { count(row); return nil }); err != nil {
				b.Fatal(err)
			}
			continue
		}
		for s := plan.whole(); !s.Advance(slice, count); {
		}
	}
	seconds := b.Elapsed().Seconds()
	b.ReportMetric(float64(evaluations*trainingPoints(config))/seconds, "points/s")
	b.ReportMetric(seconds/float64(b.N*seeds)*1000, "s/1000seeds")
}

func trainingPoints(config setup.Config) (count int) {
	for _, point := range config.Set().Points {
		if !point.Test {
			count++
		}
	}
	return count
}

func BenchmarkSweepBackprop(b *testing.B)          { benchmark(b, "", 1000, false) }
func BenchmarkSweepBackpropEveryCore(b *testing.B) { benchmark(b, "", 1000, true) }
func BenchmarkSweepMomentum(b *testing.B)          { benchmark(b, "momentum=0.9", 1000, false) }
func BenchmarkSweepAnneal(b *testing.B)            { benchmark(b, "preset=anneal", 1000, false) }
func BenchmarkSweepGenetic(b *testing.B)           { benchmark(b, "preset=genetic", 1000, false) }
func BenchmarkSweepCircle(b *testing.B)            { benchmark(b, "data=circle", 100, false) }

// BenchmarkSweepSlice times one call with a small budget on the largest network.
func BenchmarkSweepSlice(b *testing.B) {
	s := planOf(b, "data=spiral&hidden=64,64,64,64,64,64,64,64&batch=all&rate=0.01", MaxSeeds).whole()
	for b.Loop() {
		s.Advance(64, func(Row) {})
	}
}
