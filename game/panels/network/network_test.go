package network_test

import (
	"testing"

	"xorscope/game/apptest"
)

func TestTheNetworkCanShrinkUnderThePointer(t *testing.T) {
	a := apptest.Open(t, "hidden=4&autoplay=false", 1280, 720)
	a.Input.Move(a.Control("weight-14").Rect.Center().Add(-30, 4))
	a.Settle()
	a.Session.Set("hidden", "2")
	a.Settle()
	if a.Frame.Find("weight-8") == nil || a.Frame.Find("weight-9") != nil {
		t.Error("2-2-1 does not show 9 weights")
	}
}
