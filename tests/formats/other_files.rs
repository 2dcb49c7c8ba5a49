//! Files that hold no maze are refused, and told what they seem to be.

use std::fs;
use std::path::{Path, PathBuf};

use clew::formats::{self, Format, ReadOptions};

use crate::support::{assert_refused, drawn, maze};

fn files_in(folder: &Path, found: &mut Vec<PathBuf>) {
    const NOT_SOURCE: [&str; 7] = [
        ".git",
        "target",
        "dist",
        "node_modules",
        "seeds",
        "corpus",
        "artifacts",
    ];
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let kind = entry.file_type().unwrap();
        if kind.is_file() {
            found.push(entry.path());
        } else if kind.is_dir() && !NOT_SOURCE.iter().any(|name| entry.file_name() == *name) {
            files_in(&entry.path(), found);
        }
    }
}

#[test]
fn every_file_of_this_repository_that_is_no_maze_is_refused() {
    let (root, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")), Vec::new());
    for folder in [
        ".ci", ".github", "assets", "benches", "docs", "examples", "fuzz", "scripts", "src",
        "tests",
    ] {
        files_in(&root.join(folder), &mut files);
    }
    let top = [
        "Cargo.toml",
        "Cargo.lock",
        "README.md",
        "build.rs",
        "LICENSE-MIT",
        "LICENSE-APACHE",
        ".gitignore",
    ];
    files.extend(top.map(|name| root.join(name)));
    assert!(files.len() > 500);
    let is_maze = |path: &PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy();
        // These pictures of the game have a whole maze in view.
        ["play.gif", "preview.png"].contains(&&*name)
            || (name.starts_with("maze-") && path.parent().unwrap().ends_with("fixtures"))
    };
    // By default ends are chosen for a maze that has none, so this is the harder test.
    let opens =
        |path: &PathBuf| formats::read(&fs::read(path).unwrap(), &ReadOptions::default()).is_ok();
    files.retain(|path| !is_maze(path) && opens(path));
    assert_eq!(files, Vec::<PathBuf>::new());
}

#[test]
fn other_kinds_of_file_are_named() {
    assert_refused(
        drawn(&maze("prim-4x3-1"), Format::Pdf, |_| ()),
        "a PDF document",
    );
    for (file, expected) in [
        (
            "<svg xmlns='http://www.w3.org/2000/svg'><circle r='4'/></svg>",
            "an SVG drawing",
        ),
        ("[window]\nwidth=800\nstart=1\nend=2\n", "settings"),
        (
            "int main() {\n    S = 1;\n    return E;\n}\n",
            "source code",
        ),
        ("3 1 4 1 5 9 2 6\n", "numbers"),
        ("Dear Sam,\nsee you on Monday.\n", "words"),
        ("BMX riders\nmeet on Monday.\n", "words"),
    ] {
        assert_refused(file, expected);
    }
    assert_refused(b"\xFF\xD8\xFF\xE0", "The JPEG is damaged");
}
