//! Which site a free thread takes next. Waiting for a second try holds up no other site.

use robotscope_audit::watch::{SECOND_TRY_AFTER, Tries};
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

struct Waiting {
    untried: Range<usize>,
    /// In the order in which they fall due.
    doubted: VecDeque<(Instant, usize, Tries)>,
}

pub struct Queue(Mutex<Waiting>);

impl Queue {
    pub fn new(sites: usize) -> Self {
        Self(Mutex::new(Waiting { untried: 0..sites, doubted: VecDeque::new() }))
    }

    /// A second try that is due comes first, so that its stop does not wait for the whole list.
    pub fn next(&self) -> Option<(usize, Tries)> {
        let mut waiting = self.0.lock().expect("no thread has panicked");
        let is_due = waiting.doubted.front().is_some_and(|it| it.0 <= Instant::now());
        if !is_due && let Some(site) = waiting.untried.next() {
            return Some((site, Tries::default()));
        }
        let (due, site, tries) = waiting.doubted.pop_front()?;
        drop(waiting);
        thread::sleep(due.saturating_duration_since(Instant::now()));
        Some((site, tries))
    }

    /// The caller must go on to ask for [`Self::next`], as the other threads may have ended.
    pub fn try_again(&self, site: usize, tries: Tries) {
        let due = Instant::now() + Duration::from_millis(SECOND_TRY_AFTER);
        self.0.lock().expect("no thread has panicked").doubted.push_back((due, site, tries));
    }
}
