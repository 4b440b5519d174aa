package sweep

import (
	"context"
	"maps"
	"slices"
	"sync"
)

// Stream runs the whole plan on several goroutines, and passes the rows to emit in the plan's
// order, on the caller's. If ctx is cancelled, it passes on those that have ended and returns
// the cause. It stops at the first error from emit.
func (p *Plan) Stream(ctx context.Context, goroutines int, emit func(Row) error) error {
	// A slow run holds back the rows after it. Handing out no more than this bounds them.
	window := min(p.Len(), max(4096, 256*p.groups))
	indexes, rows := make(chan int, window), make(chan Row, 64)
	for index := range window {
		indexes <- index
	}
	working, stop := context.WithCancel(ctx)
	defer stop()
	var workers sync.WaitGroup
	for range max(goroutines, 1) {
		workers.Go(func() { p.work(working, indexes, rows) })
	}
	go func() {
		workers.Wait()
		close(rows)
	}()

	var err error
	held, passed := map[int]Row{}, 0
	pass := func(index int) {
		if err == nil {
			err = emit(held[index])
		}
		delete(held, index)
	}
	for row := range rows {
		held[p.IndexOf(row)] = row
		for ; held[passed].Seed > 0; passed++ {
			pass(passed)
			if passed+window < p.Len() {
				indexes <- passed + window
			}
		}
		if err != nil || passed == p.Len() {
			stop()
		}
	}
	for _, index := range slices.Sorted(maps.Keys(held)) {
		pass(index)
	}
	if err == nil && passed < p.Len() {
		return context.Cause(ctx)
	}
	return err
}

func (p *Plan) work(ctx context.Context, indexes <-chan int, rows chan<- Row) {
	const slice = 1 << 13 // points between looks at ctx
	s := p.Take(func() (int, bool) {
		select {
		case index := <-indexes:
			return index, true
		default:
			return 0, false
		}
	})
	for ctx.Err() == nil {
		if idle := s.Advance(slice, func(row Row) { rows <- row }); idle {
			select {
			case index := <-indexes:
				s.begin(index, new(int))
			case <-ctx.Done():
			}
		}
	}
}
