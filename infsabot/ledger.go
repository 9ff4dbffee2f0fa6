package infsabot

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// Entry is a line of a team's Ledger.
type Entry uint8

// The entries. Those up to Held are material, and the rest are counts.
const (
	FromStart Entry = iota
	FromDigging

	OnMoves
	// OnShots includes their amounts. OnSpawns leaves out what the children got, which stays in the team.
	OnShots
	OnSpawns
	OnDigging
	OnMessages
	// OnWaiting is paid for Noop, whether that was chosen or came of an error or of an action that was too dear.
	OnWaiting
	// OnCancelled is what cancelled moves and spawns cost instead.
	OnCancelled
	// LostAtDeath includes what a destroyed robot had paid for a dig, a move or a spawn that never happened.
	LostAtDeath
	Held

	Births
	DeathsByEnemy
	DeathsByFriend
	DeathsByHunger
	DeathsByChoice

	Shots
	HitsOnEnemies
	HitsOnFriends
	CancelledMoves
	CancelledSpawns

	entryCount
)

var entryTexts = [entryCount]struct{ name, label string }{
	FromStart:       {name: "from_start", label: "At the start"},
	FromDigging:     {name: "from_digging", label: "Dug up"},
	OnMoves:         {name: "on_moves", label: "Moving"},
	OnShots:         {name: "on_shots", label: "Shooting"},
	OnSpawns:        {name: "on_spawns", label: "Spawning"},
	OnDigging:       {name: "on_digging", label: "Digging"},
	OnMessages:      {name: "on_messages", label: "Messages"},
	OnWaiting:       {name: "on_waiting", label: "Waiting"},
	OnCancelled:     {name: "on_cancelled", label: "Cancelled actions"},
	LostAtDeath:     {name: "lost_at_death", label: "Lost at death"},
	Held:            {name: "held", label: "Still held"},
	Births:          {name: "births", label: "Born"},
	DeathsByEnemy:   {name: "deaths_by_enemy", label: "Shot by the enemy"},
	DeathsByFriend:  {name: "deaths_by_friend", label: "Shot by their own"},
	DeathsByHunger:  {name: "deaths_by_hunger", label: "Starved"},
	DeathsByChoice:  {name: "deaths_by_choice", label: "Chose to die"},
	Shots:           {name: "shots", label: "Shots fired"},
	HitsOnEnemies:   {name: "hits_on_enemies", label: "Hits on enemies"},
	HitsOnFriends:   {name: "hits_on_friends", label: "Hits on their own"},
	CancelledMoves:  {name: "cancelled_moves", label: "Cancelled moves"},
	CancelledSpawns: {name: "cancelled_spawns", label: "Cancelled spawns"},
}

// Name returns the entry's name in JSON and CSV.
func (e Entry) Name() string { return entryTexts[e].name }

// Label returns the entry in a few words for people, to stand under the title of its Section.
func (e Entry) Label() string { return entryTexts[e].label }

// Section is some entries that belong together.
type Section struct {
	Title   string
	Entries []Entry
}

// The sections of a ledger. Income and Outgoings have the same sum at every turn.
var (
	Income    = Section{Title: "Where material came from", Entries: []Entry{FromStart, FromDigging}}
	Outgoings = Section{
		Title:   "Where it went",
		Entries: []Entry{OnMoves, OnShots, OnSpawns, OnDigging, OnMessages, OnWaiting, OnCancelled, LostAtDeath, Held},
	}
	Lives   = Section{Title: "Robots", Entries: []Entry{Births, DeathsByEnemy, DeathsByFriend, DeathsByHunger, DeathsByChoice}}
	Conduct = Section{Title: "Aim and traffic", Entries: []Entry{Shots, HitsOnEnemies, HitsOnFriends, CancelledMoves, CancelledSpawns}}
	// Sections has every entry, in order.
	Sections = []Section{Income, Outgoings, Lives, Conduct}
)

// Ledger is one team's accounts from the start of a match, by Entry.
type Ledger [entryCount]int

// Sum adds up the entries of a section.
func (l *Ledger) Sum(section Section) int {
	sum := 0
	for _, entry := range section.Entries {
		sum += l[entry]
	}
	return sum
}

// Percent returns an entry of the Outgoings as a part of all the team's material, rounded.
func (l *Ledger) Percent(entry Entry) int {
	return int(math.Round(100 * float64(l[entry]) / float64(max(l.Sum(Income), 1))))
}

// Deaths returns how many robots the team has lost, by any cause.
func (l *Ledger) Deaths() int { return l.Sum(Lives) - l[Births] }

// Since returns what has been entered after an earlier state of the ledger.
func (l Ledger) Since(earlier *Ledger) Ledger {
	for entry := range l {
		l[entry] -= earlier[entry]
	}
	return l
}

// Ledgers holds both teams' ledgers.
type Ledgers [2]Ledger

// Used returns those of a section's entries that are not 0 for both teams.
func (l Ledgers) Used(section Section) []Entry {
	return slices.DeleteFunc(slices.Clone(section.Entries), func(e Entry) bool { return l[A][e] == 0 && l[B][e] == 0 })
}

// MarshalJSON writes an object for each team, with the entries in order.
func (l Ledgers) MarshalJSON() ([]byte, error) {
	var teams [2][]string
	for team := range l {
		for entry, value := range l[team] {
			teams[team] = append(teams[team], fmt.Sprintf("%q:%d", Entry(entry).Name(), value))
		}
	}
	return fmt.Appendf(nil, `{"A":{%s},"B":{%s}}`, strings.Join(teams[A], ","), strings.Join(teams[B], ",")), nil
}

// ColumnNames returns the headings of a table's columns: each entry for A, then for B.
func (Ledgers) ColumnNames() []string {
	var names []string
	for entry := range entryCount {
		names = append(names, entry.Name()+"_a", entry.Name()+"_b")
	}
	return names
}

// AppendColumns appends the figures in the order of ColumnNames.
func (l Ledgers) AppendColumns(figures []int) []int {
	figures = slices.Grow(figures, 2*len(l[A]))
	for entry := range entryCount {
		figures = append(figures, l[A][entry], l[B][entry])
	}
	return figures
}
