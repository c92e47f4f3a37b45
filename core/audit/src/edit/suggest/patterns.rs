//! The patterns that a person would write for some paths.
//!
//! A candidate is one pattern, or a few that belong together.

use super::paths::{
    common_prefix, common_words, ending, is_in_word, is_language, is_versioned, telling_parameters,
    whole_escapes, without_query,
};
use super::request::SiteSection;
use robotscope_core::internal::url::parameters;
use std::collections::BTreeSet;

pub(super) type Candidate = Vec<String>;

/// Fewer paths may have something in common by chance.
pub(super) const ENOUGH: usize = 5;
const MAX_PARAMETERS_TRIED: usize = 4;
const MAX_SEARCHED_BYTES: usize = 256;
const PAGE_ENDINGS: [&str; 6] = ["html", "htm", "php", "asp", "aspx", "jsp"];
/// A parameter whose name holds one of these makes a variant of a page that has a use without it.
const VARIANT_WORDS: [&str; 14] = [
    "sort", "order", "dir", "page", "limit", "filter", "color", "colour", "size", "price", "brand",
    "view", "print", "utm_",
];

/// What some paths have in common. No part of it begins or ends inside a word.
pub(super) struct Common<'a> {
    paths: &'a [&'a str],
    /// Of their paths without the queries.
    pub start: &'a str,
    /// They differ only in their queries.
    is_one_page: bool,
    /// Words that each holds after `start`, such as `/feed/` or `.pdf`.
    pub piece: Option<&'a str>,
    /// Each name with its `=`, and with as much of its value as all share.
    pub parameters: Vec<String>,
    pub all_have_queries: bool,
}

impl<'a> Common<'a> {
    pub fn of(paths: &'a [&'a str]) -> Self {
        let files: Vec<_> = paths.iter().map(|path| without_query(path)).collect();
        let start = common_words(&files);
        // The delimiter that ends the start may also begin the piece, as in `/feed` and `/a/feed`.
        let from = start.len() - usize::from(!start.ends_with(is_in_word));
        Self {
            paths,
            start,
            is_one_page: files.iter().all(|file| *file == start),
            piece: common_piece(&Vec::from_iter(files.iter().map(|file| &file[from..])))
                .filter(|_| files.iter().all(|file| *file != start)),
            parameters: common_parameters(paths),
            all_have_queries: paths.iter().all(|path| path.contains('?') && !is_versioned(path)),
        }
    }

    /// The patterns that keep all that the paths have in common, the most natural first. A language's
    /// folder and the whole site are too much to rest on that.
    pub fn candidates(&self) -> Vec<Candidate> {
        let is_telling = self.piece.is_some()
            || self.is_one_page
            || self.start != "/" && !is_language(self.start);
        let by_path = (is_telling && (!self.all_have_queries || self.is_named_by_path()))
            .then(|| self.by_path());
        let by_parameter = self.parameters.iter().map(|name| self.by_query(name));
        let by_any_query = (is_telling && self.all_have_queries && self.parameters.is_empty())
            .then(|| self.by_query(""));
        // For when the list has others that hold the parameter in a later place.
        let in_first_place = self.parameters.iter().map(|name| {
            Vec::from_iter(self.by_query(name).into_iter().filter(|it| !it.contains('&')))
        });
        by_path.into_iter().chain(by_parameter).chain(in_first_place).chain(by_any_query).collect()
    }

    /// As `/es/signout?t=1` and `/de/signout?t=1` are: their parameter is not the point.
    fn is_named_by_path(&self) -> bool {
        let is_variant = |name: &String| VARIANT_WORDS.iter().any(|word| name.contains(word));
        let ends_all = |piece: &str| self.paths.iter().all(|it| without_query(it).ends_with(piece));
        self.piece.is_some_and(|piece| piece.starts_with('/') && ends_all(piece))
            && !self.parameters.iter().any(is_variant)
    }

    fn heads(&self) -> Candidate {
        let Self { start, paths, .. } = *self;
        let Some(piece) = self.piece else { return vec![start.to_owned()] };
        let at_once = start.strip_suffix(&piece[..1]).map(|before| format!("{before}{piece}"));
        let at_once = at_once.filter(|it| paths.iter().any(|path| path.starts_with(it)));
        [format!("{start}*{piece}")].into_iter().chain(at_once).collect()
    }

    pub fn by_path(&self) -> Candidate {
        let is_last = |piece: &str| self.paths.iter().all(|path| path.ends_with(piece));
        match self.piece {
            Some(piece) if ending(piece).is_some() && is_last(piece) => {
                self.heads().into_iter().map(|head| head + "$").collect()
            }
            Some(_) => self.heads(),
            // `/tag` alone would catch `/tagline`.
            None if self.start.ends_with(is_in_word) || self.is_one_page => {
                let next = self.paths.iter().map(|path| path[self.start.len()..].chars().next());
                let ends = BTreeSet::from_iter(next.map(|next| next.unwrap_or('$')));
                ends.into_iter().map(|end| format!("{}{end}", self.start)).collect()
            }
            None => self.heads(),
        }
    }

    /// With an empty `parameter`, for any query.
    pub fn by_query(&self, parameter: &str) -> Candidate {
        let queries = |head: String| match (self.is_one_page, parameter) {
            (true, "") => vec![format!("{head}?")],
            (false, "") => vec![format!("{head}*?")],
            (true, _) => vec![format!("{head}?{parameter}"), format!("{head}?*&{parameter}")],
            (false, _) => of_parameter(&head, parameter),
        };
        self.heads().into_iter().flat_map(queries).collect()
    }
}

/// In first place or any other, and not as the end of a longer name.
pub(super) fn of_parameter(start: &str, name: &str) -> Candidate {
    vec![format!("{start}*?{name}"), format!("{start}*&{name}")]
}

pub(super) fn of_section(section: &SiteSection) -> Candidate {
    match section {
        SiteSection::Parameter(name) => of_parameter("/", &format!("{name}=")),
        SiteSection::Folder(folder) => vec![folder.clone()],
    }
}

fn common_parameters(paths: &[&str]) -> Vec<String> {
    let shared = |name: &str| {
        let value_in = |path| parameters(path).find(|(it, _)| *it == name).map(|(_, value)| value);
        let values: Vec<_> = paths.iter().copied().map(value_in).collect::<Option<_>>()?;
        Some(match values.into_iter().collect::<Option<Vec<_>>>() {
            Some(values) if paths.len() > 1 => format!("{name}={}", common_words(&values)),
            Some(_) => format!("{name}="),
            None => name.to_owned(),
        })
    };
    telling_parameters(paths[0]).filter_map(shared).take(MAX_PARAMETERS_TRIED).collect()
}

/// The longest run of whole words that all hold, with the delimiter before it.
fn common_piece<'a>(texts: &[&'a str]) -> Option<&'a str> {
    let shortest = *texts.iter().min_by_key(|text| text.len())?;
    let shortest = &shortest[..shortest.len().min(MAX_SEARCHED_BYTES)];
    let holds = |text: &str, piece: &str| {
        text.match_indices(piece).any(|(at, _)| !text[at + piece.len()..].starts_with(is_in_word))
    };
    let delimiters = shortest.match_indices(|c| !is_in_word(c)).map(|(at, _)| at);
    let bounds: Vec<_> = delimiters.chain([shortest.len()]).collect();
    let longest_from = |first: usize| {
        let pieces = bounds[first + 1..].iter().map(|&end| &shortest[bounds[first]..end]);
        let piece = pieces.take_while(|it| texts.iter().all(|text| holds(text, it))).last()?;
        let as_folder =
            shortest[bounds[first]..].get(..=piece.len()).filter(|it| it.ends_with('/'));
        Some(as_folder.filter(|it| texts.iter().all(|text| text.contains(it))).unwrap_or(piece))
    };
    let pieces = (0..bounds.len()).filter_map(longest_from).filter(|piece| is_telling(piece));
    pieces.max_by_key(|piece| piece.len())
}

/// Whether it says more than that the paths are pages, or have a number in them.
fn is_telling(piece: &str) -> bool {
    let is_word = |word: &str| word.len() >= 3 && word.contains(|c: char| c.is_ascii_alphabetic());
    let mut words = piece.split(|c| !is_in_word(c));
    words
        .any(|word| !PAGE_ENDINGS.contains(&word) && (is_word(word) || ending(piece) == Some(word)))
}

/// Patterns that may end or begin inside a word, and so are only ever offered.
pub(super) fn loose(paths: &[&str]) -> impl Iterator<Item = Candidate> {
    let start = whole_escapes(common_prefix(paths));
    let rests: Vec<_> = paths.iter().map(|path| &path[start.len()..]).collect();
    let piece = Some(whole_escapes(common_text(&rests)))
        .filter(|piece| piece.len() >= 3 && !PAGE_ENDINGS.contains(&piece.trim_start_matches('.')));
    let with_piece = piece.map(|piece| {
        let is_last =
            rests.iter().all(|rest| rest.ends_with(piece)) && !piece.ends_with(['=', '/']);
        format!("{start}*{piece}{}", if is_last { "$" } else { "" })
    });
    let alone = start.ends_with(char::is_alphabetic).then(|| start.to_owned());
    with_piece.into_iter().chain(alone).map(|pattern| vec![pattern])
}

fn common_text<'a>(texts: &[&'a str]) -> &'a str {
    let shortest = texts.iter().copied().min_by_key(|text| text.len()).unwrap_or_default();
    let shortest = &shortest[..shortest.len().min(MAX_SEARCHED_BYTES)];
    let (mut longest, mut start) = ("", 0);
    while let Some(piece) = shortest.get(start..=start + longest.len()) {
        if texts.iter().all(|text| text.contains(piece)) { longest = piece } else { start += 1 }
    }
    longest
}

/// For one path alone. `length` is that of the rule to beat.
pub(super) fn of_one(path: &str, length: usize, is_exact: bool) -> impl Iterator<Item = Candidate> {
    let any_version =
        (!is_exact && is_versioned(path)).then(|| format!("{}?", without_query(path)));
    // Stars add the length that it takes to beat a longer rule.
    let padded = std::iter::once_with(move || {
        let (before, after) = path.split_at(place_for_stars(path)?);
        Some(format!("{before}{}{after}$", "*".repeat(length.saturating_sub(path.len()).max(1))))
    });
    [any_version, Some(format!("{path}$"))].into_iter().chain(padded).flatten().map(|it| vec![it])
}

/// Another path matches only if it shares all that stands before the stars, and all that follows.
/// That is least likely inside a word in the middle of the query, or else of the path.
fn place_for_stars(path: &str) -> Option<usize> {
    let from = path.find('?').map_or(1, |at| at + 1);
    let middle = (from + path.len()) / 2;
    let is_in_a_word =
        |at: usize| path[..at].ends_with(is_in_word) && path[at..].starts_with(is_in_word);
    let places = (from..path.len().max(from + 1)).filter(|_| path.len() > 1);
    places
        .filter(|&at| whole_escapes(&path[..at]).len() == at)
        .min_by_key(|&at| (!is_in_a_word(at), at.abs_diff(middle)))
}

/// To Google, an Allow for `index.html` also opens its folder.
pub(super) fn as_rule(pattern: String, allow: bool) -> String {
    match pattern.rsplit_once('/') {
        Some((folder, name)) if allow && name.starts_with("index.htm") => {
            format!("{folder}/index*{}", &name["index".len()..])
        }
        _ => pattern,
    }
}
