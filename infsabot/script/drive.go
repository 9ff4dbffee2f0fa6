package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"regolith/engine/sandbox"
	"regolith/infsabot"
)

// maxPacked is beyond any drive_bytes. A larger dict is refused without being copied.
const maxPacked = 16 << 20

// packDrive turns a script's dict into a hard drive, which is likely to be much like old.
func packDrive(dict *starlark.Dict, old infsabot.Drive) (infsabot.Drive, error) {
	var err error
	size := 0
	drive := old.Replaced(func(yield func(key, value string) bool) {
		for key, value := range dict.Entries() {
			name, nameIsText := key.(starlark.String)
			text, isText := value.(starlark.String)
			size += len(name) + len(text)
			switch {
			case !nameIsText:
				err = notText("a key of a drive", key)
			case !isText:
				err = notText(fmt.Sprintf("drive[%s]", sandbox.Show(key)), value)
			case size > maxPacked:
				err = fmt.Errorf("the drive has at least %d bytes, far more than drive_bytes", size)
			}
			if err != nil || !yield(string(name), string(text)) {
				return
			}
		}
	})
	return drive, err
}

// unpacker turns hard drives into dicts.
type unpacker struct {
	// recent holds the first keys and values of the last drive. A team's drives
	// are much alike, and making a value of a string allocates.
	recent [2 * smallDrive]starlark.Value
}

// fill adds a drive's entries to an empty dict.
func (u *unpacker) fill(dict *starlark.Dict, drive infsabot.Drive) {
	at := 0
	for key, value := range drive.All() {
		_ = dict.SetKey(u.box(at, key), u.box(at+1, value)) // Strings always make keys.
		at += 2
	}
}

func (u *unpacker) box(at int, text string) starlark.Value {
	if at >= len(u.recent) {
		return starlark.String(text)
	}
	if u.recent[at] != starlark.String(text) {
		u.recent[at] = starlark.String(text)
	}
	return u.recent[at]
}
