//! What a rover in Rust can use. Regolith wrote this file, and all the rovers in a folder share it.
//!
//! Define `fn drive(rover: &mut Rover)`. It is called once, and is stopped when the run ends. A panic is a fault.
#![allow(dead_code, unused_macros, unused_imports)]

pub use Dir::*;
pub use Terrain::*;

/// Adds a line to the bot's log. The standard one prints nothing in WebAssembly.
macro_rules! println {
    () => { $crate::regolith_rover::print("") };
    ($($values:tt)*) => { $crate::regolith_rover::print(&format!($($values)*)) };
}

macro_rules! eprintln {
    ($($values:tt)*) => { println!($($values)*) };
}

pub fn print(line: &str) {
    unsafe { game::print(line.as_ptr(), line.len()) }
}

/// How many more steps may be taken before the next move.
pub fn steps_left() -> i64 {
    unsafe { game::steps_left().into() }
}

/// 0xRRGGBB.
pub type Colour = u32;

pub const RED: Colour = 0xFF4D4D;
pub const ORANGE: Colour = 0xFF9F33;
pub const YELLOW: Colour = 0xFFE14D;
pub const GREEN: Colour = 0x52E05E;
pub const CYAN: Colour = 0x40E5E5;
pub const BLUE: Colour = 0x4D8DFF;
pub const PURPLE: Colour = 0xB070FF;
pub const PINK: Colour = 0xFF85C8;
pub const WHITE: Colour = 0xFFFFFF;
pub const GREY: Colour = 0x9A9A9A;
pub const BLACK: Colour = 0x000000;

macro_rules! settings {
    ($($name:ident),*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Rules { $(pub $name: i64),* }

        fn read_rules() -> Rules {
            Rules { $($name: unsafe { game::setting(stringify!($name).as_ptr(), stringify!($name).len()) }),* }
        }
    };
}

settings!(
    width, height, impassable_percent, rough_percent, power, moves, hopper_size, process_batch,
    streak_start, move_cost, rough_move_cost, sample_cost, failed_sample_cost, process_cost, transmit_cost,
    charge_cost
);

/// The game's settings.
pub fn rules() -> &'static Rules {
    static RULES: std::sync::OnceLock<Rules> = std::sync::OnceLock::new();
    RULES.get_or_init(read_rules)
}

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Dir {
    N,
    E,
    S,
    W,
}

impl Dir {
    pub const ALL: [Dir; 4] = [N, E, S, W];

    /// One step in this direction: x and y. N is up.
    pub fn offset(self) -> (i64, i64) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Terrain {
    /// This is never sensed. It is for your own map.
    Unknown,
    Impassable,
    Smooth,
    Rough,
    SmoothSampled,
    RoughSampled,
}

const TERRAINS: [Terrain; 6] = [Unknown, Impassable, Smooth, Rough, SmoothSampled, RoughSampled];

/// Each action brings its fields up to date.
#[derive(Debug)]
pub struct Rover {
    /// From 0, at the top left.
    pub x: i64,
    pub y: i64,
    pub power: i64,
    pub moves: i64,
    pub hopper: i64,
    pub processed: i64,
    pub transmitted: i64,
    pub streak: i64,
}

impl Rover {
    /// The terrain next to the rover.
    pub fn sense(&self, d: Dir) -> Terrain {
        TERRAINS[unsafe { game::sense(d as i32) }]
    }

    /// The terrain under it.
    pub fn sense_here(&self) -> Terrain {
        TERRAINS[unsafe { game::sense(4) }]
    }

    /// Moves one tile. It returns false if the way was blocked, which costs nothing.
    pub fn go(&mut self, d: Dir) -> bool {
        self.after(unsafe { game::r#move(d as i32) != 0 })
    }

    /// Returns false if the tile was sampled or the hopper full, which still costs.
    pub fn sample(&mut self) -> bool {
        self.after(unsafe { game::sample() != 0 })
    }

    pub fn process(&mut self) {
        self.after(unsafe { game::process() })
    }

    pub fn transmit(&mut self) {
        self.after(unsafe { game::transmit() })
    }

    pub fn charge(&mut self) {
        self.after(unsafe { game::charge() })
    }

    /// A random whole number from 0 to n - 1.
    pub fn random(&self, n: usize) -> usize {
        unsafe { game::random(n as i64) as usize }
    }

    /// The moves of a cheapest way over your own map to the nearest goal, if there is one.
    pub fn path(&self, known: &Map, search: Search) -> Option<Vec<Dir>> {
        let terrains = search.terrains.iter().fold(0, |bits, &terrain| bits | 1 << terrain as u32);
        let tiles: Vec<_> = search.tiles.iter().map(|&(x, y)| [narrow(x), narrow(y)]).collect();
        let mut costs = [-1; 6];
        for &(terrain, cost) in search.costs {
            costs[terrain as usize] = narrow(cost.max(0));
        }
        let costs = (!search.costs.is_empty()).then_some(&costs);
        let (x, y) = search.start.unwrap_or((self.x, self.y));
        let mut way = Vec::with_capacity(known.0.len());
        unsafe {
            let (map, out, room) = (known.0.as_ptr(), way.as_mut_ptr(), way.capacity());
            let count = game::path(map, terrains, tiles.as_ptr(), tiles.len(), costs, narrow(x), narrow(y), out, room);
            way.set_len(count.try_into().ok()?);
        }
        way.shrink_to_fit();
        Some(way)
    }

    /// Marks a tile, for you to see. Drawing never affects the game.
    pub fn mark(&self, x: i64, y: i64, colour: Colour) {
        unsafe { game::mark(narrow(x), narrow(y), colour) }
    }

    pub fn line(&self, from: (i64, i64), to: (i64, i64), colour: Colour) {
        unsafe { game::line(narrow(from.0), narrow(from.1), narrow(to.0), narrow(to.1), colour) }
    }

    /// Shows a few words beside the rover.
    pub fn label(&self, text: &str, colour: Colour) {
        unsafe { game::label(text.as_ptr(), text.len(), colour) }
    }

    fn now() -> Rover {
        let mut known = [0; 8];
        unsafe { game::rover(&mut known) };
        let [x, y, power, moves, hopper, processed, transmitted, streak] = known;
        Rover { x, y, power, moves, hopper, processed, transmitted, streak }
    }

    fn after<T>(&mut self, result: T) -> T {
        *self = Rover::now();
        result
    }
}

/// What to look for, such as `Search { terrains: &[Smooth, Unknown], ..Search::default() }`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Search<'a> {
    /// The goals are these terrains and these tiles.
    pub terrains: &'a [Terrain],
    pub tiles: &'a [(i64, i64)],
    /// The terrains that a path may go through, each with its cost. If it is empty, any that is known costs 1.
    pub costs: &'a [(Terrain, i64)],
    /// If it is `None`, where the rover is.
    pub start: Option<(i64, i64)>,
}

/// Your own map, on which every tile begins as `Unknown`.
#[derive(Clone, Debug)]
pub struct Map(Vec<Terrain>);

impl Map {
    pub fn new() -> Map {
        Map(vec![Unknown; (rules().width * rules().height) as usize])
    }

    pub fn get(&self, x: i64, y: i64) -> Terrain {
        Map::index(x, y).map_or(Impassable, |index| self.0[index])
    }

    pub fn set(&mut self, x: i64, y: i64, terrain: Terrain) {
        if let Some(index) = Map::index(x, y) {
            self.0[index] = terrain;
        }
    }

    fn index(x: i64, y: i64) -> Option<usize> {
        let &Rules { width, height, .. } = rules();
        ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
    }
}

// ---- The rest is how the above talks to the game.

fn narrow(n: i64) -> i32 {
    n.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

#[export_name = "_initialize"]
extern "C" fn regolith_start() {
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.payload();
        let text = cause.downcast_ref::<&str>().copied().or(cause.downcast_ref::<String>().map(|s| &s[..]));
        let text = text.unwrap_or("the bot panicked");
        let (file, line, column) = panic.location().map_or(("", 0, 0), |at| (at.file(), at.line(), at.column()));
        unsafe { game::fail(text.as_ptr(), text.len(), file.as_ptr(), file.len(), line, column) }
    }));
}

#[export_name = "drive"]
extern "C" fn regolith_drive() {
    crate::drive(&mut Rover::now())
}

mod game {
    use super::{Dir, Terrain};

    #[link(wasm_import_module = "rover_v1")]
    extern "C" {
        pub fn setting(name: *const u8, size: usize) -> i64;
        pub fn steps_left() -> i32;
        pub fn print(text: *const u8, size: usize);
        pub fn fail(text: *const u8, size: usize, file: *const u8, file_size: usize, line: u32, column: u32) -> !;
        pub fn random(n: i64) -> i64;
        pub fn mark(a: i32, b: i32, colour: u32);
        pub fn line(a: i32, b: i32, to_a: i32, to_b: i32, colour: u32);
        pub fn label(text: *const u8, size: usize, colour: u32);
        pub fn rover(out: &mut [i64; 8]);
        pub fn sense(d: i32) -> usize;
        pub fn r#move(d: i32) -> i32;
        pub fn sample() -> i32;
        pub fn process();
        pub fn transmit();
        pub fn charge();
        pub fn path(
            known: *const Terrain, terrains: u32, tiles: *const [i32; 2], tile_count: usize,
            costs: Option<&[i32; 6]>, x: i32, y: i32, way: *mut Dir, room: usize,
        ) -> i32;
    }
}
