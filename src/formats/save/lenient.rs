//! Deserialising so that one odd value costs only that value.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::{Segment, Segments};

/// Leaves out each value that `T` refuses. A struct that can't do without it goes next.
pub(super) fn from_value<T: DeserializeOwned + Default>(value: &Value) -> T {
    let mut value = Cow::Borrowed(value);
    loop {
        match serde_path_to_error::deserialize(&*value) {
            Ok(whole) => return whole,
            Err(error) if remove(value.to_mut(), error.path().iter()) => {}
            Err(_) => return T::default(),
        }
    }
}

/// Removes the innermost value on `path`. Returns whether there was one.
fn remove(value: &mut Value, mut path: Segments) -> bool {
    match (path.next(), value) {
        (Some(Segment::Map { key }), Value::Object(map)) => {
            map.get_mut(key).is_some_and(|inner| remove(inner, path)) || map.remove(key).is_some()
        }
        (Some(&Segment::Seq { index }), Value::Array(items)) if index < items.len() => {
            if !remove(&mut items[index], path) {
                items.remove(index);
            }
            true
        }
        _ => false,
    }
}
