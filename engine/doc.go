// Package engine holds the small things that both arenas share: the compass,
// grids, seeded random numbers, bots' logs and the plan of a game.
package engine
