// tour.star, in Rust.
#[macro_use]
mod regolith_rover;
use regolith_rover::*;

fn length(way: &Option<Vec<Dir>>) -> i64 {
    way.as_ref().map_or(-1, |way| way.len() as i64)
}

fn drive(rover: &mut Rover) {
    let mut known = Map::new();
    while steps_left() > 0 {
        known.set(rover.x, rover.y, rover.sense_here());
        for d in Dir::ALL {
            known.set(rover.x + d.offset().0, rover.y + d.offset().1, rover.sense(d));
        }
        assert_ne!(known.get(rover.x, rover.y), Unknown);
        let costs = &[(Smooth, 1), (SmoothSampled, 2), (Rough, 9), (Unknown, 4)];
        let back = rover.path(&known, Search { terrains: &[RoughSampled], tiles: &[(3, 3)], costs, start: Some((9, 9)) });
        let way = rover.path(&known, Search { terrains: &[Unknown], ..Search::default() });
        let Rover { x, y, power, moves, hopper, processed, transmitted, streak } = *rover;
        println!("{x} {y} {power} {moves} {hopper} {processed} {transmitted} {streak}");
        println!("{} {} {}", length(&back), length(&way), rules().power);
        rover.mark(1, 2, RED);
        rover.line((0, 0), (x, 3), 0x123456);
        rover.label("here", BLUE);

        match rover.random(12) {
            0..=2 => println!("{}", rover.sample() as u8),
            3 => rover.process(),
            4 => rover.transmit(),
            5 => rover.charge(),
            choice => println!("{}", rover.go(way.filter(|_| choice > 6).map_or(N, |way| way[0])) as u8),
        }
    }
}
