use underpin_cloudformation::Catalog;

use crate::{outline, try_plan};

const SCHEMA: &str = r#"{
  "typeName": "Shop::Till::Drawer",
  "description": "A drawer.",
  "properties": {"Id": {}, "Label": {}, "Lock": {}, "Slots": {}},
  "readOnlyProperties": ["/properties/Id"],
  "createOnlyProperties": ["/properties/Slots/*/Width"],
  "conditionalCreateOnlyProperties": ["/properties/Lock"],
  "primaryIdentifier": ["/properties/Id"],
  "handlers": {"create": {}, "read": {}, "update": {}, "delete": {}}
}"#;

const DRAWER: &str = "Resources:
  D: {Type: 'Shop::Till::Drawer', Properties: {Label: a, Lock: b, Slots: [{Width: 1, Coin: c}]}}";

fn stored(schema: &str) -> String {
    let mut catalog = Catalog::default();
    catalog.add(schema).unwrap();
    catalog.added_text()
}

#[test]
fn a_schema_is_stored_as_one_line_and_decides_a_plan() {
    let text = "underpin cloudformation types 1\nShop::Till::Drawer\trefactors\tId\tLabel ?Lock Slots !Slots/*/Width\n";
    assert_eq!(stored(&format!("\u{feff}{SCHEMA}")), text);
    let fixed = stored(&SCHEMA.replace(r#""update": {},"#, ""));
    for (catalog, from, to, expected) in [
        (text, "Label: a", "Label: z", "D updated"),
        (text, "Coin: c", "Coin: z", "D updated"),
        (text, "Width: 1", "Width: 2", "D replaced"),
        (text, "Lock: b", "Lock: z", "D may-replace"),
        (text, "Label: a", "Label: a, Colour: red", "D may-replace"),
        (&fixed, "Label: a", "Label: z", "D replaced"),
    ] {
        let catalog = Catalog::with_added(&catalog.replace('\n', "\r\n")).unwrap();
        let plan = try_plan(DRAWER, &DRAWER.replace(from, to), &catalog, &[]).unwrap();
        assert_eq!(outline(&plan), expected, "{to}");
    }
}

#[test]
fn other_files_are_refused() {
    for (text, cause) in [
        ("underpin cloudformation types 2\n", "another version"),
        ("{}", "no list of"),
        ("underpin cloudformation types 1\nA::B::C\trefac", "line 2"),
    ] {
        assert!(
            Catalog::with_added(text)
                .err()
                .unwrap()
                .message
                .contains(cause)
        );
    }
    let add = |json: &str| Catalog::default().add(json).unwrap_err().message;
    assert!(add("{}").contains("typeName"));
    assert!(add(&SCHEMA.replace("Label", "La bel")).contains("space"));
}
