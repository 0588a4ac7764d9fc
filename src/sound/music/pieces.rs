//! The pieces that a theme can name, one of which also plays in a chase.

use super::score::{Piece, Section};
use crate::sound::instrument::Instrument::{
    self, Celesta, Flute, Guitar, Harp, Horn, Kalimba, Marimba, Piano,
};
use crate::theme::Music;

pub(in crate::sound) fn piece(music: Music) -> &'static Piece {
    match music {
        Music::BoatSong => &BOAT_SONG,
        Music::WalkingTune => &WALKING_TUNE,
        Music::Nocturne => &NOCTURNE,
        Music::WorkSong => &WORK_SONG,
        Music::SnowWaltz => &SNOW_WALTZ,
        Music::Chase => &CHASE,
    }
}

struct Verse {
    chords: &'static str,
    tune: &'static str,
}

impl Verse {
    const fn on(&self, instrument: Instrument) -> Section {
        Section { chords: self.chords, tune: Some((instrument, self.tune)), strings: false }
    }
}

impl Section {
    const fn vamp(chords: &'static str) -> Self {
        Self { chords, tune: None, strings: false }
    }

    const fn with_strings(self) -> Self {
        Self { strings: true, ..self }
    }
}

const MOORINGS: Verse = Verse {
    chords: "C G/B Am7 Em F C/E Dm7 G  C G/B Am7 Em F C/E Gsus C",
    tune: "E5:3 D5 E5 G5 | D5:4 B4 D5 | C5:3 B4 C5 E5 | B4:3 G4:3 |
           A4:2 C5 F5:2 E5 | E5:2 D5 C5:2 G4 | A4:2 C5 E5:2 D5 | D5:5 - |
           E5:3 D5 E5 G5 | G5:3 D5:2 G5 | A5:3 G5 E5 C5 | E5:3 B4:3 |
           A4:2 C5 F5:2 A5 | G5:2 E5 C5:2 E5 | D5:4 C5 D5 | C5:5 -",
};
const TIDE: Verse = Verse {
    chords: "Fmaj7 G Em Am7 Dm7 C/E Fmaj7 Gsus",
    tune: "- A4 C5 E5:3 | D5:3 B4:2 D5 | G5:4 E5 D5 | C5:6 |
           - A4 C5 F5:3 | E5:3 G5:3 | A5:3 G5:2 E5 | D5:5 -",
};

/// A boat song in six-eight, in B flat.
const BOAT_SONG: Piece = Piece {
    key: -2.0,
    step: 0.36,
    accompanist: Guitar,
    figure: "012432",
    beat: "",
    ring: 2.2,
    sections: &[
        Section::vamp("Cadd9 Fmaj7"),
        MOORINGS.on(Piano),
        TIDE.on(Flute).with_strings(),
        Section::vamp("Am7 Fmaj7 C/E Gsus").with_strings(),
        MOORINGS.on(Flute).with_strings(),
        TIDE.on(Celesta),
        Section::vamp("Cadd9 Am7 Fmaj7 Gsus").with_strings(),
    ],
};

const MILLRACE: Verse = Verse {
    chords: "Cadd9 C Fmaj7 Fmaj7 Am7 G Fmaj7 Gsus  Cadd9 Em Fmaj7 C/E Dm7 Fmaj7 Gsus Cadd9",
    tune: "G4:2 C5 D5 E5:3 G5 | E5:3 D5 C5:4 | -:2 A4 C5 E5:3 D5 | C5:3 A4:5 |
           -:2 C5 D5 E5:2 A5:2 | G5:3 E5 D5:4 | C5:2 A4:2 C5:2 E5:2 | D5:6 -:2 |
           G4:2 C5 D5 E5:3 G5 | B5:3 A5 G5:4 | - A5 G5 E5 A5:3 G5 | E5:3 C5:5 |
           -:2 D5 E5 F5:2 A5:2 | G5:3 E5 C5:4 | D5:3 G4 C5:2 D5:2 | C5:6 -:2",
};
const MEADOW: Verse = Verse {
    chords: "Am7 Em Fmaj7 C Am7 Em Dm7 G",
    tune: "E5:6 D5 C5 | B4:4 G4:4 | A4:3 C5:3 E5:2 | G5:6 -:2 |
           A5:6 G5 E5 | G5:4 B4:4 | A4:3 D5:3 F5:2 | D5:6 -:2",
};

/// A walking tune in D, over a figure of three, three and two that turns like a mill wheel.
const WALKING_TUNE: Piece = Piece {
    key: 2.0,
    step: 0.3,
    accompanist: Kalimba,
    figure: "13423412",
    beat: "",
    ring: 1.9,
    sections: &[
        Section::vamp("Cadd9 Fmaj7"),
        MILLRACE.on(Flute),
        MEADOW.on(Piano).with_strings(),
        Section::vamp("Fmaj7 C/E Dm7 Gsus").with_strings(),
        MILLRACE.on(Harp).with_strings(),
        MEADOW.on(Flute).with_strings(),
        Section::vamp("Am7 Gsus"),
    ],
};

const STARLIGHT: Verse = Verse {
    chords: "Am9 Fmaj7 Cadd9 G Am9 Fmaj7 Dm7 Em",
    tune: "E5:3 B5:3 A5:2 | E5:6 -:2 | -:2 G5:2 E5:2 D5:2 | D5:6 -:2 |
           E5:3 B5:3 C6:2 | A5:4 G5:2 E5:2 | F5:3 E5 D5:2 A4:2 | B4:6 -:2",
};
const ASCENT: Verse = Verse {
    chords: "Fmaj7 G Am7 C/E Dm7 Fmaj7 Gsus Am9",
    tune: "A4:2 C5:2 E5:4 | D5:2 B4:2 G5:4 | A5:6 G5:2 | E5:6 -:2 |
           D5:2 F5:2 A5:4 | C6:4 A5:2 G5:2 | G5:3 D5:3 C5:2 | A4:6 -:2",
};

/// A nocturne in A minor.
const NOCTURNE: Piece = Piece {
    key: 0.0,
    step: 0.42,
    accompanist: Harp,
    figure: "01234.3.",
    beat: "",
    ring: 3.8,
    sections: &[
        Section::vamp("Am9 Fmaj7").with_strings(),
        STARLIGHT.on(Celesta).with_strings(),
        ASCENT.on(Piano).with_strings(),
        Section::vamp("Fmaj7 Cadd9 Dm7 Em"),
        STARLIGHT.on(Flute),
        ASCENT.on(Celesta).with_strings(),
        Section::vamp("Fmaj7 G").with_strings(),
    ],
};

const SEAM: Verse = Verse {
    chords: "Dm7 Dm7 C Dm7 Dm7 F G Dm7",
    tune: "D4:2 F4 G4 A4:3 A4 | C5:2 A4 G4 A4:4 | G4:2 E4 G4 C5:2 G4:2 | F4 E4 D4:4 -:2 |
           D4:2 F4 G4 A4:3 A4 | C5:2 D5 C5 A4:4 | B4:3 A4 G4:2 E4:2 | D4:6 -:2",
};
const LAMPLIGHT: Verse = Verse {
    chords: "F C G Dm7 F C/E G Am7",
    tune: "- C5 C5 D5 F5:3 D5 | E5:2 C5:2 G4:4 | - B4 B4 C5 D5:3 B4 | C5:2 A4:6 |
           - C5 C5 D5 F5:2 A5:2 | G5:3 E5 C5:4 | D5:2 B4:2 G4:2 B4:2 | A4:6 -:2",
};

/// A work song in the Dorian mode on C, over a drum and a far-off anvil.
const WORK_SONG: Piece = Piece {
    key: -2.0,
    step: 0.29,
    accompanist: Marimba,
    figure: "1.23.243",
    beat: "D.a.Dda.",
    ring: 3.0,
    sections: &[
        Section::vamp("Dm7 Dm7"),
        SEAM.on(Horn),
        LAMPLIGHT.on(Harp).with_strings(),
        Section::vamp("Dm7 G Dm7 C"),
        SEAM.on(Piano).with_strings(),
        LAMPLIGHT.on(Horn).with_strings(),
        Section::vamp("F G Dm7 Am7"),
    ],
};

const FLURRY: Verse = Verse {
    chords: "Fmaj7 G Fmaj7 G Em Am7 Dm7 G  Fmaj7 G Fmaj7 G Em Am9 G Fmaj7",
    tune: "A4:2 C5:2 E5:2 | B5:4 G5:2 | A5:3 G5 E5:2 | D5:6 | E5:2 G5:2 B5:2 | C6:3 B5 A5:2 | F5:4 A5:2 | G5:4 -:2 |
           A4:2 C5:2 E5:2 | B5:4 G5:2 | A5:3 B5 C6:2 | D6:6 | B5:2 G5:2 E5:2 | C5:3 D5 E5:2 | D5:4 B4:2 | A4:4 -:2",
};
const SNOWFIELD: Verse = Verse {
    chords: "Am9 Em Fmaj7 Cadd9 Dm7 Am7 G/B G",
    tune: "E4:2 A4:4 | B4:4 G4:2 | A4:2 C5:2 E5:2 | D5:4 C5:2 | F4:2 A4:4 | C5:4 E5:2 | D5:3 C5 B4:2 | G4:4 -:2",
};

/// A waltz in the Lydian mode on A flat, with a horn that calls across the snow.
const SNOW_WALTZ: Piece = Piece {
    key: 3.0,
    step: 0.27,
    accompanist: Piano,
    figure: "1.2434",
    beat: "",
    ring: 3.4,
    sections: &[
        Section::vamp("Fmaj7 G Fmaj7 G"),
        FLURRY.on(Celesta),
        SNOWFIELD.on(Horn).with_strings(),
        Section::vamp("Fmaj7 G Em Am9").with_strings(),
        FLURRY.on(Harp).with_strings(),
        SNOWFIELD.on(Flute).with_strings(),
        Section::vamp("Fmaj7 Gsus"),
    ],
};

const HEELS: Verse = Verse {
    chords: "Am7 Am7 F G Am7 Am7 Dm7 Em",
    tune: "A4:3 A4:3 C5 D5 | E5:3 D5:3 C5:2 | A4:3 A4:3 C5 D5 | B4:6 -:2 |
           A4:3 A4:3 C5 D5 | E5:3 G5:3 E5:2 | F5:3 E5:3 D5:2 | E5:6 -:2",
};
const HEADLONG: Verse = Verse {
    chords: "F G Am7 Em F G Dm7 Em",
    tune: "A5 G5 F5 C5 F5:2 A5:2 | B5 A5 G5 D5 G5:2 B5:2 | C6:3 B5:3 A5:2 | G5:3 E5:3 B4:2 |
           A5 G5 F5 C5 F5:2 A5:2 | B5 A5 G5 D5 G5:2 B5:2 | D6:3 C6:3 A5:2 | B5:6 -:2",
};

/// For whenever a tide is coming: D minor, at twice the pace of the rest.
const CHASE: Piece = Piece {
    key: -7.0,
    step: 0.165,
    accompanist: Guitar,
    figure: "13413424",
    beat: "D.dDa.Dd",
    ring: 1.4,
    sections: &[
        Section::vamp("Am7 Am7"),
        HEELS.on(Horn),
        HEADLONG.on(Piano).with_strings(),
        Section::vamp("Dm7 Em F G").with_strings(),
        HEELS.on(Flute).with_strings(),
        HEADLONG.on(Horn).with_strings(),
        Section::vamp("F Em").with_strings(),
    ],
};
