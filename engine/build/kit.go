// Package build compiles a bot's source to WebAssembly, with the user's own compiler.
//
// A compiler is not a sandbox: a source can have it read any of the user's files. So only a file that the user has named is built.
package build

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/language"
)

// Language is one that can be built.
type Language struct {
	Name string
	// Ending is that of sources, and supportEnding that of support files.
	Ending, supportEnding string
	// uses returns the words that are found in the sources that need a support file.
	uses func(k *Kit) string
	// compile makes the module in a job's folder.
	compile func(ctx context.Context, j *job) error
}

// Kit is a language with an arena's files for it.
type Kit struct {
	Language
	Starter string
	// Examples has more bots to begin from, in a folder, if the arena has any.
	Examples fs.FS
	// Support is the file that gives sources the arena's functions. Its path is a bare name, and all the bots in a folder share it.
	Support engine.Source
	entry   string
}

// supportPrefix begins the name of every support file.
const supportPrefix = "regolith_"

// NewKit returns the kit of an arena whose bots define entry. Its files are in the folder "kit" of embedded.
func NewKit(l Language, embedded fs.FS, arena engine.Arena, entry string) *Kit {
	if !files.IsSource(l.Ending) {
		panic("files.SourceEndings lacks " + l.Ending + ", so a replay could have such a file built")
	}
	read := func(name string) string {
		text, err := fs.ReadFile(embedded, "kit/"+name)
		if err != nil {
			panic(err)
		}
		return string(text)
	}
	support := supportPrefix + string(arena) + l.supportEnding
	return &Kit{
		Language: l,
		Starter:  read("starter" + l.Ending),
		Support:  engine.Source{Path: support, Text: read(support)},
		entry:    entry,
	}
}

// IsSupport reports whether a path is that of a support file, of any arena, and so of no bot.
func IsSupport(path string) bool {
	stem := strings.ToLower(files.Stem(path))
	return stem == supportPrefix+string(engine.Rover) || stem == supportPrefix+string(engine.Infsabot)
}

// Fits reports whether a source's text is written for this kit's arena.
func (k *Kit) Fits(text string) bool {
	pattern := strings.ReplaceAll(regexp.QuoteMeta(k.uses(k)), " ", `\s+`)
	return regexp.MustCompile(`\b` + pattern + `\b`).MatchString(text)
}

// Furnish writes the support file beside a source, unless one is there. It returns the path if it wrote one.
func (k *Kit) Furnish(source string) (written string, err error) {
	path := k.supportBeside(source)
	if _, err := os.Lstat(path); err == nil {
		return "", nil
	}
	switch err := files.Create(path, []byte(k.Support.Text)); {
	case errors.Is(err, fs.ErrExist):
		return "", nil
	case err != nil:
		return "", err
	}
	return path, nil
}

func (k *Kit) supportBeside(source string) string {
	return filepath.Join(filepath.Dir(source), k.Support.Path)
}

// Product is what a compiler has made.
type Product struct {
	Module []byte
	// Text is the source as it was read.
	Text string
	// Output is all that the compiler said, such as its warnings. It is there after a failure too.
	Output string
}

// Build compiles the source at a path, and writes nothing beside it but a support file that it needs and lacks.
// A mistake in the source is a *language.Error.
func (k *Kit) Build(ctx context.Context, path string) (Product, error) {
	if IsSupport(path) {
		return Product{}, fmt.Errorf("%s is the support file that bots share, and no bot itself", path)
	}
	source, err := files.ReadSource(path)
	if err != nil {
		return Product{}, err
	}
	j := &job{source: source}
	j.absolute, err = filepath.Abs(path)
	if err != nil {
		return Product{}, err
	}
	if k.Fits(source.Text) {
		j.support = k.supportBeside(path)
		if _, err := k.Furnish(path); err != nil {
			return Product{}, err
		}
	}
	j.folder, err = os.MkdirTemp("", "regolith-build-")
	if err != nil {
		return Product{}, err
	}
	defer os.RemoveAll(j.folder)
	if err := k.compile(ctx, j); err != nil {
		if mistake, found := errors.AsType[*language.Error](err); found && j.support == "" {
			mistake.Hint = fmt.Sprintf("to use the game's functions, a source needs what its starter has, such as %q", k.uses(k))
		}
		return Product{Output: j.output}, err
	}
	module, err := os.ReadFile(filepath.Join(j.folder, productName))
	if len(module) > files.MaxModuleBytes {
		err = fmt.Errorf("%s makes too large a module: the limit is %s", path, files.Size(files.MaxModuleBytes))
	}
	return Product{Module: module, Text: source.Text, Output: j.output}, err
}
