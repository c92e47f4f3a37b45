use serde::Serializer;

/// A plain `Vec` would reach JavaScript as an array of numbers.
pub(crate) fn as_bytes<S: Serializer>(body: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(body)
}
