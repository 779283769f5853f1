//! The feature `serde`: each value is saved as its text.
//!
//! The text is made on the stack, and saved with `serialize_str`. Some formats
//! refuse `collect_str` where there is no allocator, and it would also link
//! the formatting code, which is large for a chip.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::ascii::as_text;
use crate::{Board, Cell, Colour, Goal, Presses};

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(as_text(&self.ascii(b'/')))
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(as_text(&self.ascii()))
    }
}

impl Serialize for Presses {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(as_text(self.ascii().as_flattened().trim_ascii()))
    }
}

impl Serialize for Goal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A colour has the same name as the goal of reaching it.
impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Goal::from(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Text::such_as("bwwb/bbwb/bwwb/bwww"))
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Text::such_as("r1c4"))
    }
}

impl<'de> Deserialize<'de> for Presses {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Text::such_as("r1c4 r2c2"))
    }
}

impl<'de> Deserialize<'de> for Goal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Text::such_as("either"))
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ParsedColour(colour) = deserializer.deserialize_str(Text::such_as("white"))?;
        Ok(colour)
    }
}

/// Parses a string as a `T`. The error for any other value shows the example.
struct Text<T> {
    example: &'static str,
    parsed: PhantomData<T>,
}

impl<T> Text<T> {
    fn such_as(example: &'static str) -> Self {
        Self {
            example,
            parsed: PhantomData,
        }
    }
}

impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "text such as \"{}\"", self.example)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// A [`Colour`] to parse, since that type has no `FromStr` of its own.
struct ParsedColour(Colour);

impl FromStr for ParsedColour {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(Goal::White) => Ok(Self(Colour::White)),
            Ok(Goal::Black) => Ok(Self(Colour::Black)),
            _ => Err("a colour is white or black"),
        }
    }
}
