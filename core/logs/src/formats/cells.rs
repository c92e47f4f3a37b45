//! Cuts a row of a table into its cells.

use super::syntax::{host_and_path, target_in};
use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// The rarer one is in other text, the earlier it is tried.
pub const SEPARATORS: [u8; 4] = *b"\t|;,";
const MAX_CELLS: usize = 500;

#[derive(Default)]
pub struct Cells {
    /// By separator. They take long to build.
    readers: Vec<(u8, Reader)>,
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Cells {
    /// Returns whether the row is whole.
    pub fn split(&mut self, row: &[u8], separator: u8) -> bool {
        let known = self.readers.iter().position(|(it, _)| *it == separator);
        let at = known.unwrap_or_else(|| {
            self.readers.push((separator, ReaderBuilder::new().delimiter(separator).build()));
            self.readers.len() - 1
        });
        let reader = &mut self.readers[at].1;
        reader.reset();
        self.text.resize(self.text.len().max(row.len() + 2), 0);
        self.ends.resize(memchr::memchr_iter(separator, row).count().min(MAX_CELLS) + 2, 0);
        let (first, _, written, count) = reader.read_record(row, &mut self.text, &mut self.ends);
        // Within an open quote, a line break does not end the row.
        let (last, _, _, more) =
            reader.read_record(b"\n", &mut self.text[written..], &mut self.ends[count..]);
        self.ends.truncate(count + more);
        first == ReadRecordResult::InputEmpty && last == ReadRecordResult::Record
    }

    /// For a row without a header. Returns the separator at which a cell is a target.
    pub fn split_at_any(&mut self, row: &[u8]) -> Option<u8> {
        SEPARATORS.into_iter().find(|&separator| {
            let is_target = |cell: &[u8]| {
                target_in(cell).is_some_and(|it| it.len() < cell.len() || !it.contains(&b' '))
                    || host_and_path(cell).is_some_and(|(_, path)| !path.contains(&b' '))
            };
            row.contains(&separator)
                && self.split(row, separator)
                && self.ends.len() > 1
                && self.iter().any(is_target)
        })
    }

    /// As they were written.
    pub fn untrimmed(&self) -> impl Iterator<Item = &[u8]> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| &self.text[start..end])
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.untrimmed().map(<[u8]>::trim_ascii)
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// Without the empty ones that a spreadsheet adds at the end.
    pub fn filled(&self) -> usize {
        self.iter().enumerate().filter(|(_, it)| !it.is_empty()).last().map_or(0, |(at, _)| at + 1)
    }
}
