package setup

// Renumbered returns the later edits as they must read once an edit has added to or removed from so many points.
func Renumbered(later []Edit, edit Edit, points int) (kept []Edit) {
	place, shift := points, 1 // The points from this place on move by shift.
	switch {
	case edit.Name == RemovePoint:
		place, shift = int(edit.Arguments()[0]), -1
	case edit.Name != AddPoint:
		return later
	}
	for _, e := range later {
		if e.ChangesPoints() && e.Name != AddPoint {
			values := e.Arguments()
			index, removes := int(values[0]), e.Name == RemovePoint
			switch {
			case index == place && shift < 0:
				if removes {
					shift = 0
				}
				continue // Its point has gone.
			case index >= place:
				values[0] += float64(shift)
				e.Value = Action(e.Name, values...).Value
			case removes:
				place--
			}
		}
		kept = append(kept, e)
	}
	return kept
}
