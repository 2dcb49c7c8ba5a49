//! The words of Journey: its chapters, levels, lands and ending.

use crate::formats::save::Land;
use crate::language::tr;
use crate::rules::journey::{CHAPTERS, LEVELS};

labels! {
    journey = "Journey";
    onward = "Onward";
    next_chapter = "Next chapter";
    map = "Map";
    journeys_end = "Journey's end";
    home_at_last = "Home at last";
    thanks = "Thank you for playing. There is a new daily maze tomorrow.";
    not_yet_won = "Three stars to earn";
    skipped = "Skipped, and still to win";
}

/// Each chapter's name, and what is told at its end.
fn chapter_words() -> [(&'static str, &'static str); CHAPTERS] {
    [
        (
            tr!("Hedges"),
            tr!("The last hedge is behind the lamb. From over the hill comes a smell of baking."),
        ),
        (
            tr!("Biscuits"),
            tr!(
                "Not a crumb is left on the farm. Beyond the wheat stand towers, and their gates are shut."
            ),
        ),
        (
            tr!("Gates"),
            tr!(
                "Every gate stands open. The castle's back door lets out on to something soft and brown."
            ),
        ),
        (
            tr!("Mud"),
            tr!("Muddy to the ears, the lamb finds firm ground, and in it the mouth of a cave."),
        ),
        (
            tr!("Underground"),
            tr!("Daylight at last, and it is very white. The lantern can rest."),
        ),
        (
            tr!("The Frozen Lake"),
            tr!("The lamb slides on to the far shore. The sand there is full of holes."),
        ),
        (
            tr!("The Warren"),
            tr!("The rabbits wave goodbye, and say to keep very quiet in the wood."),
        ),
        (
            tr!("The Wolf's Wood"),
            tr!(
                "The wolf is tired of tag, and curls up under the moon. Blossom drifts through the trees."
            ),
        ),
        (
            tr!("The Gardens"),
            tr!(
                "Past the last rose there is a house with a red roof. The lamb winds in its thread, all nine lands of it, and goes in to tea."
            ),
        ),
    ]
}

fn level_names() -> [&'static str; LEVELS] {
    [
        tr!("First Steps"),
        tr!("The Long Way Round"),
        tr!("Many Doors"),
        tr!("Daisy Lane"),
        tr!("Box Hedges"),
        tr!("Row by Row"),
        tr!("The Great Ramble"),
        tr!("Over the Hill"),
        tr!("Elevenses"),
        tr!("Three for Tea"),
        tr!("Crumb Trail"),
        tr!("The Pantry"),
        tr!("Harvest Basket"),
        tr!("Windfalls"),
        tr!("The Long Barn"),
        tr!("The Harvest Feast"),
        tr!("The Postern"),
        tr!("Two Locks"),
        tr!("The Key Ring"),
        tr!("Kitchen Court"),
        tr!("The Gatehouse"),
        tr!("Battlements"),
        tr!("The Great Hall"),
        tr!("The Keep"),
        tr!("Puddles"),
        tr!("Wet Feet"),
        tr!("Stepping Stones"),
        tr!("Frog Hollow"),
        tr!("The Sluice"),
        tr!("Bulrush Bend"),
        tr!("Sinking Sand"),
        tr!("The Deep Mire"),
        tr!("Lantern Light"),
        tr!("Echoes"),
        tr!("Glow-worms"),
        tr!("The Old Mine"),
        tr!("Dripstones"),
        tr!("Crystal Gallery"),
        tr!("Pitch Dark"),
        tr!("The Way Out"),
        tr!("First Slide"),
        tr!("Thin Ice"),
        tr!("Figure of Eight"),
        tr!("Skaters' Corner"),
        tr!("The Wide White"),
        tr!("Frozen Biscuit"),
        tr!("The Ice House"),
        tr!("Midwinter"),
        tr!("Down the Hole"),
        tr!("No Way Back"),
        tr!("In and Out"),
        tr!("Cold Burrow"),
        tr!("Back Doors"),
        tr!("Three Tunnels"),
        tr!("The Larder"),
        tr!("Grand Warren"),
        tr!("Paw Prints"),
        tr!("Stand Still"),
        tr!("Round the Oak"),
        tr!("Hide and Seek"),
        tr!("Frost and Fang"),
        tr!("Now You See Me"),
        tr!("Midnight Snack"),
        tr!("Full Moon"),
        tr!("Honeycomb"),
        tr!("The Beehive"),
        tr!("The Sundial"),
        tr!("Zigzag Walk"),
        tr!("Heart's Ease"),
        tr!("Star Bed"),
        tr!("The Rose Window"),
        tr!("Butterfly Lawn"),
    ]
}

pub(crate) fn chapter(index: usize) -> &'static str {
    chapter_words()[index.min(CHAPTERS - 1)].0
}

pub(crate) fn chapter_story(index: usize) -> &'static str {
    chapter_words()[index].1
}

pub(crate) fn chapter_done(index: usize) -> String {
    tr!("Chapter {number} is done", number = index + 1)
}

pub(crate) fn level_title(index: usize) -> String {
    match level_names().get(index) {
        Some(name) => tr!("Level {number}: {name}", number = index + 1, name),
        None => tr!("Level {number}", number = index + 1),
    }
}

pub(crate) fn locked(index: usize) -> String {
    tr!("Finish or skip level {index} first.", index)
}

pub(crate) fn levels_left(count: usize) -> String {
    match count {
        1 => tr!("One level is still to be won.").into(),
        _ => tr!("{count} levels are still to be won.", count),
    }
}

pub(crate) fn land(land: Option<Land>) -> &'static str {
    match land {
        None => tr!("Any"),
        Some(Land::Meadow) => tr!("Meadow"),
        Some(Land::Farm) => tr!("Farm"),
        Some(Land::Castle) => tr!("Castle"),
        Some(Land::Marsh) => tr!("Marsh"),
        Some(Land::Cave) => tr!("Underground"),
        Some(Land::Lake) => tr!("Lake"),
        Some(Land::Warren) => tr!("Warren"),
        Some(Land::Wood) => tr!("Wood"),
        Some(Land::Garden) => tr!("Garden"),
    }
}
