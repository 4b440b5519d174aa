package draft

import "xorscope/internal/lesson"

// A History is a draft, with its earlier forms.
type History struct {
	// Draft is nil unless a lesson is being written. It changes through [History.Change].
	Draft   *Draft
	earlier []*Draft
}

// Change replaces the draft, in a way that can be undone. Nil puts it away.
func (h *History) Change(next *Draft) {
	const mostUndone = 200
	h.earlier = append(h.earlier[max(0, len(h.earlier)-mostUndone):], h.Draft)
	h.Draft = next
}

// CanUndo reports whether there is an earlier draft to go back to.
func (h *History) CanUndo() bool { return len(h.earlier) > 0 && h.earlier[len(h.earlier)-1] != nil }

// Undo goes back to the draft before the last change.
func (h *History) Undo() {
	if last := len(h.earlier) - 1; h.CanUndo() {
		h.Draft, h.earlier = h.earlier[last].With(func(*Draft) {}), h.earlier[:last] // A file may since hold another.
	}
}

// MarkSaved notes that a draft has been written to a file, as the given lesson.
func (h *History) MarkSaved(d *Draft, l *lesson.Lesson) {
	if h.Draft == d {
		h.Draft = d.With(func(d *Draft) { d.Name, d.Saved = l.Name, true })
	}
}

// Unsaved reports whether the draft holds work that no file does.
func (h *History) Unsaved() bool { return h.Draft != nil && !h.Draft.Saved && len(h.Draft.Steps) > 0 }
