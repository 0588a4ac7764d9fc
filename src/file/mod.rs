//! Reading text files, and saying exactly what is wrong with them.
