package rewrite

import (
	"embed"
	"io"
)

//go:embed *.go
var ownSource embed.FS

// WriteFingerprint writes what tells this rewriter from any other, for the key of a cache. It is the
// package's own source, since a version number would miss a change that somebody forgot to count.
func WriteFingerprint(w io.Writer) {
	entries, _ := ownSource.ReadDir(".") // Reading what is embedded can't fail.
	for _, entry := range entries {
		text, _ := ownSource.ReadFile(entry.Name())
		_, _ = w.Write(text)
	}
}
