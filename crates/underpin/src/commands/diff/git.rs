//! `REV:PATH`, read from git's objects with no checkout.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use underpin_terraform::project::{Memory, Role};

pub enum Committed {
    File(Vec<u8>),
    /// All the code of the commit, since a module may call any folder, and the one that was named.
    Folder(Memory, PathBuf),
}

pub fn is_code(path: &str) -> bool {
    Role::of(path.as_ref()).is_some_and(Role::is_configuration)
}

/// As in git, `path` starts at the top of the repository unless it starts with `.`.
pub fn read(revision: &str, path: &str) -> Result<Committed> {
    ensure!(!revision.is_empty(), "there is no revision before the `:`");
    let prefix = git(&["rev-parse", "--show-prefix"], None)?;
    let tree = format!("{revision}^{{tree}}");
    let tree = git(
        &[
            "rev-parse",
            "--verify",
            "--quiet",
            "--end-of-options",
            &tree,
        ],
        None,
    );
    let tree = tree.ok().with_context(|| {
        format!("git knows no revision `{revision}`. A shallow clone may have to fetch it first")
    })?;
    let tree = str::from_utf8(tree.trim_ascii_end())?;
    let here = match path.split('/').next() {
        Some("." | "..") => str::from_utf8(prefix.trim_ascii_end())?,
        _ => "",
    };
    let mut steps = Vec::new();
    for step in here.split('/').chain(path.split('/')) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop().context("the path leaves the repository")?),
            name => steps.push(name),
        }
    }
    let path = steps.join("/");

    let listing = git(
        &["ls-tree", "-r", "-z", "--full-tree", "--name-only", tree],
        None,
    )?;
    let listing = String::from_utf8_lossy(&listing);
    let names = listing.split_terminator('\0');
    if names.clone().any(|name| name == path) {
        ensure!(
            !is_code(&path),
            "a module is compared whole, so give its folder"
        );
        return Ok(Committed::File(contents(tree, &[&path])?.remove(0)));
    }
    let names: Vec<_> = names
        .filter(|name| is_code(name) && !name.contains('\n'))
        .collect();
    let files: Vec<_> = names.iter().zip(contents(tree, &names)?).collect();
    let dir = if path.is_empty() {
        ".".into()
    } else {
        path.into()
    };
    Ok(Committed::Folder(Memory::new(&files), dir))
}

/// What a file of any work tree held in a revision.
pub fn file(revision: &str, path: &Path) -> Result<Vec<u8>> {
    ensure!(!revision.is_empty(), "the revision is empty");
    let path = path.canonicalize()?;
    let parts = [path.parent().map(Path::as_os_str), path.file_name()];
    let [dir, name] = parts.map(|it| it.unwrap_or_default().to_string_lossy());
    let object = format!("{revision}:./{name}");
    git(
        &["-C", &dir, "cat-file", "blob", "--end-of-options", &object],
        None,
    )
}

/// Each answer is `ID TYPE SIZE`, or for a link that leads nowhere `REASON SIZE`, and then the bytes.
fn contents(tree: &str, names: &[&str]) -> Result<Vec<Vec<u8>>> {
    let wanted: String = names
        .iter()
        .map(|name| format!("{tree}:{name}\n"))
        .collect();
    let answers = git(&["cat-file", "--batch", "--follow-symlinks"], Some(&wanted))?;
    let mut rest = &answers[..];
    let next = |name: &&str| {
        let unread = || format!("git cannot read {name}");
        let end = rest
            .iter()
            .position(|&byte| byte == b'\n')
            .with_context(unread)?;
        let header: Vec<_> = str::from_utf8(&rest[..end])?.split(' ').collect();
        let size: usize = header[header.len() - 1].parse().with_context(unread)?;
        let bytes = rest.get(end + 1..end + 1 + size).with_context(unread)?;
        rest = rest.get(end + size + 2..).unwrap_or_default();
        // This does not parse, so a module that has the file fails, and no other does.
        Ok(match header.get(1) {
            Some(&"blob") => bytes.to_vec(),
            _ => b"= a link to no file of this commit".to_vec(),
        })
    };
    names.iter().map(next).collect()
}

fn git(arguments: &[&str], input: Option<&str>) -> Result<Vec<u8>> {
    let mut stdin = Stdio::null();
    if let Some(input) = input {
        // Through a pipe, git could fill its output while we still write.
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        stdin = file.into();
    }
    let output = Command::new("git").args(arguments).stdin(stdin).output();
    let output = output.context("cannot run git")?;
    if !output.status.success() {
        bail!("{}", String::from_utf8_lossy(output.stderr.trim_ascii()));
    }
    Ok(output.stdout)
}
