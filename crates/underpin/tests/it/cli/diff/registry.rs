//! Modules from a registry of the test's own, fetched by the real engines.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::Command;

use underpin_testkit::{OPENTOFU, TERRAFORM, sealed, stdout_of};

use super::{BREAKS, Folder, Run, changes, releases};

/// Holds the engines' paths, once the test runs with loopback as its only network.
const INSIDE: &str = "UNDERPIN_TEST_ENGINES";

#[test]
fn versions_are_downloaded_by_the_engine() {
    let Some(engines) = std::env::var_os(INSIDE) else {
        let engines = std::env::join_paths([TERRAFORM.binary(), OPENTOFU.binary()]).unwrap();
        let (_, module) = module_path!().split_once("::").unwrap();
        let mut again = sealed(std::env::current_exe().unwrap());
        again.args([
            "--exact",
            &format!("{module}::versions_are_downloaded_by_the_engine"),
        ]);
        assert!(stdout_of(again.env(INSIDE, engines)).contains("1 passed"));
        return;
    };
    let folder = releases();
    let services = format!("{{ \"modules.v1\" = \"http://{}/\" }}", serve(&folder));
    let host = |name| format!("host \"{name}\" {{\n  services = {services}\n}}\n");
    let hosts = ["registry.terraform.io", "registry.opentofu.org"]
        .map(host)
        .concat();
    folder.write(
        "settings.tfrc",
        format!("disable_checkpoint = true\n{hosts}"),
    );
    for engine in std::env::split_paths(&engines) {
        let diff = |new: &str| {
            let output = Command::new(env!("CARGO_BIN_EXE_underpin"))
                .args([
                    "diff",
                    "acme/group/aws@1",
                    new,
                    "--format",
                    "json",
                    "--engine",
                ])
                .arg(&engine)
                .env("TF_CLI_CONFIG_FILE", folder.path("settings.tfrc"))
                .output();
            Run::from(output.unwrap())
        };
        let run = diff("acme/group/aws@2.0.0").exits(1);
        assert_eq!(changes(&run, true), BREAKS);
        assert_eq!(run.json()["old"], "acme/group/aws 1.4.0");
        assert_eq!(run.json()["changes"][0]["location"]["file"], "main.tf");
        diff("acme/group/aws@3")
            .exits(2)
            .says(&["acme/group/aws@3", "2.0.0"]);
    }
}

fn serve(folder: &Folder) -> std::net::SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let [old, new] = ["old", "new"].map(|it| folder.path(it));
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let request: String = lines.take_while(|line| !line.is_empty()).collect();
            let reply = if request.contains("/download") {
                let dir = if request.contains("/1.4.0/") {
                    &old
                } else {
                    &new
                };
                format!(
                    "204 No Content\r\nX-Terraform-Get: file://{}\r\nConnection: close\r\n\r\n",
                    dir.display()
                )
            } else {
                let body =
                    r#"{"modules":[{"versions":[{"version":"1.4.0"},{"version":"2.0.0"}]}]}"#;
                format!(
                    "200 OK\r\nContent-Type: application/json\r\nConnection: close\r\n\r\n{body}"
                )
            };
            write!(stream, "HTTP/1.1 {reply}").unwrap();
        }
    });
    address
}
