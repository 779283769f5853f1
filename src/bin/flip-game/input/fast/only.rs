//! The fast way to the board of a JSON object: it is picked out while the
//! object is first parsed.

use serde_core::de::{IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

/// Finds the text of the field of this ASCII name, if an object has just one.
/// Any other object is left to the plain way, and so is one with an escape in
/// a name, on which this fails.
pub struct Only<'a>(pub &'a str);

impl<'a> Visitor<'a> for Only<'_> {
    type Value = Option<&'a str>;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object")
    }

    #[inline(always)]
    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let Self(wanted) = self;
        let mut found = None;
        let mut matches = 0;
        while let Some(name) = map.next_key::<&str>()? {
            if is_same_name(name, wanted) {
                found = Some(map.next_value::<&RawValue>()?.get());
                matches += 1;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(if matches == 1 { found } else { None })
    }
}

/// It does what `eq_ignore_ascii_case` does. That folds every letter of both
/// names, which takes twice as long for names as short as these.
#[inline(always)]
fn is_same_name(name: &str, wanted: &str) -> bool {
    let mut letters = name.bytes().zip(wanted.bytes());
    name.len() == wanted.len() && letters.all(|(a, b)| a == b || a.eq_ignore_ascii_case(&b))
}
