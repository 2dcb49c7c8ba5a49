//! The keeper against a store in memory that can be shared, damaged and filled.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Keeper, Problem, Store};
use crate::formats::save::{LambColour, Origin, Runs, Save, SavedRun};
use crate::rules::play::Move;
use crate::rules::snake::Field;
use crate::rules::{Direction, Size};

#[derive(Default)]
struct Disk {
    document: Option<Vec<u8>>,
    aside: Vec<Vec<u8>>,
    full: bool,
}

type Shared = Rc<RefCell<Disk>>;

impl Store for Shared {
    fn read(&mut self) -> Result<Option<Vec<u8>>, String> {
        Ok(self.borrow().document.clone())
    }

    fn write(&mut self, document: &str) -> Result<(), String> {
        if self.borrow().full {
            return Err("full".into());
        }
        self.borrow_mut().document = Some(document.into());
        Ok(())
    }

    fn set_aside(&mut self) -> Result<String, String> {
        let mut disk = self.borrow_mut();
        if disk.full {
            return Err("full".into());
        }
        let document = disk.document.take();
        disk.aside.extend(document);
        Ok("aside".into())
    }

    fn lock(&mut self) -> Result<impl Sized + use<>, String> {
        Ok(())
    }
}

fn disk_with(document: &[u8]) -> Shared {
    let disk = Shared::default();
    disk.borrow_mut().document = Some(document.into());
    disk
}

fn stored(disk: &Shared) -> Vec<u8> {
    disk.borrow().document.clone().unwrap()
}

const BOARD: Size = Size::new(20, 10);

#[test]
fn two_copies_keep_each_others_changes_and_the_higher_score() {
    let disk = Shared::default();
    let (mut first, mut first_save) = Keeper::open(disk.clone());
    let (mut second, mut second_save) = Keeper::open(disk.clone());
    first_save.settings.lamb = LambColour::Soot;
    first_save.records.snake_best.offer(BOARD, false, 40);
    first.store(&first_save);
    second_save.settings.music = 10;
    second_save.records.snake_best.offer(BOARD, false, 12);
    second.store(&second_save);
    first_save.settings.muted = true;
    first.store(&first_save);

    let (_, merged) = Keeper::open(disk);
    assert_eq!(merged.settings.lamb, LambColour::Soot);
    assert_eq!(merged.settings.music, 10);
    assert!(merged.settings.muted);
    assert_eq!(merged.records.snake_best.get(BOARD, Field::Open, false), 40);
}

#[test]
fn a_failed_write_is_reported_once_and_made_good_by_the_next() {
    let disk = Shared::default();
    let (mut keeper, mut save) = Keeper::open(disk.clone());
    disk.borrow_mut().full = true;
    for volume in [10, 20] {
        save.settings.music = volume;
        keeper.store(&save);
    }
    assert_eq!(keeper.take_problems(), [Problem::Storage("full".into())]);
    disk.borrow_mut().full = false;
    save.settings.muted = true;
    keeper.store(&save);
    assert_eq!(Keeper::open(disk).1, save);
}

#[test]
fn a_damaged_document_that_cannot_be_set_aside_is_not_overwritten() {
    let disk = disk_with(b"{ half");
    disk.borrow_mut().full = true;
    let (mut keeper, mut save) = Keeper::open(disk.clone());
    save.settings.muted = true;
    keeper.store(&save);
    assert_eq!(stored(&disk), b"{ half");
}

#[test]
fn a_newer_document_that_appears_in_mid_game_is_left_alone() {
    let disk = Shared::default();
    let (mut keeper, mut save) = Keeper::open(disk.clone());
    disk.borrow_mut().document = Some(br#"{"version":2}"#.into());
    save.settings.muted = true;
    keeper.store(&save);
    assert_eq!(keeper.take_problems(), [Problem::Newer]);
    assert_eq!(stored(&disk), br#"{"version":2}"#);
}

#[test]
fn unknown_fields_survive_and_reset_bindings_go() {
    let disk = disk_with(br#"{"version":1,"later":[7],"settings":{"keys":{"hint":"J"}}}"#);
    let (mut keeper, mut save) = Keeper::open(disk.clone());
    save.settings.keys.clear();
    keeper.store(&save);
    let document: serde_json::Value = serde_json::from_slice(&stored(&disk)).unwrap();
    assert_eq!(document["later"][0], 7);
    assert_eq!(Keeper::open(disk).1, Save::default());
}

#[test]
fn numbers_out_of_range_are_brought_into_it() {
    let disk =
        disk_with(br#"{"version":1,"settings":{"music":900,"snake_rows":0,"snake_tick_ms":1}}"#);
    let settings = Keeper::open(disk).1.settings;
    assert_eq!(settings.music, 100);
    assert_eq!(settings.snake_size(false).height, 4);
    assert_eq!(settings.snake_tick_ms, 50);
}

/// Makes a move in the newest run, or in a new one of `maze`.
fn play(runs: &mut Runs, maze: Option<&str>, way: Direction) {
    let fresh = maze.map(|maze| Arc::new(SavedRun::new(maze.into(), Origin::Code)));
    let old = fresh.or(runs.iter().next().cloned()).unwrap();
    let mut new = SavedRun::clone(&old);
    new.push(way.into());
    runs.put(&old, new.into());
}

#[test]
fn two_copies_that_go_on_with_one_run_keep_both_outcomes() {
    let disk = Shared::default();
    let (mut first, mut first_save) = Keeper::open(disk.clone());
    play(&mut first_save.runs, Some("prim-9x9-1"), Direction::Down);
    first.store(&first_save);
    let (mut second, mut second_save) = Keeper::open(disk.clone());
    for _ in 0..3 {
        play(&mut second_save.runs, None, Direction::Left);
        second.store(&second_save);
        play(&mut first_save.runs, None, Direction::Up);
        first.store(&first_save);
    }
    let both = first_save.runs.iter().chain(second_save.runs.iter());
    assert!(Keeper::open(disk).1.runs.iter().eq(both));
}

#[test]
fn large_mazes_leave_room_in_a_browsers_storage() {
    let mut runs = Runs::default();
    for digit in 0..8 {
        let maze = digit.to_string().repeat(1_000_000);
        play(&mut runs, Some(&maze), Direction::Up);
    }
    assert_eq!(runs.iter().count(), 4);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn moves_read_back_after_some_are_taken_back(moves in prop::collection::vec(prop::sample::select(&Move::ALL[..]), 1..40), kept in 0..40_usize) {
        let mut run = SavedRun::default();
        for &way in &moves {
            run.push(way);
        }
        (kept..moves.len()).for_each(|_| run.pop());
        for &way in &moves {
            run.push(way);
        }
        let expected = moves.iter().take(kept).chain(&moves).copied().map(Some);
        prop_assert!((0..run.steps).map(|index| run.move_at(index)).eq(expected));
    }

    #[test]
    fn a_damaged_document_opens_or_is_kept_whole(at: prop::sample::Index, byte: u8, cut: bool) {
        let mut bytes = include_bytes!("../../../tests/fixtures/save-1.json").to_vec();
        let at = at.index(bytes.len());
        if cut { bytes.truncate(at) } else { bytes[at] = byte }
        let disk = disk_with(&bytes);
        let (mut keeper, _) = Keeper::open(disk.clone());
        let was_set_aside = keeper.take_problems() == [Problem::SetAside("aside".into())];
        let disk = disk.borrow();
        let kept = if was_set_aside { disk.aside.first() } else { disk.document.as_ref() };
        prop_assert_eq!(kept, Some(&bytes));
    }
}
