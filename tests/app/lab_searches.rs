//! The Lab's further searches, its table and its links.

use bevy::prelude::*;
use clew::game::Launch;
use clew::rules::Direction::Right;

use crate::board::tiles_of;
use crate::driver::Driver;
use crate::lab::{lab, play_to_the_end, set};
use crate::route;

fn linked(query: &str) -> Driver {
    let mut game = Driver::launch(
        Launch::Link(format!("https://example.org/?mode=lab&{query}")),
        None,
    );
    game.frames(10);
    game
}

#[test]
fn a_link_opens_on_its_search_its_options_and_its_step() {
    let mut game = linked(
        "search=astar&estimate=octile&weight=1.5&moves=8&compare=greedy&step=7&maze=prim-9x7-1",
    );
    assert_eq!(
        (game.screen(), game.last("lab")["step"].as_u64()),
        ("lab".into(), Some(7))
    );
    assert!(
        game.shows("A*, Octile ×1.5") && game.shows("Greedy, Manhattan") && game.shows("8-way")
    );
    let wrong = linked("weight=11&maze=prim-9x7-1");
    assert!(wrong.screen() == "title" && wrong.notice().contains("weight=11"));
}

#[test]
fn the_two_sides_look_different_and_each_meeting_is_told() {
    let mut game = linked("search=bidirectional&maze=kruskal-8x5-3-loops40");
    let tints = tiles_of(&mut game, "tints");
    assert!(tints.len() == 2 && tints.values().min() != tints.values().max());
    while !game.shows("The sides meet at") {
        game.walk(&[Right]);
    }
    play_to_the_end(&mut game);
    assert!(game.shows("so no route beats") && game.shows(": a shortest route."));
}

#[test]
fn jump_point_search_draws_its_scans_and_says_why_it_refuses_mud() {
    let mut game = linked("search=jump-point&step=1&maze=kruskal-8x5-3-loops100");
    let sprites = |game: &mut Driver| {
        game.app
            .world_mut()
            .query::<&Sprite>()
            .iter(game.app.world())
            .count()
    };
    let before = sprites(&mut game);
    game.walk(&[Right]);
    assert!(game.shows("cells scanned") && sprites(&mut game) > before);
    assert!(
        linked("search=jump-point&maze=prim-9x7-1-loops50-mud20")
            .shows("needs every move to cost the same")
    );
}

#[test]
fn biscuits_and_gates_are_searched_and_an_edit_says_that_they_go() {
    let code = "prim-9x7-1-loops30-biscuits2-gates1";
    let mut game = lab(code);
    play_to_the_end(&mut game);
    assert_eq!(
        game.value_of("ROUTE"),
        route::maze(code)
            .solve()
            .route()
            .unwrap()
            .cost()
            .to_string()
    );
    assert!(game.shows("keys: 1, biscuits: 2"));
    game.key(KeyCode::KeyE);
    game.key(KeyCode::Enter);
    assert!(game.notice().contains("no biscuits, keys or gates"));
}

#[test]
fn the_table_has_every_search_and_leads_to_it() {
    let mut game = Driver::launch(Launch::Lab(None), None);
    game.key(KeyCode::Enter);
    game.choose("All searches");
    game.wait(1.1);
    let texts: Vec<_> = game
        .front_texts()
        .into_iter()
        .map(|text| text.words)
        .collect();
    let row = |name| &texts[texts.iter().position(|text| text == name).unwrap() + 1..][..2];
    assert_eq!(row("Greedy"), ["25 (+2)", "62"]);
    assert!(
        ["A*", "Dijkstra", "Bidirectional", "Jump point"]
            .into_iter()
            .all(|name| row(name)[0] == "23")
    );
    game.choose("Greedy");
    assert!(game.screen() == "lab" && game.shows("Greedy, Manhattan"));
}

#[test]
fn the_largest_maze_shows_the_result_of_its_last_edit() {
    let mut game = lab("prim-512x512-1");
    set(&mut game, &["Search", "Empty field"]);
    game.mash([KeyCode::Enter; 3]);
    game.until(|game| game.shows("No route exists."));
    game.key(KeyCode::KeyZ);
    game.until(|game| game.value_of("ROUTE") == "1022");
}
