//! A PNG file, checked from its header and then unpacked.

use std::fmt;
use std::hash::{DefaultHasher, Hasher};

use png::{ColorType, Decoder, DecodingError, Transformations};

pub(super) const LARGEST_FILE: usize = 16 << 20;
/// What every GPU that runs the game can hold.
const LONGEST_SIDE: u32 = 4096;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// How files of other kinds start: the place of their mark, the mark, and what to call them.
const OTHER_KINDS: [(usize, &[u8], &str); 11] = [
    (0, b"\xff\xd8\xff", "a JPEG picture"),
    (0, b"GIF8", "a GIF picture"),
    (8, b"WEBP", "a WebP picture"),
    (0, b"BM", "a BMP picture"),
    (0, b"II*\0", "a TIFF picture"),
    (0, b"MM\0*", "a TIFF picture"),
    (4, b"ftyp", "an AVIF or HEIC picture"),
    (0, b"8BPS", "a Photoshop document"),
    (0, b"gimp xcf", "a GIMP document"),
    (0, b"<", "SVG or a web page"),
    (0, b"version https://git-lfs", "a Git LFS pointer"),
];

/// Why a file is not drawn.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Refusal {
    Empty,
    OtherKind(&'static str),
    NotPng,
    TooLarge { width: u32, height: u32 },
    Damaged(String),
}

impl Refusal {
    pub(super) fn message(&self, name: &str) -> String {
        match self {
            Self::Empty => format!("`{name}` is empty"),
            Self::OtherKind(kind) => format!("`{name}` is {kind}, not a PNG"),
            Self::NotPng => format!("`{name}` is not a PNG"),
            Self::TooLarge { width, height } => {
                format!(
                    "`{name}` is {width} by {height} pixels, which is over the limit of {LONGEST_SIDE} a side"
                )
            }
            Self::Damaged(how) => format!("`{name}` is a damaged PNG: {how}"),
        }
    }

    pub(super) fn remedy(&self) -> &'static str {
        match self {
            Self::OtherKind(_) | Self::NotPng => {
                "export the picture as a PNG; renaming a file does not convert it"
            }
            Self::TooLarge { .. } => "scale it down, or cut it into several layers",
            Self::Empty | Self::Damaged(_) => "save it again from the program that made it",
        }
    }
}

impl From<DecodingError> for Refusal {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::IoError(_) => Self::Damaged("it ends too soon".to_owned()),
            other => Self::Damaged(in_brief(&other.to_string())),
        }
    }
}

/// The decoder's complaint, without the dump of a chunk's type that some of them hold.
fn in_brief(complaint: &str) -> String {
    let shortened = complaint.split_once("ChunkType { type: ").and_then(|(before, dump)| {
        let (name, rest) = dump.split_once(',')?;
        Some([before, name, rest.split_once(" }")?.1].concat())
    });
    shortened.as_deref().unwrap_or(complaint).trim_end_matches('.').to_owned()
}

/// A PNG whose header is within the limits.
pub(super) struct PackedPicture {
    pub(super) bytes: Vec<u8>,
    pub(super) pixels: usize,
    pub(super) digest: u64,
}

impl PackedPicture {
    pub(super) fn new(bytes: Vec<u8>) -> Result<Self, Refusal> {
        if !bytes.starts_with(SIGNATURE) {
            return Err(what_it_is(&bytes));
        }
        let (width, height) = Decoder::new(bytes.as_slice()).read_header_info()?.size();
        if width.max(height) > LONGEST_SIDE {
            return Err(Refusal::TooLarge { width, height });
        }
        let mut hasher = DefaultHasher::new();
        hasher.write(&bytes);
        Ok(Self { bytes, pixels: (width * height) as usize, digest: hasher.finish() })
    }

    pub(super) fn unpack(&self) -> Result<Picture, Refusal> {
        let mut decoder = Decoder::new(self.bytes.as_slice());
        decoder.set_transformations(
            Transformations::EXPAND | Transformations::ALPHA | Transformations::STRIP_16,
        );
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let mut reader = decoder.read_info()?;
        // The decoder would panic on such a palette.
        let is_whole = |palette: &[u8]| palette.len().is_multiple_of(3) && palette.len() <= 3 * 256;
        let info = reader.info();
        if info.color_type == ColorType::Indexed && !info.palette.as_deref().is_some_and(is_whole) {
            return Err(Refusal::Damaged("it has no palette of up to 256 whole colours".to_owned()));
        }
        let mut samples = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut samples)?;
        samples.truncate(frame.buffer_size());
        let mut rgba = match frame.color_type {
            ColorType::GrayscaleAlpha => {
                samples.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()
            }
            _ => samples,
        };
        rgba.as_chunks_mut().0.iter_mut().for_each(premultiply);
        Ok(Picture { width: frame.width as usize, height: frame.height as usize, rgba, digest: self.digest })
    }
}

fn what_it_is(bytes: &[u8]) -> Refusal {
    let has_mark = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    match OTHER_KINDS.iter().find(|(at, mark, _)| has_mark(*at, mark)) {
        Some((.., kind)) => Refusal::OtherKind(kind),
        None if bytes.is_empty() => Refusal::Empty,
        None => Refusal::NotPng,
    }
}

/// So that the hidden colour of a clear pixel cannot bleed into its neighbours when the picture is scaled.
fn premultiply([red, green, blue, alpha]: &mut [u8; 4]) {
    for channel in [red, green, blue] {
        *channel = ((u16::from(*channel) * u16::from(*alpha) + 127) / 255) as u8;
    }
}

pub(crate) struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Top row first, with red, green and blue already multiplied by alpha.
    pub(crate) rgba: Vec<u8>,
    /// Of its file.
    pub(super) digest: u64,
}

impl Picture {
    /// The same picture in fewer pixels, each the mean of those that it stands for.
    pub(crate) fn shrunk(&self, width: usize, height: usize) -> Vec<u8> {
        let pixels = self.rgba.as_chunks::<4>().0;
        let mut rgba = Vec::with_capacity(width * height * 4);
        for y in 0..height {
            let rows = y * self.height / height..(y + 1) * self.height / height;
            for x in 0..width {
                let columns = x * self.width / width..(x + 1) * self.width / width;
                let mut sum = [0_u32; 4];
                for pixel in rows.clone().flat_map(|row| &pixels[row * self.width..][columns.clone()]) {
                    sum.iter_mut().zip(pixel).for_each(|(sum, &channel)| *sum += u32::from(channel));
                }
                let count = (rows.len() * columns.len()) as u32;
                rgba.extend(sum.map(|sum| ((sum + count / 2) / count) as u8));
            }
        }
        rgba
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a picture of {} by {}", self.width, self.height)
    }
}
