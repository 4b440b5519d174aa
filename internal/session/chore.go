package session

// chore is slow work that waits until a frame has said that it is under way.
type chore struct {
	work  func()
	shown bool
}

// Announce does some work. If it is slow, the text is shown first, and the work follows a frame later.
func (s *Session) Announce(slow bool, text string, work func()) {
	s.finishChore()
	if !slow {
		work()
		return
	}
	s.Tell(Notice{Text: text})
	s.chore = chore{work: work}
}

// waitForChore takes the turn of one frame, and reports whether that was needed.
func (s *Session) waitForChore() bool {
	switch {
	case s.chore.work == nil:
		return false
	case s.chore.shown:
		s.finishChore()
	default:
		s.chore.shown = true
	}
	return true
}

func (s *Session) finishChore() {
	if work := s.chore.work; work != nil {
		s.chore = chore{}
		s.Tell(Notice{})
		work()
	}
}
