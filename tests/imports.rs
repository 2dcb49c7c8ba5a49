//! The shape of the source: imports run one way, and a type's name means one thing.

#[path = "imports/source.rs"]
mod source;

use std::collections::{BTreeMap, BTreeSet};

use source::{Segments, Sources};

/// From the bottom up. Parts in one layer may not name each other.
const LAYERS: [&[&str]; 15] = [
    &["language"],
    &["rules", "disk"],
    &["formats", "synth"],
    &["jobs"],
    &["game::state", "game::services", "game::trace"],
    &["game::input"],
    &["game::words"],
    &["game::ui"],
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

/// The layer and the part that a module lies in.
fn part_of(module: &[String]) -> (usize, &'static str) {
    let root = if module.is_empty() { "lib" } else { "" };
    let path = format!("{root}{}::", module.join("::"));
    let holds = |part: &&&str| path.starts_with(&format!("{part}::"));
    let mut layers = LAYERS.iter().enumerate();
    layers
        .find_map(|(layer, parts)| Some((layer, *parts.iter().find(holds)?)))
        .unwrap_or_else(|| panic!("{path} is in no layer"))
}

/// Each group of files that all depend on each other, as the imports within it.
fn cycles(sources: &Sources) -> Vec<String> {
    let modules = || sources.0.keys();
    let edges: BTreeMap<_, _> = modules()
        .map(|module| (module, sources.dependencies(module)))
        .collect();
    let reachable = |from: &Segments| {
        let (mut seen, mut stack) = (BTreeSet::new(), Vec::from_iter(&edges[from]));
        while let Some(module) = stack.pop() {
            if seen.insert(module) {
                stack.extend(&edges[module]);
            }
        }
        seen
    };
    let reached: BTreeMap<_, _> = modules().map(|from| (from, reachable(from))).collect();
    let group = |module| {
        let others = reached[module].iter().copied();
        others
            .filter(|other| reached[other].contains(module))
            .collect::<Vec<_>>()
    };
    let groups: BTreeSet<_> = modules().map(group).filter(|it| !it.is_empty()).collect();
    let describe = |group: Vec<&Segments>| {
        let line = |&module: &&Segments| {
            let inside = edges[module].iter().filter(|other| group.contains(other));
            let names: Vec<_> = inside.map(|other| &*sources.0[other].name).collect();
            format!("{} -> {}", sources.0[module].name, names.join(", "))
        };
        group.iter().map(line).collect::<Vec<_>>().join("\n")
    };
    groups.into_iter().map(describe).collect()
}

/// Each name that several types have. Public types are released, so two of them may share one.
fn shared_names(sources: &Sources) -> Vec<String> {
    let mut owners = BTreeMap::<_, BTreeSet<_>>::new();
    for file in sources.0.values() {
        for (name, is_public) in &file.types {
            let owner = if *is_public { "pub" } else { &*file.name };
            owners.entry(name).or_default().insert(owner);
        }
    }
    let shared = owners.into_iter().filter(|(_, files)| files.len() > 1);
    shared
        .map(|(name, files)| format!("{name}: {}", Vec::from_iter(files).join(", ")))
        .collect()
}

#[test]
fn no_part_names_one_above_it_or_beside_it() {
    let (sources, mut wrong) = (Sources::read(), Vec::new());
    for (module, file) in &sources.0 {
        let (layer, part) = part_of(module);
        for other in sources.dependencies(module) {
            let (other_layer, other_part) = part_of(&other);
            if other_part != part && other_layer >= layer {
                wrong.push(format!("{} names {}", file.name, sources.0[&other].name));
            }
        }
    }
    assert!(wrong.is_empty(), "\n{}\n", wrong.join("\n"));
}

#[test]
fn no_files_import_each_other() {
    let cycles = cycles(&Sources::read());
    assert!(cycles.is_empty(), "\n{}\n", cycles.join("\n\n"));
}

#[test]
fn no_two_types_share_a_name() {
    let names = shared_names(&Sources::read());
    assert!(names.is_empty(), "\n{}\n", names.join("\n"));
}

#[test]
fn the_checks_see_through_groups_and_reexports_and_pass_over_tests() {
    let sources = |b: &str| {
        let files = [
            ("lib.rs", "mod x;"),
            ("x/mod.rs", "mod a; mod b; pub(crate) use a::{A, f as g};"),
            (
                "x/a.rs",
                "use super::{b::{self}}; struct A(b::B); fn f() {}",
            ),
            ("x/b.rs", &format!("struct B; {b}")),
        ];
        Sources::parse(files.map(|(name, text)| (name.to_owned(), text.to_owned())))
    };
    for text in [
        "use super::A;",
        "use crate::x::{a, g}; fn h() { g() }",
        "use super::*; fn h(_: A) {}",
        "fn h() { super::a::f() }",
        "mod inner { use super::super::A; }",
    ] {
        let expected = ["x/a.rs -> x/b.rs\nx/b.rs -> x/a.rs"];
        assert_eq!(cycles(&sources(text)), expected, "{text}");
    }
    for text in [
        "// use super::A;\n const C: &str = \"super::A\";",
        "#[cfg(test)] mod tests { use crate::x::A; struct A; }",
        "impl Iterator for B { type A = (); }",
    ] {
        let sources = sources(text);
        assert_eq!((cycles(&sources), shared_names(&sources)), (vec![], vec![]));
    }
    assert_eq!(shared_names(&sources("enum A {}")), ["A: x/a.rs, x/b.rs"]);
}
