package ui

import "slices"

// Focused notes that a mirrored control took the focus, or with an empty ID that none has it.
func (in *Input) Focused(id string, byKeyboard bool) {
	in.keyed = byKeyboard && !in.press.down
	in.focusKeyed = in.keyed
	if in.keyed {
		in.resting, in.dismissed = 0, false // Its explanation is due, even if the focus was announced ahead.
	}
	in.setFocus(id)
}

func (in *Input) setFocus(id string) {
	if id == in.focus {
		return
	}
	in.commit()
	in.focus, in.focusKeyed, in.open, in.changed = id, in.keyed, "", true
	if in.keyed {
		in.resting, in.dismissed = 0, false
	}
	if c := in.frame.Find(id); c != nil && !in.press.down {
		in.frame.ScrollIntoView(c.Scroll, c.Rect)
	}
}

// followFrame moves the focus on if its control has gone from the new frame, and closes a list that has.
func (in *Input) followFrame() {
	if c := in.frame.Find(in.open); c == nil || in.highlight >= len(c.Options) {
		in.open = ""
	}
	if in.focus == "" {
		return
	}
	// A button keeps the focus while it is disabled, as Undo does after the last undo.
	if c := in.frame.Find(in.focus); c == nil || c.Disabled && c.Press == nil {
		in.editor = editor{}
		in.setFocus(in.successor())
	}
	in.stops = in.stops[:0]
	for i := range in.frame.Controls {
		c := &in.frame.Controls[i]
		if c.ID == in.focus {
			in.stop = len(in.stops)
		}
		if c.ID == in.focus || c.Focusable() {
			in.stops = append(in.stops, c.ID)
		}
	}
}

// successor returns the control to take over the focus: a new one in the place of the one that has gone,
// or else its nearest neighbour. Fields are passed over, since they would take the shortcuts for typing.
func (in *Input) successor() string {
	var stops []string
	for i := range in.frame.Controls {
		if c := &in.frame.Controls[i]; c.Focusable() && !c.HoldsText() {
			stops = append(stops, c.ID)
		}
	}
	for distance := 1; distance < len(in.stops); distance++ {
		for _, side := range []int{-1, 1} {
			old := in.stop + side*distance
			if old < 0 || old >= len(in.stops) {
				continue
			}
			neighbour := slices.Index(stops, in.stops[old])
			if neighbour < 0 {
				continue
			}
			if place := neighbour - side; place >= 0 && place < len(stops) && !slices.Contains(in.stops, stops[place]) {
				return stops[place]
			}
			return stops[neighbour]
		}
	}
	if len(stops) == 0 {
		return ""
	}
	return stops[0]
}
