package speaker

import (
	"syscall/js"
	"time"

	"regolith/render/sound"
)

// latency is the length of the browser's buffer, and of ours before it. The browser takes only
// a power of two of frames; the nanosecond makes up for rounding.
const latency = 4096*time.Second/sound.SampleRate + time.Nanosecond

// urgeStart stands in for the click that oto waits for, since that which turned the sound on came before it listened.
// A browser that insists on a real one starts at the next.
func urgeStart() {
	js.Global().Get("document").Call("dispatchEvent", js.Global().Get("Event").New("mouseup"))
}
