package view

import "testing"

func TestTheNetworkCanShrinkUnderThePointer(t *testing.T) {
	a := openApp(t, "hidden=4&autoplay=false", 1280, 720)
	a.input.Move(a.view.network.curve(2, 0, 2).at(0.2))
	a.settle()
	a.s.Set("hidden", "2")
	if a.settle(); len(a.view.network.edges) != 6 {
		t.Errorf("2-2-1 has %d edges", len(a.view.network.edges))
	}
}
