//! SVG, PDF and worksheets.

use std::io::Read;

use clew::formats::{self, Drawing, Format, Paper, Worksheet};
use clew::rules::{Cell, Size};

use crate::support::{drawn, maze, read, text};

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
    // The other streams are those of the typefaces.
    starts
        .map(unpack)
        .filter(|it| it.starts_with("1 J"))
        .collect()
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
    for index in 0..codes.len() {
        let (puzzles, answers) = (&pages[index / 2], &pages[3 + index / 2]);

        let mut answer_lines = answers.lines();
        let mut walls = puzzles.lines().filter(|line| line.ends_with(" l"));
        assert!(walls.all(|wall| answer_lines.any(|line| line == wall)));

        let routes = |page: &str| page.matches("0.95 0.36 0.33 RG").count();
        assert_eq!([routes(puzzles), routes(answers)], [0, 2 - index / 4]);
    }
}

#[test]
fn a_worksheet_that_cannot_be_printed_says_why() {
    let mut titled = sheet("prim-8x8-1", 1, 1);
    titled.title = Some("迷路 미로".to_owned());
    for (sheet, expected) in [
        (sheet("prim-8x8-1", 0, 1), "1 to 1,000"),
        (sheet("prim-8x8-1", 1, 0), "1 to 12"),
        (sheet("prim-100x100-1", 12, 12), "too fine"),
        (titled, "'미' (U+BBF8)"),
    ] {
        let mut pdf = Vec::new();
        let message = formats::worksheet(&sheet, &mut pdf)
            .unwrap_err()
            .to_string();
        assert!(message.contains(expected) && pdf.is_empty(), "{message}");
    }
}

#[test]
fn the_mazes_of_a_page_stand_in_rows_and_columns() {
    let mut pdf = Vec::new();
    formats::worksheet(&sheet("prim-8x8-1", 4, 4), &mut pdf).unwrap();
    let page = &pages(&pdf)[0];
    let captions = page
        .split("BT\n")
        .filter_map(|text| text.split_once(" Tm")?.0.rsplit_once("1 0 0 1 "));
    let point = |(_, text): (&str, &str)| text.split(' ').map(|it| it.parse().unwrap()).collect();
    let points: Vec<Vec<f32>> = captions.map(point).collect();
    assert_eq!(points.len(), 4);
    assert!(points[1][0] - points[0][0] > 200.0 && points[3][0] - points[2][0] > 200.0);
    assert!(points[0][1] - points[2][1] > 200.0 && points[1][1] - points[3][1] > 200.0);
}

#[test]
fn a_page_has_the_size_of_its_paper_and_turns_for_a_wide_maze() {
    for (code, paper, expected) in [
        ("prim-20x20-1", Paper::A4, "[0 0 595.28 841.89]"),
        ("prim-20x20-1", Paper::Letter, "[0 0 612 792]"),
        ("prim-20x20-1", "6x9in".parse().unwrap(), "[0 0 432 648]"),
        ("prim-60x20-1", Paper::A4, "[0 0 841.89 595.28]"),
    ] {
        let pdf = drawn(&maze(code), Format::Pdf, |drawing| drawing.paper = paper);
        assert!(String::from_utf8_lossy(&pdf).contains(expected), "{code}");
    }
}

#[test]
fn the_limits_that_a_refusal_names_are_the_real_ones() {
    let fits = |format: Format, width, height| {
        format
            .check(Size::new(width, height), &Drawing::default())
            .is_ok()
    };
    for [width, height] in [[360, 520], [534, 346]] {
        assert!(fits(Format::Pdf, width, height));
        assert!(!fits(Format::Pdf, width + 1, height) && !fits(Format::Pdf, width, height + 1));
    }
    assert!(fits(Format::Png, 16_383, 2) && !fits(Format::Png, 16_384, 2));
}

#[test]
fn paper_is_read_as_people_type_it_and_prints_as_it_is_read() {
    let paper = |text: &str| text.parse::<Paper>();
    for (texts, expected) in [
        (&["a4", " A4 "][..], "a4"),
        (
            &["8.5x11in", "8,5 × 11 IN", "8.5inX11in", "8.50x11.0in"],
            "8.5x11in",
        ),
        (&["148x210mm"], "148x210mm"),
        (&["15cmx9in"], "15cmx9in"),
    ] {
        for text in texts {
            assert_eq!(paper(text).unwrap().to_string(), expected);
            assert_eq!(paper(text).unwrap(), paper(expected).unwrap());
        }
    }
    for (texts, expected) in [
        (
            &["6x9", "", "xin", "-6x9in", "nanx9in", "6x9x2in"][..],
            "with its unit",
        ),
        (&["0x9in", "6x9mm", "1e30x9in", "infx9in"], "50 to 1,200 mm"),
    ] {
        for text in texts {
            assert!(
                paper(text).unwrap_err().to_string().contains(expected),
                "{text}"
            );
        }
    }
}

/// The pixels of a picture's outermost ring that are not wall, at one pixel a block.
fn gaps(code: &str) -> Vec<Cell> {
    let png = drawn(&maze(code), Format::Png, |drawing| {
        drawing.cell_size = Some(2)
    });
    let picture = read(&png);
    let (grid, size) = (picture.grid(), picture.grid().size());
    let cells = (0..size.height).flat_map(|y| (0..size.width).map(move |x| Cell::new(x, y)));
    let is_outermost =
        |it: &Cell| it.x.is_multiple_of(size.width - 1) || it.y.is_multiple_of(size.height - 1);
    cells
        .filter(|it| is_outermost(it) && !grid.is_solid(*it))
        .collect()
}

#[test]
fn two_gaps_are_never_in_one_wall_or_close_together() {
    assert_eq!(gaps("prim-12x10-5-far").len(), 1);
    assert_eq!(gaps("prim-12x10-5").len(), 2);
    let codes = (0..100)
        .flat_map(|seed| ["prim", "wilson", "hunt"].map(|it| format!("{it}-12x10-{seed}-far")));
    let pairs: Vec<[Cell; 2]> = codes
        .filter_map(|code| gaps(&code).try_into().ok())
        .collect();
    assert!(pairs.len() > 20);
    for [one, other] in pairs {
        let (across, down) = (one.x.abs_diff(other.x), one.y.abs_diff(other.y));
        let is_one_wall = (across == 0 && one.x % 24 == 0) || (down == 0 && one.y % 20 == 0);
        assert!(!is_one_wall && across + down >= 16, "{one} {other}");
    }
}
