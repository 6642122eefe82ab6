//! What the summary tells of a georeferenced model.

use anyhow::Result;
use samesight_jobs::{Coverage, Offset, RootMeanSquare, Survey};

use crate::console::result;

/// Of the table of control points. The report and `--json` have all.
const MAX_ROWS: usize = 30;

pub fn print_survey(survey: &Survey) -> Result<()> {
    print_coverage(&survey.coverage)?;
    if let Some([median, largest]) = survey.fix_distances() {
        let ignored = survey.fixes.iter().filter(|fix| fix.ignored).count();
        let rest = if ignored > 0 { format!("; {ignored} wrong one(s) ignored") } else { String::new() };
        result(format_args!(
            "Fixes:    {} views are a median of {median:.2} m from theirs, and at most {largest:.2} m{rest}",
            survey.fixes.len() - ignored
        ))?;
    }
    if survey.control_points.is_empty() { Ok(()) } else { print_control_points(survey) }
}

fn print_coverage(coverage: &Coverage) -> Result<()> {
    let parts = [
        coverage.ground_sampling_distance.map(|metres| format!("{:.2} cm a pixel", 100.0 * metres)),
        coverage.views_per_point.map(|views| format!("a typical point in {views} photos")),
        coverage.forward_overlap.map(|overlap| format!("{:.0}% forward overlap", 100.0 * overlap)),
        coverage.side_overlap.map(|overlap| format!("{:.0}% side overlap", 100.0 * overlap)),
    ];
    result(format_args!("Ground:   {}", parts.into_iter().flatten().collect::<Vec<_>>().join(", ")))
}

fn print_control_points(survey: &Survey) -> Result<()> {
    let row = |name: &str, role: &str, marks: &str, errors: [[Option<f64>; 2]; 2]| {
        let cell = |metres: &Option<f64>| metres.map_or("-".into(), |metres| format!("{metres:.3}"));
        let cells: Vec<_> =
            errors.as_flattened().iter().map(|metres| format!("{:>11}", cell(metres))).collect();
        result(format_args!("  {name:<16} {role:<8} {marks:>5}{}", cells.concat()))
    };
    result(format_args!(
        "{:<33}{:>22}{:>22}",
        "Control:  errors in metres", "in the model", "left out of the fit"
    ))?;
    result(format_args!("  {:<16} {:<8} marks{}", "point", "role", " horizontal     height".repeat(2)))?;
    let of_offset =
        |offset: Option<Offset>| [offset.map(Offset::horizontal), offset.and_then(|offset| offset.up)];
    for point in survey.control_points.iter().take(MAX_ROWS) {
        // A terminal would obey a control character in a name.
        let name = point.name.replace(char::is_control, "?");
        row(
            &name,
            &point.role,
            &point.marks.to_string(),
            [point.error, point.independent_error].map(of_offset),
        )?;
    }
    if survey.control_points.len() > MAX_ROWS {
        result(format_args!("  and {} more; --json lists them all", survey.control_points.len() - MAX_ROWS))?;
    }
    let of_all =
        |all: Option<RootMeanSquare>| [all.map(|all| all.horizontal), all.and_then(|all| all.vertical)];
    row("RMS", "", "", [survey.error_in_fit(), survey.independent_error()].map(of_all))
}
