//! The list of built-in themes.

use serde::{Deserialize, Serialize};

use crate::file::{Declared, Kind};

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
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
        #[serde(rename_all = "snake_case")]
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
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum BackdropName { $($case,)* Plain }

        impl Declared for BackdropName {
            const KIND: Kind = Kind::Choice(&[$(stringify!($name),)* "plain"]);
        }
    };
}
with_themes!(declare_names);

impl BuiltInTheme {
    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.name() == name)
    }
}

impl Default for BuiltInTheme {
    fn default() -> Self {
        Self::ALL[0]
    }
}
