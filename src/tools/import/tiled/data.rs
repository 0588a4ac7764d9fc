//! The cells of a layer or a chunk, in each of Tiled's encodings.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use crate::file::Problem;
use crate::tools::import::limits::MOST_CELLS;
use crate::tools::import::tree::{Node, SAVE_AGAIN};

const BYTES_PER_CELL: usize = size_of::<u32>();

/// Exactly `area` gids from `holder`, in the encoding that `encoded` names.
pub(super) fn decode(holder: &Node, encoded: &Node, area: usize) -> Result<Vec<u32>, Problem> {
    let is_xml = encoded.tag == "data";
    let key = if is_xml { Node::TEXT } else { "data" };
    let gids = match encoded.text("encoding").unwrap_or_default() {
        "" if is_xml => {
            let gid = |tile: &Node| tile.text("gid").map_or(Ok(0), |_| tile.id("gid"));
            holder.children(&["tile"]).map(gid).collect::<Result<_, _>>()?
        }
        _ if holder.text(key).is_none() => return Err(holder.error("this has no cells", SAVE_AGAIN)),
        "" | "csv" => holder.ids(key)?,
        "base64" => from_base64(holder, key, encoded, area)?,
        other => {
            let message = format!("`{other}` is not an encoding of Tiled's");
            return Err(encoded.error_at("encoding", message, "save the map with CSV or base64 layers"));
        }
    };
    if gids.len() != area {
        let message = format!("this has {} cells, but its width and height need {area}", gids.len());
        return Err(holder.error_at(key, message, SAVE_AGAIN));
    }
    Ok(gids)
}

fn from_base64(holder: &Node, key: &str, encoded: &Node, area: usize) -> Result<Vec<u32>, Problem> {
    let broken = |message: String| holder.error_at(key, message, SAVE_AGAIN);
    let letters: Vec<u8> = holder.required(key)?.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let packed = STANDARD_PAD_INDIFFERENT.decode(letters);
    let packed = packed.map_err(|error| broken(format!("the base64 is broken: {error}")))?;
    let wanted = area * BYTES_PER_CELL;
    let compression = encoded.text("compression").unwrap_or_default();
    let unpacked = match compression {
        "" => Ok(packed),
        "gzip" => unpack(GzDecoder::new(packed.as_slice()), wanted),
        "zlib" => unpack(ZlibDecoder::new(packed.as_slice()), wanted),
        "zstd" => unpack_zstd(&packed, wanted),
        other => {
            let message = format!("`{other}` is not a compression of Tiled's");
            return Err(encoded.error_at(
                "compression",
                message,
                "save the map with gzip, zlib, zstd or none",
            ));
        }
    };
    let bytes = unpacked.map_err(|error| broken(format!("the {compression} data is broken: {error}")))?;
    if bytes.len() != wanted {
        let amount = if bytes.len() > wanted { "more" } else { "less" };
        return Err(broken(format!(
            "this unpacks to {amount} than the {area} cells of its width and height"
        )));
    }
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}

/// It stops one byte past what is wanted, which is enough to refuse a bomb.
fn unpack(decoder: impl Read, wanted: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    decoder.take(wanted as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unpack_zstd(packed: &[u8], wanted: usize) -> io::Result<Vec<u8>> {
    // The decoder fills its window before it gives anything out, so the window needs a limit of its own.
    let window = (MOST_CELLS * BYTES_PER_CELL).next_power_of_two() as u64;
    let mut stream = StreamingDecoder::new_with_max_window_size(packed, window).map_err(io::Error::other)?;
    let bytes = unpack(&mut stream, wanted)?;
    let frame = stream.into_frame_decoder();
    let stored = frame.get_checksum_from_data().filter(|_| bytes.len() == wanted);
    if stored.is_some() && stored != frame.get_calculated_checksum() {
        return Err(io::Error::other("its checksum is wrong"));
    }
    Ok(bytes)
}
