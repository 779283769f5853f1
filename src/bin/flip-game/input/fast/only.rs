//! The fast way to the board of a JSON object: it is picked out while the object is first parsed.

use serde_core::de::{IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::input::records::is_named;

/// Finds the field of this name, if an object has just one. It fails on a name with escapes.
pub struct Only<'a>(pub &'a str);

impl<'a> Visitor<'a> for Only<'_> {
    type Value = Option<&'a str>;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut found = None;
        let mut count = 0;
        while let Some(name) = map.next_key()? {
            if is_named(name, self.0) {
                found = Some(map.next_value::<&RawValue>()?.get());
                count += 1;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(found.filter(|_| count == 1))
    }
}
