package window

import (
	"github.com/ebitengine/purego/objc"
	"github.com/hajimehoshi/ebiten/v2"
)

// inputMethodChosen reports whether the keys are going to an input method, rather than a plain layout.
// On macOS, Ebitengine's composer keeps one character of those typed in a tick, so it is used only where needed.
func inputMethodChosen() bool {
	chosen := false
	ebiten.RunOnMainThread(func() {
		pool := send(class("NSAutoreleasePool"), "new")
		defer send(pool, "drain")
		source := send(send(class("NSTextInputContext"), "currentInputContext"), "selectedKeyboardInputSource")
		mark := send(class("NSString"), "stringWithUTF8String:", ".inputmethod.")
		chosen = objc.Send[bool](source, objc.RegisterName("containsString:"), mark)
	})
	return chosen
}

// returnKeysToWindow takes the keys back from the composer's view, which would go on swallowing the shortcuts.
func returnKeysToWindow() {
	ebiten.RunOnMainThread(func() {
		window := send(send(class("NSApplication"), "sharedApplication"), "mainWindow")
		send(window, "makeFirstResponder:", send(window, "contentView"))
	})
}

func class(name string) objc.ID { return objc.ID(objc.GetClass(name)) }

func send(to objc.ID, message string, arguments ...any) objc.ID {
	return to.Send(objc.RegisterName(message), arguments...)
}
