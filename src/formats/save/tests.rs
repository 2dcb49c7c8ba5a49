//! The keeper against a store in memory that can be shared, damaged and filled.

use std::cell::RefCell;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Keeper, Problem, Store};
use crate::formats::save::{Lamb, Save, SavedRun};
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

const BOARD: Size = Size::new(20, 10);

#[test]
fn two_copies_keep_each_others_changes_and_the_higher_score() {
    let disk = Shared::default();
    let (mut first, mut first_save) = Keeper::open(disk.clone());
    let (mut second, mut second_save) = Keeper::open(disk.clone());
    first_save.settings.lamb = Lamb::Soot;
    first_save.snake_best.offer(BOARD, false, 40);
    first.store(&first_save);
    second_save.settings.music = 10;
    second_save.snake_best.offer(BOARD, false, 12);
    second.store(&second_save);
    first_save.settings.muted = true;
    first.store(&first_save);

    let (_, merged) = Keeper::open(disk);
    assert_eq!(merged.settings.lamb, Lamb::Soot);
    assert_eq!(merged.settings.music, 10);
    assert!(merged.settings.muted);
    assert_eq!(merged.snake_best.get(BOARD, false), 40);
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
    assert_eq!(disk.borrow().document.as_deref(), Some(&b"{ half"[..]));
}

#[test]
fn a_newer_document_that_appears_in_mid_game_is_left_alone() {
    let disk = Shared::default();
    let (mut keeper, mut save) = Keeper::open(disk.clone());
    disk.borrow_mut().document = Some(br#"{"version":2}"#.into());
    save.settings.muted = true;
    keeper.store(&save);
    assert_eq!(keeper.take_problems(), [Problem::Newer]);
    assert_eq!(
        disk.borrow().document.as_deref(),
        Some(&br#"{"version":2}"#[..])
    );
}

#[test]
fn unknown_fields_survive_and_reset_bindings_go() {
    let disk = disk_with(br#"{"version":1,"later":[7],"settings":{"keys":{"hint":"J"}}}"#);
    let (mut keeper, mut save) = Keeper::open(disk.clone());
    save.settings.keys.clear();
    keeper.store(&save);
    let stored: serde_json::Value =
        serde_json::from_slice(disk.borrow().document.as_ref().unwrap()).unwrap();
    assert_eq!(stored["later"][0], 7);
    assert_eq!(Keeper::open(disk).1, Save::default());
}

#[test]
fn numbers_out_of_range_are_brought_into_it() {
    let disk =
        disk_with(br#"{"version":1,"settings":{"music":900,"snake_rows":0,"snake_tick_ms":1}}"#);
    let settings = Keeper::open(disk).1.settings;
    assert_eq!(
        (settings.music, settings.snake_rows, settings.snake_tick_ms),
        (100, 4, 50)
    );
}

#[test]
fn the_runs_of_two_copies_never_mix() {
    let disk = Shared::default();
    let (mut first, mut first_save) = Keeper::open(disk.clone());
    let (mut second, mut second_save) = Keeper::open(disk.clone());
    first_save.run = Some(SavedRun::new("prim-9x9-1".into(), "code".into()));
    first.store(&first_save);
    second_save.run = Some(SavedRun::new("hunt-5x5-2".into(), "quick".into()));
    second.store(&second_save);
    first_save
        .run
        .as_mut()
        .unwrap()
        .extend_to(&[Direction::Down]);
    first.store(&first_save);
    assert_eq!(Keeper::open(disk).1.run, first_save.run);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn moves_saved_in_two_parts_read_back(
        moves in prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 1..40),
        pause: prop::sample::Index,
    ) {
        let mut run = SavedRun::default();
        run.extend_to(&moves[..pause.index(moves.len())]);
        run.extend_to(&moves);
        prop_assert_eq!(run.moves(), Some(moves));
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
