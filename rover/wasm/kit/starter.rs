// A rover. The game calls drive once, and a sample scores when it has been processed and transmitted.
#[macro_use]
mod regolith_rover; // This lists all that a rover can do.
use regolith_rover::*;

fn drive(rover: &mut Rover) {
    // Wander, and stop while there is still power to send.
    while rover.power > 150 {
        if matches!(rover.sense_here(), Smooth | Rough) {
            rover.sample();
        }
        if rover.hopper >= rules().process_batch {
            rover.process();
        }
        rover.go(Dir::ALL[rover.random(4)]);
    }
    rover.process();
    rover.transmit();
    println!("sent {}", rover.transmitted);
}
