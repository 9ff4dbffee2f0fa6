package record

import (
	"fmt"
	"unsafe"

	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/infsabot"
	"regolith/infsabot/story"
)

// budget is how much of a match a recording keeps, in bytes of memory. Past it
// the recording keeps less, and says so in its Gaps; the match is never affected.
type budget struct {
	// drives and messages are for each team, so that neither can crowd out the other's.
	drives, messages int
	// texts is for all four of those together, which leaves room for the turns.
	texts int
	// memory is for everything: the turns, their story and the cursors that show them.
	memory int
}

var usualBudget = budget{drives: 128 << 20, messages: 128 << 20, texts: 384 << 20, memory: openingMemory - slack}

const (
	// openingMemory is replay.MaxMemory less what the program, the logs and the collector need.
	openingMemory = 800 << 20
	// slack is more than a file holds besides its turns and sources, so that whatever is recorded can be saved and opened.
	slack = 32 << 20
	// snapshotReserve is the least that is left for snapshots. They also get whatever else is free.
	snapshotReserve = 32 << 20
)

var errTooLarge = fmt.Errorf("%w: it would need more than %s of memory", replay.ErrTooLarge, files.Size(replay.MaxMemory))

// The prices of a recording's parts, in bytes. Most are paid by each of four
// games: the one being played or loaded, the viewer's two cursors and an export's.
// They allow a quarter more for the way that slices grow.
const (
	// A robot is twice in a game, for regrouping, and in a frame once more with its deed. It is also drawn.
	robotPrice  = 2300
	parcelPrice = 690
	birthPrice  = 500
	deathPrice  = 200
	holePrice   = 170
	squarePrice = 48

	// These are paid for the whole match rather than for its busiest turn. A
	// list that isn't in chunks counts twice over, since growing copies it.
	turnPrice  = 336
	eventPrice = 1000
	// colourPrice is for the commentary, which remembers who first wore each.
	colourPrice    = 64
	lifePrice      = int(unsafe.Sizeof(life{}) + unsafe.Sizeof(trail{}))
	pastDeathPrice = int(unsafe.Sizeof(infsabot.Death{})) * 9 / 4
	notePrice      = int(unsafe.Sizeof(note{}))
	// letterPrice is for the inboxes that are put together for one robot.
	letterPrice = 3 * int(unsafe.Sizeof(infsabot.Letter{}))

	robotBytes = int(unsafe.Sizeof(infsabot.Robot{}))
)

// usage counts what a recording needs memory for. It depends on the orders
// alone, so a match costs the same to open as it did to record.
type usage struct {
	squares, turns int
	// These are the most that any turn has had.
	robots, parcels, births, deaths, holes int
	// These add up.
	lives, pastDeaths, notes, letters int
}

// add counts the turn that game has just played, or its start.
func (u *usage) add(game *infsabot.Game, parcels, edits int) {
	position := game.Position()
	if position.Turn == 0 {
		u.lives = len(position.Robots)
	}
	u.squares = position.Size * position.Size
	u.turns = position.Turn
	u.robots = max(u.robots, len(position.Robots))
	u.parcels = max(u.parcels, parcels)
	u.births = max(u.births, len(game.Births()))
	u.deaths = max(u.deaths, len(game.Deaths()))
	u.holes = max(u.holes, len(position.Holes))
	u.lives += len(game.Births())
	u.pastDeaths += len(game.Deaths())
	u.notes += edits + len(game.Receipts())
	u.letters += len(game.Receipts())
}

func (u *usage) price() int {
	busiest := u.robots*robotPrice + u.parcels*parcelPrice + u.births*birthPrice + u.deaths*deathPrice + u.holes*holePrice
	whole := u.turns*turnPrice + u.lives*lifePrice + u.pastDeaths*pastDeathPrice + u.notes*notePrice
	whole += min(u.lives, story.MostColours) * colourPrice
	const mostLettersInATurn = 4
	return u.squares*squarePrice + busiest + whole + min(u.letters, mostLettersInATurn*u.turns)*letterPrice
}

// snapshotBytes returns the size of a copy of a position, without drives and letters.
func snapshotBytes(position *infsabot.Position) int {
	holes := len(position.Holes) * int(unsafe.Sizeof(infsabot.Hole{}))
	return int(unsafe.Sizeof(*position)) + len(position.Robots)*robotBytes + position.Size*position.Size/8 + holes
}
