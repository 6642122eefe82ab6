use anyhow::{Result, ensure};
use clap::Args;
use samesight::Device;
use samesight::device::DeviceInfo;
use samesight_jobs::check::known_answers;
use serde_json::{Value, json};

use crate::console::{note, result};

#[derive(Args)]
pub struct Arguments {
    /// Print the usable devices as a JSON list
    #[arg(long)]
    json: bool,
    /// Run every operation on every device, and compare with known answers
    #[arg(long)]
    check: bool,
}

/// What went wrong on a device.
fn faults(info: &DeviceInfo) -> Vec<String> {
    match Device::open(info.id).map_err(Into::into).and_then(|device| known_answers(&device)) {
        Ok(answers) => {
            let wrong = answers.iter().filter(|answer| answer.found != answer.expected);
            wrong.map(|answer| format!("wrong answer for {}", answer.operation)).collect()
        }
        Err(error) => vec![error.to_string()],
    }
}

pub fn run(Arguments { json, check }: Arguments) -> Result<()> {
    let survey = Device::survey();
    let mut listed = Vec::new();
    let mut failed = 0;
    for (index, info) in survey.usable.iter().enumerate() {
        let faults = check.then(|| faults(info));
        failed += usize::from(faults.as_ref().is_some_and(|faults| !faults.is_empty()));
        if json {
            let mut entry = json!({ "id": info.id.to_string(), "description": info.description, "software": info.software });
            if let Some(faults) = faults {
                entry["faults"] = faults.into();
            }
            listed.push(entry);
            continue;
        }
        let remark = match (index, info.software) {
            (_, true) => " (software, so never chosen by auto)",
            (0, _) => " (chosen by auto)",
            _ => "",
        };
        result(format_args!("{:8} {}{remark}", info.id, info.description))?;
        if let Some(faults) = faults {
            let verdict = if faults.is_empty() {
                "every operation gives its known answer".into()
            } else {
                faults.join("; ")
            };
            result(format_args!("{:8} {verdict}", ""))?;
        }
    }
    for passed in &survey.passed_over {
        let line = format!("{:8} passed over: {}", passed.device, passed.reason);
        if json { note(line) } else { result(line)? }
    }
    if json {
        result(Value::from(listed))?;
    }
    ensure!(failed == 0, "{failed} device(s) failed the check");
    Ok(())
}
