//! Every kind of object, once. The `level`, `sim` and `view` layers each build their own tables from this list.

/// Calls the macro `$declare` with the list. An entry is `Type(file, list)`; a table's entry goes on with its limit.
///
/// - `tables` have a file in each of `level/objects`, `sim/objects` and `view/objects`. The file's name is the table's.
/// - `terrain` has a file in `level/objects` only, and is outlined or drawn with the tiles.
/// - `tiles` are written in the map, and have a file in `sim/objects` and in `view/objects`.
macro_rules! with_objects {
    ($declare:ident) => {
        $declare! {
            tables {
                /// Moving platforms.
                Platform(platform, platforms), 1024;
                /// Throws the player to a target.
                Launcher(launcher, launchers), 1024;
                /// Throws the player and props by height and length.
                JumpPad(pad, pads), 1024;
                /// A deadly creature that hops from point to point, there and back.
                Hopper(hopper, hoppers), 1024;
                /// Carries a glider.
                Wind(wind, winds), 1024;
                /// A ring for the rope that moves, stretches or breaks.
                Ring(ring, rings), 1024;
                /// A deadly blade that moves.
                Saw(saw, saws), 1024;
                /// Turns a signal on when the player touches it.
                Switch(switch, switches), 256;
                /// A hold that raises a signal as the player swings on it.
                Windlass(windlass, windlasses), 256;
                /// A deadly flood that chases the player.
                Tide(tide, tides), 8;
                /// A loose rigid body. It never changes play.
                Prop(prop, props), 256 as cosmetic;
                /// Words in the level.
                Sign(sign, signs), 1024 as cosmetic;
            }
            terrain {
                /// Convex polygons, for ramps of any angle.
                Solid(solid), 4096;
                /// A wall or girder drawn behind the play. Nothing touches it.
                Facade(facade), 1024 as cosmetic;
            }
            tiles {
                Collectible(collectible, collectibles);
                Checkpoint(checkpoint, checkpoints);
                Goal(goal, goals);
                Spikes(spikes, spikes);
                Crumble(crumble, crumbles);
                Refill(refill, refills);
            }
        }
    };
}
pub(crate) use with_objects;
