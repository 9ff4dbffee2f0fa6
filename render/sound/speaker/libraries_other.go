//go:build !linux

package speaker

// silenceLibraries has nothing to do: only Linux's print their complaints.
func silenceLibraries() {}
