//! The name of one object of a stage.

use serde::Serialize;

use crate::level::with_objects;

macro_rules! declare_refs {
    (
        tables { $($(#[$_doc:meta])* $table:ident($_file:ident, $_list:ident), $_most:literal $(as $_role:ident)?;)* }
        terrain $_terrain:tt
        tiles { $($tile:ident($_tile_file:ident, $_tile_list:ident);)* }
    ) => {
        /// One object, by its place in the stage's list of its kind.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        pub(crate) enum ObjectRef { $($table(u32),)* $($tile(u32),)* }

        impl ObjectRef {
            pub(crate) fn is_same_kind(self, other: Self) -> bool {
                std::mem::discriminant(&self) == std::mem::discriminant(&other)
            }

            pub(crate) fn index(self) -> usize {
                match self { $(Self::$table(index))|* | $(Self::$tile(index))|* => index as usize }
            }
        }
    };
}
with_objects!(declare_refs);
