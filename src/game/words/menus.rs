//! The words of the pages and their buttons.

use super::percent;
use crate::formats::save::{LambColour, WorldChoice};

use crate::language::{Language, tr};
use crate::rules::lab::{self, MAX_SIDE as LAB_SIDE};
use crate::rules::snake::{Field, Pilot, Speed};
use crate::rules::{Algorithm, CodeError, Ends, Lattice, Outline, Shape, Tessellation};

labels! {
    tagline = "Follow the thread home";
    play = "Play";
    quick_maze = "Quick maze";
    custom_maze = "Custom maze";
    mazes = "Mazes";
    more = "More";
    continue_label = "Continue";
    watch = "Watch A*";
    lab_label = "Lab";
    snake = "Snake";
    settings = "Settings";
    quit = "Quit";
    quit_to_menu = "Quit to menu";
    back = "Back";
    cancel = "Cancel";
    done = "Done";
    columns = "Columns";
    rows = "Rows";
    generator = "Generator";
    loops = "Loops";
    ends_label = "Ends";
    cells = "Cells";
    outline_label = "Outline";
    word = "Word";
    word_help = "The maze takes its shape. Leave it empty for a rectangle.";
    type_a_word = "Type a name";
    open_a_picture = "Open a picture";
    picture = "Picture";
    home_in_middle = "Centre";
    link_only = "Too long to show. Copy takes it all.";
    dark = "Dark";
    ice = "Ice";
    wolf = "Wolf";
    portals = "Portals";
    one_way = "One-way";
    seed_label = "Seed";
    code_label = "Code";
    shuffle = "Shuffle";
    copy = "Copy";
    paste = "Paste";
    share = "Share";
    copy_code = "Copy code";
    growing_label = "Growing the maze";
    side_range = "A whole number from 2 to 4,096.";
    seed_range = "A whole number from 0 to 18446744073709551615.";
    code_example = "A code looks like prim-20x15-7.";
    paused = "Paused";
    resume = "Resume";
    new_maze = "New maze";
    menu_label = "Menu";
    next_maze = "Next maze";
    next_level = "Next level";
    skip_level = "Skip level";
    replay = "Replay";
    again = "Again";
    copy_result = "Copy result";
    retry = "Retry";
    play_again = "Play again";
    lamb_label = "Lamb";
    land_label = "Land";
    speed_label = "Speed";
    field_label = "Field";
    vibration = "Vibration";
    start = "Start";
    music = "Music";
    effects = "Effects";
    reduced_motion = "Reduced motion";
    high_contrast = "High contrast";
    always_run = "Always run";
    language_label = "Language";
    text_size = "Text size";
    home_tones = "Home tones";
}

pub(crate) fn sound(is_on: bool) -> &'static str {
    if is_on {
        tr!("Sound on")
    } else {
        tr!("Sound off")
    }
}

pub(crate) fn algorithm(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Prim => "Prim",
        Algorithm::Backtracker => tr!("Backtracker"),
        Algorithm::Kruskal => "Kruskal",
        Algorithm::Wilson => "Wilson",
        Algorithm::Eller => "Eller",
        Algorithm::Hunt => tr!("Hunt and kill"),
        Algorithm::Division => tr!("Division"),
    }
}

pub(crate) fn lattice(lattice: Lattice) -> &'static str {
    match lattice {
        Lattice::Square => tr!("Squares"),
        Lattice::Hex => tr!("Hexagons"),
        Lattice::Triangle => tr!("Triangles"),
        Lattice::Round => tr!("Rings"),
    }
}

pub(crate) fn outline(shape: &Shape) -> &'static str {
    match shape.outline {
        Some(Outline::Heart) => tr!("Heart"),
        Some(Outline::Star) => tr!("Star"),
        Some(Outline::Moon) => tr!("Moon"),
        Some(Outline::Fish) => tr!("Fish"),
        Some(Outline::Cat) => tr!("Cat"),
        Some(Outline::Butterfly) => tr!("Butterfly"),
        Some(Outline::House) => tr!("House"),
        Some(Outline::Tree) => tr!("Tree"),
        None if shape.mask.is_some() => tr!("Your own"),
        None => tr!("None"),
    }
}

pub(crate) fn ends(ends: Ends) -> &'static str {
    match ends {
        Ends::Corners => tr!("Corners"),
        Ends::Farthest => tr!("Farthest apart"),
    }
}

pub(crate) fn lamb(lamb: LambColour) -> &'static str {
    match lamb {
        LambColour::Cloud => tr!("Cloud"),
        LambColour::Blossom => tr!("Blossom"),
        LambColour::Toffee => tr!("Toffee"),
        LambColour::Soot => tr!("Soot"),
    }
}

pub(crate) fn world(world: WorldChoice) -> &'static str {
    match world {
        WorldChoice::Meadow => tr!("Meadow"),
        WorldChoice::Underground => tr!("Underground"),
    }
}

pub(crate) fn pilot(pilot: Pilot) -> &'static str {
    match pilot {
        Pilot::Weave => tr!("Weave"),
        Pilot::Bfs => tr!("Breadth-first"),
    }
}

pub(crate) fn speed(speed: Speed) -> &'static str {
    match speed {
        Speed::Stroll => tr!("Stroll"),
        Speed::Trot => tr!("Trot"),
        Speed::Canter => tr!("Canter"),
        Speed::Gallop => tr!("Gallop"),
    }
}

pub(crate) fn field(field: Field) -> &'static str {
    match field {
        Field::Open => tr!("Open" as field),
        Field::Pillars => tr!("Pillars"),
        Field::Cross => tr!("Cross"),
        Field::Rooms => tr!("Rooms"),
    }
}

pub(crate) fn who_plays(world: WorldChoice) -> &'static str {
    match world {
        WorldChoice::Meadow => tr!("You play."),
        WorldChoice::Underground => tr!("The autopilot plays, until you steer."),
    }
}

pub(crate) fn on_off(on: bool) -> &'static str {
    if on { tr!("On") } else { tr!("Off") }
}

pub(crate) fn growing(share: f32) -> String {
    tr!("Growing… {percent}", percent = percent(share))
}

pub(crate) fn bad_code(cause: &CodeError) -> String {
    tr!("That is no maze code: {cause}", cause)
}

pub(crate) fn unfit_for_lab(cells: Tessellation, is_puzzle: bool) -> Option<String> {
    if is_puzzle {
        return Some(lab::SearchRefusal::Puzzle.to_string());
    }
    let size = cells.across();
    (!lab::fits(cells)).then(|| {
        tr!(
            "The Lab takes mazes of up to {most} cells a side, and this one is {size}.",
            most = LAB_SIDE,
            size
        )
    })
}

/// `None` is that of the system.
pub(crate) fn language(language: Option<Language>) -> &'static str {
    language.map_or(tr!("Automatic"), Language::own_name)
}
