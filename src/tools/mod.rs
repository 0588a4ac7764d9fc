//! What the command line offers without a window.
