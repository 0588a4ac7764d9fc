//! The keys of a level file.

use super::objects::*;
use super::{Feature, Medals};
use crate::config::ConfigOverlay;
use crate::file::params;
use crate::math::Factor;
use crate::theme::ThemeName;

macro_rules! declare_keys {
    (
        tables { $($(#[doc = $doc:literal])* $table:ident($table_key:ident, $_list:ident), $most:literal $(as $role:ident)?;)* }
        terrain { $($(#[doc = $ground_doc:literal])* $ground:ident($ground_key:ident), $ground_most:literal $(as $ground_role:ident)?;)* }
        tiles $_tiles:tt
    ) => {
        params! {
            struct LevelKeys {
                /// What level select calls it. Left out, the file's name.
                name: Option<String> as cosmetic where 0..=200,
                /// Colours, backdrop and music: a built-in theme, or a file in themes/. Left out, its world's, or else the harbour.
                theme: Option<ThemeName> as cosmetic,
                /// How far the evening has gone: the sun sinks, or the moon climbs. Left out, 0.
                lateness: Factor = default as cosmetic in 0.0..=1.0,
                /// The tiles, top row first, between ''' and '''.
                map: String,
                /// The moves and machines that the level is built to need.
                features: Vec<Feature> = default as cosmetic where 0..=16,
                /// The times to beat.
                medals: Option<Medals> as cosmetic,
                $($(#[doc = $doc])* $table_key: Vec<$table> = default $(as $role)? where 0..=$most,)*
                $($(#[doc = $ground_doc])* $ground_key: Vec<$ground> = default $(as $ground_role)? where 0..=$ground_most,)*
                /// An overlay on the config, for this level alone.
                config: Option<ConfigOverlay> as cosmetic,
            }
        }

        impl LevelKeys {
            /// Every object, kind by kind.
            pub(crate) fn objects(&self) -> Vec<(ObjectId, &dyn Placeable)> {
                let mut objects = Vec::new();
                $(objects.extend(numbered(ObjectKind::$table, &self.$table_key));)*
                $(objects.extend(numbered(ObjectKind::$ground, &self.$ground_key));)*
                objects
            }
        }
    };
}
with_objects!(declare_keys);

fn numbered<T: Placeable>(kind: ObjectKind, list: &[T]) -> impl Iterator<Item = (ObjectId, &dyn Placeable)> {
    list.iter().enumerate().map(move |(index, object)| (ObjectId { kind, index }, object as &dyn Placeable))
}
