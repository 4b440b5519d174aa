package view

import (
	"math"
	"slices"
	"time"
)

// calmPeriod is long enough that changes this far apart are under three a second.
const calmPeriod = 350 * time.Millisecond

// steady picks the weights to draw so that a surface never flashes, however wildly a run
// swings. Once the colours have moved a lot, they hold still for the rest of a period.
type steady struct {
	weights []float64
	sample  field
	shown   []float64
	moved   float64
	since   time.Duration
}

func (s *steady) follow(subject subject, weights []float64, moving bool, now time.Duration) []float64 {
	const mostMovement = 0.12 // of the colour scale's half, on average over the surface
	if now-s.since >= calmPeriod {
		s.since, s.moved = now, 0
	}
	fresh := s.sample.subject != subject
	if !fresh && (slices.Equal(s.weights, weights) || moving && s.moved > mostMovement) {
		return s.weights
	}
	s.weights = append(s.weights[:0], weights...)
	s.sample.compute(subject, weights, 8)
	s.shown = resized(s.shown, len(s.sample.values))
	for i, value := range s.sample.values {
		shade := max(-1, min(1, (value-s.sample.span.middle)/s.sample.span.half))
		if subject.hard || len(subject.run.Set.Classes) > 2 {
			shade += 2 * float64(s.sample.classes[i])
		}
		if !fresh {
			s.moved += math.Abs(shade-s.shown[i]) / float64(len(s.shown))
		}
		s.shown[i] = shade
	}
	if s.moved > mostMovement {
		s.since = now
	}
	return s.weights
}
