package main

import (
	"fmt"
	"os"

	"golang.org/x/term"

	"regolith/render/manual"
)

type manualCommand struct {
	Page   string `arg:"" optional:"" help:"A page, or PAGE#SECTION. Without one, the pages are listed."`
	Search string `placeholder:"WORDS" help:"List the passages that have these words, instead."`
}

func (*manualCommand) Help() string {
	return example("regolith manual rover", "regolith manual viewer#playback", `regolith manual --search "hard drive"`)
}

func (c *manualCommand) Run() error {
	book := manual.Open()
	switch {
	case c.Search != "":
		return printPassages(book, c.Search)
	case c.Page == "":
		return printContents(book)
	}
	spot, err := book.Find(c.Page)
	if err != nil {
		return err
	}
	_, err = os.Stdout.WriteString(book.Plain(spot, textWidth()))
	return err
}

// textWidth is the terminal's, within what is pleasant to read.
func textWidth() int {
	const narrowest, usual, widest = 40, 80, 100
	width, _, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil || width == 0 {
		return usual
	}
	return max(narrowest, min(width-1, widest))
}

func printContents(book *manual.Book) error {
	out, part, longest := newPage(), "", 0
	for _, page := range book.Pages {
		longest = max(longest, len(page.Name))
	}
	for _, page := range book.Pages[1:] {
		if page.Part != part {
			part = page.Part
			out.line("%s", part)
		}
		out.line("  %-*s  %s", longest, page.Name, page.Title)
	}
	out.line("\nRead one with: regolith manual PAGE")
	return out.print()
}

func printPassages(book *manual.Book, query string) error {
	const mostPrinted = 10
	results := book.Search(query)
	if len(results.Hits) == 0 {
		return fmt.Errorf("the manual has nothing on %q", query)
	}
	if results.Corrected {
		note("Showing what there is on: %s", results.Terms)
	}
	out := newPage()
	for _, hit := range results.Hits[:min(len(results.Hits), mostPrinted)] {
		out.line("%s", hit.Plain(textWidth()))
	}
	return out.print()
}
