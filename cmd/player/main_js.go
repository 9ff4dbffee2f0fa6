// Player is the viewer of one replay, for the page that package webpage makes. It is built only for js/wasm.
package main

import (
	"syscall/js"

	"regolith/engine/replay"
	"regolith/render/archive"
	"regolith/render/ui"
	"regolith/render/ui/window"
)

func main() {
	// The page's loader.js has put this here.
	page := js.Global().Get("regolith")
	if err := play(page); err != nil {
		page.Call("fail", "The replay can't be shown: "+err.Error())
	}
}

func play(page js.Value) error {
	data := make([]byte, page.Get("replay").Length())
	js.CopyBytesToGo(data, page.Get("replay"))
	file, err := replay.Decode(data)
	if err != nil {
		return err
	}
	game, err := archive.Load(file)
	if err != nil {
		return err
	}
	p := newPlayer(page)
	p.viewer.Session().Show(game, file.Bookmark)
	return window.Run(ui.NewContext(window.Desktop{}), p, &p.placement)
}
