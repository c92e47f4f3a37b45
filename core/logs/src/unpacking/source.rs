//! The bytes of a file, and a way for an archive and its entries to read from the same ones.

use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};
use std::rc::Rc;

/// Only a ZIP file needs to seek, since its list of entries stands at its end.
pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

/// Makes a [`Source`] of what cannot seek, such as a pipe.
pub struct Stream<R>(pub R);

impl<R: Read> Read for Stream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl<R> Seek for Stream<R> {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::NotSeekable.into())
    }
}

/// The libraries lend an entry only while its archive is borrowed, and ours is read in steps.
#[derive(Clone)]
pub struct Shared(Rc<RefCell<Box<dyn Source>>>);

impl Shared {
    pub fn new(source: Box<dyn Source>) -> Self {
        Self(Rc::new(RefCell::new(source)))
    }
}

impl Read for Shared {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.borrow_mut().read(buffer)
    }
}

impl Seek for Shared {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.0.borrow_mut().seek(position)
    }
}

/// A file within an archive.
pub struct Entry {
    pub name: String,
    /// `None` if it is encrypted, or packed in a way that we cannot undo.
    pub bytes: Option<Box<dyn Read>>,
}
