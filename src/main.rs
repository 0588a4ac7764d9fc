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
    "harbour-the-derricks",
    "1-4-the-ice-house",
    "1-5-night-cargo",
    "harbour-spring-tide",
    "harbour-the-rigging",
    "2-1-the-downs",
    "2-2-updraught",
    "2-3-the-long-barn",
    "2-4-the-millrace",
    "valley-the-kite-field",
    "valley-the-sluices",
    "2-5-the-great-mill",
    "valley-the-sails",
    "mine-the-adit",
    "mine-rotten-props",
    "mine-short-fuse",
    "mine-the-stamps",
    "mine-the-junction",
    "mine-the-grinder",
    "mine-blowout",
    "mine-the-sawpit",
    "peak-whiteout",
    "peak-the-toll-line",
    "peak-snow-lanterns",
    "peak-the-crevasse",
    "peak-the-ropeway",
    "peak-the-cable-car",
    "peak-avalanche",
    "peak-the-cornice",
    "3-1-stepping-stones",
    "3-4-thin-air",
    "3-2-the-aqueduct",
    "ruins-the-falling-tower",
    "ruins-the-water-clock",
    "3-3-the-glass-tower",
    "3-5-the-windlass",
    "ruins-the-last-thread",
    "playground",
    "machine-yard",
];

fn main() -> std::process::ExitCode {
    windlass::main(LEVELS)
}
