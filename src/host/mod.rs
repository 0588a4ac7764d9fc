//! What differs between a desktop and a browser: storage, the clock, sound output and pads.
