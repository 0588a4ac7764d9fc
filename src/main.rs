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

const LEVELS: &[BuiltIn] = levels![
    "1-1-the-quay",
    "1-2-the-lighthouse",
    "1-3-the-cranes",
    "1-4-the-ice-house",
    "1-5-night-cargo",
    "harbour-the-derricks",
    "harbour-spring-tide",
    "harbour-the-rigging",
    "2-1-the-downs",
    "2-2-updraught",
    "2-3-the-long-barn",
    "2-4-the-millrace",
    "2-5-the-great-mill",
    "mine-the-adit",
    "mine-rotten-props",
    "mine-the-sawpit",
    "mine-short-fuse",
    "mine-the-junction",
    "mine-blowout",
    "peak-the-ropeway",
    "peak-the-crevasse",
    "peak-the-toll-line",
    "peak-whiteout",
    "peak-avalanche",
    "3-1-stepping-stones",
    "3-2-the-aqueduct",
    "3-3-the-glass-tower",
    "3-4-thin-air",
    "ruins-the-water-clock",
    "3-5-the-windlass",
    "playground",
    "machine-yard",
];

fn main() -> std::process::ExitCode {
    windlass::main(LEVELS)
}
