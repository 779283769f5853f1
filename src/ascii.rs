//! Text that is made byte by byte.

/// Bytes that are known to be ASCII, as text.
pub(crate) fn as_text(ascii: &[u8]) -> &str {
    core::str::from_utf8(ascii).unwrap_or_default()
}
