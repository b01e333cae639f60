//! The one way that a user's file comes in: with a limit on its size, and as UTF-8.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

/// The limit for what people write.
pub const CODE: usize = underpin_hcl::MAX_SIZE;
/// The limit for what programs write. The largest real schemas and models have under 100 MB.
pub const DATA: usize = 512 << 20;

/// A file that was found in a folder. A pipe there would wait forever.
pub fn found(file: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let about = fs::metadata(file)?;
    if !about.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    within(about.len(), limit)?;
    fs::read(file)
}

/// A file that the user named, which may be a pipe, as in `<(terraform state pull)`.
pub fn named(file: &Path, limit: usize) -> io::Result<Vec<u8>> {
    #[cfg(unix)]
    if std::os::unix::fs::FileTypeExt::is_fifo(&fs::metadata(file)?.file_type()) {
        return stream(fs::File::open(file)?, limit);
    }
    found(file, limit)
}

/// A state of any engine. `-` is standard input.
pub fn state(file: &Path) -> io::Result<String> {
    match file == "-" {
        true => stream(io::stdin(), DATA),
        false => named(file, DATA),
    }
    .and_then(text)
}

pub fn stream(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut source = source.take(limit as u64);
    source.read_to_end(&mut bytes)?;
    let beyond = io::copy(&mut source.into_inner().take(1), &mut io::sink())?;
    within(bytes.len() as u64 + beyond, limit)?;
    Ok(bytes)
}

/// With its BOM, if it has one.
pub fn text(bytes: Vec<u8>) -> io::Result<String> {
    String::from_utf8(bytes).map_err(|_| {
        io::Error::other(
            "it is not UTF-8\nSave it as UTF-8. Windows PowerShell's `>` writes UTF-16.",
        )
    })
}

fn within(size: u64, limit: usize) -> io::Result<()> {
    match size <= limit as u64 {
        true => Ok(()),
        false => Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("it is larger than {} MiB", limit >> 20),
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_is_read_up_to_the_limit_and_no_further() {
        let limit = 1 << 20;
        let whole = stream(io::repeat(b' ').take(limit as u64), limit);
        assert_eq!(whole.unwrap().len(), limit);
        let endless = stream(io::repeat(b' '), limit);
        assert_eq!(endless.unwrap_err().to_string(), "it is larger than 1 MiB");
    }
}
