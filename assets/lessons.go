package assets

import "embed"

// LessonNames lists the built-in lessons, in the order in which to take them.
var LessonNames = []string{
	"and-xor", "perceptron", "by-hand", "backprop-step", "linear", "stalls", "no-gradients", "hidden-space",
	"vanishing", "overfitting", "digits",
}

//go:embed lessons/*.json
var lessons embed.FS

// Lesson returns the file of a built-in lesson.
func Lesson(name string) ([]byte, error) { return lessons.ReadFile("lessons/" + name + ".json") }
