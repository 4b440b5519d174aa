package plot

import (
	"math"
	"slices"
	"time"

	"xorscope/game/panel"
)

// FlashPeriod is long enough that changes this far apart are under three a second.
const FlashPeriod = 350 * time.Millisecond

// FlashLimiter picks the weights to draw so that a surface never flashes, however wildly a run
// swings. Once the colours have moved a lot, they hold still for the rest of a period.
type FlashLimiter struct {
	weights []float64
	sample  Field
	shown   []float64
	moved   float64
	since   time.Duration
}

// Weights returns the ones to draw the session's run with.
func (s *FlashLimiter) Weights(c *panel.Context) []float64 {
	moving, _ := c.Motion()
	r := c.Session.Run
	return s.Follow(Overview(c, r), r.Weights(), moving, c.Now)
}

func (s *FlashLimiter) Follow(subject Subject, weights []float64, moving bool, now time.Duration) []float64 {
	const mostMovement = 0.12 // of the colour scale's half, on average over the surface
	if now-s.since >= FlashPeriod {
		s.since, s.moved = now, 0
	}
	fresh := s.sample.Subject != subject
	if !fresh && (slices.Equal(s.weights, weights) || moving && s.moved > mostMovement) {
		return s.weights
	}
	s.weights = append(s.weights[:0], weights...)
	s.sample.Compute(subject, weights, 8)
	s.shown = Resized(s.shown, len(s.sample.Values))
	for i, value := range s.sample.Values {
		shade := max(-1, min(1, (value-s.sample.Span.Middle)/s.sample.Span.Half))
		if subject.hard || len(subject.Run.Set.Classes) > 2 {
			shade += 2 * float64(s.sample.Classes[i])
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
