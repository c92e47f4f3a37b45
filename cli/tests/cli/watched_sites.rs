//! Sites that can break, and a webhook, all behind one proxy on loopback.

use crate::run::{BLOCKS_PRIVATE, Folder, Ran, finish};
use crate::server::{Server, respond, stall};
use serde_json::Value;
use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Read};
use std::net::TcpListener;
use std::process::Command;
use std::sync::atomic::AtomicU16;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::thread;

pub const CLOSED: &str = "User-agent: *\nDisallow: /\n";
pub const NOINDEX: &str = "<meta name=robots content=noindex>";
/// In place of a status.
pub const HANGS_UP: u16 = 0;
pub const STALLS: u16 = 1;

/// The status, the headers and the body.
type Answer = (u16, String, Vec<u8>);

pub struct Watched {
    pub folder: Folder,
    proxy: Server,
    /// By URL. They are given in turn, and the last stays.
    answers: Arc<Mutex<HashMap<String, VecDeque<Answer>>>>,
}

pub fn site(number: usize) -> String {
    format!("http://site-{number}.test")
}

impl Watched {
    /// No pass has been made.
    pub fn listing(list: &str) -> Self {
        let answers = Arc::<Mutex<HashMap<String, VecDeque<Answer>>>>::default();
        let chosen = answers.clone();
        let proxy = Server::start(move |request, stream| {
            let next = |it: &mut VecDeque<Answer>| {
                if it.len() > 1 { it.pop_front() } else { it.front().cloned() }
            };
            let answer = chosen.lock().unwrap().get_mut(request.target()).and_then(next);
            match answer {
                Some((HANGS_UP, ..)) => Ok(()),
                Some((STALLS, ..)) => stall(stream),
                Some((status, headers, body)) => respond(stream, status, &headers, body),
                // There is no tunnel, so no site has https.
                None if !request.target().starts_with("http:") => Ok(()),
                None if request.target().ends_with("/robots.txt") => {
                    respond(stream, 200, "", BLOCKS_PRIVATE)
                }
                None => respond(stream, 200, "", "<title>Page</title>"),
            }
        });
        Self { folder: Folder::with(&[("sites.txt", list)]), proxy, answers }
    }

    /// After their first pass.
    pub fn sites(count: usize) -> Self {
        let watched = Self::listing(&String::from_iter((0..count).map(|it| site(it) + "\n")));
        watched.assert_silent("", 0);
        watched
    }

    pub fn answers(&self, number: usize, path: &str, answers: &[(u16, &str)]) {
        let all =
            answers.iter().map(|(status, body)| (*status, String::new(), body.as_bytes().into()));
        self.answers.lock().unwrap().insert(site(number) + path, all.collect());
    }

    pub fn file(&self, number: usize, status: u16, body: &str) {
        self.answers(number, "/robots.txt", &[(status, body)]);
    }

    pub fn set(&self, url: &str, status: u16, header: &str, body: impl Into<Vec<u8>>) {
        let headers = if header.is_empty() { String::new() } else { format!("{header}\r\n") };
        self.answers.lock().unwrap().insert(url.into(), [(status, headers, body.into())].into());
    }

    pub fn mend_all(&self) {
        self.answers.lock().unwrap().clear();
    }

    pub fn requests(&self, url: &str) -> usize {
        self.proxy.targets().iter().filter(|it| *it == url).count()
    }

    pub fn command(&self, options: &str) -> Command {
        let format = if options.contains("--format") { "" } else { "--format jsonl" };
        let mut command =
            self.folder.command(&format!("watch sites.txt --state state {format} {options}"));
        command.envs(["http_proxy", "https_proxy"].map(|name| (name, &self.proxy.origin)));
        command.env("no_proxy", "127.0.0.1");
        command
    }

    pub fn pass(&self, options: &str) -> Ran {
        finish(&mut self.command(options))
    }

    #[track_caller]
    pub fn assert_silent(&self, options: &str, status: i32) {
        let ran = self.pass(&format!("--format csv {options}")).exits(status);
        assert_eq!((&*ran.out, &*ran.err), ("", ""));
    }
}

pub struct Hook {
    pub address: String,
    pub status: Arc<AtomicU16>,
    bodies: Arc<Mutex<Vec<Value>>>,
}

impl Hook {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}/secret-token", listener.local_addr().unwrap());
        let hook = Self { address, status: Arc::new(200.into()), bodies: Arc::default() };
        let (status, bodies) = (hook.status.clone(), hook.bodies.clone());
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let mut reader = BufReader::new(&stream);
                let head =
                    (&mut reader).lines().map(Result::unwrap).take_while(|it| !it.is_empty());
                let length =
                    head.filter_map(|it| it.strip_prefix("Content-Length: ")?.parse().ok()).last();
                bodies
                    .lock()
                    .unwrap()
                    .push(serde_json::from_reader(reader.take(length.unwrap())).unwrap());
                respond(&mut stream, status.load(Relaxed), "", "").unwrap();
            }
        });
        hook
    }

    /// Those since the last call.
    pub fn messages(&self) -> Vec<Value> {
        std::mem::take(&mut self.bodies.lock().unwrap())
    }
}
