//! Which files of `src` each file uses, read from its paths.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// A file's module path below the crate's root, such as `["ui", "games"]`.
pub type Module = Vec<String>;

pub fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

pub fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// The library's files, by module.
pub fn library() -> BTreeMap<Module, String> {
    let read = |path: PathBuf| {
        let name = path.strip_prefix(source()).unwrap().with_extension("");
        let parts = name.iter().map(|part| part.to_str().unwrap().to_owned());
        (parts.filter(|part| part != "mod" && part != "lib").collect(), fs::read_to_string(&path).unwrap())
    };
    rust_files(&source()).into_iter().filter(|path| !path.starts_with(source().join("bin"))).map(read).collect()
}

#[derive(Default)]
struct Paths {
    used: Vec<Module>,
    /// The names that `use` brings into the file, for its children to take from it.
    in_scope: Vec<Module>,
}

fn flatten(prefix: &[String], tree: &UseTree) -> Vec<Module> {
    let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&with(&path.ident), &path.tree),
        UseTree::Name(name) => vec![with(&name.ident)],
        UseTree::Rename(rename) => vec![with(&rename.ident)],
        UseTree::Glob(_) => vec![prefix.to_vec()],
        UseTree::Group(group) => group.items.iter().flat_map(|item| flatten(prefix, item)).collect(),
    }
}

impl Visit<'_> for Paths {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(item) if matches!(item.vis, syn::Visibility::Inherited) => {
                self.used.extend(flatten(&[], &item.tree));
                self.in_scope.extend(flatten(&[], &item.tree));
            }
            // To pass a name on is no use of it: whoever takes it uses the file that defines it.
            Item::Use(item) => self.in_scope.extend(flatten(&[], &item.tree)),
            Item::Mod(module) if module.ident == "tests" => {}
            item => visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

/// The file that defines what `path` names in the file `from`. `None` for another crate's, or a local name.
fn defining_file(files: &BTreeMap<Module, Paths>, from: &Module, path: &[String]) -> Option<Module> {
    let child = |module: &Module, name: &String| [module.as_slice(), std::slice::from_ref(name)].concat();
    if !["crate", "super", "self"].contains(&path[0].as_str()) && !files.contains_key(&child(from, &path[0])) {
        return None;
    }
    let mut module = from.clone();
    for name in path {
        match name.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            _ if files.contains_key(&child(&module, name)) => module.push(name.clone()),
            _ => {
                let origin = files[&module].in_scope.iter().find(|path| path.last() == Some(name));
                return origin.and_then(|path| defining_file(files, &module, path)).or(Some(module));
            }
        }
    }
    Some(module)
}

pub fn graph(texts: &BTreeMap<Module, String>) -> BTreeMap<Module, BTreeSet<Module>> {
    let read = |(module, text): (&Module, &String)| {
        let mut paths = Paths::default();
        paths.visit_file(&syn::parse_file(text).unwrap());
        (module.clone(), paths)
    };
    let files: BTreeMap<_, _> = texts.iter().map(read).collect();
    let uses = |from: &Module| {
        files[from].used.iter().filter_map(|path| defining_file(&files, from, path)).filter(|to| to != from).collect()
    };
    files.keys().map(|module| (module.clone(), uses(module))).collect()
}

/// The files that use themselves by way of others.
pub fn in_cycles(graph: &BTreeMap<Module, BTreeSet<Module>>) -> Vec<String> {
    let comes_back = |start: &&Module| {
        let (mut reached, mut to_visit) = (BTreeSet::new(), Vec::from_iter(&graph[*start]));
        while let Some(module) = to_visit.pop() {
            if reached.insert(module) {
                to_visit.extend(&graph[module]);
            }
        }
        reached.contains(start)
    };
    graph.keys().filter(comes_back).map(|module| module.join("/")).collect()
}
