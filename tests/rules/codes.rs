//! Maze codes as text.

use clew::rules::{Algorithm, Ends, MazeCode, Size};
use proptest::prelude::*;

use crate::support::{self, cases};

fn complaint(text: &str) -> String {
    text.parse::<MazeCode>().unwrap_err().to_string()
}

#[test]
fn a_code_is_read_loosely_and_written_one_way() {
    for (given, canonical) in [
        ("prim-20x15-7", "prim-20x15-7"),
        (" \tHUNT-2X16384-007\n", "hunt-2x16384-7"),
        ("prim-20x15-7-FAR-loops25", "prim-20x15-7-loops25-far"),
        ("prim-20x15-7-loops0-gates0", "prim-20x15-7"),
        (
            "prim-20x15-7-DARK-mud20-far-gates2-biscuits03-loops5",
            "prim-20x15-7-loops5-far-biscuits3-gates2-mud20-dark",
        ),
    ] {
        assert_eq!(given.parse::<MazeCode>().unwrap().to_string(), canonical);
    }
}

#[test]
fn each_part_lands_in_its_place() {
    let code: MazeCode = "eller-30x4-18446744073709551615-loops100-far"
        .parse()
        .unwrap();
    assert_eq!(code.algorithm(), Algorithm::Eller);
    assert_eq!(code.size(), Size::new(30, 4));
    assert_eq!(code.seed(), u64::MAX);
    assert_eq!(code.loops(), 100);
    assert_eq!(code.ends(), Ends::Farthest);
}

#[test]
fn a_wrong_code_is_told_what_is_allowed() {
    let algorithms = "prim, backtracker, kruskal, wilson, eller, hunt, division";
    for (text, expected) in [
        ("", "ALGORITHM-WIDTHxHEIGHT-SEED"),
        ("prim-20x15", "ALGORITHM-WIDTHxHEIGHT-SEED"),
        ("prin-20x15-7", algorithms),
        ("prim-1x15-7", "2 to 16,384"),
        ("prim-20x16385-7", "2 to 16,384"),
        ("prim-99999999999x2-7", "2 to 16,384"),
        ("prim-20-7", "WIDTHxHEIGHT"),
        ("prim-20x15--7", "0 to 18446744073709551615"),
        ("prim-20x15-+7", "0 to 18446744073709551615"),
        (
            "prim-20x15-18446744073709551616",
            "0 to 18446744073709551615",
        ),
        ("prim-20x15-7-loops101", "0 to 100"),
        ("prim-20x15-7-loops", "0 to 100"),
        (
            "prim-20x15-7-near",
            "far, biscuitsN, gatesN, mudN, dark, ice, wolf",
        ),
        (
            "prim-20x15-7-dark1",
            "oneway, centre, hex, triangle, round, heart, star",
        ),
        ("prim-20x15-7-biscuits7", "0 to 6"),
        ("prim-20x15-7-biscuits", "0 to 6"),
        ("prim-20x15-7-gates400", "0 to 3"),
        ("prim-20x15-7-mud51", "0 to 50"),
        ("prim-65x15-7-gates1-mud5", "4 to 64 cells a side"),
        ("prim-20x3-7-biscuits1", "4 to 64 cells a side"),
        ("prim-20x101-7-mud5", "4 to 100 cells a side"),
        ("prim-5x5-7-biscuits4", "at least 32"),
        ("prim-5x5-7-gates2", "at least 40"),
        ("prim-20x15-7-mud0-mud5", "once"),
        ("prim-20x15-7-loops0-loops5", "once"),
        ("prim-20x15-7-far-far", "once"),
    ] {
        let message = complaint(text);
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn the_constructors_keep_the_same_limits() {
    let new = |width, height| MazeCode::new(Algorithm::Prim, Size::new(width, height), 0);
    assert!(new(1, 2).is_err() && new(2, 16_385).is_err());
    assert!(new(2, 16_384).unwrap().with_loops(101).is_err());
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn a_code_reads_back_from_its_text(code in support::codes(16_384)) {
        prop_assert_eq!(code.to_string().parse(), Ok(code));
    }

    #[test]
    fn any_text_gives_a_code_or_one_short_printable_line(
        code in support::codes(16_384),
        place in any::<prop::sample::Index>(),
        noise in prop::collection::vec(any::<char>(), 0..80),
    ) {
        let noise = String::from_iter(noise);
        let mut damaged = code.to_string();
        damaged.insert_str(place.index(damaged.len() + 1), &noise);
        for text in [noise, damaged] {
            match text.parse::<MazeCode>() {
                Ok(code) => prop_assert_eq!(code.to_string().parse(), Ok(code)),
                Err(error) => {
                    let message = error.to_string();
                    // Only the list of every option is longer.
                    let most = if message.starts_with("The options are") { 210 } else { 140 };
                    prop_assert!(message.len() < most && !message.contains(char::is_control));
                }
            }
        }
    }
}
