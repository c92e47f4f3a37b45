//! Finds where a file does not do what its author meant.
