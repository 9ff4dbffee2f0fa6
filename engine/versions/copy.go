package versions

import (
	"path/filepath"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/words"
)

// Copy returns a file that holds just a version of one of the user's bots, so that it can be played by name.
// The version of a source that has to be built is its module.
func (s Store) Copy(version engine.Source) (string, error) {
	name, text := words.Base(version.Path), version.Text
	if files.IsSource(name) {
		name = files.Stem(name) + files.ModuleExt
	}
	// The user may have changed an earlier copy, which is then theirs to keep.
	for folder := s.CopiesOf(version.Hash()); ; folder = filepath.Join(folder, "again") {
		copied := filepath.Join(folder, copyName(name))
		if !exists(copied) {
			return copied, files.Write(copied, []byte(text))
		}
		if data, err := files.Read(copied, replay.MaxSourceBytes); err == nil && string(data) == text {
			return copied, nil
		}
	}
}

// CopiesOf returns the folder where a version is put back in a file.
func (s Store) CopiesOf(hash engine.Hash) string { return s.path("copies", string(hash[:16])) }

// IsText reports whether a version is a text as it is written. That of a source which has to be built goes by the hash of its module.
func (s Store) IsText(hash engine.Hash, text engine.Source) bool {
	if !files.IsSource(text.Path) {
		return hash == text.Hash()
	}
	module, _ := s.Text(hash)
	written, _ := engine.Source{Text: module}.Written()
	return written == text.Text
}
