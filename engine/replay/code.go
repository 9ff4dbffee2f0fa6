package replay

import (
	"strconv"

	"regolith/engine"
	"regolith/engine/wire"
	"regolith/engine/words"
)

// MaxSourceBytes is the size of the largest bot that a replay encloses.
const MaxSourceBytes = 64 << 20

// Origin says where a bot's source came from, and so whether it may be run without asking.
type Origin uint8

// The origins.
const (
	// Missing is a source that is not at hand, or that of a bot written in Go.
	Missing Origin = iota
	// Own is a source that this user has played: just now, or earlier and found again among their versions.
	Own
	// Enclosed is a source that came inside a replay, which anybody may have written.
	Enclosed
)

// Code is what is known of the file that a bot was played from. It is zero for a bot written in Go.
type Code struct {
	Hash   engine.Hash
	Origin Origin
	// Source has only the bot's name for a Path if it is Missing.
	Source engine.Source
}

// Played returns the code of a source that this program is playing.
func Played(source engine.Source) Code {
	if source == (engine.Source{}) {
		return Code{}
	}
	return Code{Hash: source.Hash(), Origin: Own, Source: source}
}

// MapCode returns the code of a map that a plan names as a file.
func MapCode(name, text string, origin Origin) Code {
	source := engine.Source{Path: name, Text: text}
	return Code{Hash: source.Hash(), Origin: origin, Source: source}
}

// sourceSection names the section that holds the path and the text of a bot, by its place in the plan.
func (f *File) sourceSection(seat int) string {
	switch {
	case f.Version != 1:
		return "source." + strconv.Itoa(seat)
	case f.Arena == engine.Rover:
		return "source"
	}
	return "source." + string(rune('A'+seat))
}

// Enclose adds the bots' sources to the file, as far as they are at hand.
func (f *File) Enclose(bots []Code) {
	for seat, code := range bots {
		if code.Origin != Missing {
			label := wire.AppendInt(wire.AppendBytes(nil, words.Base(code.Source.Path)), len(code.Source.Text))
			f.Sections[f.sourceSection(seat)] = Section{label, []byte(code.Source.Text)}
		}
	}
}

// Code returns what the file knows of each bot of its plan.
func (f *File) Code() ([]Code, error) {
	bots := make([]Code, len(f.Bots))
	for seat := range bots {
		code := &bots[seat]
		if seat < len(f.Hashes) && f.Hashes[seat] != "" {
			path, _ := words.CutConstants(f.Bots[seat])
			*code = Code{Hash: f.Hashes[seat], Source: engine.Source{Path: path}}
			if !code.Hash.Valid() {
				return nil, Damaged("a bot's hash is malformed")
			}
		}
		section, enclosed := f.Sections[f.sourceSection(seat)]
		if !enclosed {
			continue
		}
		r := wire.NewReader(section.Bytes())
		source := engine.Source{Path: r.TextUpTo(wire.MaxPath), Text: r.TextUpTo(MaxSourceBytes)}
		hash := source.Hash()
		if r.Finish() != nil || f.Version != 1 && hash != code.Hash {
			return nil, Damaged("a bot's source is malformed")
		}
		if hash != "" {
			*code = Code{Hash: hash, Origin: Enclosed, Source: source}
		}
	}
	return bots, nil
}
