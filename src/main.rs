//! The levels are embedded here and not in the library, so editing one costs only a relink.

use windlass::BuiltIn;

macro_rules! levels {
    ($($id:literal,)*) => {
        &[$(BuiltIn::new(
            $id,
            include_str!(concat!("../levels/", $id, ".toml")),
            include_str!(concat!("../levels/routes/", $id, ".toml")),
        )),*]
    };
}

const LEVELS: &[BuiltIn] = levels!["playground",];

fn main() -> std::process::ExitCode {
    windlass::main(LEVELS)
}
