//! The Lab's course and its quiz, by a student who has one device.

use bevy::prelude::*;
use clew::game::Launch;
use clew::rules::{Cell, Direction};

use crate::driver::{Driver, OneDevice};
use crate::lab::{lab, set};

const LESSONS: [&str; 8] = [
    "breadth-first",
    "costs",
    "greedy",
    "astar",
    "overestimate",
    "ties",
    "both-ends",
    "states",
];

#[derive(Clone, Copy, Debug)]
enum Answer {
    Cell(Cell),
    Choice(usize),
}

struct Student<'a> {
    game: &'a mut Driver,
    device: OneDevice,
    /// Is called wherever the panel has new words.
    look: &'a mut dyn FnMut(&mut Driver),
}

/// The cell that is named after `words` in any text.
fn cell_after(game: &mut Driver, words: &str) -> Option<Cell> {
    game.texts().into_iter().find_map(|(text, _)| {
        let rest = text.split_once(words)?.1.strip_prefix('(')?;
        let (x, y) = rest.split_once(')')?.0.split_once(", ")?;
        Some(Cell::new(x.parse().ok()?, y.parse().ok()?))
    })
}

/// From the line that gives its numbers.
fn pointed_at(game: &mut Driver) -> Cell {
    let texts = game.texts();
    let line = texts
        .iter()
        .find_map(|(text, _)| text.strip_prefix('(')?.split_once(')'));
    let (x, y) = line.unwrap().0.split_once(", ").unwrap();
    Cell::new(x.parse().unwrap(), y.parse().unwrap())
}

impl Student<'_> {
    fn confirm(&mut self, label: &str) {
        (self.look)(self.game);
        self.device
            .press(self.game, KeyCode::Enter, GamepadButton::South, label);
    }

    fn step_by(&mut self, from: Cell, to: Cell) {
        use Direction::{Down, Left, Right, Up};
        let (across, down) = (
            if to.x < from.x { Left } else { Right },
            if to.y < from.y { Up } else { Down },
        );
        let ways = [
            (across, from.x.abs_diff(to.x)),
            (down, from.y.abs_diff(to.y)),
        ];
        for way in ways
            .into_iter()
            .flat_map(|(way, count)| vec![way; count as usize])
        {
            self.device.step(self.game, way);
        }
    }

    /// Says whether it was right. `cursor` is where a key or a pad starts from.
    fn give(&mut self, answer: Answer, cursor: impl Fn(&mut Driver) -> Cell) -> bool {
        (self.look)(self.game);
        let answers = self.game.events("answered").len();
        match (answer, self.device) {
            (Answer::Cell(cell), OneDevice::Touch) => {
                let board = self.game.board_place().unwrap();
                let middle = Vec2::new(cell.x as f32, cell.y as f32) + 0.5;
                self.game.tap_at(board.min + middle * board.width() / 8.0);
            }
            (Answer::Choice(index), OneDevice::Touch) => {
                let place = self
                    .game
                    .named::<UiGlobalTransform>(&format!("choice {index}"));
                self.game.tap_at(place.translation);
            }
            (Answer::Cell(cell), _) => {
                let from = cursor(self.game);
                self.step_by(from, cell);
                self.confirm("");
            }
            (Answer::Choice(index), _) => {
                self.step_by(Cell::new(2, 0), Cell::new(0, 0));
                self.step_by(Cell::new(0, 0), Cell::new(index as u32, 0));
                self.confirm("");
            }
        }
        assert_eq!(
            self.game.events("answered").len(),
            answers + 1,
            "{answer:?}"
        );
        self.game.last("answered")["right"] == true
    }

    /// Goes through a lesson, and returns what it was told the answers were.
    fn work(&mut self, lesson: &str, known: &[Answer]) -> Vec<Answer> {
        let (finished, mut learnt) = (self.game.events("practised").len(), Vec::new());
        self.confirm("Start");
        if lesson == "greedy" {
            assert!(!self.give(Answer::Cell(Cell::new(0, 0)), |_| Cell::new(0, 2)));
            assert!(self.give(Answer::Cell(Cell::new(5, 2)), |_| Cell::new(0, 0)));
            self.confirm("Go on");
        } else if lesson == "overestimate" {
            assert_eq!(
                [1, 2].map(|index| self.give(Answer::Choice(index), pointed_at)),
                [false, true]
            );
            self.confirm("Go on");
        }
        while self.game.events("practised").len() == finished {
            let has_choices = self.game.places_named("choice 0") > 0;
            let guess = if has_choices {
                Answer::Choice(0)
            } else {
                Answer::Cell(Cell::new(7, 4))
            };
            let answer = known.get(learnt.len()).copied().unwrap_or(guess);
            let is_right = self.give(answer, pointed_at);
            learnt.push(match answer {
                Answer::Choice(index) if !is_right => Answer::Choice(index + 1),
                _ => cell_after(self.game, "The search takes ").map_or(answer, Answer::Cell),
            });
            self.confirm("Go on");
        }
        assert_eq!(self.game.last("practised")["lesson"], lesson);
        learnt
    }

    /// From the first lesson's introduction to the Course page, guessing.
    fn guess_through(&mut self) {
        for lesson in LESSONS {
            self.work(lesson, &[]);
            self.confirm(if lesson == "states" {
                "Done"
            } else {
                "Next lesson"
            });
        }
    }
}

fn open_course(game: &mut Driver, device: OneDevice) {
    if device != OneDevice::Touch {
        device.press(game, KeyCode::Enter, GamepadButton::South, "");
    }
    device.choose(game, "Course");
    assert_eq!(game.screen(), "course");
}

#[test]
fn the_whole_course_is_done_by_each_device_and_is_kept() {
    for device in OneDevice::ALL {
        let data = tempfile::tempdir().unwrap();
        let mut game = Driver::launch(Launch::Lab(None), Some(data.path()));
        game.plug(device == OneDevice::Pad);
        if device == OneDevice::Touch {
            game.resize(390.0, 844.0);
        }
        open_course(&mut game, device);
        assert!(game.shows("0 of 8 lessons done"));
        device.choose(&mut game, "Breadth-first search");
        Student {
            game: &mut game,
            device,
            look: &mut |_| (),
        }
        .guess_through();
        assert!(game.screen() == "course" && game.shows("8 of 8 lessons done"));
        drop(game);
        let mut game = Driver::launch(Launch::Lab(None), Some(data.path()));
        open_course(&mut game, OneDevice::Keyboard);
        assert!(game.shows("8 of 8 lessons done"));
    }
}

#[test]
fn what_a_wrong_answer_is_told_leads_to_a_full_score() {
    let (mut game, mut known) = (Driver::launch(Launch::Lab(None), None), Vec::new());
    open_course(&mut game, OneDevice::Keyboard);
    let scores = [(); 3].map(|()| {
        game.choose("A* search");
        known = Student {
            game: &mut game,
            device: OneDevice::Keyboard,
            look: &mut |_| (),
        }
        .work("astar", &known);
        let score = game.last("practised")["right"].as_u64().unwrap();
        assert!(game.shows(&format!("{score} of 4 right")));
        game.key(KeyCode::Escape);
        score
    });
    assert!(scores[0] <= 2 && scores[2] == 4, "{scores:?}");
}

#[test]
fn a_cell_that_ties_is_right_and_one_that_is_later_is_told_its_numbers() {
    for (cell, remark, is_right) in [
        (Cell::new(1, 2), "(1, 2) ties", true),
        (Cell::new(2, 1), "with f 7 = 1 + 6", true),
        (
            Cell::new(0, 1),
            "(0, 1) has to wait: it has f 9 = 1 + 8.",
            false,
        ),
        (Cell::new(1, 1), "(1, 1) is closed", false),
        (Cell::new(5, 0), "(5, 0) is not in the open set", false),
    ] {
        let mut game = Driver::launch(Launch::Lab(None), None);
        set(&mut game, &["Course", "Ties"]);
        game.key(KeyCode::Enter);
        let mut student = Student {
            game: &mut game,
            device: OneDevice::Keyboard,
            look: &mut |_| (),
        };
        assert_eq!(student.give(Answer::Cell(cell), pointed_at), is_right);
        assert!(game.shows(remark), "{remark}");
    }
}

#[test]
fn any_search_can_be_predicted_and_no_key_changes_the_maze_meanwhile() {
    for presses in 0..8 {
        let mut game = lab("kruskal-8x5-3-loops40");
        set(
            &mut game,
            &[vec!["Search"; presses], vec!["Predict"]].concat(),
        );
        game.key(KeyCode::Enter);
        while game.events("practised").is_empty() {
            let step = game.last("lab");
            for key in [
                KeyCode::KeyN,
                KeyCode::KeyZ,
                KeyCode::KeyE,
                KeyCode::Space,
                KeyCode::KeyR,
            ] {
                game.key(key);
            }
            assert!(game.last("lab") == step && game.shows("Question"));
            game.key(KeyCode::Enter);
            game.key(KeyCode::Enter);
        }
        assert!(game.last("practised")["lesson"].is_null() && game.shows("of 6 right"));
        game.key(KeyCode::Enter);
        assert!(game.screen() == "lab" && game.shows("EXPANDED"));
    }
}

#[test]
fn a_drawing_is_one_undo_away_after_the_course() {
    let mut game = lab("prim-5x4-1");
    set(&mut game, &["Empty field"]);
    game.mash([KeyCode::Enter; 3]);
    game.key(KeyCode::Escape);
    set(&mut game, &["Course", "Greedy search"]);
    Student {
        game: &mut game,
        device: OneDevice::Keyboard,
        look: &mut |_| (),
    }
    .work("greedy", &[]);
    for key in [
        KeyCode::Escape,
        KeyCode::Escape,
        KeyCode::KeyZ,
        KeyCode::KeyE,
    ] {
        game.key(key);
    }
    assert!(game.shows("No route exists."));
}

#[test]
fn every_word_of_every_lesson_fits_its_panel() {
    for (width, height) in [
        (1280.0, 720.0),
        (800.0, 600.0),
        (390.0, 844.0),
        (360.0, 640.0),
        (640.0, 360.0),
    ] {
        let mut game = Driver::launch(Launch::Lab(None), None);
        game.resize(width, height);
        set(&mut game, &["Course", "Breadth-first search"]);
        let look = &mut |game: &mut Driver| {
            for text in game.front_texts() {
                let frame = text.ground.intersect(text.clip).inflate(1.0);
                assert!(
                    frame.contains(text.place.min) && frame.contains(text.place.max),
                    "{:?} at {width}x{height}",
                    text.words
                );
            }
        };
        Student {
            game: &mut game,
            device: OneDevice::Keyboard,
            look,
        }
        .guess_through();
    }
}
