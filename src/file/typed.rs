//! A declared type from a checked TOML value, and back.
//!
//! serde's derives could do this too, but for a hundred tables they take a tenth of the game's build.

use std::collections::BTreeMap;
use std::fmt;

use toml::{Table, Value};

use super::number;
use crate::math::Vector;

pub(crate) trait Typed {
    fn from_value(value: &Value) -> Result<Self, Misfit>
    where
        Self: Sized;

    /// What it is when its key is left out, unless the key is needed.
    fn left_out() -> Option<Self>
    where
        Self: Sized,
    {
        None
    }

    /// None leaves its key out.
    fn to_value(&self) -> Option<Value>;

    /// Its keys; none for what is not a table.
    fn to_table(&self) -> Table {
        if let Some(Value::Table(table)) = self.to_value() { table } else { Table::new() }
    }
}

pub(crate) fn typed<T: Typed>(value: impl Into<Value>) -> Result<T, Misfit> {
    T::from_value(&value.into())
}

/// Why a value is not of its type. Checking finds these first, and says more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Misfit {
    Missing(&'static str),
    Wrong,
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing(key) => write!(f, "`{key}` is missing"),
            Self::Wrong => f.write_str("a value is not of the kind that its key takes"),
        }
    }
}

/// The keys of a table that is being read. Nothing here is inlined, as each would be copied for every key in the game.
#[derive(Clone, Copy)]
pub(crate) struct Keys<'a>(&'a Table);

impl<'a> Keys<'a> {
    pub(crate) fn of(value: &'a Value) -> Result<Self, Misfit> {
        value.as_table().map(Self).ok_or(Misfit::Wrong)
    }

    #[inline(never)]
    pub(crate) fn get<T: Typed>(self, field: &'static str) -> Result<T, Misfit> {
        self.find(field).map_or_else(|missing| T::left_out().ok_or(missing), T::from_value)
    }

    #[inline(never)]
    pub(crate) fn get_or_default<T: Typed + Default>(self, field: &'static str) -> Result<T, Misfit> {
        self.find(field).map_or_else(|_| Ok(T::default()), T::from_value)
    }

    #[inline(never)]
    fn find(self, field: &'static str) -> Result<&'a Value, Misfit> {
        let key = key_of(field);
        self.0.get(key).ok_or(Misfit::Missing(key))
    }
}

/// A key that is a Rust keyword is declared as `r#loop`.
pub(crate) const fn key_of(field: &'static str) -> &'static str {
    if let [b'r', b'#', ..] = field.as_bytes() { field.split_at(2).1 } else { field }
}

/// What `parse` makes of a value that is text.
pub(crate) fn parsed<T>(value: &Value, parse: fn(&str) -> Option<T>) -> Result<T, Misfit> {
    value.as_str().and_then(parse).ok_or(Misfit::Wrong)
}

macro_rules! plain_values {
    ($($type:ty: $read:expr;)*) => {$(
        impl Typed for $type {
            fn from_value(value: &Value) -> Result<Self, Misfit> {
                $read(value).ok_or(Misfit::Wrong)
            }

            fn to_value(&self) -> Option<Value> {
                Some(self.to_owned().into())
            }
        }
    )*};
}

plain_values! {
    bool: Value::as_bool;
    f64: number;
    u32: |value: &Value| value.as_integer()?.try_into().ok();
    String: |value: &Value| value.as_str().map(str::to_owned);
    Table: |value: &Value| value.as_table().cloned();
}

impl<const N: usize> Typed for [f64; N] {
    fn from_value(value: &Value) -> Result<Self, Misfit> {
        Vec::from_value(value)?.try_into().or(Err(Misfit::Wrong))
    }

    fn to_value(&self) -> Option<Value> {
        Some(self.to_vec().into())
    }
}

impl Typed for Vector {
    fn from_value(value: &Value) -> Result<Self, Misfit> {
        Typed::from_value(value).map(Self::from_array)
    }

    fn to_value(&self) -> Option<Value> {
        self.to_array().to_value()
    }
}

impl<T: Typed> Typed for Option<T> {
    fn from_value(value: &Value) -> Result<Self, Misfit> {
        T::from_value(value).map(Some)
    }

    fn left_out() -> Option<Self> {
        Some(None)
    }

    fn to_value(&self) -> Option<Value> {
        self.as_ref()?.to_value()
    }
}

impl<T: Typed> Typed for Vec<T> {
    fn from_value(value: &Value) -> Result<Self, Misfit> {
        let mut items = Self::new();
        for item in value.as_array().ok_or(Misfit::Wrong)? {
            items.push(T::from_value(item)?);
        }
        Ok(items)
    }

    fn to_value(&self) -> Option<Value> {
        Some(array_of(self.len(), &|index| self[index].to_value()))
    }
}

#[inline(never)]
fn array_of(count: usize, item: &dyn Fn(usize) -> Option<Value>) -> Value {
    Value::Array((0..count).filter_map(item).collect())
}

impl<T: Typed> Typed for BTreeMap<String, T> {
    fn from_value(value: &Value) -> Result<Self, Misfit> {
        let mut entries = Self::new();
        for (key, value) in Keys::of(value)?.0 {
            entries.insert(key.clone(), T::from_value(value)?);
        }
        Ok(entries)
    }

    fn to_value(&self) -> Option<Value> {
        Some(Value::Table(
            self.iter().filter_map(|(key, value)| Some((key.clone(), value.to_value()?))).collect(),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::file::{choice, params};
    use crate::math::{Tiles, vector};

    choice! {
        enum Metal { Iron = "iron", WroughtIron = "wrought_iron", }
    }

    params! {
        struct Chain {
            r#loop: bool,
            links: u32 = default,
            sag: Option<Tiles> in 0.0..=9.0,
            path: Vec<Vector>,
            metals: BTreeMap<String, Metal>,
        }
    }

    const CHAIN: &str = "loop = true
links = 0
path = [[1.0, 2.5]]
metals = { hook = 'wrought_iron' }";

    fn read(text: &str) -> Result<Chain, Misfit> {
        typed(text.parse::<Table>().unwrap())
    }

    #[test]
    fn a_table_is_read_and_written_key_for_key() {
        let metals = BTreeMap::from([("hook".to_owned(), Metal::WroughtIron)]);
        let chain = Chain { r#loop: true, links: 0, sag: None, path: vec![vector(1.0, 2.5)], metals };
        assert_eq!(read(&CHAIN.replace("links = 0", "").replace("1.0", "1")).as_ref(), Ok(&chain));
        assert_eq!(chain.to_table().to_string(), CHAIN.parse::<Table>().unwrap().to_string());
        assert_eq!(
            read(&format!(
                "sag = 2
{CHAIN}"
            ))
            .unwrap()
            .to_table()["sag"],
            Value::Float(2.0)
        );
    }

    #[test]
    fn what_does_not_fit_is_refused() {
        assert_eq!(read(&CHAIN.replace("loop = true", "")), Err(Misfit::Missing("loop")));
        for (right, wrong) in [("true", "1"), ("= 0", "= -1"), ("2.5", "2.5, 3"), ("wrought", "cast")] {
            assert_eq!(read(&CHAIN.replace(right, wrong)), Err(Misfit::Wrong), "{wrong}");
        }
    }
}
