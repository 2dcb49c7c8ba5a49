use proptest::prelude::*;

use super::*;
use crate::rules::lab::{Edit, Ground, Piece, Sketch};
use crate::rules::play::Walk;
use crate::rules::rng::Rng;
use crate::rules::{Cell, Direction, Size};

/// A level after this many random edits, of which some are refused.
fn scribble(side: u32, edits: usize, seed: u64) -> Sketch {
    let (mut rng, mut sketch) = (Rng::new(seed), Sketch::empty(Size::new(side, side)));
    for _ in 0..edits {
        let cell = Cell::new(rng.below(side), rng.below(side));
        let (side, present) = (
            Direction::ALL[rng.below(4) as usize].into(),
            rng.below(4) > 0,
        );
        let ground =
            [Ground::Floor, Ground::Block, Ground::Mud, Ground::Ice][rng.below(4) as usize];
        let piece = Piece::ALL[rng.below(5) as usize];
        sketch.apply(match rng.below(12) {
            0..=2 => Edit::Wall {
                cell,
                side,
                present,
            },
            3..=4 => Edit::OneWay {
                cell,
                side,
                present,
            },
            5..=6 => Edit::Ground { cell, ground },
            7..=8 => Edit::Piece {
                cell,
                piece,
                present,
            },
            9 => Edit::Start(cell),
            10 => Edit::Goal(cell),
            _ => Edit::Dark(present),
        });
    }
    sketch
}

fn best_run(maze: &Arc<crate::rules::Maze>) -> Ghost {
    let moves = maze.solve().route().unwrap().moves(maze.grid());
    let times: Vec<_> = (0..moves.len() as u32)
        .map(|index| index * index * 97 + 13)
        .collect();
    Ghost::new(&moves, &times).unwrap()
}

proptest! {
    #![proptest_config(crate::rules::testing::cases(64))]

    #[test]
    fn any_drawing_comes_back_from_its_link(side in 2_u32..=16, edits in 0_usize..900, seed: u64, resized in 2_u32..=16) {
        let mut sketch = scribble(side, edits, seed);
        sketch.resize(Size::new(resized, side));
        let level = Arc::new(Level::new("<b>&ñ\"?=#".repeat(4), sketch));
        let query = Link { maze: LinkedMaze::Level(level.clone()), ghost: None }.query();
        let link = format!("https://someone.example.org/games/clew/?{query}");
        prop_assert!(link.len() < 500, "{}", link.len());
        let LinkedMaze::Level(read) = Link::read(&format!("Try this ({link}).")).unwrap().maze else { panic!() };
        prop_assert_eq!((&read.name, &read.maze), (&level.name, &level.maze));
        prop_assert!(read.sketch.pieces() .dark == level.sketch.pieces().dark);
    }

    #[test]
    fn no_bytes_make_a_reader_panic(mut bytes in prop::collection::vec(0_u8..5, 0..60)) {
        bytes.iter_mut().take(2).for_each(|side| *side += 2);
        let text = crate::formats::sealed::seal(&bytes);
        _ = (Level::read(&text), Ghost::read(&text));
    }
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let level = Arc::new(Level::new("Cut".into(), Sketch::empty(Size::new(4, 3))));
    let ghost = Some(best_run(&level.maze));
    let query = Link {
        maze: LinkedMaze::Level(level),
        ghost,
    }
    .query();
    assert!(Link::read(&query).is_ok());
    for index in "ghost=".len()..query.len() {
        assert!(Link::read(&query[..index]).is_err(), "cut at {index}");
        let mut changed = query.clone();
        changed.replace_range(
            index..=index,
            if &query[index..=index] == "a" {
                "b"
            } else {
                "a"
            },
        );
        assert!(Link::read(&changed).is_err(), "changed at {index}");
    }
    let refusal = |text: &str| Link::read(text).err();
    assert_eq!(
        refusal(&format!("level={}", "A".repeat(20_000))),
        Some(LinkError::TooLong)
    );
    // Version 2, with no body.
    assert_eq!(refusal("level=Ag3c0c8ea1"), Some(LinkError::Newer));
}

#[test]
fn a_ghost_keeps_its_moves_and_times_and_is_held_to_the_rules() {
    for code in ["prim-9x7-3", "wilson-7x7-1-hex", "wilson-4x3-25-wolf"] {
        let maze = Arc::new(code.parse::<MazeCode>().unwrap().generate());
        let (ghost, other) = (
            best_run(&maze),
            Arc::new("prim-9x7-4".parse::<MazeCode>().unwrap().generate()),
        );
        let mut read = Ghost::read(&ghost.text()).unwrap();
        assert_eq!(
            (read.millis, read.moves.len(), read.check(&maze)),
            (ghost.millis, ghost.moves.len(), Ok(()))
        );
        assert!(
            read.moves
                .iter()
                .zip(&ghost.moves)
                .all(|(ours, theirs)| ours.0 == theirs.0 && theirs.1 - ours.1 < 20)
        );
        assert_eq!(read.check(&other), Err(LinkError::FalseGhost));
        read.moves.pop();
        assert_eq!(read.check(&maze), Err(LinkError::FalseGhost));
    }
}

/// Each line is a link, then its code or its level's name, and its ghost's milliseconds and its cost.
#[test]
fn the_released_links_open() {
    for line in include_str!("../../tests/fixtures/links-1.txt").lines() {
        let (text, expected) = line.split_once('\t').unwrap();
        let link = Link::read(text).unwrap();
        let (name, maze) = match &link.maze {
            LinkedMaze::Code(code) => (code.to_string(), Arc::new(code.generate())),
            LinkedMaze::Level(level) => (level.name.clone(), level.maze.clone()),
            LinkedMaze::Drawing(drawing) => (String::new(), drawing.maze.clone()),
        };
        let (ghost, mut walk) = (link.ghost.as_ref().unwrap(), Walk::new(maze));
        assert!(
            ghost
                .moves
                .iter()
                .all(|&(chosen, _)| walk.step(chosen).is_ok())
                && walk.is_won()
        );
        assert_eq!(
            format!("{name}\t{}\t{}", ghost.millis, walk.cost()),
            expected
        );
        assert!(text.ends_with(&link.query()));
    }
}
