//! All patterns of a rule set in one radix trie, in which `*` is an edge of its own.
//!
//! A path walks the trie from the root. Each `*` that it passes opens a subtrie whose literal
//! pieces are then searched for in the rest of the path. Only the earliest occurrence of a piece
//! matters, so each `*` is entered at most once a path.

use super::Rule;
use super::pattern::{find, simplify_into, starts_with};
use super::rule::Rank;
use crate::parse::Span;
use smallvec::{SmallVec, smallvec};
use std::collections::VecDeque;
use std::ops::Range;

/// One pass over a path costs about as much as searching it for one piece, and one more for each
/// this many bytes. Without the choice, thousands of stars would each pass over a long URL.
const BYTES_PER_SEARCH: usize = 64;
const MAX_SEARCHES: usize = 64;

#[derive(Clone, Debug, Default)]
struct Node {
    /// One bit for the first byte of each child. Escaped patterns are ASCII.
    child_bytes: [u64; 2],
    /// Children stand together, ordered by first byte.
    first_child: u32,
    /// The bytes that lead here from the parent, less the first.
    label: Span,
    /// The node after a `*` that follows here, or 0.
    star: u32,
    /// In the node after a `*`: how many nodes follow it before the next stars.
    pieces: u32,
    /// The best rule that ends here, and the best that ends here with `$`.
    open: Rank,
    anchored: Rank,
}

impl Node {
    #[inline]
    fn child(&self, byte: u8) -> Option<usize> {
        let [low, high] = self.child_bytes;
        let (word, before) = match byte {
            0..64 => (low, 0),
            64..128 => (high, low),
            _ => return None,
        };
        let bit = 1 << (byte % 64);
        if word & bit == 0 {
            return None;
        }
        Some((self.first_child + before.count_ones() + (word & (bit - 1)).count_ones()) as usize)
    }

    fn children(&self) -> Range<usize> {
        let count: u32 = self.child_bytes.iter().map(|word| word.count_ones()).sum();
        self.first_child as usize..(self.first_child + count) as usize
    }
}

#[derive(Debug)]
pub(super) struct Index {
    nodes: Vec<Node>,
    /// The simplified patterns, which labels point into.
    text: Vec<u8>,
}

struct Entry<'a> {
    start: usize,
    pattern: &'a [u8],
    anchored: bool,
    rank: Rank,
}

impl Index {
    pub fn build<'a>(rules: impl Iterator<Item = Rule<'a>>) -> Self {
        let mut text = Vec::new();
        let mut simplified = Vec::new();
        for rule in rules {
            let start = text.len();
            let anchored = simplify_into(&mut text, rule.pattern());
            simplified.push((start..text.len(), anchored, rule.rank()));
        }
        let mut entries = Vec::with_capacity(simplified.len());
        for (range, anchored, rank) in simplified {
            entries.push(Entry { start: range.start, pattern: &text[range], anchored, rank });
        }
        entries.sort_by_key(|entry| entry.pattern);
        let nodes = build_nodes(&entries);
        Self { nodes, text }
    }

    /// The rank of the best rule that matches, or 0.
    pub fn best_rank(&self, path: &[u8], steps: &mut u64) -> Rank {
        let mut best = 0;
        *steps += self.each_rank(path, |rank| best = rank.max(best));
        best
    }

    /// Calls `take` with the best rank of each pattern that matches, and with any number of 0s.
    /// Returns the steps.
    fn each_rank(&self, path: &[u8], take: impl FnMut(Rank)) -> u64 {
        let mut search = Search { index: self, path, take, stars: SmallVec::new(), steps: 8 };
        search.descend(&self.nodes[0], 0);
        while let Some((star, from)) = search.stars.pop() {
            search.scan(&self.nodes[star as usize], from as usize);
        }
        search.steps
    }
}

/// Works from a queue, since a line can nest thousands of stars.
fn build_nodes(sorted: &[Entry]) -> Vec<Node> {
    let mut nodes = vec![Node::default()];
    let mut queue = VecDeque::from([(0, sorted, 0, 0)]);
    while let Some((id, entries, depth, last_star)) = queue.pop_front() {
        let ending = entries.iter().take_while(|entry| entry.pattern.len() == depth).count();
        for entry in &entries[..ending] {
            let node = &mut nodes[id];
            let best = if entry.anchored { &mut node.anchored } else { &mut node.open };
            *best = entry.rank.max(*best);
        }
        nodes[id].first_child = nodes.len() as u32;
        let mut after_star = None;
        for branch in entries[ending..].chunk_by(|a, b| a.pattern[depth] == b.pattern[depth]) {
            let (first, last) = (&branch[0], &branch[branch.len() - 1]);
            let byte = first.pattern[depth];
            if byte == b'*' {
                after_star = Some(branch);
                continue;
            }
            let pairs = first.pattern[depth..].iter().zip(&last.pattern[depth..]);
            let end = depth + pairs.take_while(|&(a, b)| a == b && *a != b'*').count();
            nodes[id].child_bytes[usize::from(byte / 64)] |= 1 << (byte % 64);
            queue.push_back((nodes.len(), branch, end, last_star));
            nodes[last_star].pieces += 1;
            let label = Span::new(first.start + depth + 1..first.start + end);
            nodes.push(Node { label, ..Node::default() });
        }
        if let Some(branch) = after_star {
            nodes[id].star = nodes.len() as u32;
            queue.push_back((nodes.len(), branch, depth + 1, nodes.len()));
            nodes.push(Node::default());
        }
    }
    nodes
}

struct Search<'a, F> {
    index: &'a Index,
    path: &'a [u8],
    take: F,
    /// Stars passed and not yet searched, each with the offset at which it starts.
    stars: SmallVec<[(u32, u32); 16]>,
    steps: u64,
}

impl<'a, F: FnMut(Rank)> Search<'a, F> {
    /// Notes what ends at `node`, whose label ends at offset `at`.
    #[inline]
    fn arrive(&mut self, node: &Node, at: usize) {
        (self.take)(node.open);
        if at == self.path.len() {
            (self.take)(node.anchored);
        }
        if node.star != 0 {
            self.stars.push((node.star, at as u32));
        }
    }

    /// Follows literal edges as far as the path does.
    #[inline]
    fn descend(&mut self, mut node: &'a Node, mut at: usize) {
        loop {
            self.arrive(node, at);
            let Some(child) = self.path.get(at).and_then(|&byte| node.child(byte)) else { return };
            node = &self.index.nodes[child];
            let label = &self.index.text[node.label.range()];
            self.steps += 4 + label.len() as u64 / 32;
            if !starts_with(&self.path[at + 1..], label) {
                return;
            }
            at += 1 + label.len();
        }
    }

    /// Looks for the pieces after a `*` anywhere from offset `from` on.
    fn scan(&mut self, star: &'a Node, from: usize) {
        let searches = 1 + (self.path.len() - from) / BYTES_PER_SEARCH;
        if star.pieces as usize <= searches.min(MAX_SEARCHES) {
            return self.search_pieces(star, 0, from);
        }
        self.steps += (self.path.len() - from) as u64;
        let mut checked = self.stars.len();
        let mut entered = Entered { first: checked, bits: SmallVec::new() };
        for at in from..self.path.len() {
            if star.child(self.path[at]).is_some() {
                self.descend(star, at);
                if self.stars.len() > checked {
                    entered.drop_repeats(&mut self.stars, checked, self.index.nodes.len());
                    checked = self.stars.len();
                }
            }
        }
    }

    /// Searches for each piece by itself. `parent` stands for their first `shared` bytes.
    fn search_pieces(&mut self, parent: &Node, shared: usize, from: usize) {
        let rest = &self.path[from..];
        for node in &self.index.nodes[parent.children()] {
            let label = node.label.range();
            let piece = &self.index.text[label.start - 1 - shared..label.end];
            if node.anchored != 0 && rest.ends_with(piece) {
                (self.take)(node.anchored);
            }
            if node.open == 0 && node.star == 0 && node.child_bytes == [0, 0] {
                continue;
            }
            let found = find(rest, piece);
            self.steps += 4 + found.unwrap_or(rest.len()) as u64;
            if let Some(at) = found {
                self.arrive(node, from + at + piece.len());
                self.search_pieces(node, piece.len(), from + at);
            }
        }
    }
}

/// The stars that one scan has already passed: a short list at first, then one bit a node.
struct Entered {
    first: usize,
    bits: SmallVec<[u64; 1]>,
}

impl Entered {
    const SHORT_LIST: usize = 32;

    fn drop_repeats(&mut self, stars: &mut SmallVec<[(u32, u32); 16]>, new: usize, nodes: usize) {
        let mut kept = new;
        for at in new..stars.len() {
            let entry = stars[at];
            if self.is_new(entry.0, &stars[self.first..kept], nodes) {
                stars[kept] = entry;
                kept += 1;
            }
        }
        stars.truncate(kept);
    }

    fn is_new(&mut self, star: u32, earlier: &[(u32, u32)], nodes: usize) -> bool {
        let (listed, marked) = earlier.split_at(earlier.len().min(Self::SHORT_LIST));
        if listed.iter().any(|&(seen, _)| seen == star) {
            return false;
        }
        if listed.len() < Self::SHORT_LIST {
            return true;
        }
        if marked.is_empty() {
            self.bits = smallvec![0; nodes / 64 + 1];
        }
        let (word, bit) = (&mut self.bits[star as usize / 64], 1 << (star % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}
