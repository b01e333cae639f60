//! The scripts of the GitHub Action, against a stand-in for GitHub's comments.

use std::io::{BufRead, BufReader, Read};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::*;

type Comments = Arc<Mutex<Vec<Value>>>;

fn answer(mut stream: TcpStream, comments: &Comments) {
    let mut reader = BufReader::new(&stream);
    let head: Vec<_> = (reader.by_ref().lines().map(Result::unwrap))
        .take_while(|line| !line.is_empty())
        .collect();
    assert!(head.contains(&"Authorization: Bearer secret".into()));
    let length = head
        .iter()
        .find_map(|it| it.strip_prefix("Content-Length: "));
    let mut body = vec![0; length.map_or(0, |it| it.parse().unwrap())];
    reader.read_exact(&mut body).unwrap();
    let text = || serde_json::from_slice::<Value>(&body).unwrap()["body"].take();
    let request: Vec<_> = head[0].split(' ').collect();
    let last_number = || {
        request[1]
            .rsplit(['/', '='])
            .next()
            .unwrap()
            .parse::<usize>()
            .unwrap()
    };

    let mut comments = comments.lock().unwrap();
    let (mut status, mut reply) = (200, json!({}));
    match (request[0], request[1]) {
        ("GET", "/user") => status = 403,
        ("GET", _) => reply = json!(comments.chunks(100).nth(last_number() - 1).unwrap_or(&[])),
        ("POST", "/repos/o/r/issues/7/comments") => {
            let id = comments.len();
            comments.push(json!({ "id": id, "body": text(), "user": { "type": "Bot" } }));
        }
        ("PATCH", _) => comments[last_number()]["body"] = text(),
        other => panic!("{other:?}"),
    }
    write!(
        stream,
        "HTTP/1.1 {status} \r\nConnection: close\r\n\r\n{reply}"
    )
    .unwrap();
}

fn script(name: &str, folder: &Folder, variables: &[(&str, &str)]) {
    let program = Path::new(env!("CARGO_BIN_EXE_underpin")).parent().unwrap();
    let path = format!("{}:{}", program.display(), std::env::var("PATH").unwrap());
    let mut bash = Command::new("bash");
    bash.arg(format!(
        "{}/../../action/{name}.sh",
        env!("CARGO_MANIFEST_DIR")
    ));
    bash.current_dir(folder.path(""))
        .env_clear()
        .env("PATH", path);
    Run::from(bash.envs(variables.iter().copied()).output().unwrap()).exits(0);
}

#[test]
fn a_run_gives_both_reports_and_its_exit_code() {
    let folder = Folder::root(&format!("{DATABASE}{ROUTE}"));
    let variables = [
        ("ARGS", "upgrade\n  --to aws@5"),
        ("SARIF", "true"),
        ("RUNNER_TEMP", "."),
        ("GITHUB_OUTPUT", "outputs"),
        ("GITHUB_STEP_SUMMARY", "summary"),
    ];
    script("run", &folder, &variables);
    let outputs = folder.read("outputs");
    let outputs: BTreeMap<_, _> = outputs.lines().flat_map(|it| it.split_once('=')).collect();
    assert_eq!(outputs["exit-code"], "1");
    assert!(
        folder
            .read(outputs["sarif"])
            .contains("aws@5/aws_db_instance/name")
    );
    assert!(folder.read(outputs["report"]).contains("Rewrote 2 sites"));
    assert_eq!(folder.read("summary"), folder.read(outputs["report"]));
}

#[test]
fn one_comment_is_kept_up_to_date() {
    const MARK: &str = "<!-- underpin report: key -->\n";
    // More than a page of other people's comments, each with our mark.
    let pasted = |id| json!({ "id": id, "body": MARK, "user": { "type": "User" } });
    let comments = Comments::new(Mutex::new((0..120).map(pasted).collect()));
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let served = comments.clone();
    std::thread::spawn(move || {
        listener
            .incoming()
            .for_each(|it| answer(it.unwrap(), &served))
    });

    let post = |report: &str| {
        let variables = [
            ("GITHUB_API_URL", address.as_str()),
            ("GITHUB_REPOSITORY", "o/r"),
            ("PULL_REQUEST", "7"),
            ("KEY", "key"),
            ("TOKEN", "secret"),
            ("REPORT", "report.md"),
        ];
        script(
            "comment",
            &Folder::new(&[("report.md", report)]),
            &variables,
        );
        let comments = comments.lock().unwrap();
        assert_eq!((comments.len(), &comments[0]), (121, &pasted(0)));
        comments[120]["body"].as_str().unwrap().to_owned()
    };
    assert_eq!(post("first"), format!("{MARK}first"));
    assert_eq!(post("\"$(x)\" é\n"), format!("{MARK}\"$(x)\" é\n"));
    let long = post(&"- a line\n".repeat(9000));
    assert!(long.len() < 65_536 && long.contains("cut short") && long.ends_with("- a line"));
}
