//! Runs through a level: their clock, replays, ghosts and saves.
