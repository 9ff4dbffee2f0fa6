package record

import (
	"regolith/engine/timeline"
	"regolith/infsabot"
	"regolith/infsabot/internal/orders"
)

// keeper adds the turns of a game to its Match, whether the game is live or is being loaded.
type keeper struct {
	match *Match
	game  *infsabot.Game
	// memory is the most that the recording may need.
	memory int
	usage  usage
	turn   turnNotes
}

// newKeeper begins the recording of a game at turn 0. held is the memory that it takes already.
func newKeeper(match *Match, game *infsabot.Game, memory, held int) (*keeper, error) {
	k := &keeper{match: match, game: game, memory: memory}
	k.usage.add(game, 0, 0)
	if k.room(held) < snapshotReserve {
		return nil, errTooLarge
	}
	match.setup = game.Setup()
	match.turns = timeline.New(game.Position().Clone())
	match.history.begin(game, &match.memories, match.Names())
	match.publish(game)
	return k, nil
}

// room returns the memory that is left for snapshots.
func (k *keeper) room(held int) int {
	return k.memory - held - k.usage.price() - k.match.history.events*eventPrice
}

// read takes note of the record of the turn whose orders are in, and reports whether its changes fit the drives.
func (k *keeper) read(record []byte, shared orders.Texts) bool {
	return k.turn.read(k.game, record, shared, &k.match.memories)
}

// resolve plays the turn that has been read. It keeps it, unless the recording would then need too much
// memory. held is what the records and the texts take, this turn's included.
func (k *keeper) resolve(record []byte, shared orders.Texts, held int) (kept bool) {
	m, game := k.match, k.game
	work := len(game.Position().Robots) * robotBytes
	game.Resolve()
	k.usage.add(game, k.turn.parcels, len(k.turn.edits)+len(k.turn.children))
	room := k.room(held)
	if room < snapshotReserve {
		return false
	}

	m.mu.Lock()
	defer m.mu.Unlock()
	m.shared = shared
	m.turns.Append(record, timeline.Cost{Work: work, Size: snapshotBytes(game.Position()), Room: room}, k.snapshot)
	m.memories.add(game, &k.turn)
	m.history.add(game, &m.memories)
	m.publish(game)
	return true
}

func (k *keeper) snapshot() *infsabot.Position {
	position := k.game.Position().Clone()
	for i := range position.Robots {
		position.Robots[i].Drive = infsabot.Drive{}
		position.Robots[i].Inbox = infsabot.Inbox{}
	}
	return position
}
