//! The table of pages that the popup and the workbench are held to as well.

use crate::run::Folder;
use crate::server::Server;
use serde_json::Value;
use std::sync::{Arc, OnceLock};

#[test]
fn each_page_has_its_answer_and_level() {
    let table = include_str!("../../../core/tests/fixtures/page-cases.json");
    let table: Arc<Value> = Arc::new(serde_json::from_str(table).unwrap());
    let origins = Arc::new(OnceLock::<[String; 2]>::new());
    let [own, other] = ["own", "other"].map(|host| {
        let (cases, origins) = (table.clone(), origins.clone());
        Server::site(table["robots"][host].as_str().unwrap(), move |path| {
            let (dir, name) = path[1..].split('?').next()?.split_once('/')?;
            let page = cases["cases"][dir.parse::<usize>().ok()?]["pages"].get(name)?;
            let [own, other] = origins.get()?;
            let fill = |text: &str| {
                text.replace("{own}", own).replace("{other}", other).replace("{dir}", dir)
            };
            let headers = page["headers"].as_array().into_iter().flatten();
            let headers = headers
                .map(|it| format!("{}: {}\r\n", it[0].as_str().unwrap(), it[1].as_str().unwrap()));
            let body = format!(
                "<!doctype html><title>Page</title>{}",
                page["body"].as_str().unwrap_or("")
            );
            Some((
                page["status"].as_u64().unwrap_or(200) as u16,
                fill(&String::from_iter(headers)),
                fill(&body),
            ))
        })
    });
    origins.set([own.origin.clone(), other.origin.clone()]).unwrap();

    let cases = table["cases"].as_array().unwrap();
    let start = |(dir, case): (usize, &Value)| {
        format!("/{dir}/{}\n", case["start"].as_str().unwrap_or("page"))
    };
    let folder = Folder::with(&[("list", &String::from_iter(cases.iter().enumerate().map(start)))]);
    let ran =
        folder.run(&format!("inspect --urls list --on {} --rate 0 --format jsonl", own.origin));
    let rows = ran.exits(1).rows();
    assert!(rows.len() == cases.len() && cases.len() >= 50);
    for (case, row) in cases.iter().zip(rows) {
        for field in ["indexing", "level", "code"] {
            assert_eq!(row[field], case[field], "{}: {row}", case["name"]);
        }
    }
}
