// Package export writes a game as a picture, an animation or a table, with no
// display. It paints the same scenes as the window does.
package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"

	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/versions"
)

// Options says which part of a game to export, and how.
type Options struct {
	// Turn is the turn of a PNG, and the last turn of a GIF or a CSV. If it is
	// nil, that is the last turn recorded so far.
	Turn *int
	// Saver makes a replay. Original, unless zero, is the header of the game's file, whose date and bookmark it keeps.
	Saver    versions.Saver
	Original replay.Header
	// Progress, if set, is told how many steps of a GIF are done.
	Progress func(done, total int)
}

// Write exports a game to path, whose ending chooses the format: .png, .gif, .csv or
// .replay. The file is replaced whole or not at all, also if ctx is cancelled.
// The game may still be playing, and be watched meanwhile.
func Write(ctx context.Context, game timeline.Recording, path string, options Options) error {
	last := game.Turns()
	if turn := options.Turn; turn != nil {
		if *turn < 0 || *turn > last {
			return fmt.Errorf("there is no turn %d: the game has turns 0 to %d", *turn, last)
		}
		last = *turn
	}
	var data []byte
	var err error
	switch files.Ext(path) {
	case ".png":
		data, err = encodePNG(game, last)
	case ".gif":
		data, err = encodeGIF(ctx, game, last, maxGIFBytes, options.Progress)
	case ".csv":
		data = encodeCSV(game, last)
	case replay.Ext:
		return writeReplay(game, path, options)
	default:
		err = fmt.Errorf("can't export to %s: the name must end in .png, .gif, .csv or .replay", path)
	}
	if err != nil {
		return err
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return files.Write(path, data)
}

func writeReplay(game timeline.Recording, path string, options Options) error {
	if options.Turn != nil && *options.Turn != game.Turns() {
		return errors.New("a replay holds the whole game, so it can't end at an earlier turn")
	}
	file := options.Saver.Replay(game)
	if original := options.Original; !original.Saved.IsZero() {
		file.Saved = original.Saved
		file.Bookmark = original.Bookmark
	}
	return file.Write(path)
}

const (
	// stillSide is about how many pixels long the longer side of the board is in a PNG.
	stillSide = 1200
	// everySquare is enough detail for the largest board.
	everySquare = 64
)

func encodePNG(game timeline.Recording, turn int) ([]byte, error) {
	film, err := newFilm(game, stillSide)
	if err != nil {
		return nil, err
	}
	film.list.Detail = everySquare
	var data bytes.Buffer
	err = png.Encode(&data, film.shoot(turn, 1))
	return data.Bytes(), err
}
