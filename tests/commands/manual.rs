//! The manual's examples are valid, and its links lead somewhere.

use std::fs;
use std::path::PathBuf;

use crate::harness::{Folder, project_file};

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(project_file("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs
        .filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain([project_file("README.md").into()]);
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap().replace("\r\n", "\n"))).collect()
}

#[test]
fn every_toml_example_passes_check() {
    let picture = fs::read(project_file("docs/media/rope-strip.png")).unwrap();
    let mut examples = 0;
    for (page, text) in pages() {
        for block in text.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next()) {
            // `check` is for a designer's files, and a ghost is a save.
            if block.contains("path = '''") {
                continue;
            }
            let level = if block.starts_with("[config") { "map = 'P'\n" } else { "" };
            let folder = Folder::new().with("themes/shelves.png", &picture);
            let outcome =
                folder.with("example.toml", format!("{level}{block}")).run(&["check", "example.toml"]);
            assert_eq!(outcome.status, Some(0), "{}: {}", page.display(), outcome.stderr);
            examples += 1;
        }
    }
    assert!(examples >= 6);
}

#[test]
fn every_link_leads_to_a_file_and_every_page_is_in_the_readme() {
    let readme = fs::read_to_string(project_file("README.md")).unwrap();
    for (page, text) in pages() {
        let name = page.file_name().unwrap().to_string_lossy();
        assert!(name == "README.md" || readme.contains(&format!("(docs/{name})")), "{name}");
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.starts_with("http")) {
            assert!(page.with_file_name(target).exists(), "{name} links to {target}");
        }
    }
}
