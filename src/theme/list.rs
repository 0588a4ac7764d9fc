//! The list of built-in themes.

use crate::file::choice;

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
        choice! {
            #[derive(PartialOrd, Ord)]
            enum BuiltInTheme { $($case = stringify!($name),)* }

            /// A built-in theme's backdrop, or nothing but the sky's colours.
            enum BackdropName { $($case = stringify!($name),)* Plain = "plain", }
        }

        impl BuiltInTheme {
            pub(crate) const ALL: &[Self] = &[$(Self::$case),*];

            pub(super) fn text(self) -> &'static str {
                match self {
                    $(Self::$case => include_str!(concat!("../../themes/", stringify!($name), ".toml")),)*
                }
            }
        }
    };
}
with_themes!(declare_names);

impl Default for BuiltInTheme {
    fn default() -> Self {
        Self::ALL[0]
    }
}
