//! The words under a printed puzzle: its rules or, on an answer key, its moves.

use super::drawing::Drawing;
use super::style::PrintStyle;
use crate::language::tr;
use crate::rules::{ItemKind, Maze, Route};

/// Empty for a maze that is no puzzle.
pub(super) fn notes(maze: &Maze, route: Option<&Route>, drawing: &Drawing) -> String {
    drawing
        .language
        .speaking(|| match route.and_then(Route::letters) {
            Some(letters) => answer(&letters),
            None if maze.is_puzzle() => rules(maze, drawing.style),
            None => String::new(),
        })
}

fn rules(maze: &Maze, style: PrintStyle) -> String {
    let has = |is_kind: fn(ItemKind) -> bool| maze.items().iter().any(|item| is_kind(item.kind));
    let rules = [
        (
            style != PrintStyle::Friendly,
            tr!("Go from the dot to the star."),
        ),
        (style == PrintStyle::Friendly, tr!("Take the lamb home.")),
        (
            has(|kind| kind == ItemKind::Biscuit),
            tr!("Collect every biscuit first."),
        ),
        (
            has(|kind| matches!(kind, ItemKind::Key(_))),
            tr!("A key opens the gate of its shape."),
        ),
        (maze.has_mud(), tr!("A move that ends in mud costs three.")),
        (
            maze.has_ice(),
            tr!("On ice you slide until you hit something or leave the ice."),
        ),
        (
            !maze.portals().is_empty(),
            tr!("A ring puts you on the other ring of its number."),
        ),
        (
            maze.one_ways().next().is_some(),
            tr!("Cross an arrow only the way it points."),
        ),
        (
            maze.wolf().is_some(),
            tr!(
                "After each move or wait, the wolf takes two steps towards you: sideways if he can, or else up or down, or else none. Don't get caught."
            ),
        ),
    ];
    let applying = rules.into_iter().filter(|rule| rule.0);
    applying
        .map(|rule| rule.1)
        .collect::<Vec<_>>()
        .join(tr!(" " as between_sentences))
}

/// In fives, to be easier to follow.
fn answer(letters: &str) -> String {
    let count = letters.len();
    let mut text = if letters.contains('W') {
        tr!("Moves ({count}; Up, Right, Down, Left, Wait):", count)
    } else {
        tr!("Moves ({count}; Up, Right, Down, Left):", count)
    };
    for (index, letter) in letters.chars().enumerate() {
        text.extend(index.is_multiple_of(5).then_some(' '));
        text.push(letter);
    }
    text
}
