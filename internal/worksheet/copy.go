package worksheet

import (
	"fmt"
	"strings"

	"xorscope/trainers/formula"
)

// Title returns the row's label, and its symbol if it has one.
func (r *Row) Title() string {
	if r.Symbol == "" {
		return r.Label
	}
	return r.Symbol + " of " + r.Label
}

// Line returns the whole row as plain text.
func (r *Row) Line(decimals int) string {
	line := r.Title() + " = " + r.Text(decimals) + " = " + formula.Number(r.Result, decimals)
	if r.Note != "" {
		line += "  [" + r.Note + "]"
	}
	return line
}

// Text returns the sheet as plain text.
func (s *Sheet) Text(decimals int) string {
	lines := append([]string{strings.Join(s.Heading, ", ")}, s.Notes...)
	for i, section := range s.Sections {
		lines = append(lines, "", fmt.Sprintf("%d. %s: %s", i+1, section.Title, section.Help))
		lines = append(lines, section.Rules...)
		for _, row := range section.Rows {
			lines = append(lines, "  "+row.Line(decimals))
		}
	}
	if s.Verdict != "" {
		lines = append(lines, "", s.Verdict)
	}
	return strings.Join(lines, "\n") + "\n"
}

// LaTeX returns the sheet as an align* environment, which needs the package amsmath.
func (s *Sheet) LaTeX(decimals int) string {
	var lines []string
	prose := func(text string) { lines = append(lines, "& "+formula.Escape(text)) }
	prose(strings.Join(s.Heading, ", "))
	for _, note := range s.Notes {
		prose(note)
	}
	for i, section := range s.Sections {
		lines = append(lines, fmt.Sprintf(`& \textbf{%d. %s}`, i+1, section.Title))
		for _, rule := range section.Rules {
			lines = append(lines, "& "+formula.RuleInLaTeX(rule))
		}
		for _, row := range section.Rows {
			line := formula.Escape(row.Title()) + " &= " + row.LaTeX(decimals)
			if row.Note != "" {
				line += ` \quad ` + formula.Escape("("+row.Note+")")
			}
			lines = append(lines, line)
		}
	}
	if s.Verdict != "" {
		prose(s.Verdict)
	}
	return "\\begin{align*}\n" + strings.Join(lines, " \\\\\n") + "\n\\end{align*}\n"
}
