package main

// tiny is a network with one hidden layer and one output. Its methods number the weights.
type tiny struct{ Inputs, Units int }

// Tinies lists the shapes that have per-point kernels.
func (file) Tinies() (all []tiny) {
	for inputs := 1; inputs <= 3; inputs++ {
		for units := 1; units <= 4; units++ {
			all = append(all, tiny{inputs, units})
		}
	}
	return all
}

// Plane reports whether there are 2 inputs. Only that common case has every kind of kernel.
func (t tiny) Plane() bool { return t.Inputs == 2 }

// Into is the weight into a hidden unit from an input, or its bias if input is Inputs.
func (t tiny) Into(unit, input int) int { return unit*(t.Inputs+1) + input }

// Out is the output's weight from a hidden unit, or its bias if unit is Units.
func (t tiny) Out(unit int) int { return t.Into(t.Units, unit) }

// Count counts the weights.
func (t tiny) Count() int { return t.Out(t.Units) + 1 }

// Penalised lists the weights that are not biases.
func (t tiny) Penalised() (weights []int) {
	for unit := range t.Units {
		for input := range t.Inputs {
			weights = append(weights, t.Into(unit, input))
		}
		weights = append(weights, t.Out(unit))
	}
	return weights
}
