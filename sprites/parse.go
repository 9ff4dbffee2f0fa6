package sprites

import (
	"encoding/hex"
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"
)

// A drawing is one sprite at one level of detail.
type drawing struct {
	name     string
	square   int // how many of its pixels span a square of the board
	variants []*image.RGBA
}

// parseArt reads an art file, whose format README.md describes.
func parseArt(text string) ([]drawing, error) {
	inks := map[byte]color.Color{'.': color.Transparent}
	var drawings []drawing
	lines := strings.Split(text, "\n")
	for n := 0; n < len(lines); n++ {
		words, line := strings.Fields(lines[n]), n+1
		var err error
		switch {
		case len(words) == 0 || words[0] == "--":
		case words[0] == "colour" && len(words) >= 3 && len(words[1]) == 1:
			inks[words[1][0]], err = parseInk(words[2])
		case words[0] == "sprite" && len(words) >= 3:
			var rows [][]string
			for ; n+1 < len(lines) && strings.TrimSpace(lines[n+1]) != ""; n++ {
				rows = append(rows, strings.Fields(lines[n+1]))
			}
			var d drawing
			d, err = parseDrawing(words[1:], rows, inks)
			drawings = append(drawings, d)
		default:
			err = fmt.Errorf("expected a colour or a sprite, found %q", lines[n])
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
	}
	return drawings, nil
}

func parseInk(digits string) (color.Color, error) {
	b, err := hex.DecodeString(digits)
	if err != nil || len(b) < 3 || len(b) > 4 {
		return nil, fmt.Errorf("a colour is RRGGBB or RRGGBBAA, not %q", digits)
	}
	b = append(b, 0xFF)
	return color.NRGBA{R: b[0], G: b[1], B: b[2], A: b[3]}, nil
}

// parseDrawing reads the words after "sprite" and the rows below them, each
// already split into its variants.
func parseDrawing(words []string, rows [][]string, inks map[byte]color.Color) (drawing, error) {
	d := drawing{name: words[0]}
	var err error
	d.square, err = strconv.Atoi(words[1])
	if err != nil || d.square < 1 || len(rows) == 0 {
		return d, fmt.Errorf("sprite %s needs a square size and rows", d.name)
	}
	for v, first := range rows[0] {
		img := image.NewRGBA(image.Rect(0, 0, len(first), len(rows)))
		for y, row := range rows {
			if len(row) != len(rows[0]) || len(row[v]) != len(first) {
				return d, fmt.Errorf("sprite %s: row %d of variant %d is not as long as the first", d.name, y+1, v)
			}
			for x := range len(first) {
				ink, ok := inks[row[v][x]]
				if !ok {
					return d, fmt.Errorf("sprite %s: row %d has %q, which is no colour", d.name, y+1, row[v][x])
				}
				img.Set(x, y, ink)
			}
		}
		d.variants = append(d.variants, img)
	}
	for _, option := range words[2:] {
		drawn := d.variants
		switch option {
		case "mirrored":
			for _, img := range drawn {
				d.variants = append(d.variants, mirror(img))
			}
		case "turned":
			d.variants = nil
			for _, img := range drawn {
				for range 4 {
					d.variants = append(d.variants, img)
					img = turn(img)
				}
			}
		default:
			return d, fmt.Errorf("sprite %s: %q is neither mirrored nor turned", d.name, option)
		}
	}
	return d, nil
}
