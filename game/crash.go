package game

// OnPanic, when deferred, calls rescue if a panic is under way, and then lets the panic go on.
func OnPanic(rescue func()) {
	if fault := recover(); fault != nil {
		rescue()
		panic(fault)
	}
}

// Rescue has the platform keep the user's setup.
func (g *Game) Rescue() { g.platform.Rescue(g.Session) }
