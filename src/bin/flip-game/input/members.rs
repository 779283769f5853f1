//! One layer of a JSON value. Deriving this would add a procedural macro to each install.

use serde_core::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::record;

/// Those of an object or a list, with the values as they are written.
#[derive(Default)]
pub struct Members<'a> {
    pub names: Vec<String>,
    pub values: Vec<&'a str>,
    only: Option<&'a str>,
}

impl<'a> Members<'a> {
    /// Any other value has none.
    pub fn of(value: &'a str) -> Self {
        serde_json::Deserializer::from_str(value)
            .deserialize_any(Self::default())
            .unwrap_or_default()
    }

    /// A visitor that keeps only the fields of this `name`, which takes half the time.
    pub fn only(name: &'a str) -> Self {
        Self { only: Some(name), ..Self::default() }
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object or a list")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(name) = map.next_key::<String>()? {
            if self.only.is_none_or(|wanted| record::is_named(&name, wanted)) {
                self.names.push(name);
                self.values.push(map.next_value::<&RawValue>()?.get());
            } else {
                map.next_value::<IgnoredAny>()?;
            }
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
