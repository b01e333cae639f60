//! A writable likeness of the user's files. Modules are copied, and what lies around them linked.

use std::path::{Path, PathBuf};

use std::{fs, io};
use underpin_plugin::platform::symlink;

/// Larger files are linked, and so are folders once this many entries have been copied.
const LARGEST_COPIED: u64 = 1 << 20;
const MOST_COPIED: usize = 20_000;

/// A folder with more entries, such as /tmp, is no part of a project.
const MOST_NEIGHBOURS: usize = 256;

/// Holds each file at its own absolute path, below `base`.
#[derive(Clone)]
pub struct Copy {
    pub base: PathBuf,
}

impl Copy {
    pub fn of(&self, original: &Path) -> PathBuf {
        self.base
            .join(original.strip_prefix("/").unwrap_or(original))
    }

    pub fn original(&self, copied: &Path) -> PathBuf {
        Path::new("/").join(copied.strip_prefix(&self.base).unwrap_or(copied))
    }

    /// Copies the modules, which must be sorted, and links what a relative path could reach.
    pub fn add_modules(&self, modules: &[PathBuf], project: &Path) -> io::Result<()> {
        let mut outermost = modules.to_vec();
        outermost.dedup_by(|inner, outer| inner.starts_with(outer));
        let mut budget = MOST_COPIED;
        for dir in outermost.iter().filter(|dir| dir.is_dir()) {
            self.copy_folder(dir, &self.of(dir), &outermost, &mut budget)?;
        }
        let parents: std::collections::BTreeSet<_> = outermost
            .iter()
            .flat_map(|dir| dir.ancestors().skip(1))
            .collect();
        for dir in parents {
            fs::create_dir_all(self.of(dir))?;
            let entries: Vec<_> = fs::read_dir(dir).into_iter().flatten().flatten().collect();
            if dir.starts_with(project) || entries.len() <= MOST_NEIGHBOURS {
                for entry in entries
                    .iter()
                    .filter(|entry| self.of(&entry.path()).symlink_metadata().is_err())
                {
                    // The way to a module that only the old code has is made later.
                    if !modules
                        .iter()
                        .any(|module| module.starts_with(entry.path()))
                    {
                        self.link(&entry.path(), &self.of(&entry.path()), &outermost)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Copies a package that the engine has installed.
    pub fn add_package(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.clear(to)?;
        let mut no_limit = usize::MAX;
        self.copy_folder(from, to, &[], &mut no_limit)
    }

    fn copy_folder(
        &self,
        from: &Path,
        to: &Path,
        modules: &[PathBuf],
        budget: &mut usize,
    ) -> io::Result<()> {
        fs::create_dir_all(to)?;
        for entry in fs::read_dir(from)? {
            let entry = entry?;
            let (name, path, kind) = (entry.file_name(), entry.path(), entry.file_type()?);
            let (text, target) = (name.to_string_lossy(), to.join(&name));
            let is_engines = matches!(&*text, ".git" | ".terraform" | ".terraform.lock.hcl")
                || text.contains("terraform.tfstate");
            if is_engines || self.base.starts_with(&path) {
                continue;
            }
            *budget = budget.saturating_sub(1);
            // A hidden folder may be `.aws` or `.ssh`. Behind a link, a provider cannot read it.
            let copied = if kind.is_dir()
                && *budget > 0
                && !text.starts_with('.')
                && fs::read_dir(&path).is_ok()
            {
                self.copy_folder(&path, &target, modules, budget)
                    .map(|()| true)?
            } else {
                kind.is_file()
                    && entry.metadata()?.len() <= LARGEST_COPIED
                    && fs::copy(&path, &target).is_ok()
            };
            if !copied {
                self.link(
                    &path,
                    &target,
                    if kind.is_symlink() { modules } else { &[] },
                )?;
            }
        }
        Ok(())
    }

    /// Links to the original, or to its copy if a symlink leads into a module.
    fn link(&self, original: &Path, at: &Path, modules: &[PathBuf]) -> io::Result<()> {
        let real = original.canonicalize().unwrap_or_else(|_| original.into());
        match real != original && modules.iter().any(|module| real.starts_with(module)) {
            true => symlink(self.of(&real), at),
            false => symlink(real, at),
        }
    }

    /// Removes what is at a path in the copy, so that a write to it reaches nothing of the user's.
    pub fn clear(&self, path: &Path) -> io::Result<()> {
        let outside = || io::Error::other(format!("{} is outside the copy", path.display()));
        let inside = path.strip_prefix(&self.base).map_err(|_| outside())?;
        let mut dir = self.base.clone();
        for part in inside.parent().ok_or_else(outside)? {
            if part == ".." {
                dir.pop();
                dir.starts_with(&self.base)
                    .then_some(())
                    .ok_or_else(outside)?;
                continue;
            }
            dir.push(part);
            if let Ok(target) = fs::read_link(&dir) {
                fs::remove_file(&dir)?;
                fs::create_dir(&dir)?;
                for entry in fs::read_dir(target).into_iter().flatten() {
                    let entry = entry?;
                    symlink(entry.path(), dir.join(entry.file_name()))?;
                }
            }
            fs::create_dir_all(&dir)?;
        }
        match path.symlink_metadata() {
            Ok(found) if found.is_dir() => fs::remove_dir_all(path),
            Ok(_) => fs::remove_file(path),
            Err(_) => Ok(()),
        }
    }

    pub fn write(&self, path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        self.clear(path)?;
        fs::write(path, bytes)
    }
}
