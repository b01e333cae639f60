//! The names and functions that a template may use.

use underpin_edit::Span;
use underpin_hcl::{Expr, ExprKind, Part};

use super::arguments::listed;

/// Those of Terraform and OpenTofu, with spaces around each.
const ENGINE_FUNCTIONS: &str = " abs abspath alltrue anytrue base64decode base64encode \
    base64gunzip base64gzip base64sha256 base64sha512 basename bcrypt can ceil chomp chunklist \
    cidrcontains cidrhost cidrnetmask cidrsubnet cidrsubnets coalesce coalescelist compact concat \
    contains convert csvdecode dirname distinct element endswith ephemeralasnull file filebase64 \
    filebase64sha256 filebase64sha512 fileexists filemd5 fileset filesha1 filesha256 filesha512 \
    flatten floor format formatdate formatlist indent index issensitive join jsondecode \
    jsonencode keys length log lookup lower matchkeys max md5 merge min nonsensitive one parseint \
    pathexpand plantimestamp pow range regex regexall replace reverse rsadecrypt sensitive \
    setintersection setproduct setsubtract setunion sha1 sha256 sha512 signum slice sort split \
    startswith strcontains strrev substr sum templatefile templatestring textdecodebase64 \
    textencodebase64 timeadd timecmp timestamp title tobool tolist tomap tonumber toset tostring \
    transpose trim trimprefix trimspace trimsuffix try upper urldecode urlencode uuid uuidv5 \
    values yamldecode yamlencode zipmap ";

type Fault = Option<(Span, String)>;

/// The first name or function in `expr` that is not known there.
pub(super) fn fault(expr: &Expr, scope: &[&str]) -> Fault {
    let own = match &expr.kind {
        ExprKind::Var(name) if !scope.contains(&name.as_str()) => Some(format!(
            "`{name}` is not known; of names, this place has {}",
            listed(scope)
        )),
        ExprKind::Call { name, args, .. } => call_fault(&name.text, args),
        ExprKind::Template(parts) => return parts_fault(parts, scope),
        ExprKind::For(each) => {
            let mut inner = [scope, &[each.value_var.as_str()]].concat();
            inner.extend(each.key_var.as_deref());
            let mut body = each.key.iter().chain([&each.value]).chain(&each.filter);
            return fault(&each.collection, scope)
                .or_else(|| body.find_map(|expr| fault(expr, &inner)));
        }
        _ => None,
    };
    own.map(|cause| (expr.span, cause)).or_else(|| {
        let mut children = expr.children().into_iter();
        children.find_map(|child| fault(child, scope))
    })
}

fn parts_fault(parts: &[Part], scope: &[&str]) -> Fault {
    parts.iter().find_map(|part| match part {
        Part::Text(_) => None,
        Part::Interpolation(expr) => fault(expr, scope),
        Part::If {
            test,
            then,
            otherwise,
        } => fault(test, scope)
            .or_else(|| parts_fault(then, scope))
            .or_else(|| parts_fault(otherwise, scope)),
        Part::For {
            key,
            value,
            collection,
            body,
        } => {
            let mut inner = [scope, &[value.as_str()]].concat();
            inner.extend(key.as_deref());
            fault(collection, scope).or_else(|| parts_fault(body, &inner))
        }
    })
}

fn call_fault(name: &str, args: &[Expr]) -> Option<String> {
    let names_follow = || args.len() >= 2 && args[1..].iter().all(|it| it.as_str().is_some());
    let cause = match name {
        "owner" | "calls" | "comes_from" if !names_follow() => {
            "takes a value, then one or more names in quotes"
        }
        "argument" if !names_follow() || args.len() != 2 => "takes a value and one name in quotes",
        "shape" | "written" if args.len() != 1 => "takes one value",
        "owner" | "calls" | "comes_from" | "possibly" | "argument" | "shape" | "written" => {
            return None;
        }
        _ if name.starts_with("provider::") => return None,
        _ if ENGINE_FUNCTIONS.contains(&format!(" {name} ")) => return None,
        _ => "is not a function of the engine",
    };
    Some(format!("`{name}` {cause}"))
}
