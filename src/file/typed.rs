//! A checked TOML value as the type that declared it.
//!
//! `toml::Value::try_into` does this too, but compiles each table's reader three times over, which makes the
//! browser's download larger.

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Visitor};
use toml::Value;

pub(crate) fn typed<T: DeserializeOwned>(value: impl Into<Value>) -> Result<T, Error> {
    T::deserialize(Reader(&value.into()))
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Value);

impl<'a> Reader<'a> {
    fn unexpected(self) -> Error {
        Error::custom(format_args!("a value of the type {} does not belong here", self.0.type_str()))
    }

    fn entries(self) -> Result<impl Iterator<Item = (&'a str, Self)>, Error> {
        let table = self.0.as_table().ok_or_else(|| self.unexpected())?;
        Ok(table.iter().map(|(key, value)| (key.as_str(), Self(value))))
    }

    fn items(self) -> Result<impl Iterator<Item = Self>, Error> {
        Ok(self.0.as_array().ok_or_else(|| self.unexpected())?.iter().map(Self))
    }
}

impl IntoDeserializer<'_> for Reader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

type Name = &'static str;

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::String(text) => visitor.visit_str(text),
            Value::Integer(whole) => visitor.visit_i64(*whole),
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Boolean(is_on) => visitor.visit_bool(*is_on),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Table(_) => self.deserialize_map(visitor),
            Value::Datetime(_) => Err(self.unexpected()),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(MapDeserializer::new(self.entries()?))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        SeqDeserializer::new(self.items()?).deserialize_any(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: Name, _: &[Name], visitor: V) -> Result<V::Value, Error> {
        self.deserialize_map(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: Name, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: Name, _: &[Name], visitor: V) -> Result<V::Value, Error> {
        visitor.visit_enum(self.0.as_str().ok_or_else(|| self.unexpected())?.into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct tuple tuple_struct
        identifier ignored_any
    }
}
