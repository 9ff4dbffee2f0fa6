package ladder

import (
	"slices"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/rating"
	"regolith/engine/versions"
	"regolith/infsabot/roster"
)

// maxDrift is how far a rung's rating may move before it is taken for another bot, whose old matches rate nobody.
const maxDrift = 150

// Record is all of a player's challenges, oldest first. It knows rungs by name, so they may come, go and change places.
type Record struct {
	Challenges []Challenge
	// Unreadable has the paths of the files that are left out.
	Unreadable []string
}

// With returns the record with the latest state of a challenge.
func (r Record) With(c Challenge) Record {
	r.Challenges = slices.DeleteFunc(slices.Clone(r.Challenges), func(old Challenge) bool { return old.Begun.Equal(c.Begun) })
	r.Challenges = append(r.Challenges, c)
	return r
}

// Taken reports whether any of the player's bots has taken a rung.
func (r Record) Taken(rung string) bool {
	return slices.ContainsFunc(r.Challenges, func(c Challenge) bool { return c.Taken && c.Rung == rung })
}

// Next returns the index of the rung to go on with: that above the highest that has been taken.
func (r Record) Next(rungs []roster.Rung) int {
	for i, rung := range slices.Backward(rungs) {
		if r.Taken(rung.Name) {
			return min(i+1, len(rungs)-1)
		}
	}
	return 0
}

// Lineage is the versions that a bot's file has held.
type Lineage struct {
	// History is in the order in which the editor numbers them.
	History []engine.Hash
	// Now is what the file holds. It is empty for a source that has yet to be built.
	Now engine.Hash
}

// ReadLineage reads a bot's file and its history.
func ReadLineage(store versions.Store, bot string) (Lineage, error) {
	if err := checkOwn(bot); err != nil {
		return Lineage{}, err
	}
	now, err := files.ReadSource(bot)
	if err != nil {
		return Lineage{}, err
	}
	var l Lineage
	if !files.IsSource(bot) {
		l.Now = now.Hash()
	}
	for _, version := range store.History(bot) {
		l.History = append(l.History, version.Hash)
		if store.IsText(version.Hash, now) {
			l.Now = version.Hash
		}
	}
	return l, nil
}

// Version is how one text of a bot has done. Each map counts once against each rung, however often it has been played.
type Version struct {
	Hash engine.Hash `json:"hash"`
	// Number is the editor's for it, and Now is set if the file holds it.
	Number int  `json:"version"`
	Now    bool `json:"now"`
	rating.Rating
	Tally
	// Against has an entry for each rung that it has challenged, by name.
	Against map[string]Standing `json:"against"`
}

// Standing is how a version has done against one rung.
type Standing struct {
	Tally
	Taken  bool      `json:"taken"`
	Latest Challenge `json:"-"`
}

// Versions returns the present version of a bot, and then the others that have made a challenge, the latest first.
func (r Record) Versions(l Lineage, rungs []roster.Rung) []Version {
	now := r.version(l.Now, rungs)
	now.Now = true
	now.Number = len(l.History) + 1
	all := []Version{now}
	for i, hash := range slices.Backward(l.History) {
		if hash == l.Now {
			all[0].Number = i + 1
			continue
		}
		if version := r.version(hash, rungs); len(version.Against) > 0 {
			version.Number = i + 1
			all = append(all, version)
		}
	}
	return all
}

func (r Record) version(hash engine.Hash, rungs []roster.Rung) Version {
	type game struct {
		rung string
		seed uint64
	}
	v := Version{Hash: hash, Against: map[string]Standing{}}
	counted, rated := map[game]bool{}, make([]Tally, len(rungs))
	for _, c := range slices.Backward(r.Challenges) {
		place := slices.IndexFunc(rungs, func(rung roster.Rung) bool { return rung.Name == c.Rung })
		if c.Version != hash || place < 0 {
			continue
		}
		standing, met := v.Against[c.Rung]
		if !met {
			standing.Latest = c
		}
		standing.Taken = standing.Taken || c.Taken
		drift := c.RungRating - rungs[place].Rating
		for _, m := range c.Matches {
			key := game{rung: c.Rung, seed: m.Seed}
			if m.Outcome == Unplayed || counted[key] {
				continue
			}
			counted[key] = true
			standing.add(m.Outcome)
			v.add(m.Outcome)
			if max(drift, -drift) <= maxDrift {
				rated[place].add(m.Outcome)
			}
		}
		v.Against[c.Rung] = standing
	}
	scores := make([]rating.Score, len(rungs))
	for i, t := range rated {
		scores[i] = rating.Score{Opponent: float64(rungs[i].Rating), Points: float64(t.Won) + float64(t.Drew)/2, Matches: t.Played()}
	}
	v.Rating = rating.Anchored(scores)
	return v
}

// RungsTaken counts those that the version has taken itself.
func (v Version) RungsTaken() int {
	taken := 0
	for _, standing := range v.Against {
		if standing.Taken {
			taken++
		}
	}
	return taken
}
