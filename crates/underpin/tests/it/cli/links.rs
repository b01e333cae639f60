use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;

#[test]
fn permissions_survive() {
    let folder = Folder::root(DATABASE);
    fs::set_permissions(folder.path("main.tf"), PermissionsExt::from_mode(0o750)).unwrap();
    folder.underpin("upgrade --to aws@5").exits(0);
    let mode = folder
        .path("main.tf")
        .metadata()
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(
        (mode & 0o777, folder.read("main.tf")),
        (0o750, upgraded_database())
    );
}

#[test]
fn what_is_linked_is_edited_once_and_stays_linked() {
    let folder = Folder::new(&[
        ("shared/versions.tf", VERSIONS),
        ("db/main.tf", DATABASE),
        ("dev/main.tf", &call("../db")),
        ("prod/main.tf", &call("./linked")),
    ]);
    let links = [
        ("../shared/versions.tf", "dev/versions.tf"),
        ("../shared/versions.tf", "prod/versions.tf"),
        ("../db", "prod/linked"),
    ];
    for (target, link) in links {
        symlink(target, folder.path(link)).unwrap();
    }
    let report = folder
        .underpin("upgrade --to aws@5 --format json")
        .exits(0)
        .json();
    let files: Vec<_> = report["files"]
        .as_array()
        .unwrap()
        .iter()
        .map(|file| &file["path"])
        .collect();
    assert_eq!(files, ["db/main.tf", "shared/versions.tf"]);
    assert_eq!(folder.read("prod/linked/main.tf"), upgraded_database());
    assert!(links.iter().all(|(_, link)| folder.path(link).is_symlink()));
}

#[test]
fn a_linked_file_that_roots_disagree_on_is_refused() {
    let other = "resource \"aws_db_instance\" \"shop\" {\n  provider = other\n}\n";
    let folder = Folder::new(&[
        ("a/main.tf", &format!("{VERSIONS}{DATABASE}")),
        (
            "a/outputs.tf",
            "output \"o\" {\n  value = aws_db_instance.shop.name\n}\n",
        ),
        ("b/main.tf", other),
    ]);
    symlink("../a/outputs.tf", folder.path("b/outputs.tf")).unwrap();
    folder.refuses(
        "upgrade --to aws@5",
        &["a/outputs.tf and b/outputs.tf are one file"],
    );
}

#[test]
fn a_link_to_nothing_is_named() {
    let folder = Folder::root(DATABASE);
    symlink("gone.tf", folder.path("extra.tf")).unwrap();
    folder.refuses("upgrade", &["cannot read extra.tf"]);
}
