// Package scene turns a position, a fraction of a turn and a camera into a list
// of quads. It needs no display: the window paints such a list with one draw
// call, and the exports paint the same list in software.
package scene
