//! The words of races, ghosts and the level editor.

use std::cmp::Ordering;

use super::count;
use crate::language::tr;
use crate::rules::lab::Piece;

labels! {
    race = "Race";
    opponent = "Against";
    shape = "Shape";
    extras = "With";
    a_friend = "A friend";
    friends_help = "Player 1 has WASD, the first of two pads, or swipes on the left or lower half. Player 2 has the arrows, a pad, or the other half.";
    computer_help = "It knows only what it has seen on its way, and mud slows it as it does you.";
    rematch = "Rematch";
    dead_heat = "A dead heat!";
    race_my_best = "Race my best";
    challenge = "Challenge a friend";
    paste_link = "Paste a link";
    beat_ghost = "You beat the ghost!";
    ghost_won = "The ghost was quicker";
    make_a_level = "Make a level";
    my_levels = "My levels";
    new_level = "New level";
    levels_help = "A level is saved as you draw it.";
    name_label = "Name";
    name_help = "Up to 40 plain letters, or fewer with accents.";
    try_it = "Try it";
    copy_link = "Copy link";
    print_or_export = "Print or export";
    delete = "Delete";
    restore = "Bring back deleted";
    checking = "Checking…";
    cannot_be_won = "It can't be won";
}

pub(crate) fn extras_names() -> [&'static str; 5] {
    [
        tr!("Nothing"),
        tr!("Biscuits"),
        tr!("Gates"),
        tr!("Mud"),
        tr!("Everything"),
    ]
}

pub(crate) fn strengths() -> [&'static str; 3] {
    [tr!("Easy bot"), tr!("Medium bot"), tr!("Hard bot")]
}

pub(crate) const WASD: &str = "WASD";
/// For two people, and against the computer.
pub(crate) fn racers() -> [[&'static str; 2]; 2] {
    [
        [tr!("Player 1"), tr!("Player 2")],
        [tr!("You"), tr!("Computer")],
    ]
}

pub(crate) fn race_scores() -> [[&'static str; 2]; 2] {
    [
        [tr!("PLAYER 1"), tr!("PLAYER 2")],
        [tr!("YOU"), tr!("COMPUTER")],
    ]
}

pub(crate) fn wins() -> [[&'static str; 2]; 2] {
    [
        [tr!("Player 1 wins!"), tr!("Player 2 wins!")],
        [tr!("You win!"), tr!("The computer wins")],
    ]
}

pub(crate) fn biscuits_each(names: [&str; 2], left: [usize; 2]) -> String {
    format!("{}: {} · {}: {}", names[0], left[0], names[1], left[1])
}

pub(crate) fn margin(cost: usize) -> String {
    match cost {
        1 => tr!("The other lamb had 1 step to go.").into(),
        _ => tr!("The other lamb had {cost} steps to go.", cost),
    }
}

fn seconds(millis: u32) -> String {
    let seconds = format!("{}.{:02}", millis / 1000, millis % 1000 / 10);
    tr!("{seconds} s", seconds)
}

pub(crate) fn ghost_time(is_own: bool, millis: u32) -> String {
    if is_own {
        tr!("Your best: {time}", time = seconds(millis))
    } else {
        tr!("Your friend's time: {time}", time = seconds(millis))
    }
}

pub(crate) fn against_ghost(is_own: bool, ours: u32, theirs: u32) -> String {
    let gap = seconds(ours.abs_diff(theirs).max(10));
    match (is_own, ours.cmp(&theirs)) {
        (_, Ordering::Equal) => dead_heat().into(),
        (true, Ordering::Less) => tr!("You beat your best by {gap}.", gap),
        (true, Ordering::Greater) => tr!("Your best run won by {gap}.", gap),
        (false, Ordering::Less) => tr!("You beat your friend by {gap}.", gap),
        (false, Ordering::Greater) => tr!("Your friend won by {gap}.", gap),
    }
}

pub(crate) fn new_level_name(number: usize) -> String {
    tr!("My level {number}", number)
}

pub(crate) fn can_be_won(moves: usize, cost: usize) -> String {
    match (moves, cost == moves) {
        (1, true) => tr!("It can be won in 1 move").into(),
        (_, true) => tr!(
            "It can be won in {moves} moves",
            moves = count(moves as u64)
        ),
        (_, false) => tr!(
            "It can be won in {moves} moves, costing {cost}",
            moves = count(moves as u64),
            cost = count(cost as u64)
        ),
    }
}

pub(crate) fn unpaired(piece: Piece) -> &'static str {
    match piece {
        Piece::Key => tr!("A key still needs its gate"),
        Piece::Gate => tr!("A gate still needs its key"),
        _ => tr!("A portal still needs its twin"),
    }
}

pub(crate) fn no_more(piece: Piece) -> &'static str {
    match piece {
        Piece::Biscuit => tr!("A level has at most six biscuits"),
        Piece::Portal => tr!("A level has at most three pairs of portals"),
        _ => tr!("A level has at most three keys and three gates"),
    }
}
