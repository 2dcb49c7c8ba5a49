//! Imports run one way: a part of the source names only the parts in the layers under it.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. Parts in one layer may not name each other.
const LAYERS: [&[&str]; 12] = [
    &["rules", "disk"],
    &["formats", "synth"],
    &["game::state", "game::services", "game::trace"],
    &["game::input"],
    &["game::words", "game::ui"],
    &["game::round", "game::board"],
    &["game::launch"],
    &[
        "game::screens",
        "game::maze",
        "game::snake",
        "game::lab",
        "game::platform",
    ],
    &["game"],
    &["cli"],
    &["lib"],
    &["main"],
];

/// The layer and the part that a path of modules lies in.
fn part_of(path: &[&str]) -> (usize, &'static str) {
    let holds = |part: &&&str| path.starts_with(&part.split("::").collect::<Vec<_>>());
    let mut layers = LAYERS.iter().enumerate();
    layers
        .find_map(|(layer, parts)| Some((layer, *parts.iter().find(holds)?)))
        .unwrap_or_else(|| panic!("{path:?} is in no layer"))
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap();
    let paths = paths.map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .collect()
}

/// Every path in `text` that starts with `crate` or `super`, as seen from the crate's root.
fn named<'a>(text: &'a str, module: &[&'a str]) -> Vec<Vec<&'a str>> {
    let words = text.split(|c: char| !(c.is_alphanumeric() || c == '_' || c == ':'));
    let resolve = |word: &'a str| {
        let mut path = module.to_vec();
        for step in word.split("::") {
            match step {
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                name => path.push(name),
            }
        }
        path
    };
    words
        .filter(|word| word.starts_with("crate::") || word.starts_with("super::"))
        .map(resolve)
        .collect()
}

#[test]
fn no_part_names_one_above_it_or_beside_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut wrong = Vec::new();
    for file in sources(&root) {
        let stem = file.strip_prefix(&root).unwrap().with_extension("");
        let steps = stem.iter().map(|step| step.to_str().unwrap());
        let module: Vec<_> = steps.filter(|&step| step != "mod").collect();
        let text = fs::read_to_string(&file).unwrap();
        // In a module of tests, `super` is the file itself. A visibility imports nothing.
        let text = text.split("mod tests {").next().unwrap();
        let text = text.replace("pub(in crate::", "");
        let (layer, part) = part_of(&module);
        for path in named(&text, &module) {
            let (other_layer, other) = part_of(&path);
            if other != part && other_layer >= layer {
                wrong.push(format!("{} names {}", stem.display(), path.join("::")));
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}
