// Package webpage makes one HTML file of a replay and the viewer, which asks nothing of the network.
package webpage

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html"
	"image/png"
	"slices"
	"strconv"
	"strings"

	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/words"
	"regolith/sprites"
)

// Ext is the ending of a page's file name.
const Ext = ".html"

// MaxBytes is under the 10 MB that most sites and mail take.
const MaxBytes = 9_000_000

// pieceBytes is how much data goes in one element. The loader shows its progress by counting them.
const pieceBytes = 96 << 10

var (
	//go:embed page.html
	template string
	//go:embed page.css
	styleSheet string
	//go:embed loader.js
	loader string
)

// Page returns the page that plays a replay. It holds all that the file does, and nothing else of the user's.
func (p *Player) Page(file *replay.File) ([]byte, error) {
	game, err := file.Encode()
	if err != nil {
		return nil, err
	}
	if len(game) < MaxBytes {
		if page := p.page(file.Header, game); len(page) < MaxBytes {
			return page, nil
		}
	}
	room := (MaxBytes - len(p.page(file.Header, nil))) / 4 * 3
	return nil, fmt.Errorf("this game's replay takes %.2f MB, and a web page has room for %.2f MB: send the replay itself, or a GIF",
		float64(len(game))/1e6, float64(room)/1e6)
}

func (p *Player) page(header replay.Header, game []byte) []byte {
	style := palette() + styleSheet
	script := string(p.Runtime) + loader
	data := slices.Concat(pieces("player", p.Module), pieces("replay", game))
	title := words.Printable(header.Title())
	// One pass replaces them all, so no name can pass for a placeholder.
	return []byte(strings.NewReplacer(
		"{{policy}}", policy(script, style),
		"{{title}}", html.EscapeString(title),
		"{{file name}}", html.EscapeString(files.SafeName(title)+replay.Ext),
		"{{icon}}", icon(),
		"{{style}}", style,
		"{{script}}", script,
		"{{licences}}", html.EscapeString(string(p.Licences)),
		"{{piece count}}", strconv.Itoa(len(data)),
		"{{pieces}}", strings.Join(data, "\n"),
	).Replace(template))
}

// policy lets the page run its own script and reach nothing.
func policy(script, style string) string {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return "default-src 'none'; script-src " + hash(script) + " 'wasm-unsafe-eval'; style-src " + hash(style) +
		"; img-src data:; base-uri 'none'; form-action 'none'"
}

func pieces(class string, data []byte) []string {
	var elements []string
	for piece := range slices.Chunk(data, pieceBytes) {
		elements = append(elements, `<script type="text/plain" class="`+class+`">`+base64.StdEncoding.EncodeToString(piece)+"</script>")
	}
	return elements
}

func palette() string {
	return fmt.Sprintf(":root { --backdrop: #%06x; --surface: #%06x; --border: #%06x; --ink: #%06x; --muted: #%06x; --accent: #%06x; }\n",
		sprites.Void, sprites.Panel, sprites.Hover, sprites.Text, sprites.Muted, sprites.Accent)
}

func icon() string {
	var picture bytes.Buffer
	_ = png.Encode(&picture, sprites.IconAt(64)) // A bytes.Buffer doesn't fail.
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(picture.Bytes())
}
