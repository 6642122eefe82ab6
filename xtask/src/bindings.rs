//! Rust declarations of kernels and their parameters, from Slang's reflection, so that the two cannot drift.

use std::collections::{BTreeMap, BTreeSet};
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
    buffers: Vec<BufferArgument>,
}

#[derive(Debug, PartialEq)]
struct BufferArgument {
    name: String,
    /// The Rust type of its elements.
    element: String,
    access: &'static str,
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

/// The scalar of a buffer's elements. A vector or an atomic is only a way to reach scalars.
fn scalar(ty: &Value) -> Result<String> {
    match text(&ty["kind"])? {
        "scalar" if ty["scalarType"] == "float64" => Ok("f64".into()),
        "scalar" => Ok(rust_type(ty)?.0),
        "vector" => scalar(&ty["elementType"]),
        _ => Ok("u32".into()),
    }
}

fn buffer_argument(argument: &Value) -> Result<BufferArgument> {
    let ty = &argument["type"];
    let mut attributes = argument["userAttribs"].as_array().into_iter().flatten();
    let element = match attributes.find(|attribute| attribute["name"] == "Holds") {
        Some(holds) => text(&holds["arguments"][0])?.into(),
        None => scalar(&ty["resultType"])?,
    };
    let access = if ty["access"] == "readWrite" { "Write" } else { "Read" };
    Ok(BufferArgument { name: text(&argument["name"])?.into(), element, access })
}

/// The entry points in one `-reflection-json` file.
pub fn signatures(reflection: &str) -> Result<Vec<Signature>> {
    let reflection: Value = serde_json::from_str(reflection)?;
    let signature = |entry: &Value| {
        let arguments = list(&entry["parameters"])?;
        let block = &arguments.first().context("a kernel's first argument is its parameters")?["type"];
        let parameters = text(&block["name"])?.to_string();
        let buffers = arguments.iter().filter(|argument| argument["type"]["kind"] == "resource");
        Ok(Signature {
            name: text(&entry["name"])?.into(),
            threads: number(&entry["threadGroupSize"][0])?,
            declaration: declare(&parameters, list(&block["fields"])?)?,
            parameters,
            buffers: buffers.map(buffer_argument).collect::<Result<_>>()?,
        })
    };
    list(&reflection["entryPoints"])?.iter().map(signature).collect()
}

impl Signature {
    fn has_buffers_of(&self, other: &Self) -> bool {
        self.parameters == other.parameters && self.buffers == other.buffers
    }

    /// The name of its struct of buffers. Kernels with the same arguments share one, so that a caller can choose
    /// among them. It is named after the parameters if it serves most of their kernels, or else after its first kernel.
    fn buffers_name(&self, all: &[&Self]) -> String {
        let with_parameters = all.iter().filter(|other| other.parameters == self.parameters).count();
        let twins: Vec<_> = all.iter().filter(|other| other.has_buffers_of(self)).collect();
        if 2 * twins.len() > with_parameters {
            return self.parameters.replace("Parameters", "Buffers");
        }
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
        twins[0].name.split('_').map(capitalised).collect::<String>() + "Buffers"
    }

    fn declare_buffers(&self, name: &str) -> Result<String> {
        let mut code = format!("#[derive(Clone, Copy)]\npub(crate) struct {name}<'a> {{\n");
        for BufferArgument { name, element, .. } in &self.buffers {
            writeln!(code, "    pub {name}: &'a Buffer<{element}>,")?;
        }
        let casts: Vec<_> =
            self.buffers.iter().map(|buffer| format!("self.{}.cast()", buffer.name)).collect();
        writeln!(code, "}}\n\nimpl Buffers for {name}<'_> {{")?;
        writeln!(code, "    fn in_order(&self) -> impl AsRef<[&Buffer<u8>]> {{")?;
        writeln!(code, "        [{}]\n    }}\n}}", casts.join(", "))?;
        Ok(code)
    }
}

/// The module that embeds `kernels`, each with whether it has WGSL. `device` is the path of the device crate.
pub fn module(device: &str, kernels: &[(&Signature, bool)]) -> Result<String> {
    let mut code =
        String::from("//! Generated from the .slang files by `cargo xtask kernels`. Do not edit.\n\n");
    writeln!(code, "use {device}::{{Access, Buffer, Buffers, Kernel, KernelCode}};")?;
    for declaration in kernels.iter().map(|(kernel, _)| &kernel.declaration).collect::<BTreeSet<_>>() {
        write!(code, "\n{declaration}")?;
    }
    let all: Vec<_> = kernels.iter().map(|(kernel, _)| *kernel).collect();
    let mut declared = BTreeMap::new();
    for (kernel, has_wgsl) in kernels {
        let Signature { name, threads, parameters, buffers, .. } = kernel;
        let buffers_name = kernel.buffers_name(&all);
        let declaration = kernel.declare_buffers(&buffers_name)?;
        match declared.insert(buffers_name.clone(), declaration.clone()) {
            Some(earlier) => {
                ensure!(earlier == declaration, "{name} and another kernel differ in {buffers_name}")
            }
            None => write!(code, "\n{declaration}")?,
        }
        let wgsl = if *has_wgsl { format!("Some(include_str!(\"{name}.wgsl\"))") } else { "None".into() };
        let access: Vec<_> = buffers.iter().map(|buffer| format!("Access::{}", buffer.access)).collect();
        let constant = name.to_uppercase();
        let access = access.join(", ");
        writeln!(
            code,
            r#"
pub(crate) static {constant}: Kernel<{parameters}, {buffers_name}<'static>> = Kernel {{
    code: KernelCode {{
        name: "{name}",
        ptx: concat!(include_str!("{name}.ptx"), "\0"),
        wgsl: {wgsl},
        threads: {threads},
        buffers: &[{access}],
    }},
    arguments: std::marker::PhantomData,
}};"#
        )?;
    }
    Ok(code)
}
