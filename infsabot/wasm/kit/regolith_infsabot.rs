//! What an Infsabot team in Rust can use. Regolith wrote this file, and all the teams in a folder share it.
//!
//! Define `fn turn(me: &Me) -> Action`. Memory is put back after each call, so nothing is remembered: a
//! robot's memory is its drive. A panic is that decision's error.
#![allow(dead_code, unused_macros, unused_imports)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::{Cell, UnsafeCell};

pub use Dir::*;

/// Adds a line to the bot's log. The standard one prints nothing in WebAssembly.
macro_rules! println {
    () => { $crate::regolith_infsabot::print("") };
    ($($values:tt)*) => { $crate::regolith_infsabot::print(&format!($($values)*)) };
}

macro_rules! eprintln {
    ($($values:tt)*) => { println!($($values)*) };
}

pub fn print(line: &str) {
    unsafe { game::print(line.as_ptr(), line.len()) }
}

/// How many more steps may be taken before this decision is an error.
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
    size, material, hp, sight, fire_range, message_range, damage_base, noop_cost, message_cost, move_cost,
    dig_cost, spawn_cost, fire_cost, dig_yield, regrow_turns, turn_limit, message_bytes, drive_bytes,
    team_steps, team_bytes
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

    /// One step in this direction: east and north.
    pub fn offset(self) -> (i64, i64) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Noop,
    Die,
    Dig,
    Move(Dir),
    Fire(Dir, i64),
    Message(Dir, String),
    /// A child with that much material, the robot's own appearance and an empty drive.
    Spawn(Dir, i64),
    SpawnWith { direction: Dir, amount: i64, appearance: Colour, drive: Vec<(String, String)> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// From the robot.
    pub east: i64,
    pub north: i64,
    pub material: bool,
    /// The appearance of the one on it.
    pub robot: Option<Colour>,
    /// In moves.
    pub distance: i64,
    /// The one that leads most directly to it. The robot's own square has none.
    pub direction: Option<Dir>,
}

/// Some squares, nearest first.
pub trait Squares: DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone {}

impl<T: DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone> Squares for T {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    /// The side that it came from.
    pub direction: Dir,
    /// The robot's, when it could first read it.
    pub age: i64,
}

/// The mask that compares whole colours.
pub const WHOLE_COLOUR: Colour = 0xFFFFFF;

/// The robot that is deciding.
pub struct Me {
    pub material: i64,
    pub hp: i64,
    pub age: i64,
    pub appearance: Colour,
    /// From the home corner.
    pub east: i64,
    pub north: i64,
    pub drive: Drive,
    received: usize,
    new: usize,
}

impl Me {
    /// A random whole number from 0 to n - 1.
    pub fn random(&self, n: usize) -> usize {
        unsafe { game::random(n as i64) as usize }
    }

    /// The square that far from the robot, unless it is out of sight or off the board.
    pub fn look(&self, east: i64, north: i64) -> Option<Square> {
        square(|out| unsafe { game::look(narrow(east), narrow(north), out) })
    }

    /// The squares with material, the robot's own too.
    pub fn deposits(&self) -> impl Squares {
        squares(|out, room| unsafe { game::deposits(out, room) })
    }

    /// The squares with another robot.
    pub fn robots(&self) -> impl Squares {
        squares(|out, room| unsafe { game::robots(out, room) })
    }

    /// All that the robot has received, oldest first. Each is read only when it is reached.
    pub fn messages(&self) -> impl DoubleEndedIterator<Item = Message> + ExactSizeIterator {
        (0..self.received).map(message)
    }

    /// Those that came last turn.
    pub fn new_messages(&self) -> Vec<Message> {
        (self.received - self.new..self.received).map(message).collect()
    }

    /// The directions in which the next square is on the board and has no robot.
    pub fn free_directions(&self) -> Vec<Dir> {
        let free = unsafe { game::free_directions() };
        Dir::ALL.into_iter().filter(|&d| free & 1 << d as u32 != 0).collect()
    }

    /// The deposits that no other robot stands on.
    pub fn free_deposits(&self) -> impl Squares {
        squares(|out, room| unsafe { game::free_deposits(out, room) })
    }

    /// The first of `free_deposits`.
    pub fn nearest_deposit(&self) -> Option<Square> {
        square(|out| unsafe { game::nearest_deposit(out) })
    }

    /// The first robot in a direction, within `reach` squares.
    pub fn first_robot(&self, d: Dir, reach: i64) -> Option<Square> {
        square(|out| unsafe { game::first_robot(d as i32, narrow(reach), out) })
    }

    /// The robots that differ from a colour in a bit of `mask`, as in `me.strangers(me.appearance, WHOLE_COLOUR)`.
    pub fn strangers(&self, colour: Colour, mask: Colour) -> impl Squares {
        squares(move |out, room| unsafe { game::strangers(colour, mask, out, room) })
    }

    /// Those of `strangers` that are in the robot's row or column, and within `rules().fire_range`.
    pub fn targets(&self, colour: Colour, mask: Colour) -> impl Squares {
        squares(move |out, room| unsafe { game::targets(colour, mask, out, room) })
    }

    /// The first step of a shortest way round the robots in sight, if any way leads nearer.
    pub fn step_towards(&self, east: i64, north: i64) -> Option<Dir> {
        Dir::ALL.get(unsafe { game::step_towards(narrow(east), narrow(north)) } as usize).copied()
    }

    /// Marks a square, for you to see. Drawing never affects the game.
    pub fn mark(&self, east: i64, north: i64, colour: Colour) {
        unsafe { game::mark(narrow(east), narrow(north), colour) }
    }

    pub fn line(&self, from: (i64, i64), to: (i64, i64), colour: Colour) {
        unsafe { game::line(narrow(from.0), narrow(from.1), narrow(to.0), narrow(to.1), colour) }
    }

    /// Shows a few words beside the robot.
    pub fn label(&self, text: &str, colour: Colour) {
        unsafe { game::label(text.as_ptr(), text.len(), colour) }
    }
}

/// The robot's only memory: text by text key.
pub struct Drive(());

impl Drive {
    pub fn get(&self, key: &str) -> Option<String> {
        text(|out, room| unsafe { game::drive_get(key.as_ptr(), key.len(), out, room) })
    }

    pub fn set(&self, key: &str, value: impl ToString) {
        let value = value.to_string();
        unsafe { game::drive_set(key.as_ptr(), key.len(), value.as_ptr(), value.len()) }
    }

    pub fn remove(&self, key: &str) {
        unsafe { game::drive_remove(key.as_ptr(), key.len()) }
    }

    /// In the order written.
    pub fn keys(&self) -> Vec<String> {
        let key = |index| text(|out, room| unsafe { game::drive_key(index, out, room) });
        (0..unsafe { game::drive_count() }).filter_map(key).collect()
    }
}

// ---- The rest is how the above talks to the game.

#[repr(C)]
#[derive(Clone, Copy, Default)]
struct RawSquare {
    east: i32,
    north: i32,
    robot: i32,
    seen: bool,
    material: bool,
    direction: u8,
    distance: u8,
}

fn unpack(raw: RawSquare) -> Square {
    Square {
        east: raw.east.into(),
        north: raw.north.into(),
        material: raw.material,
        robot: raw.robot.try_into().ok(),
        distance: raw.distance.into(),
        direction: Dir::ALL.get(raw.direction as usize).copied(),
    }
}

fn square(fill: impl Fn(&mut RawSquare)) -> Option<Square> {
    let mut raw = RawSquare::default();
    fill(&mut raw);
    raw.seen.then(|| unpack(raw))
}

fn squares(fill: impl Fn(*mut RawSquare, usize) -> usize) -> impl Squares {
    const ROOM: usize = 65 * 65; // more than the longest sight shows
    let mut found = std::mem::MaybeUninit::<[RawSquare; ROOM]>::uninit();
    let count = fill(found.as_mut_ptr().cast(), ROOM);
    unsafe { std::slice::from_raw_parts(found.as_ptr().cast(), count) }.to_vec().into_iter().map(unpack)
}

fn text(mut fill: impl FnMut(*mut u8, usize) -> i32) -> Option<String> {
    let mut bytes = vec![0; fill(std::ptr::null_mut(), 0).try_into().ok()?];
    fill(bytes.as_mut_ptr(), bytes.len());
    Some(String::from_utf8(bytes).unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into_owned()))
}

fn message(index: usize) -> Message {
    let mut details = [0; 2];
    let text = text(|out, room| unsafe { game::message(index, &mut details, out, room) }).unwrap_or_default();
    Message { text, direction: Dir::ALL[details[0] as usize], age: details[1] }
}

fn narrow(n: i64) -> i32 {
    n.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// The game puts memory back after each decision, so the first allocations are cut from a block and never freed.
struct Allocator(UnsafeCell<[u8; 1 << 16]>, Cell<usize>);

#[global_allocator]
static ALLOCATOR: Allocator = Allocator(UnsafeCell::new([0; 1 << 16]), Cell::new(0));

unsafe impl Sync for Allocator {} // A module has one thread.

unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let block = self.0.get().cast::<u8>();
        let start = self.1.get() + block.add(self.1.get()).align_offset(layout.align());
        if start.saturating_add(layout.size()) > 1 << 16 {
            return System.alloc(layout);
        }
        self.1.set(start + layout.size());
        block.add(start)
    }

    unsafe fn dealloc(&self, at: *mut u8, layout: Layout) {
        if (at as usize).wrapping_sub(self.0.get() as usize) >= 1 << 16 {
            System.dealloc(at, layout)
        }
    }
}

#[export_name = "_initialize"]
extern "C" fn regolith_start() {
    rules();
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.payload();
        let text = cause.downcast_ref::<&str>().copied().or(cause.downcast_ref::<String>().map(|s| &s[..]));
        let text = text.unwrap_or("the bot panicked");
        let (file, line, column) = panic.location().map_or(("", 0, 0), |at| (at.file(), at.line(), at.column()));
        unsafe { game::fail(text.as_ptr(), text.len(), file.as_ptr(), file.len(), line, column) }
    }));
}

#[export_name = "turn"]
extern "C" fn regolith_turn() {
    let mut known = [0; 8];
    unsafe { game::me(&mut known) };
    let [material, hp, age, appearance, east, north, received, new] = known;
    let (appearance, received, new) = (appearance as Colour, received as usize, new as usize);
    let me = Me { material, hp, age, appearance, east, north, drive: Drive(()), received, new };
    let act = |kind, d: Dir, amount, appearance, text: &str| unsafe {
        game::act(kind, d as i32, amount, appearance, text.as_ptr(), text.len())
    };
    match crate::turn(&me) {
        Action::Noop => {}
        Action::Die => act(1, N, 0, 0, ""),
        Action::Dig => act(2, N, 0, 0, ""),
        Action::Move(d) => act(3, d, 0, 0, ""),
        Action::Fire(d, amount) => act(4, d, amount, 0, ""),
        Action::Message(d, text) => act(5, d, 0, 0, &text),
        Action::Spawn(d, amount) => act(6, d, amount, appearance, ""),
        Action::SpawnWith { direction, amount, appearance, drive } => {
            for (key, value) in drive {
                unsafe { game::child_drive_set(key.as_ptr(), key.len(), value.as_ptr(), value.len()) }
            }
            act(6, direction, amount, appearance, "")
        }
    }
}

mod game {
    use super::RawSquare;

    #[link(wasm_import_module = "infsabot_v1")]
    extern "C" {
        pub(super) fn setting(name: *const u8, size: usize) -> i64;
        pub(super) fn steps_left() -> i32;
        pub(super) fn print(text: *const u8, size: usize);
        pub(super) fn fail(text: *const u8, size: usize, file: *const u8, file_size: usize, line: u32, column: u32) -> !;
        pub(super) fn random(n: i64) -> i64;
        pub(super) fn mark(a: i32, b: i32, colour: u32);
        pub(super) fn line(a: i32, b: i32, to_a: i32, to_b: i32, colour: u32);
        pub(super) fn label(text: *const u8, size: usize, colour: u32);
        pub(super) fn me(out: &mut [i64; 8]);
        pub(super) fn act(kind: i32, d: i32, amount: i64, appearance: u32, text: *const u8, size: usize);
        pub(super) fn message(index: usize, details: &mut [i64; 2], text: *mut u8, room: usize) -> i32;
        pub(super) fn look(east: i32, north: i32, out: &mut RawSquare);
        pub(super) fn deposits(out: *mut RawSquare, room: usize) -> usize;
        pub(super) fn robots(out: *mut RawSquare, room: usize) -> usize;
        pub(super) fn free_directions() -> u32;
        pub(super) fn free_deposits(out: *mut RawSquare, room: usize) -> usize;
        pub(super) fn nearest_deposit(out: &mut RawSquare);
        pub(super) fn first_robot(d: i32, reach: i32, out: &mut RawSquare);
        pub(super) fn strangers(colour: u32, mask: u32, out: *mut RawSquare, room: usize) -> usize;
        pub(super) fn targets(colour: u32, mask: u32, out: *mut RawSquare, room: usize) -> usize;
        pub(super) fn step_towards(east: i32, north: i32) -> i32;
        pub(super) fn drive_count() -> usize;
        pub(super) fn drive_key(index: usize, key: *mut u8, room: usize) -> i32;
        pub(super) fn drive_get(key: *const u8, size: usize, value: *mut u8, room: usize) -> i32;
        pub(super) fn drive_set(key: *const u8, size: usize, value: *const u8, value_size: usize);
        pub(super) fn drive_remove(key: *const u8, size: usize);
        pub(super) fn child_drive_set(key: *const u8, size: usize, value: *const u8, value_size: usize);
    }
}
