//! A rule's templates: what their names stand for, and whether their results fit.

use underpin_hcl::Expr;
use underpin_interface::{Block, Form, Kind, Member, Name, Type};

use super::rule::Site;
use super::types::{Ty, Typer, View};
use crate::Path;

type Names = Vec<(Name, Ty)>;

impl Site<'_> {
    /// `old`, `parent` and `self`, as the user wrote them.
    pub(super) fn written(&self) -> Names {
        let root = &self.setting.old;
        let whole = Ty::Block(root.clone(), View::Written);
        let parent = match self.path.split_last() {
            Some((_, [])) | None => whole.clone(),
            Some((_, above)) => match root.find(above).and_then(Member::nested) {
                Some(nested) => Ty::Block(nested.block.clone(), View::Written),
                None => Ty::Any,
            },
        };
        let old = root.find(self.path);
        let old = old.map_or(Ty::Any, |member| Ty::of(member, View::Written));
        let settings = self.setting.hop.from.get(Kind::Provider, "");
        let provider = settings.map_or(Ty::Any, |block| Ty::Block(block, View::Written));
        [
            ("self", whole),
            ("parent", parent),
            ("old", old),
            ("provider", provider),
        ]
        .map(|(name, ty)| (name.into(), ty))
        .into()
    }

    /// `self`, as a reference to the rewritten instance.
    pub(super) fn instance(&self) -> Names {
        let block = self.setting.instance.clone();
        let ty = block.map_or(Ty::Any, |block| Ty::Block(block, View::Read));
        vec![("self".into(), ty)]
    }

    pub(super) fn infer(&mut self, argument: &str, expr: &Expr, names: Names) -> Ty {
        let mut typer = Typer {
            hop: self.setting.hop,
            names,
            faults: Vec::new(),
        };
        let ty = typer.infer(expr);
        for cause in typer.faults {
            self.fault(format!("`{argument}` {cause}"));
        }
        ty
    }

    pub(super) fn fits(
        &mut self,
        argument: &str,
        expr: &Expr,
        names: Names,
        form: &Form,
        view: View,
    ) {
        if let Some(cause) = self.infer(argument, expr, names).misfit(form, view) {
            self.fault(format!("`{argument}` {cause}"));
        }
    }

    pub(super) fn condition(&mut self, argument: &str, expr: &Option<Expr>) {
        if let Some(expr) = expr {
            let form = Form::Value(Type::Bool);
            self.fits(argument, expr, self.written(), &form, View::Read);
        }
    }

    pub(super) fn import(&mut self, id: &Option<Expr>, names: Names) {
        if let Some(id) = id {
            self.fits("import", id, names, &Form::Value(Type::String), View::Read);
        }
    }

    pub(super) fn back(&mut self, back: &Option<Expr>, old: &Member, new: Ty) {
        if let Some(back) = back {
            let mut names = self.instance();
            names.push(("new".into(), new));
            self.fits("back", back, names, &old.form, View::Read);
        }
    }

    /// Returns the paths that it writes.
    pub(super) fn set(&mut self, set: &[(Name, Expr)], new: &Block, names: Names) -> Vec<Path> {
        let mut written = Vec::new();
        for (name, value) in set {
            let path = vec![name.clone()];
            if let Some(target) = self.target(new, &path, true) {
                let argument = format!("set.{name}");
                self.fits(&argument, value, names.clone(), &target.form, View::Written);
            }
            written.push(path);
        }
        written
    }
}
