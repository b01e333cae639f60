//! The values of Terragrunt's expressions, as far as the files alone give them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use underpin_edit::files::{join, normal, parent};
use underpin_hcl::{BinaryOp, Expr, ExprKind, Name, Part, quote};

use super::UNIT_FILE;
use super::config::Config;
use crate::eval::is_constant;
use crate::project::FileSystem;

/// Opens a path that Terragrunt gives in full, and that we have as the file system names it.
const FULL: char = '\0';

/// Past these, for one unit, a value is not known.
const MAX_DEPTH: usize = 128;
const MAX_STEPS: usize = 100_000;
const MAX_TEXT: usize = 4096;
/// How many steps the reading of a file counts for.
const FILE_STEPS: usize = 500;

#[derive(Clone, Debug, Default)]
pub(super) enum Value {
    Text(String),
    /// Any other constant, as code.
    Literal(String),
    /// All of its keys are known.
    Object(Rc<BTreeMap<Name, Value>>),
    #[default]
    Unknown,
}

impl Value {
    fn of_path(path: &Path) -> Self {
        Self::Text(format!("{FULL}{}", path.display()))
    }

    /// As an expression, if it is known in full.
    pub fn code(&self) -> Option<String> {
        match self {
            Self::Text(text) => (!text.contains(FULL)).then(|| quote(text)),
            Self::Literal(code) => Some(code.clone()),
            Self::Object(_) | Self::Unknown => None,
        }
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Literal(code) if code == "true")
    }
}

/// What a text names, where it is a path from `dir`.
pub(super) fn path(dir: &Path, text: &str) -> PathBuf {
    let text = text.replace('\\', "/");
    match text.strip_prefix(FULL) {
        Some(full) => normal(full.as_ref()),
        None => join(dir, text),
    }
}

/// What all the files of one unit share.
pub(super) struct Context<'a> {
    files: &'a dyn FileSystem,
    unit: PathBuf,
    depth: Cell<usize>,
    steps: Cell<usize>,
}

impl<'a> Context<'a> {
    pub fn new(files: &'a dyn FileSystem, unit: &Path) -> Self {
        Self {
            files,
            unit: unit.to_owned(),
            depth: Cell::new(0),
            steps: Cell::new(0),
        }
    }

    fn spend(&self, steps: usize) {
        self.steps.set(self.steps.get() + steps);
    }
}

pub(super) struct Scope<'a> {
    context: Rc<Context<'a>>,
    pub config: Config,
    /// What `get_terragrunt_dir` gives. In an included file, that is the unit's folder.
    dir: PathBuf,
    /// The name and the folder of each include that the functions for paths may mean.
    pub includes: Vec<(Name, PathBuf)>,
    pub exposed: Value,
    locals: RefCell<BTreeMap<Name, Value>>,
}

impl<'a> Scope<'a> {
    pub fn new(context: &Rc<Context<'a>>, config: Config, dir: &Path) -> Self {
        Self {
            context: context.clone(),
            config,
            dir: dir.to_owned(),
            includes: Vec::new(),
            exposed: Value::Unknown,
            locals: RefCell::default(),
        }
    }

    pub fn eval(&self, expr: &Expr) -> Value {
        let Context { depth, steps, .. } = &*self.context;
        if depth.get() == MAX_DEPTH || steps.get() >= MAX_STEPS {
            return Value::Unknown;
        }
        self.context.spend(1);
        depth.set(depth.get() + 1);
        let value = self.value(expr.peel());
        depth.set(depth.get() - 1);
        value.unwrap_or_default()
    }

    /// The file as `read_terragrunt_config` and an exposed include give it.
    pub fn whole(&self) -> Value {
        let body = self.config.body();
        let locals = body.blocks("locals").flat_map(|it| it.body.attributes());
        let locals = locals.map(|it| (it.name.text.clone(), self.local(&it.name.text)));
        let locals = Value::Object(Rc::new(locals.collect()));
        let inputs = body.attribute("inputs").map(|it| self.eval(&it.value));
        let inputs = inputs.unwrap_or_else(|| Value::Object(Rc::default()));
        let parts = [("locals".into(), locals), ("inputs".into(), inputs)];
        Value::Object(Rc::new(parts.into()))
    }

    pub fn text(&self, expr: &Expr) -> Option<String> {
        match self.eval(expr) {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    fn value(&self, expr: &Expr) -> Option<Value> {
        Some(match &expr.kind {
            ExprKind::Template(parts) => {
                let mut text = String::new();
                for part in parts {
                    match part {
                        Part::Text(plain) => text += plain,
                        Part::Interpolation(inner) => text += &self.text(inner)?,
                        Part::If { .. } | Part::For { .. } => return None,
                    }
                }
                let is_whole = text.len() <= MAX_TEXT && text.rfind(FULL).unwrap_or(0) == 0;
                is_whole.then_some(Value::Text(text))?
            }
            ExprKind::Object(fields) => {
                let field = |field: &underpin_hcl::Field| {
                    Some((self.text(&field.key)?.into(), self.eval(&field.value)))
                };
                Value::Object(Rc::new(fields.iter().map(field).collect::<Option<_>>()?))
            }
            ExprKind::Access { base, steps } => {
                let mut names = steps.iter().map(|step| step.name());
                let first = match base.as_var() {
                    Some("local") => self.local(names.next()??),
                    Some("include") => self.exposed.clone(),
                    _ => self.eval(base),
                };
                names.try_fold(first, |value, name| match value {
                    Value::Object(fields) => fields.get(name?).cloned(),
                    _ => None,
                })?
            }
            ExprKind::Conditional {
                test,
                then,
                otherwise,
            } => {
                let test = self.eval(test).code()?.parse().ok()?;
                self.eval(if test { then } else { otherwise })
            }
            ExprKind::Binary {
                op: op @ (BinaryOp::Equal | BinaryOp::NotEqual),
                left,
                right,
            } => {
                let plain = |side| self.text(side).filter(|text| !text.contains(FULL));
                let is_equal = plain(left)? == plain(right)?;
                Value::Literal((is_equal == (*op == BinaryOp::Equal)).to_string())
            }
            ExprKind::Call {
                name,
                args,
                expand: false,
            } => self.call(&name.text, args)?,
            _ => is_constant(expr).then(|| Value::Literal(expr.detached().to_string()))?,
        })
    }

    fn local(&self, name: &str) -> Value {
        if let Some(known) = self.locals.borrow().get(name) {
            return known.clone();
        }
        self.locals.borrow_mut().insert(name.into(), Value::Unknown);
        let mut blocks = self.config.body().blocks("locals");
        let local = (self.context.steps.get() < MAX_STEPS)
            .then(|| blocks.find_map(|block| block.body.attribute(name)));
        let value = local.flatten().map(|local| self.eval(&local.value));
        let value = value.unwrap_or_default();
        self.locals.borrow_mut().insert(name.into(), value.clone());
        value
    }

    fn call(&self, name: &str, args: &[Expr]) -> Option<Value> {
        let files = self.context.files;
        let first = || self.text(args.first()?);
        let included = || match (&self.includes[..], args) {
            ([], _) => Some(&self.dir),
            ([(_, only)], _) => Some(only),
            (all, _) => Some(&all.iter().find(|it| first().as_deref() == Some(&it.0))?.1),
        };
        let below = |top: &Path| {
            let (dir, top) = (Path::new(".").join(&self.dir), Path::new(".").join(top));
            Some(normal(dir.strip_prefix(top).ok()?)).filter(|path| !path.starts_with(".."))
        };
        let plain = |path: PathBuf| Value::Text(path.to_string_lossy().replace('\\', "/"));
        let up = |path: PathBuf| {
            let steps = path.iter().map(|name| if name == "." { "." } else { ".." });
            plain(steps.collect())
        };
        Some(match name {
            "get_terragrunt_dir" => Value::of_path(&self.dir),
            "get_original_terragrunt_dir" => Value::of_path(&self.context.unit),
            "get_parent_terragrunt_dir" => Value::of_path(included()?),
            "get_repo_root" => Value::of_path(&files.work_tree(&self.dir)?),
            // As the start of a path, the way to the top is as good as the top.
            "get_path_to_repo_root" => Value::of_path(&files.work_tree(&self.dir)?),
            "get_path_from_repo_root" => plain(below(&files.work_tree(&self.dir)?)?),
            "path_relative_to_include" => plain(below(included()?)?),
            "path_relative_from_include" => up(below(included()?)?),
            "find_in_parent_folders" => {
                let name = args.first().map_or(Some(UNIT_FILE.into()), |_| first())?;
                let fallback = || Some(self.eval(args.get(1)?));
                self.find_above(&name).or_else(fallback)?
            }
            "dirname" => match first()? {
                full if full.starts_with(FULL) => Value::of_path(&parent(&path(&self.dir, &full))),
                other => plain(parent(other.as_ref())),
            },
            "basename" => plain(
                normal(first()?.replace(FULL, "").as_ref())
                    .file_name()?
                    .into(),
            ),
            "read_terragrunt_config" => {
                let file = path(&self.dir, &first()?);
                if files.resolve(&file).is_err() {
                    return Some(self.eval(args.get(1)?));
                }
                self.context.spend(FILE_STEPS);
                let config = Config::read(files, &file).ok()?;
                // What it includes in turn would be part of its inputs.
                let is_whole = config.body().blocks("include").next().is_none();
                is_whole.then(|| Self::new(&self.context, config, &parent(&file)).whole())?
            }
            "merge" => {
                let mut all = BTreeMap::new();
                for arg in args {
                    let Value::Object(fields) = self.eval(arg) else {
                        return None;
                    };
                    self.context.spend(fields.len());
                    all.extend(Rc::unwrap_or_clone(fields));
                }
                Value::Object(Rc::new(all))
            }
            _ => return None,
        })
    }

    fn find_above(&self, name: &str) -> Option<Value> {
        let files = self.context.files;
        let found = crate::project::ancestors(files, &self.dir)
            .skip(1)
            .map(|dir| join(&dir, name))
            .find(|path| files.resolve(path).is_ok());
        found.as_deref().map(Value::of_path)
    }
}
