//! Constants that Slang declares and Rust needs too.
//!
//! A line such as `static const int TILE = 2 * HALF; // Rust: usize` becomes `generated::FOLDER::TILE`, where `FOLDER`
//! is the algorithm's folder. The comment above the line becomes its documentation.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

const MARK: &str = "// Rust: ";

struct Constant {
    name: String,
    ty: String,
    value: String,
    comment: Vec<String>,
}

/// The nearest folder of `file` that is not `gpu`.
fn module_name(file: &Path) -> Result<String> {
    let mut folders = file.iter().rev().skip(1).filter_map(|folder| folder.to_str());
    let folder = folders.find(|&folder| folder != "gpu").context("a kernel lies in a folder")?;
    Ok(if folder == "src" { "common" } else { folder }.into())
}

fn parse(source: &str) -> Result<Vec<Constant>> {
    let mut constants = Vec::new();
    let mut comment = Vec::new();
    for line in source.lines().map(str::trim) {
        if let Some(text) = line.strip_prefix("//") {
            comment.push(text.trim_start_matches('/').to_string());
            continue;
        }
        let comment = std::mem::take(&mut comment);
        let Some((statement, ty)) = line.split_once(MARK) else { continue };
        let (left, value) = statement.split_once('=').with_context(|| format!("`{line}` has no value"))?;
        let name = left.split_whitespace().last().with_context(|| format!("`{line}` has no name"))?;
        let value = value.trim().trim_end_matches(';');
        constants.push(Constant { name: name.into(), ty: ty.into(), value: value.into(), comment });
    }
    Ok(constants)
}

/// The value in Rust, where constants of another type need a cast and literals take no `u`.
fn rust_value(constant: &Constant, module: &[Constant]) -> String {
    let is_separator = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let translate = |piece: &str| {
        let word = piece.trim_end_matches(is_separator);
        let separator = &piece[word.len()..];
        match module.iter().find(|other| other.name == word) {
            Some(other) if other.ty != constant.ty => format!("({word} as {}){separator}", constant.ty),
            _ => format!("{}{separator}", word.trim_end_matches('u')),
        }
    };
    constant.value.split_inclusive(is_separator).map(translate).collect()
}

/// A Rust module for each folder among `files` that marks a constant.
pub fn modules(files: &[PathBuf]) -> Result<String> {
    let mut modules = BTreeMap::<String, Vec<Constant>>::new();
    for file in files {
        for constant in parse(&std::fs::read_to_string(file)?)? {
            let module = modules.entry(module_name(file)?).or_default();
            let is_new = module.iter().all(|other| other.name != constant.name);
            ensure!(is_new, "{} declares {} again", file.display(), constant.name);
            module.push(constant);
        }
    }
    let mut code = String::new();
    for (name, constants) in &modules {
        writeln!(code, "\n#[allow(unused_parens)]\npub(crate) mod {name} {{")?;
        for constant in constants {
            for line in &constant.comment {
                writeln!(code, "    ///{line}")?;
            }
            let Constant { name, ty, .. } = constant;
            writeln!(code, "    pub const {name}: {ty} = {};", rust_value(constant, constants))?;
        }
        writeln!(code, "}}")?;
    }
    Ok(code)
}
