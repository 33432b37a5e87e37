//! The report as GitHub Actions annotations.

use anstream::adapter::strip_str;

use super::detail::{self, title};
use super::rerun::Rerun;
use super::{explain, human};
use crate::judge::Report;
use crate::suite::Origin;
use crate::text::printable;

pub fn github(report: &Report, rerun: &Rerun) -> String {
    let mut text = String::new();
    if let Some(words) = report.compile_error() {
        text += &format!("::error title=Compile Error::{}\n", data(&detail::compile_error(words)));
    }
    for case in &report.cases {
        let Some(message) = explain::message(case) else { continue };
        let mut properties: Vec<String> = Vec::new();
        // An annotation can point only at a file in the repository.
        if let Origin::Disk(_) = report.origin {
            let path = case.path.strip_prefix(".").unwrap_or(&case.path);
            properties.push(format!("file={}", property(&printable(&path.to_string_lossy()))));
            properties.extend(case.line().map(|line| format!("line={line}")));
        }
        properties.push(format!("title={}", title(case.verdict())));
        let body = if case.verdict().is_failure() {
            format!("{message}\n\n{}", human::case_with_rerun(report, case, rerun, false))
        } else {
            message
        };
        text += &format!("::error {}::{}\n", properties.join(","), data(&body));
    }
    text + &strip_str(&human::summary(report)).to_string()
}

fn data(text: &str) -> String {
    strip_str(text)
        .to_string()
        .trim_end()
        .replace('%', "%25")
        .replace('\r', "%0D")
        .replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
