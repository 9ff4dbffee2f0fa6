//go:build !darwin && !js

package window

// inputMethodChosen reports whether the keys may be going to an input method.
func inputMethodChosen() bool { return true }

// returnKeysToWindow has nothing to do on these systems.
func returnKeysToWindow() {}
