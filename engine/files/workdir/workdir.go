// Package workdir remembers the folder that the program was started in.
//
// Inside an .app on macOS, Ebitengine changes the working folder while it is initialised, which would break
// every relative path among the arguments. This package gets there first, for as long as it imports nothing but
// syscall: of the packages that are ready, Go initialises the first by name, "regolith" comes before "time",
// and nothing that uses "os" is ready before "time" is done.
package workdir

import "syscall"

var started, unknown = syscall.Getwd()

// Restore goes back to the folder that the program was started in.
func Restore() {
	if unknown == nil {
		_ = syscall.Chdir(started) // If that has gone, so have the files that relative paths would name.
	}
}
