//! The feature `serde`: each value is saved as its text.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Cell, Colour, Goal, Presses};

/// Reads a string as a `T`. It says what it expects of any other value.
struct Text<T>(&'static str, PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "text such as {:?}", self.0)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// A [`Colour`] to parse, since that type has no `FromStr` of its own.
struct ColourText(Colour);

impl FromStr for ColourText {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(Goal::White) => Ok(Self(Colour::White)),
            Ok(Goal::Black) => Ok(Self(Colour::Black)),
            _ => Err("a colour is white or black"),
        }
    }
}

/// `$convert` makes the value from what is parsed.
macro_rules! as_text {
    ($type:ty, $example:literal, $convert:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer
                    .deserialize_str(Text($example, PhantomData))
                    .map($convert)
            }
        }
    };
}

as_text!(Board, "bwwb/bbwb/bwwb/bwww", |board| board);
as_text!(Cell, "r1c4", |cell| cell);
as_text!(Presses, "r1c4 r2c2", |presses| presses);
as_text!(Goal, "either", |goal| goal);
as_text!(Colour, "white", |ColourText(colour)| colour);
