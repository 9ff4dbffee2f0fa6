// An Infsabot team. The game calls turn for each robot, each turn.
// Home is always in the south-west, and the enemy in the north-east.
#[macro_use]
mod regolith_infsabot; // This lists all that a robot can do.
use regolith_infsabot::*;

fn turn(me: &Me) -> Action {
    if me.look(0, 0).is_some_and(|here| here.material) {
        return Action::Dig;
    }

    let anywhere = Dir::ALL[me.random(4)];
    if me.material > 600 {
        return Action::Spawn(anywhere, 200);
    }

    match me.nearest_deposit().and_then(|deposit| deposit.direction) {
        Some(way) if me.random(4) > 0 => Action::Move(way),
        _ => Action::Move(anywhere),
    }
}
