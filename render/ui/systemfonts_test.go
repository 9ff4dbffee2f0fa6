package ui

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTheSystemsFontsSupplyMissingCharacters(t *testing.T) {
	c := NewContext(nil)
	c.SpareFont = SystemFonts()
	if !slices.ContainsFunc(systemFontPatterns(), func(pattern string) bool {
		paths, _ := filepath.Glob(pattern)
		return len(paths) > 0 && !strings.Contains(pattern, "DejaVu")
	}) {
		t.Skip("this system has no font for Japanese")
	}
	// Such characters are as wide as the font is high, and the box that stands for a missing one isn't.
	if width := c.Measure("日本語", Body); math.Abs(width-3*Body.Size) > 0.01 {
		t.Errorf("three characters are %v wide", width)
	}
}
