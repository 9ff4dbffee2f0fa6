package language

import "go.starlark.net/starlark"

// Compile returns the script's program. isPredeclared tells the names that the sandbox adds to Starlark's.
func (s *Script) Compile(isPredeclared func(name string) bool) (*starlark.Program, error) {
	return starlark.FileProgram(s.file, isPredeclared)
}

// Entry returns the name of the function that the game calls.
func (s *Script) Entry() string { return s.names.Entry }
