//! Every feel value: declared once, layered, checked and compiled.
