//! The list that an export leaves of its files. Only a file that is still as listed may be replaced or deleted.

use crate::file::{FORMAT, Problems, Source, Typed, params};
use crate::math::stable_hash;

params! {
    #[derive(Default)]
    struct Record {
        file: Vec<Written> = default where 0..=1000,
    }

    struct Written {
        /// Its path from the export's folder.
        name: String,
        /// Of its bytes.
        hash: String,
    }
}

impl Record {
    pub(crate) const FILE: &str = ".export.toml";

    pub(crate) fn parse(source: Source) -> Result<Self, Problems> {
        source.parse()
    }

    pub(crate) fn to_text(&self) -> String {
        let files = self.to_table();
        format!(
            "# What was exported here. The next export replaces these files and no others.\nformat = {FORMAT}\n\n{files}"
        )
    }

    pub(super) fn add(&mut self, name: &str, bytes: &[u8]) {
        if !self.has(name, bytes) {
            self.file.push(Written::new(name, bytes));
        }
    }

    pub(super) fn has(&self, name: &str, bytes: &[u8]) -> bool {
        self.file.contains(&Written::new(name, bytes))
    }
}

impl Written {
    fn new(name: &str, bytes: &[u8]) -> Self {
        Self { name: name.to_owned(), hash: format!("{:016x}", stable_hash(bytes)) }
    }
}
