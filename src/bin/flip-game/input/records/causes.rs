//! What to say when a record has not just one field of the wanted name.

use crate::input::limits::LISTED_NAMES;

pub fn two_fields(wanted: &str) -> String {
    format!("two fields are named {wanted:?}")
}

/// What to say if none of the fields' `names` is the `wanted` one.
pub fn no_field(names: &[String], wanted: &str) -> String {
    format!("no field is named {wanted:?}{}", choices(names))
}

/// The end of an error, which offers these `names`, if there are any.
pub fn choices(names: &[String]) -> String {
    if names.is_empty() {
        return String::new();
    }
    let listed: Vec<String> = names
        .iter()
        .take(LISTED_NAMES)
        .map(|name| format!("{name:.40}"))
        .collect();
    let more = if names.len() > listed.len() {
        " or the others"
    } else {
        ""
    };
    format!(": choose one of {listed:?}{more} with --field")
}
