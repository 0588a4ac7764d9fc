//! Draws a world. It listens to events and never writes to the simulation.
