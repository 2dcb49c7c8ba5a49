//! The words of the wardrobe and the records.

use crate::formats::save::{Accessory, Reward, ThreadColour};
use crate::language::tr;

labels! {
    wardrobe = "Wardrobe";
    to_wear = "To wear";
    thread = "Thread";
    records = "Records";
    totals = "Totals";
    all_stars = "Stars in all";
    levels_won = "Levels won";
    perfect_routes = "Perfect routes";
    daily_mazes_won = "Daily mazes won";
    daily_puzzles_won = "Daily puzzles won";
    longest_streak = "Longest streak";
    no_scores = "No scores yet";
}

pub(crate) fn reward(reward: Reward) -> &'static str {
    match reward {
        Reward::Accessory(Accessory::None) => tr!("Nothing"),
        Reward::Accessory(Accessory::Bow) => tr!("Bow"),
        Reward::Accessory(Accessory::StrawHat) => tr!("Straw hat"),
        Reward::Accessory(Accessory::Spectacles) => tr!("Specs"),
        Reward::Accessory(Accessory::BobbleHat) => tr!("Bobble hat"),
        Reward::Accessory(Accessory::Garland) => tr!("Garland"),
        Reward::Accessory(Accessory::WizardHat) => tr!("Wizard hat"),
        Reward::Accessory(Accessory::Crown) => tr!("Crown"),
        Reward::Thread(ThreadColour::Red) => tr!("Red"),
        Reward::Thread(ThreadColour::Blue) => tr!("Blue"),
        Reward::Thread(ThreadColour::Violet) => tr!("Violet"),
        Reward::Thread(ThreadColour::Orange) => tr!("Orange"),
        Reward::Thread(ThreadColour::Teal) => tr!("Teal"),
        Reward::Thread(ThreadColour::Pink) => tr!("Pink"),
        Reward::Thread(ThreadColour::Indigo) => tr!("Indigo"),
        Reward::Thread(ThreadColour::Gold) => tr!("Gold"),
    }
}

pub(crate) fn earned(new: Reward) -> String {
    match new {
        Reward::Accessory(_) => tr!("New in the wardrobe: {name}", name = reward(new)),
        Reward::Thread(_) => tr!("New thread in the wardrobe: {name}", name = reward(new)),
    }
}

pub(crate) fn needs_stars(price: usize, owned: usize) -> String {
    tr!(
        "That takes {price} stars, and you have {owned}. Journey and the daily mazes give them.",
        price,
        owned
    )
}

pub(crate) fn snake_scores(player: u32, autopilot: u32) -> String {
    match autopilot {
        0 => player.to_string(),
        _ => tr!("{player} · autopilot {autopilot}", player, autopilot),
    }
}
