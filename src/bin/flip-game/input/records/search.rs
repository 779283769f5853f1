//! Looks through nested JSON for the names of fields. In each function, `depth`
//! counts the lists and objects around the `value`.

use super::raw_json::{fields, is_a_list, items, members};
use crate::input::alphabet::visible::is_named;
use crate::input::limits::{DEEPEST, LISTED_NAMES};

/// Whether `value` is, or has inside it, an object with the `wanted` field.
/// One that is too deep to search may have it, and is refused when it is read.
pub fn holds(value: &str, wanted: &str, depth: usize) -> bool {
    if !has_objects(value) {
        return false;
    }
    if depth > DEEPEST {
        return true;
    }
    if value.starts_with('[') {
        return items(value).any(|item| holds(item, wanted, depth + 1));
    }
    fields(value).any(|(name, inner)| is_named(&name, wanted) || holds(inner, wanted, depth + 1))
}

/// It is false for a string, a number, and a list of only those.
fn has_objects(value: &str) -> bool {
    value.starts_with(['[', '{']) && value.contains('{')
}

/// The different names that `--field` could choose in an outermost `object`.
/// Its own come first. It stops when there are more than an error lists.
pub fn names_in(object: &str) -> Vec<String> {
    let mut names = Vec::new();
    add_names_of_object(object, 0, &mut names);
    names
}

fn add_names_of_object(object: &str, depth: usize, names: &mut Vec<String>) {
    for (name, _) in fields(object) {
        // One more, since the field that was tried may be among them.
        if names.len() > LISTED_NAMES + 1 {
            return;
        }
        if !names.iter().any(|known| *known == name) {
            names.push(name.into_owned());
        }
    }
    for (_, inner) in fields(object) {
        add_names(inner, depth + 1, names);
    }
}

fn add_names(value: &str, depth: usize, names: &mut Vec<String>) {
    if !has_objects(value) || depth > DEEPEST {
        return;
    }
    if is_a_list(value) {
        members(value).for_each(|item| add_names(item, depth + 1, names));
    } else {
        add_names_of_object(value, depth, names);
    }
}
