package session

// Notice is a message for the user, which stays until it is dismissed or outdated.
type Notice struct {
	Text   string
	Failed bool
	// Action, if set, names a button that calls Do.
	Action string
	Do     func()
}

// Notices holds the notice on show, and any slow work that waits for its notice to be seen.
type Notices struct {
	Notice Notice

	work func()
	seen bool
}

// Tell shows a notice. The zero Notice dismisses the one on show.
func (n *Notices) Tell(notice Notice) { n.Notice = notice }

// Report shows err, if there is one, and returns it.
func (n *Notices) Report(err error) error {
	if err != nil {
		n.Tell(Notice{Text: err.Error(), Failed: true})
	}
	return err
}

// Announce does some work. If it is slow, the text is shown first, and the work follows a frame later.
func (n *Notices) Announce(slow bool, text string, work func()) {
	n.finishWork()
	if !slow {
		work()
		return
	}
	n.Tell(Notice{Text: text})
	n.work = work
}

// workAnnounced gives a frame to the work that is waiting, and reports whether there was any.
func (n *Notices) workAnnounced() bool {
	switch {
	case n.work == nil:
		return false
	case n.seen:
		n.finishWork()
	default:
		n.seen = true
	}
	return true
}

func (n *Notices) finishWork() {
	if work := n.work; work != nil {
		*n = Notices{}
		work()
	}
}
