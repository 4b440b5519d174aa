package panel

// Marked returns the part of the network that every panel marks: the one pointed at, or else the one selected.
func (c *Context) Marked() Selection {
	if c.Pointed.Exists {
		return c.Pointed
	}
	return c.Selected
}
