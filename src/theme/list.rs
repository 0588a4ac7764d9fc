//! The list of built-in themes.

use toml::Value;

use crate::file::{Declared, Kind, Misfit, Typed, parsed};

/// Hands the list to `$declare`. Each entry has a `themes/NAME.toml` and a `view/backdrop/NAME.rs`.
/// The first is the default, and the only one whose file must set every key.
macro_rules! with_themes {
    ($declare:ident) => {
        $declare! {
            Harbour(harbour);
            Valley(valley);
            Mine(mine);
            Peak(peak);
            Ruins(ruins);
        }
    };
}
pub(crate) use with_themes;

macro_rules! declare_names {
    ($($case:ident($name:ident);)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum BuiltInTheme { $($case,)* }

        impl BuiltInTheme {
            pub(crate) const ALL: &[Self] = &[$(Self::$case),*];

            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$case => stringify!($name),)* }
            }

            pub(super) fn text(self) -> &'static str {
                match self {
                    $(Self::$case => include_str!(concat!("../../themes/", stringify!($name), ".toml")),)*
                }
            }
        }

        impl Declared for BuiltInTheme {
            const KIND: Kind = Kind::Choice(&[$(stringify!($name)),*]);
        }

        /// A built-in theme's backdrop, or nothing but the sky's colours.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum BackdropName { $($case,)* Plain }

        impl Declared for BackdropName {
            const KIND: Kind = Kind::Choice(&[$(stringify!($name),)* "plain"]);
        }

        impl Typed for BackdropName {
            fn from_value(value: &Value) -> Result<Self, Misfit> {
                parsed(value, |word| match word { $(stringify!($name) => Some(Self::$case),)* "plain" => Some(Self::Plain), _ => None })
            }

            fn to_value(&self) -> Option<Value> {
                Some(match self { $(Self::$case => stringify!($name),)* Self::Plain => "plain" }.into())
            }
        }
    };
}
with_themes!(declare_names);

impl BuiltInTheme {
    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.name() == name)
    }
}

impl Typed for BuiltInTheme {
    fn from_value(value: &Value) -> Result<Self, Misfit> {
        parsed(value, Self::named)
    }

    fn to_value(&self) -> Option<Value> {
        Some(self.name().into())
    }
}

impl Default for BuiltInTheme {
    fn default() -> Self {
        Self::ALL[0]
    }
}
