//! Takes in the sites' results as they come: it prints them, stores them and has them delivered.

use super::delivery::{Delivery, alert};
use super::printer::{Printer, print_summary};
use super::queue::Queue;
use super::state::{self, States, Stored};
use super::visit::{Attempt, NewFile, Outcome, Visited, Visitor, now};
use crate::i18n::t;
use crate::output::{print_stderr, progress};
use crate::sites::Store;
use anyhow::Result;
use indicatif::ProgressBar;
use robotscope_audit::Level;
use robotscope_audit::watch::{WatchState, WatchedSite, bounded_alerts};
use std::collections::HashSet;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// A stop waits this long for others, so that a quick pass prints in the order of its list.
const STOP_DELAY: Duration = Duration::from_secs(1);

pub struct Pass<'a> {
    store: &'a Store<'a>,
    stored: Stored,
    before: States,
    printer: Printer,
    delivery: Option<Delivery>,
    /// The sites with findings that are not printed yet, each with its place in the list.
    unreported: Vec<(usize, Box<Visited>)>,
    changed: usize,
    has_stop: bool,
    /// None of them ends the pass, and each is printed once.
    errors: HashSet<String>,
}

/// What a thread hands in for a site.
enum Arrival {
    Done(Box<Visited>),
    AwaitsOthers(Box<Attempt>),
    Error(anyhow::Error),
}

impl<'a> Pass<'a> {
    pub fn new(
        store: &'a Store<'a>,
        stored: Stored,
        printer: Printer,
        delivery: Option<Delivery>,
    ) -> Self {
        let (before, (unreported, changed, has_stop, errors)) =
            (stored.sites.clone(), Default::default());
        Self { store, stored, before, printer, delivery, unreported, changed, has_stop, errors }
    }

    pub fn states(&self) -> &States {
        &self.stored.sites
    }

    pub fn run(&mut self, visitor: &Visitor, sites: &[WatchedSite], width: usize) {
        let state_of = |it: &WatchedSite| self.before.get(&it.site).cloned();
        let states = sites.iter().map(|it| state_of(it).unwrap_or_else(|| WatchState::new(now())));
        let (states, queue, store) = (Vec::from_iter(states), Queue::new(sites.len()), self.store);
        let work = |results: Sender<(usize, Arrival)>| {
            while let Some((at, tries)) = queue.next() {
                let (site, state) = (&sites[at], &states[at]);
                let attempt = visitor.attempt(&site.site, state, tries);
                let hand_in = |arrival| drop(results.send((at, arrival)));
                match attempt.map(|it| visitor.conclude(site, state, it, false)) {
                    Ok(Outcome::TryAgain(tries)) => queue.try_again(at, tries),
                    Ok(Outcome::AwaitOthers(attempt)) => hand_in(Arrival::AwaitsOthers(attempt)),
                    Ok(Outcome::Done(mut visited)) => {
                        // A file that made no finding need not wait, and be held, for the report.
                        let silent =
                            visited.new_file.take_if(|_| visited.update.findings.is_empty());
                        if let Err(error) = save_file(store, &site.site, silent.as_ref()) {
                            hand_in(Arrival::Error(error));
                        }
                        hand_in(Arrival::Done(visited));
                    }
                    Err(error) => hand_in(Arrival::Error(error)),
                }
            }
        };

        let bar = progress(t!("cli.progress.fetching"), sites.len());
        let mut waiting = Vec::new();
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in vec![sender; width.min(sites.len())] {
                scope.spawn(|| work(sender));
            }
            let mut stops_due = None::<Instant>;
            loop {
                let wait = stops_due.map(|due| due.saturating_duration_since(Instant::now()));
                match results.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                    Ok((at, Arrival::Done(visited))) => {
                        if gravest(&visited) == Some(Level::Stop) {
                            stops_due.get_or_insert_with(|| Instant::now() + STOP_DELAY);
                        }
                        self.take(sites, at, visited, &bar);
                    }
                    Ok((at, Arrival::AwaitsOthers(attempt))) => waiting.push((at, attempt)),
                    Ok((_, Arrival::Error(error))) => bar.suspend(|| self.note(Err(error))),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                if stops_due.take_if(|due| *due <= Instant::now()).is_some() {
                    bar.suspend(|| self.report(sites, Level::Stop));
                }
            }
        });
        for (at, attempt) in waiting {
            if let Outcome::Done(visited) =
                visitor.conclude(&sites[at], &states[at], *attempt, true)
            {
                self.take(sites, at, visited, &bar);
            }
        }
        drop(bar);
        self.report(sites, Level::Info);
    }

    fn take(&mut self, sites: &[WatchedSite], at: usize, visited: Box<Visited>, bar: &ProgressBar) {
        bar.inc(1);
        match gravest(&visited) {
            Some(_) => self.unreported.push((at, visited)),
            None => drop(self.stored.sites.insert(sites[at].site.clone(), visited.update.state)),
        }
    }

    /// Findings are printed before they are stored, so a pass that is killed loses none.
    fn report(&mut self, sites: &[WatchedSite], down_to: Level) {
        let due = self.unreported.extract_if(.., |(_, it)| gravest(it) <= Some(down_to));
        let mut due = Vec::from_iter(due);
        due.sort_by_key(|(at, visited)| (gravest(visited), *at));
        let mut files = Vec::new();
        for (at, visited) in due {
            let (site, level) = (&sites[at], gravest(&visited).unwrap_or(Level::Info));
            let Visited { update, new_file } = *visited;
            if self.delivery.is_some() {
                self.stored.undelivered.push(alert(site, &update));
            }
            let printed = self.printer.print(site, &update.findings);
            if printed.is_err() {
                self.note(printed);
                continue;
            }
            (self.changed, self.has_stop) =
                (self.changed + 1, self.has_stop || level == Level::Stop);
            self.stored.sites.insert(site.site.clone(), update.state);
            files.extend(new_file.map(|file| (&site.site, level, file)));
        }
        for (site, level, NewFile { replaces, .. }) in &files {
            self.note(
                replaces.as_ref().map_or(Ok(()), |it| self.store.keep_earlier(site, it, *level)),
            );
        }
        self.stored.undelivered = bounded_alerts(std::mem::take(&mut self.stored.undelivered));
        // A harm that shows only in a change would be forgotten if its file were stored without it.
        let saved = state::save(self.store, &self.stored);
        for (site, _, file) in files.iter().filter(|_| saved.is_ok()) {
            self.note(save_file(self.store, site, Some(file)));
        }
        self.note(saved);
    }

    fn note(&mut self, result: Result<()>) {
        if let Err(error) = result
            && self.errors.insert(error.to_string())
        {
            print_stderr(error);
        }
    }

    /// Returns whether there was a stop, and whether anything went unseen, unsaved or undelivered.
    pub fn finish(mut self, sites: &[WatchedSite]) -> (bool, bool) {
        if let Some(delivery) =
            self.delivery.as_ref().filter(|_| !self.stored.undelivered.is_empty())
        {
            let delivered = delivery.send(&self.stored.undelivered).and_then(|()| {
                self.stored.undelivered.clear();
                state::save(self.store, &self.stored)
            });
            self.note(delivered);
        }
        print_summary(sites, [&self.before, &self.stored.sites], self.changed);
        let is_unseen =
            |it: &WatchedSite| self.states().get(&it.site).is_none_or(WatchState::is_incomplete);
        (self.has_stop, !self.errors.is_empty() || sites.iter().any(is_unseen))
    }
}

fn gravest(visited: &Visited) -> Option<Level> {
    visited.update.findings.first().map(|it| it.level)
}

fn save_file(store: &Store, site: &str, file: Option<&NewFile>) -> Result<()> {
    file.map_or(Ok(()), |it| store.save_response(site, &it.head, &it.body))
}
