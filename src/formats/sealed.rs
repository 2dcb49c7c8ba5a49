//! The text that a level, a drawing or a ghost travels as: URL-safe Base64 of a version and a body, and then
//! the CRC-32 of those bytes in eight hexadecimal digits. Every version keeps this frame.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::language::tr;
use crate::rules::CodeError;

const VERSION: u8 = 1;
/// Characters. The longest ghost and the largest level fit, and so does a link in any browser.
pub(super) const LONGEST: usize = 16_000;

/// Why a link can't be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LinkError {
    #[error("{}", tr!("That link is cut short or damaged. Ask for it again, and copy all of it."))]
    Damaged,
    #[error("{}", tr!("That link is too long: a level or a ghost has at most {most} characters.", most = LONGEST))]
    TooLong,
    #[error("{}", tr!("That link is from a newer Clew. Update the game to open it."))]
    Newer,
    #[error("{}", tr!("The run in that link does not lead home by the rules of its maze."))]
    FalseGhost,
    #[error("{}", tr!("That link has {name}={value}, which the Lab does not know.", name = .0, value = .1))]
    Option(&'static str, String),
    #[error("{}", tr!("That link names no maze: {cause}", cause = .0))]
    Code(#[from] CodeError),
}

fn checksum(bytes: &[u8]) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    format!("{:08x}", crc.sum())
}

pub(super) fn seal(body: &[u8]) -> String {
    let bytes = [&[VERSION], body].concat();
    URL_SAFE_NO_PAD.encode(&bytes) + &checksum(&bytes)
}

pub(super) fn unseal(text: &str) -> Result<Vec<u8>, LinkError> {
    if text.len() > LONGEST {
        return Err(LinkError::TooLong);
    }
    let (digits, sum) = text
        .split_at_checked(text.len().saturating_sub(8))
        .ok_or(LinkError::Damaged)?;
    let bytes = URL_SAFE_NO_PAD
        .decode(digits)
        .ok()
        .filter(|bytes| checksum(bytes) == sum);
    match bytes.as_deref() {
        Some([VERSION, body @ ..]) => Ok(body.to_vec()),
        Some([2..=u8::MAX, ..]) => Err(LinkError::Newer),
        _ => Err(LinkError::Damaged),
    }
}
