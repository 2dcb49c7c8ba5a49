use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use swash::FontRef;

use super::{Language, zh};

fn sources(folder: &Path, all: &mut String) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if !path.is_dir() {
            all.push_str(&fs::read_to_string(path).unwrap());
        } else if !path.ends_with("language") {
            sources(&path, all);
        }
    }
}

#[test]
fn every_character_of_the_catalogue_has_a_glyph_in_both_weights() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/fonts");
    let texts = zh::PAIRS.iter().flat_map(|pair| [pair.0, pair.1]);
    let characters: BTreeSet<_> = texts.chain(["简体中文"]).flat_map(str::chars).collect();
    for weight in ["Regular", "Bold"] {
        let files = ["NotoSans", "NotoSansSC"]
            .map(|name| fs::read(folder.join(format!("{name}-{weight}.ttf"))).unwrap());
        let has = |letter: char| {
            files
                .iter()
                .any(|file| FontRef::from_index(file, 0).unwrap().charmap().map(letter) != 0)
        };
        let missing: String = characters.iter().filter(|&&it| !has(it)).collect();
        assert_eq!(missing, "", "run scripts/fonts");
    }
}

#[test]
fn the_table_has_no_text_that_the_code_lacks() {
    let mut code = String::new();
    sources(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &mut code,
    );
    let is_used = |english: &str| code.contains(&format!("\"{}\"", english.replace('"', "\\\"")));
    let unused: Vec<_> = zh::PAIRS.iter().filter(|pair| !is_used(pair.0)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn tags_and_locales_name_their_language() {
    for tag in ["zh", "ZH-cn", "zh_CN.UTF-8", "zh-Hans-SG"] {
        assert_eq!(Language::of_tag(tag), Some(Language::Chinese));
    }
    assert_eq!(
        ["en-GB", "fr", "zhx", "", "C"].map(Language::of_tag),
        [Some(Language::English), None, None, None, None]
    );
}
