// Package export writes a game as a picture, an animation, a table or a web page, with no
// display. It paints the same scenes as the window does.
package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/png"

	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/versions"
	"regolith/render/webpage"
)

// Options says which part of a game to export, and how.
type Options struct {
	// From is the first turn of a GIF or a CSV.
	From int
	// Turn is the turn of a PNG, and the last turn of a GIF or a CSV; if it is nil, that is the last turn
	// recorded so far. It is also the turn at which a web page opens.
	Turn *int
	// Highlights makes a GIF of the game's highlights, in place of a range of turns.
	Highlights bool
	// View is that of a PNG or a GIF.
	View View
	// Saver makes a replay. Original, unless zero, is the header of the game's file, whose date and bookmark it keeps.
	Saver    versions.Saver
	Original replay.Header
	// Progress, if set, is told how many steps of a GIF are done.
	Progress func(done, total int)
}

// Write exports a game to path, whose ending chooses the format: .png, .gif, .csv, .html or
// .replay. The file is replaced whole or not at all, also if ctx is cancelled.
// The game may still be playing, and be watched meanwhile.
func Write(ctx context.Context, game timeline.Recording, path string, options Options) error {
	ending := files.Ext(path)
	turns := clip{first: options.From, last: *cmp.Or(options.Turn, new(game.Turns()))}
	if err := options.check(ending, turns, game.Turns()); err != nil {
		return err
	}
	var data []byte
	var err error
	switch ending {
	case ".png":
		data, err = encodePNG(game, options.View, turns.last)
	case ".gif":
		data, err = animate(ctx, game, turns, options)
	case ".csv":
		data = encodeCSV(game, turns)
	case webpage.Ext:
		data, err = encodePage(game, options)
	case replay.Ext:
		return options.replayOf(game).Write(path)
	default:
		err = fmt.Errorf("can't export to %s: the name must end in .html, .png, .gif, .csv or .replay", path)
	}
	if err != nil {
		return err
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return files.Write(path, data)
}

// check refuses what a format can't do, rather than write something else.
func (o Options) check(ending string, turns clip, recorded int) error {
	for _, turn := range [...]int{turns.first, turns.last} {
		if turn < 0 || turn > recorded {
			return fmt.Errorf("there is no turn %d: the game has turns 0 to %d", turn, recorded)
		}
	}
	switch {
	case turns.first > turns.last:
		return fmt.Errorf("the first turn, %d, comes after the last, %d", turns.first, turns.last)
	case turns.first > 0 && ending != ".gif" && ending != ".csv":
		return errors.New("only a GIF or a CSV can start at a later turn")
	case o.Highlights && ending != ".gif":
		return errors.New("only a GIF can be of the highlights")
	case o.Highlights && (o.From > 0 || o.Turn != nil):
		return errors.New("the highlights are of the whole game, so they can't start or end at a chosen turn")
	case o.View != View{} && ending != ".gif" && ending != ".png":
		return errors.New("only a GIF or a PNG has a camera")
	case turns.last < recorded && o.Turn != nil && ending == replay.Ext:
		return errors.New("a replay holds the whole game, so it can't end at an earlier turn")
	}
	return nil
}

func (o Options) replayOf(game timeline.Recording) *replay.File {
	file := o.Saver.Replay(game)
	if !o.Original.Saved.IsZero() {
		file.Saved = o.Original.Saved
		file.Bookmark = o.Original.Bookmark
	}
	return file
}

func encodePage(game timeline.Recording, options Options) ([]byte, error) {
	player, err := webpage.BuiltIn()
	if err != nil {
		return nil, err
	}
	file := options.replayOf(game)
	// Where its sender had got to is nothing to a friend.
	file.Bookmark = *cmp.Or(options.Turn, new(0))
	return player.Page(file)
}

func animate(ctx context.Context, game timeline.Recording, turns clip, options Options) ([]byte, error) {
	film, err := newFilm(game, options.View, movingSide)
	if err != nil {
		return nil, err
	}
	script := film.straight(turns)
	if options.Highlights && turns.last > 0 {
		script = film.highlights(timeline.Highlights(game))
	}
	return encodeGIF(ctx, film, script, maxGIFBytes, options.Progress)
}

const (
	// stillSide is about how many pixels long the longer side of the board is in a PNG.
	stillSide = 1200
	// everySquare is enough detail for the largest board.
	everySquare = 64
)

func encodePNG(game timeline.Recording, view View, turn int) ([]byte, error) {
	film, err := newFilm(game, view, stillSide)
	if err != nil {
		return nil, err
	}
	film.list.Detail = everySquare
	var data bytes.Buffer
	err = png.Encode(&data, film.shoot(film.still(turn)))
	return data.Bytes(), err
}
