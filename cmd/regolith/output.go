package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"regolith/engine/words"
)

// example lays out command lines for a command's help.
func example(lines ...string) string { return "Example:\n\n\t" + strings.Join(lines, "\n\t") }

func printJSON(value any) error {
	out := json.NewEncoder(os.Stdout)
	out.SetEscapeHTML(false)
	return out.Encode(value)
}

// page is text for standard output, in which tabs separate columns.
type page struct {
	buffer  *bufio.Writer
	columns *tabwriter.Writer
}

func newPage() *page {
	buffer := bufio.NewWriter(os.Stdout)
	return &page{buffer: buffer, columns: tabwriter.NewWriter(buffer, 0, 0, 2, ' ', 0)}
}

// line adds a line. What it holds of users' text can't steer the terminal.
func (p *page) line(format string, args ...any) {
	fmt.Fprintln(p.columns, words.PrintableLines(fmt.Sprintf(format, args...)))
}

func (p *page) print() error { return errors.Join(p.columns.Flush(), p.buffer.Flush()) }
