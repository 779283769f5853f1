//! One layer of a JSON value. Deriving this would add a procedural macro to each install.

use serde_core::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::record;

/// Those of an object or a list, with the values as they are written.
#[derive(Default)]
pub struct Members<'a> {
    pub names: Vec<String>,
    pub values: Vec<&'a str>,
}

impl<'a> Members<'a> {
    /// Any other value has none.
    pub fn of(value: &'a str) -> Self {
        serde_json::Deserializer::from_str(value)
            .deserialize_any(Self::default())
            .unwrap_or_default()
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object or a list")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some((name, value)) = map.next_entry::<String, &RawValue>()? {
            self.names.push(name);
            self.values.push(value.get());
        }
        Ok(self)
    }

    fn visit_seq<S: SeqAccess<'a>>(mut self, mut list: S) -> Result<Self, S::Error> {
        while let Some(item) = list.next_element::<&RawValue>()? {
            self.values.push(item.get());
        }
        Ok(self)
    }
}

/// The fast way to the field of this name, if an object has just one. It fails on a name with escapes.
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
            if record::is_named(name, self.0) {
                found = Some(map.next_value::<&RawValue>()?.get());
                count += 1;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(found.filter(|_| count == 1))
    }
}
