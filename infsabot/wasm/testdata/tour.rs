// tour.star, in Rust.
#[macro_use]
mod regolith_infsabot;
use regolith_infsabot::*;

fn number(d: Option<Dir>) -> i64 {
    d.map_or(-1, |d| d as i64)
}

fn show(square: Option<Square>) -> String {
    let Some(s) = square else { return "none".into() };
    let robot = s.robot.map_or(-1, i64::from);
    format!("{},{},{},{robot},{},{}", s.east, s.north, s.material as u8, s.distance, number(s.direction))
}

fn ends(squares: impl Squares) -> String {
    format!("{}:{}", squares.len(), show(squares.last()))
}

fn turn(me: &Me) -> Action {
    assert!(steps_left() > 99000);
    let deposits = me.deposits();
    let many: Vec<Vec<Square>> = (0..100).map(|_| me.deposits().collect()).collect(); // These outgrow the first block.
    assert!(many.iter().all(|list| deposits.clone().eq(list.iter().copied())));
    let Rules { team_steps, fire_range, .. } = rules();
    println!("{} {} {} {} {} {} {team_steps} {fire_range}", me.material, me.hp, me.age, me.appearance, me.east, me.north);
    let step = number(me.step_towards(-3, 2));
    println!("{} {} {} {step}", show(me.look(1, -1)), show(me.nearest_deposit()), show(me.first_robot(E, 4)));
    let targets = ends(me.targets(me.appearance, WHOLE_COLOUR));
    println!("{} {} {} {} {targets}", ends(deposits), ends(me.robots()), ends(me.free_deposits()), ends(me.strangers(1, 3)));
    for d in me.free_directions() {
        println!("free {}", d as u8);
    }
    for heard in me.messages().take(1).chain(me.new_messages()) {
        println!("{} {} {}", heard.text, heard.direction as u8, heard.age);
    }
    for key in me.drive.keys() {
        println!("{key} {}", me.drive.get(&key).unwrap());
    }
    me.drive.remove("born");
    me.drive.set("âge", me.drive.get("âge").unwrap_or_default() + "x");
    me.mark(1, 2, RED);
    me.line((0, 0), (-1, 3), 0x123456);
    me.label("here", BLUE);

    let d = Dir::ALL[me.random(4)];
    let drive = vec![("born".into(), "yes".into()), ("empty".into(), "".into())];
    match me.random(20) {
        0..=3 => Action::SpawnWith { direction: d, amount: 500, appearance: me.age as Colour, drive },
        4..=5 => Action::Spawn(d, 700),
        6..=10 => Action::Message(d, "héllo".into()),
        11..=12 => Action::Fire(d, 7),
        13..=16 => Action::Move(d),
        17 => Action::Dig,
        18 if me.material < 600 => Action::Die,
        _ => Action::Noop,
    }
}
