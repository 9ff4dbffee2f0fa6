package window

import "regolith/render/ui"

// inputMethod does nothing in a browser. Nothing is typed there, and Ebitengine's composer needs eval, which the page forbids.
type inputMethod struct{ composition string }

func (*inputMethod) update(*ui.Context, *keyState) {}
