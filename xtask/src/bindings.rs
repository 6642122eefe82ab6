//! Rust declarations of kernels and their parameters, from Slang's reflection, so that the two cannot drift.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

/// The room that the device layer gives one launch's parameters.
const PARAMETER_BYTES: u64 = 256;

/// What the host must know of an entry point.
#[derive(Debug, PartialEq)]
pub struct Signature {
    pub name: String,
    pub threads: u64,
    parameters: String,
    declaration: String,
    buffers: Vec<&'static str>,
}

fn text(value: &Value) -> Result<&str> {
    value.as_str().context("Slang's reflection lacks a name")
}

fn number(value: &Value) -> Result<u64> {
    value.as_u64().context("Slang's reflection lacks a number")
}

fn list(value: &Value) -> Result<&Vec<Value>> {
    value.as_array().context("Slang's reflection lacks a list")
}

/// The Rust form of a Slang type, and its size.
fn rust_type(ty: &Value) -> Result<(String, u64)> {
    match (text(&ty["kind"])?, ty["scalarType"].as_str()) {
        ("scalar", Some("uint32")) => Ok(("u32".into(), 4)),
        ("scalar", Some("int32")) => Ok(("i32".into(), 4)),
        ("vector" | "array", _) => {
            let (element, size) = rust_type(&ty["elementType"])?;
            let count = number(&ty["elementCount"])?;
            Ok((format!("[{element}; {count}]"), size * count))
        }
        _ => bail!("parameters hold only 32-bit integers, not {ty}"),
    }
}

fn declare(name: &str, fields: &[Value]) -> Result<String> {
    let mut code =
        String::from("#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]\n");
    writeln!(code, "#[repr(C)]\npub(crate) struct {name} {{")?;
    let mut offset = 0;
    let mut alignment = 4;
    for field in fields {
        let field_name = text(&field["name"])?;
        let (ty, size) = rust_type(&field["type"])?;
        let packed =
            number(&field["binding"]["offset"])? == offset && number(&field["binding"]["size"])? == size;
        ensure!(packed, "{name}.{field_name} is padded; put 16-byte fields first");
        writeln!(code, "    pub {field_name}: {ty},")?;
        offset += size;
        alignment = alignment.max(size.min(16));
    }
    // CUDA copies the whole of the padded C struct.
    if offset % alignment != 0 {
        writeln!(code, "    pub padding: [u32; {}],", (alignment - offset % alignment) / 4)?;
    }
    ensure!(offset <= PARAMETER_BYTES, "{name} is larger than {PARAMETER_BYTES} bytes");
    Ok(code + "}\n")
}

/// The entry points in one `-reflection-json` file.
pub fn signatures(reflection: &str) -> Result<Vec<Signature>> {
    let reflection: Value = serde_json::from_str(reflection)?;
    let signature = |entry: &Value| {
        let arguments = list(&entry["parameters"])?;
        let block = &arguments.first().context("a kernel's first argument is its parameters")?["type"];
        let parameters = text(&block["name"])?.to_string();
        let buffers =
            arguments.iter().map(|argument| &argument["type"]).filter(|ty| ty["kind"] == "resource");
        Ok(Signature {
            name: text(&entry["name"])?.into(),
            threads: number(&entry["threadGroupSize"][0])?,
            declaration: declare(&parameters, list(&block["fields"])?)?,
            parameters,
            buffers: buffers.map(|ty| if ty["access"] == "readWrite" { "Write" } else { "Read" }).collect(),
        })
    };
    list(&reflection["entryPoints"])?.iter().map(signature).collect()
}

/// The module that embeds `kernels`, each with whether it has WGSL. `device` is the path of the device crate.
pub fn module(device: &str, kernels: &[(&Signature, bool)]) -> Result<String> {
    let mut code =
        String::from("//! Generated from the .slang files by `cargo xtask kernels`. Do not edit.\n\n");
    writeln!(code, "use {device}::{{Access, Kernel, KernelCode}};")?;
    for declaration in kernels.iter().map(|(kernel, _)| &kernel.declaration).collect::<BTreeSet<_>>() {
        write!(code, "\n{declaration}")?;
    }
    for (Signature { name, threads, parameters, buffers, .. }, portable) in kernels {
        let wgsl = if *portable { format!("Some(include_str!(\"{name}.wgsl\"))") } else { "None".into() };
        let access: Vec<_> = buffers.iter().map(|access| format!("Access::{access}")).collect();
        let constant = name.to_uppercase();
        let count = buffers.len();
        let access = access.join(", ");
        writeln!(
            code,
            r#"
pub(crate) static {constant}: Kernel<{parameters}, {count}> = Kernel {{
    code: KernelCode {{
        name: "{name}",
        ptx: concat!(include_str!("{name}.ptx"), "\0"),
        wgsl: {wgsl},
        threads: {threads},
        buffers: &[{access}],
    }},
    parameters: std::marker::PhantomData,
}};"#
        )?;
    }
    Ok(code)
}
