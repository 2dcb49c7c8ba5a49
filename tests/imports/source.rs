//! Reads the files of `src`, without their tests, as far as their imports and type names.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The segments of a path, such as `["super", "text", "Line"]`.
pub type Segments = Vec<String>;

/// What one file declares and names. Inline modules count as part of their file.
#[derive(Default)]
pub struct SourceFile {
    pub name: String,
    /// What each `use` or `mod` makes a name stand for. A glob has the name `*`.
    bindings: Vec<(String, Segments)>,
    /// The paths in its code and its private imports. A re-export alone is no dependency.
    paths: BTreeSet<Segments>,
    /// The items that it defines.
    items: BTreeSet<String>,
    /// Its structs, enums, traits and aliases, and whether each is plain `pub`.
    pub types: Vec<(String, bool)>,
}

/// Every file, by its module's path from the crate's root.
pub struct Sources(pub BTreeMap<Segments, SourceFile>);

impl Sources {
    pub fn read() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let texts = files_in(&root).into_iter().map(|file| {
            let name = file.strip_prefix(&root).unwrap().to_str().unwrap();
            (name.replace('\\', "/"), fs::read_to_string(&file).unwrap())
        });
        Self::parse(texts)
    }

    pub fn parse(texts: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut files = BTreeMap::new();
        for (name, text) in texts {
            let module = module_of(&name);
            let is_test = |step: &String| step.ends_with("tests") || step == "testing";
            if !module.iter().any(is_test) {
                files.insert(module, SourceFile::parse(name, &tokens(&text)));
            }
        }
        Self(files)
    }

    /// The other files that define what a file names.
    pub fn dependencies(&self, module: &Segments) -> BTreeSet<Segments> {
        let paths = self.0[module].paths.iter();
        paths
            .flat_map(|path| self.resolve(module, path, 0))
            .filter(|other| other != module)
            .collect()
    }

    /// The files that define `path` as seen from `module`: several if `cfg` chooses among them.
    fn resolve(&self, module: &[String], path: &[String], hops: usize) -> Vec<Segments> {
        // Globs can lead round in a circle.
        let (Some((first, rest)), true) = (path.split_first(), hops < 16) else {
            return Vec::new();
        };
        let child = [module, std::slice::from_ref(first)].concat();
        match first.as_str() {
            "crate" => return self.resolve(&[], rest, hops),
            "self" => return self.resolve(module, rest, hops),
            "super" => return self.resolve(&module[..module.len() - 1], rest, hops),
            _ if self.0.contains_key(&child) && !rest.is_empty() => {
                return self.resolve(&child, rest, hops);
            }
            _ => {}
        }
        let Some(file) = self.0.get(module) else {
            return Vec::new();
        };
        if file.items.contains(first) {
            return vec![module.to_vec()];
        }
        let targets = file.bindings.iter().filter_map(|(name, target)| {
            let is_glob = name == "*" && self.is_module(module, target);
            let rest = if is_glob { path } else { rest };
            (is_glob || name == first).then(|| [target, rest].concat())
        });
        targets
            .flat_map(|target| self.resolve(module, &target, hops + 1))
            .collect()
    }

    fn is_module(&self, module: &[String], path: &[String]) -> bool {
        let child = [module, &path[..1]].concat();
        ["crate", "self", "super"].contains(&&*path[0]) || self.0.contains_key(&child)
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

fn module_of(file: &str) -> Segments {
    let steps = file.trim_end_matches(".rs").split('/');
    let steps = steps.filter(|step| !["mod", "lib"].contains(step));
    steps.map(String::from).collect()
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Words, literals, `::` and single signs. Comments are left out.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let through = |from: usize, end: &str| from + text[from..].find(end).unwrap() + end.len();
        let length = match first {
            '/' if text.starts_with("//") => through(2, "\n"),
            '/' if text.starts_with("/*") => through(2, "*/"),
            'r' if text.starts_with("r#\"") => through(3, "\"#"),
            'r' if text.starts_with("r##\"") => through(4, "\"##"),
            'r' if text.starts_with("r\"") => through(2, "\""),
            '"' => {
                let mut is_escaped = false;
                let is_end = |character| {
                    let is_end = character == '"' && !is_escaped;
                    is_escaped = character == '\\' && !is_escaped;
                    is_end
                };
                text[1..].find(is_end).unwrap() + 2
            }
            '\'' if text.starts_with("'\\") => through(3, "'"),
            '\'' if text.chars().nth(2) == Some('\'') => through(1, "'"),
            ':' if text.starts_with("::") => 2,
            _ if is_word(first) => text.find(|c| !is_word(c)).unwrap_or(text.len()),
            _ => first.len_utf8(),
        };
        let (token, rest) = text.split_at(length);
        if !first.is_whitespace() && !token.starts_with("//") && !token.starts_with("/*") {
            tokens.push(token);
        }
        text = rest;
    }
    tokens
}

/// The number of tokens up to the end of the item, field or statement that they begin with.
fn item_length(tokens: &[&str]) -> usize {
    let mut depth = 0;
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            "{" | "(" | "[" => depth += 1,
            "}" if depth == 0 => return index,
            "}" | ")" | "]" => depth -= 1,
            _ => {}
        }
        if depth == 0 && [";", "}"].contains(&token) {
            return index + 1;
        }
    }
    tokens.len()
}

/// Each name that a `use` brings in, with its whole path.
fn use_leaves(tokens: &[&str]) -> Vec<(String, Segments)> {
    let (mut leaves, mut path, mut groups) = (Vec::new(), Segments::new(), vec![0]);
    let mut name = None;
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            "::" | "as" => {}
            "{" => groups.push(path.len()),
            "," | "}" | ";" => {
                leaves.extend(name.take().map(|name| (name, path.clone())));
                if token == "}" {
                    groups.pop();
                }
                path.truncate(groups[groups.len() - 1]);
            }
            "self" if !path.is_empty() => name = path.last().cloned(),
            _ if token == "*" || (index > 0 && tokens[index - 1] == "as") => {
                name = Some(token.to_owned());
            }
            _ => {
                path.push(token.to_owned());
                name = Some(token.to_owned());
            }
        }
        if token == "{" {
            name = None;
        }
    }
    leaves
}

/// What a pair of braces holds.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Module,
    /// An `impl` or a trait, in which `type` is an associated type.
    Members,
    Other,
}

impl SourceFile {
    fn parse(name: String, tokens: &[&str]) -> Self {
        let mut file = Self {
            name,
            ..Self::default()
        };
        let (mut scopes, mut next_scope) = (Vec::new(), Scope::Other);
        let mut index = 0;
        while index < tokens.len() {
            let (before, rest) = tokens.split_at(index);
            let inline_modules = scopes.iter().filter(|&&scope| scope == Scope::Module);
            let inline_modules = inline_modules.count();
            let from_file = |mut path: Segments| {
                let supers = path.iter().take_while(|step| *step == "super").count();
                path.drain(..supers.min(inline_modules));
                path
            };
            let is_item = inline_modules == scopes.len();
            index += 1;
            match *rest {
                ["#", "[", "cfg", "(", "test", ")", "]", ..] => index += item_length(rest) - 1,
                ["path", "=", target, "]", "mod", name, ..] => {
                    let target = module_of(target.trim_matches('"'));
                    file.bindings.push((name.to_owned(), target));
                }
                // A visibility imports nothing.
                ["pub", "(", ..] => index += rest.iter().position(|&it| it == ")").unwrap(),
                ["use", next, ..] if next != "<" => {
                    let length = rest.iter().position(|&token| token == ";").unwrap();
                    let is_reexport = matches!(before, [.., "pub" | ")"]);
                    for (name, path) in use_leaves(&rest[1..=length]) {
                        let path = from_file(path);
                        if !is_reexport {
                            file.paths.insert(path.clone());
                        }
                        if !path.is_empty() {
                            file.bindings.push((name, path));
                        }
                    }
                    index += length;
                }
                ["{", ..] => scopes.push(std::mem::replace(&mut next_scope, Scope::Other)),
                ["}", ..] => _ = scopes.pop(),
                ["mod", _, "{", ..] => next_scope = Scope::Module,
                ["mod", ..] => index += 1,
                ["impl", ..] if matches!(before, [] | [.., "}" | "{" | ";" | "]"]) => {
                    next_scope = Scope::Members;
                }
                ["type", ..] if scopes.last() == Some(&Scope::Members) => {}
                [kind @ ("struct" | "enum" | "trait" | "type"), name, ..] => {
                    if kind == "trait" {
                        next_scope = Scope::Members;
                    }
                    file.items.insert(name.to_owned());
                    if name.starts_with(is_word) {
                        let is_public = before.last() == Some(&"pub");
                        file.types.push((name.to_owned(), is_public));
                    }
                }
                ["fn" | "const" | "static", name, ..] if is_item && name != "fn" => {
                    file.items.insert(name.to_owned());
                    index += 1;
                }
                [word, ..] if word.starts_with(is_word) => {
                    let is_member = matches!(before, [.., "::" | "fn"])
                        || (before.ends_with(&["."]) && !before.ends_with(&[".", "."]));
                    // A lone word in lower case is a variable, unless it is called.
                    let is_variable = word.starts_with(char::is_lowercase)
                        && !matches!(rest, [_, "::" | "(", ..]);
                    if !is_member && !is_variable {
                        let steps = rest[1..].chunks_exact(2).take_while(|pair| pair[0] == "::");
                        let path = std::iter::once(word).chain(steps.map(|pair| pair[1]));
                        file.paths
                            .insert(from_file(path.map(String::from).collect()));
                    }
                }
                _ => {}
            }
        }
        file
    }
}
