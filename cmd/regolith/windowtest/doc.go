// Package windowtest drives the real program in a real window, with real clicks and keys. Its
// tests need Xvfb, xdotool and ImageMagick, and run only with the build tag "window":
//
//	go test -tags window ./cmd/regolith/windowtest
//
// After -args, "-shots FOLDER" keeps their screenshots and "-monkey 10m" sets how long the random
// test runs.
package windowtest
