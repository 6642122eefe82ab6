//! Turns each crate's `.slang` files into its `src/generated` folder.
//!
//! A file named `NAME.sm80.slang` is for CUDA alone, from that compute capability on; with `sm90a`, for
//! that one alone. A line `// Resident groups: N` lets CUDA spend the registers that leave room for N groups.
//!
//! A file named `NAME.f64.slang` is for CUDA alone too, and its doubles are rounded as a processor rounds them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use rayon::prelude::*;

use crate::bindings::{self, Signature};
use crate::cache::cached;
use crate::constants;
use crate::nvrtc::Nvrtc;
use crate::toolchain::{Toolchain, run};

const DEVICE_CRATE: &str = "samesight-device";
const MIN_CAPABILITY: &str = "61";
const ARCHITECTURES: [u32; 13] = [61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 100, 101, 120];
const GENERATED_FILES: &str = "crates/*/src/generated/*";

struct Compiled {
    signature: Signature,
    ptx: String,
    wgsl: Option<String>,
}

fn find(pattern: &str) -> Result<Vec<PathBuf>> {
    Ok(glob::glob(pattern)?.collect::<Result<_, _>>()?)
}

/// A kernel imports from the device crate, from its own folder and from those above it.
fn import_folders(file: &Path) -> Vec<PathBuf> {
    let in_crate = |folder: &&Path| folder.iter().any(|part| part == "src");
    let own = file.ancestors().skip(1).take_while(in_crate).map(Path::to_path_buf);
    [format!("crates/{DEVICE_CRATE}/src").into()].into_iter().chain(own).collect()
}

/// The text of `file` and of all that it imports.
fn sources(file: &Path) -> Result<Vec<String>> {
    let mut texts = vec![fs::read_to_string(file)?];
    for line in texts[0].clone().lines() {
        let Some(module) = line.strip_prefix("import ") else { continue };
        let name = module.replace(';', ".slang");
        let found =
            import_folders(file).into_iter().map(|folder| folder.join(&name)).find(|path| path.exists());
        texts.extend(sources(&found.with_context(|| format!("{} finds no {name}", file.display()))?)?);
    }
    Ok(texts)
}

/// The text of all that CUDA code could include.
fn headers() -> Result<Vec<String>> {
    find("crates/*/src/**/*.cuh")?.iter().map(|path| Ok(fs::read_to_string(path)?)).collect()
}

/// Slang's output for `target`, and the entry points that it holds.
fn translate(
    tools: &Toolchain,
    file: &Path,
    entry: Option<&str>,
    target: &str,
) -> Result<(String, Vec<Signature>)> {
    let both = cached((file, entry, target, sources(file)?), || {
        let scratch = tempfile::tempdir()?;
        let code = scratch.path().join(format!("code.{target}"));
        let reflection = scratch.path().join("reflection");
        let mut slangc = tools.slangc();
        slangc.arg(file).args(["-warnings-as-errors", "all"]);
        for folder in import_folders(file) {
            slangc.arg("-I").arg(folder);
        }
        slangc.args(entry.iter().flat_map(|entry| ["-entry", entry]));
        slangc.args(["-target", target, "-line-directive-mode", "none", "-reflection-json"]).arg(&reflection);
        run(slangc.arg("-o").arg(&code))?;
        Ok(fs::read_to_string(code)? + "\0" + &fs::read_to_string(reflection)?)
    })?;
    let (code, reflection) = both.split_once('\0').context("target/kernel-cache is damaged")?;
    Ok((code.into(), bindings::signatures(reflection)?))
}

/// Slang emits some WGSL that wgpu refuses, and this is where the message can still show the line.
fn validate(wgsl: &str) -> Result<()> {
    let module = naga::front::wgsl::parse_str(wgsl).map_err(|error| anyhow!(error.emit_to_string(wgsl)))?;
    let validated = Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module);
    validated.map(drop).map_err(|error| anyhow!(error.emit_to_string(wgsl)))
}

/// Refuses an operation on doubles that is fused or approximate, or that the driver may fuse since it names no rounding.
fn check_doubles(ptx: &str) -> Result<()> {
    for instruction in ptx.split_whitespace().filter(|word| word.ends_with(".f64")) {
        let is_exact = match instruction.split('.').next() {
            Some("fma" | "mad") => false,
            Some("add" | "sub" | "mul" | "div" | "rcp" | "sqrt" | "rsqrt") => instruction.contains(".rn."),
            _ => true,
        };
        ensure!(is_exact, "its PTX has `{instruction}`, which a processor would round otherwise");
    }
    Ok(())
}

fn compile(tools: &Toolchain, nvrtc: &Nvrtc, file: &Path, signature: Signature) -> Result<Compiled> {
    let name = Some(signature.name.as_str());
    let only_from =
        file.file_stem().and_then(|stem| stem.to_str()?.split_once(".sm")).map(|(_, number)| number);
    let has_doubles = file.to_string_lossy().ends_with(".f64.slang");
    let options = [
        format!("--gpu-architecture=compute_{}", only_from.unwrap_or(MIN_CAPABILITY)),
        format!("--include-path={}", file.parent().context("a kernel lies in a folder")?.display()),
        "--std=c++17".into(),
        // Floats only ever propose a value that integers then correct, but doubles are the result.
        if has_doubles { "--fmad=false" } else { "--use_fast_math" }.into(),
    ];
    let mut cuda = translate(tools, file, name, "cuda")?.0;
    // On Hopper, two groups must share a multiprocessor, so that one multiplies while the other reads its sums.
    let source = fs::read_to_string(file)?;
    let resident = source.lines().find_map(|line| line.strip_prefix("// Resident groups: "));
    if let Some(groups) = resident.or((only_from == Some("90a")).then_some("2")) {
        cuda = cuda
            .replace("__global__", &format!("__global__ __launch_bounds__({}, {groups})", signature.threads));
    }
    let ptx = cached((&cuda, &options, headers()?), || nvrtc.compile(&cuda, &options))?;
    check_doubles(&ptx)?;
    let wgsl =
        (only_from.is_none() && !has_doubles).then(|| translate(tools, file, name, "wgsl")).transpose()?;
    if let Some((code, wgsl_signatures)) = &wgsl {
        validate(code)?;
        ensure!(wgsl_signatures.first() == Some(&signature), "its arguments differ between CUDA and WGSL");
    }
    Ok(Compiled { signature, ptx, wgsl: wgsl.map(|(code, _)| code) })
}

/// The content of every generated file, by path.
fn generate() -> Result<BTreeMap<PathBuf, String>> {
    let tools = Toolchain::install()?;
    let nvrtc = Nvrtc::load(&tools.nvrtc_folder())?;
    let mut files = BTreeMap::new();
    for folder in find("crates/*")? {
        let mut entries = Vec::new();
        let slang_files = find(&format!("{}/src/**/*.slang", folder.display()))?;
        for file in &slang_files {
            if fs::read_to_string(file)?.contains("[shader(") {
                entries.extend(
                    translate(&tools, file, None, "cuda")?.1.into_iter().map(|entry| (file.clone(), entry)),
                );
            }
        }
        let compile = |(file, entry): (PathBuf, _)| {
            compile(&tools, &nvrtc, &file, entry).with_context(|| format!("in {}", file.display()))
        };
        let kernels = entries.into_par_iter().map(compile).collect::<Result<Vec<_>>>()?;
        if kernels.is_empty() {
            continue;
        }
        let generated = folder.join("src/generated");
        let device = if folder.ends_with(DEVICE_CRATE) { "crate" } else { "samesight_device" };
        let listed: Vec<_> =
            kernels.iter().map(|kernel| (&kernel.signature, kernel.wgsl.is_some())).collect();
        files.insert(
            generated.join("mod.rs"),
            bindings::module(device, &listed)? + &constants::modules(&slang_files)?,
        );
        for Compiled { signature: Signature { name, .. }, ptx, wgsl } in kernels {
            ensure!(
                files.insert(generated.join(format!("{name}.ptx")), ptx).is_none(),
                "two kernels are named {name}"
            );
            files.extend(wgsl.map(|wgsl| (generated.join(format!("{name}.wgsl")), wgsl)));
        }
    }
    Ok(files)
}

/// The paths whose content differs from `files`, those that should not exist included.
fn outdated(files: &BTreeMap<PathBuf, String>) -> Result<Vec<PathBuf>> {
    let changed =
        files.iter().filter(|(path, content)| fs::read_to_string(path).ok().as_ref() != Some(content));
    let stray = find(GENERATED_FILES)?.into_iter().filter(|path| !files.contains_key(path));
    Ok(changed.map(|(path, _)| path.clone()).chain(stray).collect())
}

pub fn write() -> Result<()> {
    let files = generate()?;
    for path in outdated(&files)? {
        fs::create_dir_all(path.parent().context("a generated file lies in a folder")?)?;
        match files.get(&path) {
            Some(content) => fs::write(path, content)?,
            None => fs::remove_file(path)?,
        }
    }
    Ok(())
}

pub fn check() -> Result<()> {
    let files = generate()?;
    let outdated = outdated(&files)?;
    ensure!(outdated.is_empty(), "run `cargo xtask kernels`; these are out of date: {outdated:#?}");
    println!("{} generated files are current", files.len());
    Ok(())
}

pub fn assemble() -> Result<()> {
    let tools = Toolchain::install()?;
    let mut jobs = Vec::new();
    for file in find(&format!("{GENERATED_FILES}.ptx"))? {
        let ptx = fs::read_to_string(&file)?;
        let target =
            ptx.lines().find_map(|line| line.strip_prefix(".target sm_")).context("PTX names its target")?;
        // A target with a letter, such as 90a, runs on that architecture alone.
        let architectures: Vec<String> = match target.parse::<u32>() {
            Ok(oldest) => {
                ARCHITECTURES.iter().filter(|&&number| number >= oldest).map(u32::to_string).collect()
            }
            Err(_) => vec![target.into()],
        };
        jobs.extend(architectures.into_iter().map(|architecture| (file.clone(), architecture)));
    }
    jobs.par_iter().try_for_each(|(file, architecture)| {
        let output = tempfile::NamedTempFile::new()?;
        run(tools.ptxas().arg(format!("--gpu-name=sm_{architecture}")).arg(file).arg("-o").arg(output.path()))
    })?;
    println!("assembled {} pairs of kernel and architecture", jobs.len());
    Ok(())
}
