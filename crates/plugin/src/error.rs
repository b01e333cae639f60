use std::path::PathBuf;
use std::time::Duration;

use crate::grpc::Status;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot start {}: {source}", program.display())]
    Start {
        program: PathBuf,
        source: std::io::Error,
    },
    #[error("the program did not greet as a provider does{}", crash_note(.0))]
    NotAProvider(Option<String>),
    #[error("the provider gave no answer in {} seconds", .0.as_secs())]
    Silent(Duration),
    #[error("the provider speaks plugin protocol {0}, and only 5 and 6 are supported")]
    Protocol(u32),
    #[error("the provider's message is malformed: {0}")]
    Malformed(&'static str),
    #[error("the provider refused: {0}")]
    Refused(String),
    #[error("the call to the provider failed: {0}")]
    Call(#[from] Status),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

fn crash_note(crash: &Option<String>) -> String {
    crash.iter().map(|line| format!(" ({line})")).collect()
}
