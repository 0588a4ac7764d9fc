//! No modules side by side import each other in a ring, at any depth.
//!
//! A path counts for the module that it leads into, through any re-export. A module and the files inside it are one.

use std::collections::{BTreeMap, BTreeSet};

/// From the crate's root down.
type Module = Vec<String>;
type Graph = BTreeMap<Module, BTreeSet<Module>>;

/// Words, `::` and single signs, without comments or the file's own tests.
fn tokens(text: &str) -> Vec<String> {
    let code = text.split("mod tests {").next().unwrap_or_default();
    let lines = code.lines().map(|line| line.split("//").next().unwrap_or_default());
    let spaced = |sign: char| match sign {
        ':' => " : ".to_owned(),
        _ if sign.is_alphanumeric() || sign == '_' => sign.to_string(),
        _ => format!(" {sign} "),
    };
    let text: String = lines.flat_map(|line| line.chars().chain([' '])).map(spaced).collect();
    text.replace(" :  : ", " :: ").split_whitespace().map(str::to_owned).collect()
}

/// Reads the path or the tree of paths at `at`, and adds each of its leaves after `stem`.
fn read_tree(tokens: &[String], at: &mut usize, mut stem: Vec<String>, leaves: &mut Vec<Vec<String>>) {
    while tokens[*at] != "{" {
        stem.push(tokens[*at].clone());
        *at += 1;
        if tokens.get(*at).is_none_or(|next| next != "::") {
            return leaves.push(stem);
        }
        *at += 1;
    }
    while tokens[*at] != "}" {
        *at += 1;
        if tokens[*at] != "}" {
            read_tree(tokens, at, stem.clone(), leaves);
        }
        while tokens[*at] != "," && tokens[*at] != "}" {
            *at += 1;
        }
    }
    *at += 1;
}

/// Every path that `module` names within the crate, from the root.
fn paths(module: &Module, text: &str, modules: &BTreeSet<Module>) -> Vec<Vec<String>> {
    let tokens = tokens(text);
    let is_child = |word: &String| modules.contains(&[module.clone(), vec![word.clone()]].concat());
    let mut leaves = Vec::new();
    let mut at = 0;
    while at + 2 < tokens.len() {
        let word = &tokens[at];
        let is_local = ["crate", "super", "self"].contains(&word.as_str()) || is_child(word);
        let starts_a_path = tokens[at + 1] == "::" && (at == 0 || tokens[at - 1] != "::");
        if is_local && starts_a_path {
            read_tree(&tokens, &mut at, module.clone(), &mut leaves);
        } else {
            at += 1;
        }
    }
    let follow = |mut path: Vec<String>, word: String| {
        match word.as_str() {
            "crate" => path.clear(),
            "super" => _ = path.pop(),
            "self" => {}
            _ => path.push(word),
        }
        path
    };
    leaves.into_iter().map(|leaf| leaf.into_iter().fold(Vec::new(), follow)).collect()
}

/// For each module, the modules beside it that it or anything inside it uses.
fn graph(sources: &BTreeMap<Module, String>) -> Graph {
    let modules: BTreeSet<Module> = sources.keys().cloned().collect();
    let named: BTreeMap<&Module, Vec<Vec<String>>> =
        sources.iter().map(|(module, text)| (module, paths(module, text, &modules))).collect();
    let home = |path: &[String]| -> Module {
        let mut path = path.to_vec();
        loop {
            let depth = (0..=path.len()).rfind(|&depth| modules.contains(&path[..depth])).unwrap_or(0);
            let module = path[..depth].to_vec();
            let is_the_item =
                |other: &&Vec<String>| other.last() == path.get(depth) && other.len() > depth + 1;
            match named.get(&module).and_then(|paths| paths.iter().find(is_the_item)) {
                Some(source) if source.starts_with(&module) && modules.contains(&source[..=depth]) => {
                    path = source.clone();
                }
                _ => return module,
            }
        }
    };
    let mut graph = Graph::new();
    for (&user, paths) in &named {
        for used in paths.iter().map(|path| home(path)) {
            if let Some(fork) = user.iter().zip(&used).position(|(a, b)| a != b) {
                graph.entry(user[..=fork].to_vec()).or_default().insert(used[..=fork].to_vec());
            }
        }
    }
    graph
}

/// The shortest way from `start` back to itself.
fn ring_through(start: &Module, graph: &Graph) -> Option<Vec<Module>> {
    let mut seen = BTreeSet::new();
    let mut ways = std::collections::VecDeque::from([vec![start.clone()]]);
    while let Some(way) = ways.pop_front() {
        for next in graph.get(&way[way.len() - 1]).into_iter().flatten() {
            if next == start {
                return Some(way);
            }
            if seen.insert(next) {
                ways.push_back([way.clone(), vec![next.clone()]].concat());
            }
        }
    }
    None
}

/// `files` are paths under `src`, with their text. Tests may import anything.
fn rings(files: impl IntoIterator<Item = (String, String)>) -> BTreeSet<String> {
    let module = |path: &str| -> Module {
        let parts = path.trim_end_matches(".rs").split(['/', '\\']);
        parts.filter(|part| !["mod", "lib"].contains(part)).map(str::to_owned).collect()
    };
    let sources = files.into_iter().map(|(path, text)| (module(&path), text));
    let graph = graph(&sources.filter(|(module, _)| !module.iter().any(|part| part == "tests")).collect());
    let name = |mut ring: Vec<Module>| {
        let first = (0..ring.len()).min_by_key(|&at| ring[at].clone()).unwrap_or(0);
        ring.rotate_left(first);
        ring.iter().map(|module| module.join("::")).collect::<Vec<_>>().join(" -> ")
    };
    graph.keys().filter_map(|start| ring_through(start, &graph)).map(name).collect()
}

#[test]
fn no_modules_import_each_other_in_a_ring() {
    let found = rings(crate::sources());
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_ring_is_seen_through_groups_re_exports_and_inner_files() {
    let found = |last: &str| {
        let files = [
            ("a/mod.rs", "mod x; mod y; mod z; pub use self::y::{Why, other as Other}; use z::Zed;"),
            ("a/x/mod.rs", "mod deep;"),
            ("a/x/deep.rs", "use crate::{a::{Why}, b};"),
            ("a/y.rs", "fn f() { super::Zed::new(); }"),
            ("a/z.rs", last),
        ];
        Vec::from_iter(rings(files.map(|(path, text)| (path.to_owned(), text.to_owned()))))
    };
    assert_eq!(found("use super::x::deep::Item;"), ["a::x -> a::y -> a::z"]);
    assert_eq!(found("// use super::x;\nmod tests { use crate::a::x; }"), [""; 0]);
}
