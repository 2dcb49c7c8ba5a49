//! Books, as other programs read them. These need qpdf, Poppler, `ZBar` and the `DejaVu` typefaces.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::support::{assert_refused, clew, text};

const DEJAVU: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
const BOOK: &str =
    "--count 6 --harder --difficulty easy --seed 1 --paper 6x9in --mix hex,ice,heart";

struct Folder(tempfile::TempDir);

/// The grey levels of a page at one pixel a point.
struct PageImage(image::GrayImage);

impl Folder {
    /// With `book.pdf` in it, which qpdf has approved.
    fn with_book(flags: &str, title: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let mut command = clew(&["worksheet", "--title", title, "-o", "book.pdf"]);
        let output = command
            .args(flags.split(' '))
            .current_dir(&folder.0)
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", text(&output.stderr));
        folder.run("qpdf --check book.pdf");
        folder
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn run(&self, line: &str) -> String {
        let mut words = line.split(' ');
        let output = Command::new(words.next().unwrap())
            .args(words)
            .current_dir(&self.0)
            .output()
            .unwrap();
        assert!(output.status.success(), "{line}: {}", text(&output.stderr));
        text(&output.stdout)
    }

    /// The words of each page, with single spaces between them.
    fn pages(&self, file: &str) -> Vec<String> {
        let words = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
        let all = self.run(&format!("pdftotext -raw {file} -"));
        all.split_terminator('\x0C').map(words).collect()
    }

    /// Counting from 1.
    fn render(&self, page: usize, flags: &str) -> PathBuf {
        self.run(&format!(
            "pdftoppm -f {page} -singlefile {flags} book.pdf page"
        ));
        self.path("page.pgm")
    }

    fn image(&self, page: usize) -> PageImage {
        let file = fs::read(self.render(page, "-gray -r 72")).unwrap();
        let pixels = file[file.len() - 432 * 648..].to_vec();
        PageImage(image::GrayImage::from_raw(432, 648, pixels).unwrap())
    }
}

impl PageImage {
    /// What is blank at the left, the right, the top and the bottom.
    fn margins(&self) -> [u32; 4] {
        let ink = || self.0.enumerate_pixels().filter(|pixel| pixel.2[0] < 200);
        let least =
            |distance: fn(u32, u32) -> u32| ink().map(|(x, y, _)| distance(x, y)).min().unwrap();
        [
            least(|x, _| x),
            least(|x, _| 431 - x),
            least(|_, y| y),
            least(|_, y| 647 - y),
        ]
    }
}

#[test]
#[ignore = "needs the programs that scripts/test installs"]
fn a_title_in_any_shipped_script_is_embedded_and_can_be_copied() {
    for (title, expected) in [
        ("Zażółć gęślą jaźń", None),
        ("Λαβύρινθοι, Лабиринты", None),
        ("小羊的迷宫：第一册（鑫）", None),
        ("Cafe\u{301} (a\\b) <&> Việt", None),
        ("Two\nlines", Some("Two lines")),
    ] {
        let book = Folder::with_book("--count 1", title);
        let pages = book.pages("book.pdf");
        let expected = expected.unwrap_or(title);
        assert!(pages[0].starts_with(expected), "{}", pages[0]);
        assert!(
            pages[1].starts_with(&format!("{expected}: answers")),
            "{}",
            pages[1]
        );
        let fonts = book.run("pdffonts book.pdf");
        assert!(
            fonts.lines().count() >= 4
                && fonts
                    .lines()
                    .skip(2)
                    .all(|line| line.contains("yes yes yes")),
            "{fonts}"
        );
        assert!(book.path("book.pdf").metadata().unwrap().len() < 30_000);
    }
}

#[test]
#[ignore = "needs the programs that scripts/test installs"]
fn a_given_typeface_serves_other_scripts_from_right_to_left() {
    let book = Folder::with_book(&format!("--count 1 --font {DEJAVU}"), "מבוך متاهة 迷宫");
    let page = book.run("pdftotext book.pdf -");
    assert!(
        ["מבוך", "متاهة", "迷宫"]
            .iter()
            .all(|word| page.contains(word)),
        "{page}"
    );
    assert!(book.run("pdffonts book.pdf").contains("+DejaVuSans"));
}

#[test]
fn a_damaged_typeface_never_crashes() {
    let (folder, whole) = (
        tempfile::tempdir().unwrap(),
        include_bytes!("../../assets/fonts/NotoSans-Bold.ttf"),
    );
    // The tables that say where the others are come first.
    for at in (0..400).step_by(7).chain((400..whole.len()).step_by(997)) {
        let mut flipped = whole.to_vec();
        flipped[at] ^= 0xFF;
        for damaged in [&flipped, &whole[..at]] {
            fs::write(folder.path().join("a.ttf"), damaged).unwrap();
            let mut command = clew(&["worksheet", "prim-3x3-1", "--count", "1", "--title", "AVé"]);
            let output = command
                .args(["--font", "a.ttf", "-o", "-"])
                .current_dir(&folder)
                .output()
                .unwrap();
            assert!(
                matches!(output.status.code(), Some(0 | 2)),
                "{at}: {}",
                text(&output.stderr)
            );
        }
    }
}

#[test]
#[ignore = "needs the programs that scripts/test installs"]
fn a_bound_book_has_its_pages_in_order_and_mirrored_margins() {
    let flags =
        "--margin 0.5in --gutter 0.5in --page-numbers --title-page --name-line --keys-per-page 6";
    let book = Folder::with_book(
        &format!("{BOOK} {flags} --site https://example.org/"),
        "Lost Lambs",
    );
    assert!(book.run("pdfinfo book.pdf").contains("432 x 648 pts"));
    let pages = book.pages("book.pdf");
    assert_eq!(pages.len(), 10);
    assert_eq!(
        [&*pages[0], &pages[1], &pages[9]],
        ["Lost Lambs 6 mazes, easy to expert", "", ""]
    );
    for (number, page) in (1..).zip(&pages[2..8]) {
        let caption = page.strip_prefix("Lost Lambs Name Date ").unwrap();
        let caption = &caption[..=caption.find(')').unwrap()];
        assert!(
            caption.starts_with(&format!("{number}. ")) && pages[8].contains(caption),
            "{caption}"
        );
        assert!(page.ends_with(&format!(" {}", number + 2)), "{page}");
    }
    for page in 3..=9 {
        let [left, right, top, bottom] = book.image(page).margins();
        let [inner, outer] = if page % 2 == 1 {
            [left, right]
        } else {
            [right, left]
        };
        assert!(
            inner >= 72 && (36..45).contains(&outer) && top.min(bottom) >= 36,
            "{page}: {inner} {outer} {top} {bottom}"
        );
    }
}

#[test]
#[ignore = "needs the programs that scripts/test installs"]
fn the_keys_can_be_left_out_or_go_in_a_file_of_their_own() {
    let whole = Folder::with_book(BOOK, "").pages("book.pdf");
    assert_eq!(whole.len(), 12);
    assert_eq!(
        Folder::with_book(&format!("{BOOK} --no-keys"), "").pages("book.pdf"),
        whole[..6]
    );
    let pair = Folder::with_book(&format!("{BOOK} --keys-file keys.pdf"), "");
    assert_eq!(
        [pair.pages("book.pdf"), pair.pages("keys.pdf")].concat(),
        whole
    );
}

#[test]
#[ignore = "needs the programs that scripts/test installs"]
fn each_qr_code_names_the_maze_above_it() {
    let flags = "--count 4 --per-page 4 --no-keys --site https://example.org/clew/";
    let book = Folder::with_book(&format!("{flags} --mix square,round,wolf,cat"), "");
    book.render(1, "-gray -r 200");
    let (links, page) = (
        book.run("zbarimg --quiet --raw --nodbus page.pgm"),
        &book.pages("book.pdf")[0],
    );
    assert_eq!(links.lines().count(), 4);
    for link in links.lines() {
        let code = link
            .strip_prefix("https://example.org/clew/?maze=")
            .unwrap();
        assert!(page.contains(&format!(". {code} (")), "{code}");
    }
    // A word has no code that could be printed, so its link is the only way back to it.
    let book = Folder::with_book("--count 1 --word LUCY --site https://example.org/", "");
    book.render(1, "-gray -r 300");
    let link = book.run("zbarimg --quiet --raw --nodbus page.pgm");
    assert!(
        clew(&["solve", link.trim()])
            .output()
            .unwrap()
            .status
            .success()
    );
}

#[test]
#[ignore = "needs the programs that scripts/test installs"]
fn the_black_style_has_no_colour_and_no_grey() {
    let flags =
        "--count 4 --per-page 4 --mix mud20-biscuits2-gates1,ice-portals1,wolf-oneway,round";
    let levels = |style: &str| {
        let book = Folder::with_book(&format!("{flags} --style {style}"), "Title");
        book.render(2, "-aa no -aaVector no");
        let mut levels = fs::read(book.path("page.ppm")).unwrap().split_off(32);
        levels.sort_unstable();
        levels.dedup();
        levels
    };
    assert_eq!(levels("black"), [0, 255]);
    assert!(levels("friendly").len() > 2);
}

#[test]
#[ignore = "needs the programs that scripts/test installs"]
fn the_pages_can_be_in_chinese_while_messages_stay_english() {
    let flags = "--lang zh --count 1 --difficulty easy --seed 1 --mix wolf --title-page --name-line --paper 6x9in";
    let pages = Folder::with_book(flags, "").pages("book.pdf");
    let pages: Vec<_> = pages.iter().map(|page| page.replace(' ', "")).collect();
    assert_eq!(pages[0], "迷宫1个迷宫，简单");
    assert!(
        pages[1].starts_with("姓名日期1.") && pages[1].ends_with("别被抓到。"),
        "{}",
        pages[1]
    );
    assert!(
        pages[2].starts_with("答案") && pages[2].contains("走法（"),
        "{}",
        pages[2]
    );

    let in_china = |arguments: &[&str]| {
        clew(arguments)
            .env("LANGUAGE", "zh_CN.UTF-8")
            .output()
            .unwrap()
    };
    let puzzle = ["generate", "wilson-6x5-3-wolf", "--format", "svg"];
    assert!(text(&in_china(&puzzle).stdout).contains("从圆点走到星星"));
    assert!(
        text(&in_china(&[&puzzle[..], &["--lang", "en"]].concat()).stdout)
            .contains("Go from the dot")
    );
    assert_refused(
        &in_china(&["worksheet", "--count", "1", "--title", "🐑", "-o", "-"]),
        "No typeface here has",
    );
    assert_refused(
        &in_china(&["--lang", "fr", "solve", "prim-3x3-1"]),
        "the languages are en, zh",
    );
}
