package dataset

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"
)

// Credits says whose the two public sets are. It must go wherever they do.
const Credits = `The data set "iris" is Iris, by R. A. Fisher (1936), https://doi.org/10.24432/C56C76.
The data set "digits" is the test part of Optical Recognition of Handwritten Digits, by E. Alpaydin and
C. Kaynak (1998), https://doi.org/10.24432/C50P49.
Both are from the UCI Machine Learning Repository, under the licence CC BY 4.0,
https://creativecommons.org/licenses/by/4.0/. Their values are unchanged, and stored in another format.
`

// irisText has a line for each flower: four lengths in centimetres, and the number of its species.
//
//go:embed public/iris.txt
var irisText string

// digitsText has a line for each picture: 64 pixels from 0 to 16 and then the digit, each as one figure in base 17.
//
//go:embed public/digits.txt
var digitsText string

var iris = once(func() Set {
	var values []float64
	for field := range strings.FieldsSeq(irisText) {
		v, _ := strconv.ParseFloat(field, 64) // A test checks the sums.
		values = append(values, v)
	}
	names := []string{"sepal length", "sepal width", "petal length", "petal width"}
	s := Set{Points: NewPoints(values, len(names), 1), Classes: []string{"setosa", "versicolor", "virginica"}}
	s.Labels = []Column{ClassColumn("species", len(s.Classes))}
	for i, name := range names {
		axis := Axis{name, values[i], values[i]}
		for _, p := range s.Points {
			axis.widen(p.Inputs[i])
		}
		s.Inputs = append(s.Inputs, Column{Axis: axis.Padded()})
	}
	return s
})

var digits = once(func() Set {
	const side, figures = 8, "0123456789abcdefg"
	values := make([]float64, 0, len(digitsText))
	for _, figure := range digitsText {
		if v := strings.IndexRune(figures, figure); v >= 0 {
			values = append(values, float64(v))
		}
	}
	s := Set{Points: NewPoints(values, side*side, 1), Classes: strings.Split(figures[:10], ""), Picture: Picture{side, side}}
	s.Labels = []Column{ClassColumn("digit", len(s.Classes))}
	for pixel := range side * side {
		s.Inputs = append(s.Inputs, Column{Axis: Axis{fmt.Sprintf("p%d%d", pixel/side, pixel%side), 0, 16}})
	}
	return s
})

// once reads a set when it is first wanted.
func once(read func() Set) func(Options) Set {
	set := sync.OnceValue(read)
	return func(Options) Set { return set() }
}
