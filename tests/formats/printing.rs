//! SVG, PDF and worksheets.

use std::io::Read;

use clew::formats::{self, Drawing, Format, Paper, Worksheet};
use clew::rules::Size;

use crate::support::{drawn, maze, text};

/// The drawing commands of each page.
fn pages(pdf: &[u8]) -> Vec<String> {
    let starts = (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b"\nstream\n"));
    let unpack = |at: usize| {
        let mut page = Vec::new();
        flate2::read::ZlibDecoder::new(&pdf[at + 8..])
            .read_to_end(&mut page)
            .unwrap();
        String::from_utf8_lossy(&page).into_owned()
    };
    starts.map(unpack).collect()
}

fn sheet(code: &str, count: u32, per_page: u32) -> Worksheet {
    let mut sheet = Worksheet::new(code.parse().unwrap(), count);
    sheet.per_page = per_page;
    sheet
}

#[test]
fn an_svg_has_gaps_at_its_ends_and_an_escaped_caption() {
    let svg = drawn(&maze("prim-3x2-1"), Format::Svg, |drawing| {
        (drawing.cell_size, drawing.wall_thickness) = (Some(10), Some(2));
        drawing.caption = Some("Ann & <Bo>".to_owned());
    });
    let svg = String::from_utf8(svg).unwrap();
    // The corners are at 6,6 and 36,26.
    assert!(
        svg.contains("M16 6H36") && svg.contains("M6 26H26"),
        "{svg}"
    );
    assert!(svg.contains(r#"stroke-width="2""#) && svg.contains("Ann &amp; &lt;Bo&gt;"));
}

#[test]
fn the_solution_and_each_idea_add_to_a_picture() {
    let length = |options: &str, solution| {
        text(
            &maze(&format!("prim-9x9-1{options}")),
            Format::Svg,
            solution,
        )
        .len()
    };
    for (options, solution) in [
        ("", true),
        ("-biscuits1", false),
        ("-gates1", false),
        ("-mud10", false),
    ] {
        assert!(length(options, solution) > length("", false), "{options}");
    }
}

#[test]
fn a_size_that_a_format_cannot_hold_is_refused_before_any_work() {
    for (format, side) in [(Format::Svg, 1025), (Format::Png, 8192), (Format::Pdf, 400)] {
        let check = |side| format.check(Size::new(side, side), &Drawing::default());
        assert!(
            check(side).is_err() && check(side * 9 / 10).is_ok(),
            "{format:?}"
        );
    }
}

#[test]
fn each_answer_key_is_its_puzzle_with_a_route_added() {
    let mut sheet = sheet("wilson-8x8-41-loops20", 5, 2);
    (sheet.paper, sheet.title, sheet.harder) = (Paper::Letter, Some("Class 3".to_owned()), true);
    let [first, again] = [(); 2].map(|()| {
        let mut pdf = Vec::new();
        formats::worksheet(&sheet, &mut pdf).unwrap();
        pdf
    });
    assert_eq!(first, again);
    let (pages, codes) = (pages(&first), sheet.codes().unwrap());
    assert_eq!(pages.len(), 6);
    assert_eq!(codes[4].to_string(), "wilson-16x16-45-loops20");
    for (index, code) in codes.iter().enumerate() {
        let (puzzles, answers) = (&pages[index / 2], &pages[3 + index / 2]);
        let label = format!("({}. {code})", index + 1);
        assert!(puzzles.contains(&label) && answers.contains(&label));
        let mut answer_lines = answers.lines();
        let mut walls = puzzles.lines().filter(|line| line.ends_with(" l"));
        assert!(walls.all(|wall| answer_lines.any(|line| line == wall)));
        assert!(answers.len() > puzzles.len() && answers.contains("(Class 3: answers)"));
    }
}

#[test]
fn a_worksheet_that_cannot_be_printed_says_why() {
    let mut titled = sheet("prim-8x8-1", 1, 1);
    titled.title = Some("迷路".to_owned());
    for (sheet, expected) in [
        (sheet("prim-8x8-1", 0, 1), "1 to 1,000"),
        (sheet("prim-8x8-1", 1, 0), "1 to 12"),
        (sheet("prim-100x100-1", 12, 12), "too fine"),
        (titled, "not '迷'"),
    ] {
        let mut pdf = Vec::new();
        let message = formats::worksheet(&sheet, &mut pdf)
            .unwrap_err()
            .to_string();
        assert!(message.contains(expected) && pdf.is_empty(), "{message}");
    }
}
