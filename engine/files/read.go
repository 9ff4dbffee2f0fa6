// Package files reads users' text, writes files atomically and knows the user's folders.
package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"regolith/engine"
)

// MaxBotBytes is the size of the largest script or strategy.
const MaxBotBytes = 1 << 20

// ModuleExt is the ending of a bot that has been compiled to WebAssembly, and MaxModuleBytes the size of the largest.
const (
	ModuleExt      = ".wasm"
	MaxModuleBytes = 8 << 20
)

// IsSource reports whether a path is that of a bot that a compiler has to build.
func IsSource(path string) bool { return slices.Contains(SourceEndings(), Ext(path)) }

// SourceEndings returns the endings of those.
func SourceEndings() []string { return []string{".c", ".rs", ".go"} }

// Open opens a file for reading. On Windows it waits a moment for one that a virus scanner or an editor is holding.
func Open(path string) (*os.File, error) {
	const longestPause = 600 * time.Millisecond
	for pause := time.Millisecond; ; pause *= 2 {
		file, err := os.Open(path)
		if !robustio.IsEphemeralError(err) || errors.Is(err, fs.ErrNotExist) || pause > longestPause {
			return file, err
		}
		time.Sleep(pause)
	}
}

// Read returns a file's bytes, and refuses one of more than limit without reading it all.
func Read(path string, limit int) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, Problem("read", path, err)
	}
	defer file.Close()
	tooLarge := fmt.Errorf("%s is too large: the limit is %s", path, Size(limit))
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil {
		if info.Size() > int64(limit) {
			return nil, tooLarge
		}
		data.Grow(int(info.Size()) + bytes.MinRead)
	}
	if _, err := data.ReadFrom(io.LimitReader(file, int64(limit)+1)); err != nil {
		return nil, Problem("read", path, err)
	}
	if data.Len() > limit {
		return nil, tooLarge
	}
	return data.Bytes(), nil
}

// ReadText is Read for text: a byte-order mark is obeyed and dropped, and every line ends in "\n".
func ReadText(path string, limit int) (string, error) {
	data, err := Read(path, limit)
	if err != nil {
		return "", err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return "", Problem("read", path, err)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}

// ReadSource reads a bot's file.
func ReadSource(path string) (engine.Source, error) {
	if Ext(path) == ModuleExt {
		module, err := Read(path, MaxModuleBytes)
		return engine.Source{Path: path, Text: string(module)}, err
	}
	text, err := ReadText(path, MaxBotBytes)
	return engine.Source{Path: path, Text: text}, err
}

// Problem words a failure to read or write path, without the system's names for its calls.
func Problem(verb, path string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("can't %s %s: %w", verb, path, err)
}

// Size words a limit in bytes, such as "4 MiB".
func Size(bytes int) string {
	if bytes >= 1<<20 {
		return fmt.Sprintf("%d MiB", bytes>>20)
	}
	return fmt.Sprintf("%d KiB", bytes>>10)
}
