//! A key is declared once. Checking, the tuning panel and the reference pages all read that declaration.

use std::collections::BTreeMap;
use std::fmt;

use super::Typed;
use crate::math::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Tiles,
    Seconds,
    Degrees,
    Speed,
    Acceleration,
    Rate,
    Factor,
}

impl Unit {
    /// Empty for a plain number.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Tiles => "tiles",
            Self::Seconds => "s",
            Self::Degrees => "degrees",
            Self::Speed => "tiles/s",
            Self::Acceleration => "tiles/s²",
            Self::Rate => "per s",
            Self::Factor => "",
        }
    }
}

/// What a value may be.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Number {
        unit: Unit,
        min: f64,
        max: f64,
    },
    Whole {
        max: i64,
    },
    Switch,
    Text {
        longest: usize,
    },
    Choice(&'static [&'static str]),
    /// Text that is written in a notation of its own, such as a colour.
    Notation {
        description: &'static str,
        accepts: fn(&str) -> bool,
    },
    /// A fixed count of lengths or speeds, such as `[x, y]`.
    Numbers(&'static [&'static str]),
    /// `[x, y]` points with x rising from `from_x` to 1. With `ends`, y runs from one to the other without turning back.
    Curve {
        from_x: f64,
        ends: Option<(f64, f64)>,
    },
    List {
        of: &'static Kind,
        fewest: usize,
        most: usize,
    },
    Table(&'static [Field]),
    /// A table with keys of the file's own choosing.
    Dictionary(&'static Kind),
    /// A table whose `kind` key picks one of these.
    Variants(&'static [(&'static str, Kind)]),
    /// A table in which every key may be left out, down to but not inside its lists.
    Overlay(&'static Kind),
}

impl Kind {
    /// The keys of a table; none for anything else.
    pub(crate) const fn fields(&self) -> &'static [Field] {
        match self {
            Self::Table(fields) => fields,
            Self::Overlay(kind) => kind.fields(),
            _ => &[],
        }
    }

    pub(super) const fn holding(self, fewest: usize, most: usize) -> Self {
        match self {
            Self::List { of, .. } => Self::List { of, fewest, most },
            _ => Self::Text { longest: most },
        }
    }
}

/// What is allowed, in words.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let quoted =
            |words: &mut dyn Iterator<Item = &str>| words.map(|w| format!("\"{w}\"")).collect::<Vec<_>>();
        match *self {
            Self::Number { unit: Unit::Factor, min, max } => write!(f, "a number from {min} to {max}"),
            Self::Number { unit, min, max } => write!(f, "a number from {min} to {max} {}", unit.name()),
            Self::Whole { max } => write!(f, "a whole number from 0 to {max}"),
            Self::Switch => write!(f, "true or false"),
            Self::Text { longest: usize::MAX } => write!(f, "text in quotes"),
            Self::Text { longest } => write!(f, "text in quotes, up to {longest} characters"),
            Self::Choice(words) => write!(f, "one of {}", quoted(&mut words.iter().copied()).join(", ")),
            Self::Notation { description, .. } => f.write_str(description),
            Self::Numbers(names) => write!(f, "[{}]", names.join(", ")),
            Self::Curve { from_x, ends: None } => {
                write!(f, "a curve: x from {from_x} to 1, y within -1 to 1")
            }
            Self::Curve { from_x, ends: Some((first, last)) } => {
                write!(f, "a curve from [{from_x}, {first}] to [1, {last}] that never turns back")
            }
            Self::List { of, most: usize::MAX, .. } => write!(f, "a list, each {of}"),
            Self::List { of, fewest, most } => write!(f, "a list of {fewest} to {most}, each {of}"),
            Self::Variants(cases) => {
                write!(f, "a table with kind = {}", quoted(&mut cases.iter().map(|case| case.0)).join(" or "))
            }
            Self::Table(_) | Self::Dictionary(_) | Self::Overlay(_) => write!(f, "a table"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    pub(crate) name: &'static str,
    pub(crate) doc: &'static str,
    pub(crate) kind: Kind,
    pub(crate) required: bool,
    /// What it is when left out, if it was declared `= default`.
    pub(crate) default: Option<fn() -> Option<toml::Value>>,
    /// False if it was declared `as cosmetic`.
    pub(crate) changes_play: bool,
}

impl Field {
    /// For `params!`: a list with a count, or text with a length.
    pub(crate) const fn counted(kind: Kind, count: std::ops::RangeInclusive<usize>) -> Kind {
        kind.holding(*count.start(), *count.end())
    }

    /// For `params!`: a table with one of `values` under each of `fields`.
    #[inline(never)]
    pub(crate) fn table(fields: &[Self], values: &[&dyn Typed]) -> toml::Table {
        let entries = fields.iter().zip(values);
        entries.filter_map(|(field, value)| Some((field.name.to_owned(), value.to_value()?))).collect()
    }

    /// For `params!`.
    pub(crate) fn default_of<T: Default + Typed>() -> Option<toml::Value> {
        T::default().to_value()
    }

    pub(crate) fn help(&self) -> &'static str {
        self.doc.trim()
    }
}

/// A type that a file can hold.
pub(crate) trait Declared: Typed + Sized {
    const KIND: Kind;
    const REQUIRED: bool = true;
}

macro_rules! declare {
    ($($type:ty => $kind:expr,)*) => { $(impl Declared for $type { const KIND: Kind = $kind; })* };
}

declare! {
    bool => Kind::Switch,
    String => Kind::Text { longest: usize::MAX },
    u32 => Kind::Whole { max: u32::MAX as i64 },
    f64 => Kind::Number { unit: Unit::Factor, min: -1e9, max: 1e9 },
    Vector => Kind::Numbers(&["x", "y"]),
}

impl<T: Declared> Declared for Option<T> {
    const KIND: Kind = T::KIND;
    const REQUIRED: bool = false;
}

impl<T: Declared> Declared for Vec<T> {
    const KIND: Kind = Kind::List { of: &T::KIND, fewest: 0, most: usize::MAX };
}

impl<T: Declared> Declared for BTreeMap<String, T> {
    const KIND: Kind = Kind::Dictionary(&T::KIND);
}

/// Declares tables. A field is `name: Type`, then `in MIN..=MAX` for a number with a unit, or `where MIN..=MAX`
/// for a list's count or a text's length. An `Option`, or a field marked `= default`, may be left out.
/// A field marked `as cosmetic` is no part of a level's or a tuning's identity.
macro_rules! params {
    ($($(#[$meta:meta])* struct $name:ident {
        $($(#[doc = $doc:literal])* $field:ident: $type:ident $(<$($inner:ident),+>)? $(= $default:ident)? $(as $role:ident)?
            $(where $fewest:literal ..= $most:literal)? $(in $range:expr)?,)*
    })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) struct $name {
            $($(#[doc = $doc])* pub(crate) $field: $type $(<$($inner),+>)?,)*
        }

        impl $crate::file::Declared for $name {
            const KIND: $crate::file::Kind = $crate::file::Kind::Table(&[$($crate::file::Field {
                name: $crate::file::key_of(stringify!($field)),
                doc: concat!($($doc),*),
                kind: $crate::file::params!(@kind $type $(<$($inner),+>)? $(, in $range)? $(, where $fewest..=$most)?),
                required: $crate::file::params!(@required $type $(<$($inner),+>)? $(, $default)?),
                default: $crate::file::params!(@default $type $(<$($inner),+>)? $(, $default)?),
                changes_play: $crate::file::params!(@changes_play $($role)?),
            }),*]);
        }

        impl $crate::file::Typed for $name {
            fn from_value(value: &toml::Value) -> Result<Self, $crate::file::Misfit> {
                let keys = $crate::file::Keys::of(value)?;
                Ok(Self { $($field: $crate::file::params!(@read keys, $field $(, $default)?)?,)* })
            }

            fn to_value(&self) -> Option<toml::Value> {
                let fields = <Self as $crate::file::Declared>::KIND.fields();
                Some($crate::file::Field::table(fields, &[$(&self.$field),*]).into())
            }
        }
    )*};
    (@read $keys:ident, $field:ident, default) => { $keys.get_or_default(stringify!($field)) };
    (@read $keys:ident, $field:ident) => { $keys.get(stringify!($field)) };
    (@kind Option<$unit:ident>, in $range:expr) => { $crate::file::params!(@kind $unit, in $range) };
    (@kind $unit:ident, in $range:expr) => {
        $crate::file::Kind::Number { unit: $crate::file::Unit::$unit, min: *$range.start(), max: *$range.end() }
    };
    (@kind $type:ty, where $count:expr) => {
        $crate::file::Field::counted(<$type as $crate::file::Declared>::KIND, $count)
    };
    (@kind $type:ty) => { <$type as $crate::file::Declared>::KIND };
    (@default $type:ty, default) => { Some($crate::file::Field::default_of::<$type>) };
    (@default $type:ty) => { None };
    (@changes_play cosmetic) => { false };
    (@changes_play) => { true };
    (@required $type:ty, default) => { false };
    (@required $type:ty) => { <$type as $crate::file::Declared>::REQUIRED };
}
pub(crate) use params;

/// Declares an enum that a file names with a word.
macro_rules! choice {
    ($($(#[$meta:meta])* enum $name:ident { $($(#[$case_meta:meta])* $case:ident = $word:expr,)* })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($(#[$case_meta])* $case,)* }

        impl $name {
            pub(crate) fn from_word(word: &str) -> Option<Self> {
                $(if word == $word { return Some(Self::$case); })*
                None
            }

            pub(crate) fn word(self) -> &'static str {
                match self { $(Self::$case => $word,)* }
            }
        }

        impl $crate::file::Declared for $name {
            const KIND: $crate::file::Kind = $crate::file::Kind::Choice(&[$($word),*]);
        }

        impl $crate::file::Typed for $name {
            fn from_value(value: &toml::Value) -> Result<Self, $crate::file::Misfit> {
                $crate::file::parsed(value, Self::from_word)
            }

            fn to_value(&self) -> Option<toml::Value> {
                Some(self.word().into())
            }
        }
    )*};
}
pub(crate) use choice;
