package setup

import "fmt"

func presentationKeys(others []*Key) []*Key {
	controls := []string{"play", "step", "reset", "speed", "settings", "share", "show-test", "discrete", "theme", "zoom",
		"surface"}
	for _, key := range others {
		if key.Scope != Replay {
			controls = append(controls, key.Name)
		}
	}
	hide := setOf(words(controls...))
	hide.allowed = "a list, with commas, of keys that have a control, or play, step, reset, settings or share"
	return []*Key{{
		Name: "speed", Label: "Speed", Default: "auto", Scope: Shown,
		Stops: stops("auto 0.1 0.3 1 3 10 30 100 300 1000 3000 10000 max"),
		Help:  "Epochs per second; auto starts slowly enough to follow, and speeds up as learning slows.",
		Type: number(0.001, MaxEpochs).or("max", MaxSpeed).or("auto",
			AutoSpeed).into(func(c *Config) *float64 { return &c.Speed }),
	}, {
		Name: "autoplay", Label: "Autoplay", Default: "true", Scope: Shown,
		Help: "Whether the run starts by itself.",
		Type: boolean.into(func(c *Config) *bool { return &c.Autoplay }),
	}, {
		Name: "view", Label: "View", Default: "network", Scope: Shown,
		Help: "The tab that is open; a layout that always shows the network opens its first tab instead.",
		Type: words("network", "table", "error", "gradients", "weights", "step", "hidden", "landscape", "race",
			"seeds").into(func(c *Config) *string { return &c.View }),
	}, {
		Name: "race", Label: "Race", Default: "trainer=backprop;trainer=anneal;trainer=genetic", Scope: Shown,
		Help:    "What sets each setup of the race apart.",
		Allowed: "two to six lists of KEY=VALUE, with slashes within a list and semicolons between them", read: readRace,
	}, {
		Name: "theme", Label: "Theme", Default: "auto", Scope: Shown,
		Help: "Light or dark colours; auto follows the system.",
		Type: words("auto", "light", "dark").into(func(c *Config) *string { return &c.Theme }),
	}, {
		Name: "surface", Label: "Surface", Default: "flat", Scope: Shown,
		Help: "Whether the surface and the landscape are seen from above, or in three dimensions.",
		Type: words("flat", "3d").into(func(c *Config) *string { return &c.Surface }),
	}, {
		Name: "zoom", Label: "Zoom", Default: "1", Scope: Shown, Stops: stops("1 1.25 1.5 1.75 2"),
		Help: "Enlarges everything, for a projector. The Z key steps through the sizes.",
		Type: number(1, 2).into(func(c *Config) *float64 { return &c.Zoom }),
	}, {
		Name: "show-test", Label: "Show test points", Default: "false", Scope: Shown,
		Help: "Whether the held-out points are drawn, as hollow marks.",
		Type: boolean.into(func(c *Config) *bool { return &c.ShowTest }),
	}, {
		Name: "discrete", Label: "Hard colours", Default: "false", Scope: Shown,
		Help: "Whether the surface shows only the decision, and not how sure the network is.",
		Type: boolean.into(func(c *Config) *bool { return &c.Discrete }),
	}, {
		Name: "decimals", Label: "Decimals", Default: "4", Scope: Shown, Stops: stops("2 3 4 5 6 7 8 9"),
		Help: "How many decimals Step by step shows.",
		Type: integer(2, 9).into(func(c *Config) *int { return &c.Decimals }),
	}, {
		Name: "embed", Label: "Embedded", Default: "false", Scope: Shown,
		Help: "Whether to show only the network, the surface and the play buttons.",
		Type: boolean.into(func(c *Config) *bool { return &c.Embed }),
	}, {
		Name: "hide", Label: "Hidden controls", Scope: Shown,
		Help: "The controls to leave out.",
		Type: hide.into(func(c *Config) *[]string { return &c.Hide }),
	}, {
		Name: "lock", Label: "Locked controls", Scope: Shown,
		Help: "The controls that are shown, but cannot be changed.",
		Type: hide.into(func(c *Config) *[]string { return &c.Lock }),
	}, {
		Name: "lesson", Label: "Lesson", Scope: Shown,
		Help: "The guided lesson to open; its step gives the run, unless other keys do.",
		Type: lessonStep().into(func(c *Config) *LessonStep { return &c.Lesson }),
	}, {
		Name: "student", Label: "Your name", Scope: Shown,
		Help:    "With a lesson, the student's name or number, which gives her seeds of her own.",
		Allowed: fmt.Sprintf("a name of 1 to %d characters", maxStudent), Text: true, read: readStudent,
	}}
}
