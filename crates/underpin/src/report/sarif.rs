use super::{Mode, Report, Status};
use crate::sarif::{Level, Log};

pub fn log(report: &Report) -> serde_json::Value {
    let mut log = Log::default();
    for finding in &report.findings {
        let level = match finding.status {
            Status::Manual => Level::Error,
            Status::Automatic if report.mode != Mode::Upgrade => Level::Warning,
            // What is rewritten is gone, and is no alert.
            Status::Automatic if !finding.notable => continue,
            Status::Automatic | Status::Deprecated | Status::Note => Level::Note,
        };
        let since = finding
            .since
            .as_ref()
            .map(|since| format!("Since {since}: "));
        let text = since.unwrap_or_default() + &finding.sentences();
        log.result(&finding.rule, level, &text, Some(&finding.location));
    }
    for root in &report.roots {
        if let Some(barrier) = &root.barrier {
            log.result(
                "barrier",
                Level::Error,
                &format!("{}: {barrier}", root.dir),
                None,
            );
        }
    }
    for error in &report.errors {
        let help = error.help.as_ref().map(|help| format!("\n{help}"));
        log.failure(
            &(error.message.clone() + &help.unwrap_or_default()),
            error.location.as_ref(),
        );
    }
    log.finish()
}
