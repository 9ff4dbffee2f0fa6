package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"regolith/engine"
	"regolith/engine/explain"
	"regolith/engine/words"
)

// printDecision writes a decision's lines, each with what it changed, and then what came of it.
func printDecision(d *explain.Decision, source engine.Source) error {
	out := bufio.NewWriter(os.Stdout)
	line := func(format string, args ...any) {
		fmt.Fprintln(out, strings.TrimRight(words.Printable(fmt.Sprintf(format, args...)), " "))
	}
	code := strings.Split(source.Text, "\n")
	for i, statement := range d.Statements {
		if statement.Skipped > 0 {
			line("       (%s left out)", words.Count(statement.Skipped, "statement"))
		}
		line("%s", describeStatement(d, i, code))
	}
	if len(d.Statements) > 0 {
		line("")
	}
	for _, printed := range d.Printed {
		line("Printed: %s", printed)
	}
	if d.Error != nil {
		line("Error: %s", d.Error.Message())
	}
	if d.Caveat != "" {
		line("%s", d.Caveat)
	}
	line("%s", verdictOn(d))
	if d.DriveDiffers {
		line("It leaves its hard drive unlike the recorded one.")
	}
	if d.StepLimit > 0 {
		line("It took %s of %s steps.", words.Number(d.Steps), words.Number(d.StepLimit))
	}
	return out.Flush()
}

func describeStatement(d *explain.Decision, index int, code []string) string {
	const codeWidth, valueWidth, deepest = 64, 60, 12
	statement := d.Statements[index]
	pointer := " "
	if statement.Line == d.ChosenLine {
		pointer = ">"
	}
	text := strings.Repeat("| ", min(d.Depth(index), deepest)) + words.Shorten(strings.TrimSpace(code[statement.Line-1]), 2*codeWidth)
	var values []string
	for _, variable := range d.Beside(index) {
		values = append(values, words.Shorten(variable.Name, valueWidth)+" = "+words.Shorten(variable.Value, valueWidth))
	}
	return fmt.Sprintf("%s%5d  %-*s  %s", pointer, statement.Line, codeWidth, text, strings.Join(values, ", "))
}

func verdictOn(d *explain.Decision) string {
	who := "the rover"
	if d.Robot != 0 {
		who = fmt.Sprintf("robot %d", d.Robot)
	}
	text := fmt.Sprintf("In turn %d %s chooses: %s", d.Turn, who, d.Action)
	if d.Same {
		return text + ", as recorded."
	}
	return text + ". The recording has: " + d.Recorded + "."
}
