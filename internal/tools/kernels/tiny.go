package main

import "fmt"

// tiny is a network with 2 inputs, these hidden layers and one output.
type tiny []int

// Tinies lists the shapes that have kernels for single points.
func (file) Tinies() (all []tiny) {
	for first := 1; first <= 4; first++ {
		all = append(all, tiny{first})
		for second := 2; first >= 2 && second <= 4; second++ {
			all = append(all, tiny{first, second})
		}
	}
	return all
}

func (t tiny) String() string {
	if len(t) == 1 {
		return fmt.Sprint(t[0])
	}
	return fmt.Sprintf("%dx%d", t[0], t[1])
}

// unit is one unit of a tiny network. The output's name is empty.
type unit struct {
	Name        string
	Layer, Bias int
	In, Out     []link
}

// link is a weight, and the name of the unit at its other end.
type link struct {
	Weight int
	Unit   string
}

// Units lists the units in the flat order of their weights.
func (t tiny) Units() (all []*unit) {
	before, weight := []*unit{{Name: "i0"}, {Name: "i1"}}, 0
	for layer := range len(t) + 1 {
		this := []*unit{{}}
		if layer < len(t) {
			this = nil
			for i := range t[layer] {
				this = append(this, &unit{Name: fmt.Sprintf("%c%d", 'a'+layer, i)})
			}
		}
		for _, u := range this {
			for _, from := range before {
				u.In, from.Out = append(u.In, link{weight, from.Name}), append(from.Out, link{weight, u.Name})
				weight++
			}
			u.Layer, u.Bias = layer, weight
			weight++
		}
		all, before = append(all, this...), this
	}
	return all
}

// Count counts the weights.
func (t tiny) Count() int {
	units := t.Units()
	return units[len(units)-1].Bias + 1
}
