// Package browsertest opens exported web pages in real Chromium, and works them by mouse, keys and touch.
// Its tests need chromium on the PATH and the web player, and run only with the build tag "browser":
//
//	go generate ./... && go test -tags browser ./cmd/regolith/browsertest
//
// -shots FOLDER keeps screenshots, and -binary PROGRAM tests a program that is built already.
package browsertest
