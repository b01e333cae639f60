//! Plans a Helm release whose chart cannot be fetched. A chart decides what the release holds, and
//! never whether it is replaced, so an empty one can stand in.

use underpin_interface::Kind;
use underpin_plugin::Method;
use underpin_plugin::schema::first_error;
use underpin_plugin::wire::Message;

use super::{Connection, Reply};
use crate::value::Value;

const FOLDER: &str = ".underpin-chart";

/// The arguments that say where a chart comes from, and what is done to check it.
const ORIGIN: &[(&str, Option<&str>)] = &[
    ("chart", Some("./.underpin-chart")),
    ("version", Some("1.0.0")),
    ("repository", None),
    ("repository_username", None),
    ("repository_password", None),
    ("verify", Some("false")),
];

pub fn is_out_of_reach(type_name: &str, error: &str) -> bool {
    let signs = ["locate chart", "download chart", "OCI"];
    type_name == "helm_release" && signs.iter().any(|sign| error.contains(sign))
}

impl Connection {
    pub(super) async fn plan_without_chart(&self, request: Message) -> Reply {
        let file = self.stand_in.root.join(FOLDER).join("Chart.yaml");
        if !file.exists() {
            // If this fails, so does the plan, and the release is undecided.
            _ = (self.stand_in.copy).write(&file, "apiVersion: v2\nname: empty\nversion: 1.0.0\n");
        }
        let type_name = request.text(1);
        let block = self.provider.block(Kind::Resource, &type_name);
        let (prior, proposed) = (Value::read(&request, 2)?, Value::read(&request, 3)?);
        let mut blind = request.clone();
        for field in [2, 3, 4] {
            let mut value = Value::read(&request, field)?;
            if value.is_null() {
                continue;
            }
            for &(name, empty) in ORIGIN {
                // The provider must still see a change as one.
                if field != 2 || prior.get(name).is_like(proposed.get(name)) {
                    value.set(name, empty.map(Value::from).unwrap_or_default());
                }
            }
            blind = blind.with(field, value.conform(&block).dynamic());
        }
        let reply = self.forward(Method::Plan, blind).await?;
        if first_error(&reply, 4)?.is_some() {
            return Ok(reply);
        }
        let mut planned = Value::read(&reply, 1)?;
        for &(name, _) in ORIGIN {
            let own = match proposed.get(name) {
                Value::Null if name == "version" => Value::Unknown,
                Value::Null if name == "verify" => continue,
                own => own.clone(),
            };
            planned.set(name, own);
        }
        self.log().without_chart.insert(type_name.into());
        Ok(reply.with(1, planned.dynamic()))
    }
}
