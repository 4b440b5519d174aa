package lesson

// migrate gives a lesson of version 1 its meaning in version 2.
// Its goals left the choice of data to the student, unless their "keys" ruled that out.
func migrate(l *Lesson) {
	for _, step := range l.Steps {
		if step.Goal == nil || step.Goal.MayChange != nil {
			continue
		}
		for _, name := range []string{"data", "points", "noise", "test", "data-seed"} {
			if _, pinned := step.Goal.Keys[name]; !pinned {
				step.Goal.MayChange = append(step.Goal.MayChange, name)
			}
		}
	}
}
