//! No file of the source depends on itself by way of others, so the code can be read in some order.
//!
//! A file depends on those that define what it names. Re-exports are followed, and do not count
//! themselves. A method counts too, if it is declared away from its type and no other has its name.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use syn::visit::{self, Visit};
use syn::{ExprMethodCall, ImplItem, Item, ItemMod, Type, UseTree, Visibility};
use walkdir::WalkDir;

/// Such as `["crate", "store", "index"]`.
type Path = Vec<String>;

#[derive(Default)]
struct File {
    /// What each `use` brings in, by its name here.
    imports: BTreeMap<String, Path>,
    named: Vec<Path>,
    called: BTreeSet<String>,
    /// Each method, with its type and whether other files can call it.
    methods: Vec<(String, String, bool)>,
}

impl File {
    fn import(&mut self, tree: &UseTree, prefix: &[String], is_reexport: bool) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(path) => return self.import(&path.tree, &with(&path.ident), is_reexport),
            UseTree::Group(group) => return group.items.iter().for_each(|it| self.import(it, prefix, is_reexport)),
            UseTree::Glob(_) => ("*".into(), prefix.to_vec()),
            UseTree::Name(it) if it.ident == "self" => (prefix[prefix.len() - 1].clone(), prefix.to_vec()),
            UseTree::Name(it) => (it.ident.to_string(), with(&it.ident)),
            UseTree::Rename(it) => (it.rename.to_string(), with(&it.ident)),
        };
        self.named.extend((!is_reexport).then(|| path.clone()));
        self.imports.insert(name, path);
    }
}

impl Visit<'_> for File {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(it) => self.import(&it.tree, &[], !matches!(it.vis, Visibility::Inherited)),
            Item::Impl(block) => {
                for member in &block.items {
                    if let (ImplItem::Fn(method), Type::Path(owner)) = (member, &*block.self_ty) {
                        let is_shared = !matches!(method.vis, Visibility::Inherited);
                        self.methods.push((
                            method.sig.ident.to_string(),
                            owner.path.segments[0].ident.to_string(),
                            is_shared,
                        ));
                    }
                }
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }

    /// The only modules within a file are its tests.
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    /// `pub(super)` names no dependency.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Path = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        // Test modules are not read, so a hook in one would be taken for a part of its parent.
        self.named.extend((!names.iter().any(|name| name == "tests")).then_some(names));
        visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &ExprMethodCall) {
        self.called.insert(call.method.to_string());
        visit::visit_expr_method_call(self, call);
    }
}

/// The module that defines what `path` means in `module`, if it is one of ours.
fn definer<'a>(files: &'a BTreeMap<Path, File>, module: &[String], path: &[String]) -> Option<&'a Path> {
    let (own, file) = files.get_key_value(module)?;
    let Some((first, rest)) = path.split_first() else { return Some(own) };
    let child = [module, &path[..1]].concat();
    match (first.as_str(), file.imports.get(first)) {
        ("crate", _) => definer(files, &module[..1], rest),
        ("super", _) => definer(files, &module[..module.len() - 1], rest),
        _ if files.contains_key(&child) => definer(files, &child, rest).filter(|_| !rest.is_empty()),
        (_, Some(import)) if import[0] != *first => definer(files, module, &[import, rest].concat()),
        _ => Some(own),
    }
}

fn cycles_among(sources: impl Iterator<Item = (String, String)>) -> Vec<Vec<String>> {
    let read = |(module, source): (String, String)| {
        let mut file = File::default();
        file.visit_file(&syn::parse_file(&source).unwrap());
        (module.split("::").map(String::from).collect(), file)
    };
    let files: BTreeMap<Path, File> = sources.map(read).collect();
    let mut declarers = BTreeMap::<_, Vec<_>>::new();
    for (module, file) in &files {
        for (name, owner, is_shared) in &file.methods {
            let is_away = *is_shared && definer(&files, module, std::slice::from_ref(owner)) != Some(module);
            declarers.entry(name).or_default().push(is_away.then_some(module));
        }
    }
    let mut graph = DiGraphMap::<_, ()>::new();
    for (module, file) in &files {
        let named = file.named.iter().filter_map(|path| definer(&files, module, path));
        let called = file.called.iter().filter_map(|name| match declarers.get(name)?[..] {
            [only] => only.filter(|declarer| declarer.get(1) == module.get(1)),
            _ => None,
        });
        graph.extend(named.chain(called).map(|used| (module, used)));
    }
    let describe = |group: &Vec<&Path>| {
        let edges = graph.all_edges().filter(|(from, to, ())| from != to && group.contains(from) && group.contains(to));
        edges.map(|(from, to, ())| format!("{} uses {}", from[1..].join("/"), to[1..].join("/"))).collect()
    };
    tarjan_scc(&graph).iter().filter(|group| group.len() > 1).map(describe).collect()
}

#[test]
fn no_files_depend_on_each_other() {
    let paths = WalkDir::new("src").into_iter().map(|file| file.unwrap().path().to_string_lossy().replace('\\', "/"));
    let (program, library): (Vec<_>, Vec<_>) = paths
        .filter(|path| path.ends_with(".rs") && !path.contains("test"))
        .partition(|path| path.starts_with("src/app/"));
    for (paths, folder, root) in [(library, "src", "/lib.rs"), (program, "src/app", "/main.rs")] {
        let cycles = cycles_among(paths.into_iter().map(|path| {
            let module = path.replacen(folder, "crate", 1).replace("/mod.rs", "").replace(root, "").replace(".rs", "");
            (module.replace('/', "::"), fs::read_to_string(path).unwrap())
        }));
        assert!(cycles.is_empty(), "{cycles:#?}");
    }
}

#[test]
fn cycles_are_found_through_reexports_and_methods() {
    let count = |a: &str, b: &str| {
        let files =
            [("crate", ""), ("crate::m", "pub use a::A; pub use b::B;"), ("crate::m::a", a), ("crate::m::b", b)];
        cycles_among(files.into_iter().map(|(module, source)| (module.into(), source.into()))).len()
    };
    let b = "use super::A; pub struct B; impl A { pub fn go(&self) {} }";
    assert_eq!(count("pub struct A;", b), 0);
    assert_eq!(count("pub struct A(crate::m::B);", b), 1);
    assert_eq!(count("pub struct A; fn f(a: A) { a.go() }", b), 1);
}
