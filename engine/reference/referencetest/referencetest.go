// Package referencetest holds the manual's tables to the reference.
package referencetest

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regolith/engine/reference"
)

var update = flag.Bool("update", false, "rewrite the manual's reference tables")

// CheckPage fails unless a page of the manual has the table of each group, as the group would write it.
func CheckPage(t *testing.T, page string, groups []reference.Group) {
	t.Helper()
	var tables []string
	for _, group := range groups {
		tables = append(tables, group.Markdown())
	}
	CheckTables(t, page, tables...)
}

// CheckTables fails unless a page of the manual has some tables. With -update it rewrites each, which it finds by its first line.
func CheckTables(t *testing.T, page string, tables ...string) {
	t.Helper()
	path := filepath.Join("..", "..", "render", "manual", page)
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	text := string(data)
	for _, table := range tables {
		heading, _, _ := strings.Cut(table, "\n")
		before, rest, found := strings.Cut(text, heading)
		if !found {
			t.Fatalf("%s has no table that starts with %s", page, heading)
		}
		_, after, more := strings.Cut(rest, "\n\n")
		if more {
			after = "\n" + after
		}
		text = before + table + after
	}
	switch {
	case text == string(data):
	case !*update:
		t.Errorf("the tables of %s differ from the reference; run go generate in this package", page)
	default:
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
