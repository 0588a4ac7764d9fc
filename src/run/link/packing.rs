//! A link's data: its version in digits, and then its bytes, deflated and in URL-safe Base64.

use std::io::Write;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use flate2::write::ZlibEncoder;
use flate2::{Compression, Decompress, FlushDecompress, Status};

use super::{Link, problem};
use crate::file::Problem;

const VERSION: u32 = 1;
pub(super) const MOST_CHARACTERS: usize = 200_000;
/// Once it is inflated. That is about ten of the campaign's largest level.
pub(super) const MOST_BYTES: usize = 1 << 20;
/// A link that was cut ends anywhere.
const BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Refusal {
    Cut,
    Mangled,
    TooLarge,
    Newer,
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Cut => problem("the link was cut short", "copy all of it, or ask for it as a file"),
            Refusal::Mangled => problem("the link is damaged", "copy it again, or ask for it as a file"),
            Refusal::TooLarge => {
                problem("the link holds more than a link may", "send the level's own file instead")
            }
            Refusal::Newer => {
                problem("the link is from a newer version of the game", "open it with that version")
            }
        }
    }
}

pub(super) fn pack(link: &Link) -> Result<String, Refusal> {
    let bytes = postcard::to_extend(link, Vec::new()).expect("a vector grows to fit");
    let data = (bytes.len() <= MOST_BYTES).then(|| encoded(&bytes));
    data.filter(|data| data.len() <= MOST_CHARACTERS).ok_or(Refusal::TooLarge)
}

pub(super) fn encoded(bytes: &[u8]) -> String {
    let mut deflater = ZlibEncoder::new(Vec::new(), Compression::best());
    let mut deflated =
        deflater.write_all(bytes).and_then(|()| deflater.finish()).expect("a vector grows to fit");
    // This makes the last character a letter. Chats leave a final `_` or `-` out of a link.
    deflated.push(0);
    format!("{VERSION}{}", BASE64.encode(deflated))
}

/// `data` may be wrapped over several lines, and have more words after it.
pub(super) fn unpack(data: &str) -> Result<Link, Refusal> {
    let (version, rest) = data.split_at(data.bytes().take_while(u8::is_ascii_digit).count());
    match version.parse::<u32>() {
        Ok(VERSION) => {}
        Ok(later) if later > VERSION => return Err(Refusal::Newer),
        _ if data.trim().is_empty() => return Err(Refusal::Cut),
        _ => return Err(Refusal::Mangled),
    }
    let unwrapped = rest.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let is_base64 = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let mut letters: Vec<u8> = unwrapped.take_while(is_base64).take(MOST_CHARACTERS + 1).collect();
    if letters.len() > MOST_CHARACTERS {
        return Err(Refusal::TooLarge);
    }
    // One letter alone is less than a byte.
    if letters.len() % 4 == 1 {
        letters.pop();
    }
    let bytes = inflated(&BASE64.decode(letters).map_err(|_| Refusal::Mangled)?)?;
    let link: Link = postcard::from_bytes(&bytes).map_err(|_| Refusal::Mangled)?;
    if link.run.as_ref().is_none_or(|run| run.tape.is_sound()) { Ok(link) } else { Err(Refusal::Mangled) }
}

/// The stream's own checksum finds a changed letter, and its end mark finds a cut.
fn inflated(deflated: &[u8]) -> Result<Vec<u8>, Refusal> {
    // It fills the room that the vector has, and never grows it.
    let mut bytes = Vec::with_capacity(MOST_BYTES + 1);
    let status = Decompress::new(true).decompress_vec(deflated, &mut bytes, FlushDecompress::None);
    match status {
        _ if bytes.len() > MOST_BYTES => Err(Refusal::TooLarge),
        Ok(Status::StreamEnd) => Ok(bytes),
        Ok(Status::Ok | Status::BufError) => Err(Refusal::Cut),
        Err(_) => Err(Refusal::Mangled),
    }
}
