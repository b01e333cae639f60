//! The parsed files of a group of roots, which an upgrade replaces hop by hop.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use underpin_edit::Span;
use underpin_hcl::Name;
use underpin_interface::{Source, Version};

use super::file::{self, File, Role};
use crate::Error;
use crate::terragrunt::Unit;
use underpin_edit::files::{join, normal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ModuleId(pub u32);

/// Some roots, and every local module that they reach. A clone shares all texts and trees.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: Vec<Arc<File>>,
    by_path: Arc<BTreeMap<PathBuf, FileId>>,
    modules: Vec<Arc<ModuleFiles>>,
    roots: Vec<ModuleId>,
    /// Of several roots, the one that a given state belongs to.
    state_root: Option<ModuleId>,
    /// Only Terraform 0.11 could read one of the files as it was given.
    pub(crate) has_outlines: bool,
    pub(super) skipped: Vec<Error>,
}

#[derive(Clone, Debug)]
pub(super) struct ModuleFiles {
    pub dir: PathBuf,
    pub files: Vec<FileId>,
    pub calls: BTreeMap<Name, ModuleId>,
    pub locked: BTreeMap<Source, Version>,
    pub unit: Option<Arc<Unit>>,
}

impl Sources {
    pub fn file(&self, id: FileId) -> &File {
        &self.files[id.0 as usize]
    }

    pub fn files(&self) -> impl Iterator<Item = (FileId, &File)> {
        (0..).map(FileId).zip(self.files.iter().map(Arc::as_ref))
    }

    pub fn find(&self, path: &Path) -> Option<FileId> {
        self.by_path.get(&normal(path)).copied()
    }

    pub fn roots(&self) -> &[ModuleId] {
        &self.roots
    }

    pub fn dir(&self, id: ModuleId) -> &Path {
        &self.module(id).dir
    }

    pub(crate) fn unit(&self, id: ModuleId) -> Option<&Unit> {
        self.module(id).unit.as_deref()
    }

    /// Where a module's code comes from: for a Terragrunt unit, its source.
    pub(crate) fn origin(&self, id: ModuleId) -> &Path {
        let source = self.unit(id).and_then(|unit| unit.source_dir.as_deref());
        source.unwrap_or(self.dir(id))
    }

    /// Says whose the state is. False if no root here has that folder.
    pub(crate) fn give_state_to(&mut self, dir: &Path) -> bool {
        self.state_root = self
            .roots
            .iter()
            .copied()
            .find(|&root| self.dir(root) == dir);
        self.state_root.is_some()
    }

    pub(crate) fn has_state(&self, root: ModuleId) -> bool {
        self.state_root == Some(root) || self.roots == [root]
    }

    /// Why each `.tfvars` file that is left out could not be read.
    pub fn skipped(&self) -> &[Error] {
        &self.skipped
    }

    /// Whether OpenTofu reads a `.tofu` file in place of this one.
    pub fn is_shadowed(&self, id: FileId) -> bool {
        let twin = self.file(id).twin();
        twin.is_some_and(|twin| self.by_path.contains_key(&twin))
    }

    pub fn replace(&mut self, id: FileId, text: String) -> Result<(), Error> {
        let document = file::parse(&self.file(id).path, &text)?;
        let file = self.file_mut(id);
        match &file.json {
            Some(json) => file.set_json(json.rewritten(&file.path, text.into(), document)?),
            None => (file.text, file.document) = (text.into(), document),
        }
        Ok(())
    }

    /// Follows a change to the names of `module` blocks.
    pub(crate) fn rename_calls(&mut self, id: ModuleId, new_name: impl Fn(&Name) -> Name) {
        let calls = &mut Arc::make_mut(&mut self.modules[id.0 as usize]).calls;
        *calls = calls
            .iter()
            .map(|(name, &to)| (new_name(name), to))
            .collect();
    }

    pub(crate) fn file_mut(&mut self, id: FileId) -> &mut File {
        Arc::make_mut(&mut self.files[id.0 as usize])
    }

    pub fn create(&mut self, module: ModuleId, name: &str, text: String) -> Result<FileId, Error> {
        let path = join(self.dir(module), name);
        let refusal = |why| Error::new(format!("cannot create {}: {why}", path.display()));
        let role = Role::of(&path).ok_or_else(|| refusal("the engine would not read it"))?;
        if self.find(&path).is_some() {
            return Err(refusal("it exists"));
        }
        Ok(self.add_file(File {
            document: file::parse(&path, &text)?,
            real: path.clone(),
            path,
            text: text.into(),
            module,
            role,
            editable: true,
            is_outside: false,
            is_embedded: false,
            json: None,
        }))
    }

    /// Treats a call as remote from now on. The modules that only it reached are left as they are.
    pub(crate) fn forget_call(&mut self, caller: ModuleId, name: &str) {
        let callee = Arc::make_mut(&mut self.modules[caller.0 as usize])
            .calls
            .remove(name);
        let mut pending = Vec::from_iter(callee);
        while let Some(id) = pending.pop() {
            let mut called = self.modules.iter().flat_map(|module| module.calls.values());
            if !self.roots.contains(&id) && !called.any(|other| *other == id) {
                let module = Arc::make_mut(&mut self.modules[id.0 as usize]);
                module.files.clear();
                pending.extend(std::mem::take(&mut module.calls).into_values());
            }
        }
    }

    /// The file as it is written to disk.
    pub fn saved_text(&self, id: FileId) -> Result<String, Error> {
        let File { text, json, .. } = self.file(id);
        Ok(json.as_ref().map_or(text, |json| &json.text).to_string())
    }

    /// Where a span of the file's text is in its [saved text](Self::saved_text).
    pub fn saved_span(&self, id: FileId, span: Span) -> Span {
        let json = self.file(id).json.as_ref();
        json.map_or(span, |json| json.span(span))
    }

    pub(super) fn module(&self, id: ModuleId) -> &ModuleFiles {
        &self.modules[id.0 as usize]
    }

    pub(super) fn module_ids(&self) -> impl Iterator<Item = ModuleId> + use<> {
        (0..self.modules.len() as u32).map(ModuleId)
    }

    pub(super) fn add_module(&mut self, module: ModuleFiles, is_root: bool) -> ModuleId {
        let id = ModuleId(self.modules.len() as u32);
        self.modules.push(Arc::new(module));
        self.roots.extend(is_root.then_some(id));
        id
    }

    pub(super) fn add_file(&mut self, file: File) -> FileId {
        let id = FileId(self.files.len() as u32);
        Arc::make_mut(&mut self.by_path).insert(file.path.clone(), id);
        Arc::make_mut(&mut self.modules[file.module.0 as usize])
            .files
            .push(id);
        self.files.push(Arc::new(file));
        id
    }
}
