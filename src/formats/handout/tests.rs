use std::sync::Arc;

use super::{Handout, HandoutKind};
use crate::formats::{Paper, WriteError};
use crate::language::Language;
use crate::rules::MazeCode;
use crate::rules::lab::{Method, SearchLog, Setup};

fn handout(kind: HandoutKind, code: &str, method: Method) -> Handout {
    let maze = Arc::new(code.parse::<MazeCode>().unwrap().generate());
    let (setup, title) = (Setup::of(method), format!("<{}>", method.name()));
    Handout {
        kind,
        maze,
        setup,
        step: 14,
        title,
        paper: Paper::A4,
    }
}

fn bytes_of(handout: &Handout) -> Result<Vec<u8>, WriteError> {
    let mut bytes = Vec::new();
    handout.write(&mut bytes, &|_| ()).map(|()| bytes)
}

#[test]
fn a_slide_has_the_numbers_of_its_step_and_its_title_as_text() {
    let slide = handout(HandoutKind::Slide, "prim-9x7-1-loops50", Method::AStar);
    let text = String::from_utf8(bytes_of(&slide).unwrap()).unwrap();
    let document = roxmltree::Document::parse(&text).unwrap();
    let texts: Vec<_> = document
        .descendants()
        .filter(|it| it.has_tag_name("text"))
        .filter_map(|it| it.text())
        .collect();
    let log = SearchLog::record(&slide.maze, slide.setup).unwrap();
    let cells = slide.maze.grid().floor().filter(|&cell| log.is_bare(cell));
    let numbers: Vec<_> = cells
        .filter_map(|cell| log.scores(14, cell))
        .flat_map(|it| it.label(Method::AStar))
        .collect();
    assert!(numbers.len() > 14);
    assert_eq!(texts[..numbers.len()], numbers);
    assert_eq!(
        texts[numbers.len()],
        format!("<astar>: step 14 of {}", log.last_step())
    );
}

#[test]
fn an_animation_has_a_frame_for_each_cell_up_to_a_hundred() {
    for (code, method) in [
        ("prim-5x4-1", Method::Bidirectional),
        ("prim-20x12-1", Method::Dijkstra),
    ] {
        let animation = handout(HandoutKind::Animation, code, method);
        let bytes = bytes_of(&animation).unwrap();
        let frames: Vec<_> = gif::Decoder::new(&bytes[..])
            .unwrap()
            .into_iter()
            .map(Result::unwrap)
            .collect();
        let expanded = SearchLog::record(&animation.maze, animation.setup)
            .unwrap()
            .outcome()
            .expanded;
        assert!(
            frames.len() == expanded + 2 || (expanded > 98 && (50..=100).contains(&frames.len()))
        );
        assert!(
            frames
                .iter()
                .all(|frame| frame.buffer.iter().any(|&it| Some(it) != frame.transparent))
        );
        assert_eq!(frames.last().unwrap().delay, 300);
    }
}

#[test]
fn every_search_has_a_slide_and_an_exercise_in_each_language() {
    for (method, language) in Method::ALL
        .into_iter()
        .zip(Language::ALL.into_iter().cycle())
    {
        for code in [
            "prim-9x7-1-loops50",
            "prim-9x9-1-loops50-round",
            "prim-9x7-1-gates1-mud20",
        ] {
            for (kind, start) in [
                (HandoutKind::Slide, "<svg"),
                (HandoutKind::Exercise, "%PDF"),
            ] {
                let handout = handout(kind, code, method);
                match language.speaking(|| bytes_of(&handout)) {
                    Ok(bytes) => assert!(bytes.starts_with(start.as_bytes())),
                    Err(error) => assert!(handout.setup.check(&handout.maze).is_err(), "{error}"),
                }
            }
        }
    }
}

#[test]
fn a_maze_too_large_to_read_is_refused_with_the_limit() {
    let refusal = bytes_of(&handout(
        HandoutKind::Exercise,
        "prim-25x7-1",
        Method::AStar,
    ))
    .unwrap_err();
    assert!(
        refusal
            .to_string()
            .contains("up to 24 cells a side, and this one is 25x7")
    );
}
