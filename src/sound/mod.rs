//! Synthesised effects and music. It listens to events and never writes to the simulation.
