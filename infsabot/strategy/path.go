package strategy

import "regolith/engine"

// PathTo is the shortest path to the square at an offset from the robot.
func PathTo(east, north int) ExprPath {
	path := Here()
	for d, steps := range [...]int{engine.N: north, engine.E: east, engine.S: -north, engine.W: -east} {
		for range steps {
			path = Offset(ConstDir(engine.Dir(d)), path)
		}
	}
	return path
}

// Fixed returns the offset of the path's square, and whether that is the same in every position.
func (p ExprPath) Fixed() (east, north int, ok bool) {
	east, north, variable := splitPath(p.Node)
	return east, north, len(variable) == 0
}

// splitPath returns the sum of a path's constant steps, and its other steps.
func splitPath(path *Node) (east, north int, variable []*Node) {
	for ; path.op == OpOffset; path = path.args[1] {
		if d := path.args[0]; d.op == OpConstDir {
			east, north = stepFrom(east, north, engine.Dir(d.value))
		} else {
			variable = append(variable, d)
		}
	}
	return east, north, variable
}

func stepFrom(east, north int, d engine.Dir) (int, int) {
	delta := d.Delta()
	return east + delta.X, north - delta.Y
}
