// A team that digs, spawns and shoots, with none of the game's helpers.
// It makes the same moves as colonist.c and colonist.go.
#[macro_use]
mod regolith_infsabot;
use regolith_infsabot::*;

const STEPS: [(Dir, i64, i64); 4] = [(N, 0, 1), (E, 1, 0), (S, 0, -1), (W, -1, 0)];

fn turn(me: &Me) -> Action {
    // Shoot a robot of another colour, if it is in line and in range.
    for other in me.robots() {
        let in_line = other.east == 0 || other.north == 0;
        if in_line && other.robot != Some(me.appearance) && distance(other) <= rules().fire_range {
            return Action::Fire(towards(other), rules().hp - rules().damage_base);
        }
    }

    if me.look(0, 0).is_some_and(|here| here.material) {
        return Action::Dig;
    }

    // A rich robot gives half of its material to a child.
    let free: Vec<Dir> = STEPS.iter().filter(|step| is_free(me.look(step.1, step.2))).map(|step| step.0).collect();
    if free.is_empty() {
        return Action::Noop;
    }
    if me.material > 400 {
        return Action::Spawn(free[me.random(free.len())], me.material / 2);
    }

    // Walk to the nearest deposit that nobody is on, or else explore.
    // A little chance keeps two robots from blocking each other for ever.
    for deposit in me.deposits() {
        if deposit.robot.is_none() && free.contains(&towards(deposit)) && me.random(8) > 0 {
            return Action::Move(towards(deposit));
        }
    }
    let ways: Vec<Dir> = free.iter().chain(free.iter().filter(|d| matches!(d, N | E))).copied().collect();
    Action::Move(ways[me.random(ways.len())])
}

fn is_free(square: Option<Square>) -> bool {
    square.is_some_and(|square| square.robot.is_none())
}

fn distance(square: Square) -> i64 {
    square.east.abs() + square.north.abs()
}

/// Returns the direction that leads most directly to a square.
fn towards(square: Square) -> Dir {
    if square.east.abs() > square.north.abs() {
        return if square.east > 0 { E } else { W };
    }
    if square.north > 0 { N } else { S }
}
