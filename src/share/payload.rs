//! The bytes inside a link: fields, each a tag and then its contents with their length before them.
//!
//! Numbers are LEB128. A later game may add tags, flags and actions, and this one then says that the link is newer.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::content_id::ContentId;
use super::limits;
use super::pack::Pack;
use super::parcel::{Levels, Parcel, Run};
use crate::sim::{Input, Inputs, Rules};

/// The level's id, and its name.
const CAMPAIGN_LEVEL_TAG: u8 = 1;
/// Its name with the length before it, and its bytes. The first file is the level.
const FILE_TAG: u8 = 2;
/// The rules, the flags, each span's actions with their count before them, and then each span's ticks.
const RUN_TAG: u8 = 3;

const ASSISTED_FLAG: u32 = 1;

const LEFT: u8 = 1;
const RIGHT: u8 = 1 << 1;
const JUMP: u8 = 1 << 2;
const SLAM: u8 = 1 << 3;
const RETRY: u8 = 1 << 4;
const HARMLESS: u8 = 1 << 5;

/// Each byte of a number holds this many of its bits, and has its top bit set if another byte follows.
const BITS_PER_BYTE: u32 = 7;
const MORE_FOLLOWS: u8 = 1 << BITS_PER_BYTE;

pub enum PayloadError {
    Damaged,
    Newer,
    /// Holds a sentence for the player.
    Refused(String),
}

/// `None` for a pack of several maps.
pub fn encode(parcel: &Parcel) -> Option<Vec<u8>> {
    let mut payload = Vec::new();
    match &parcel.levels {
        Levels::Campaign { name, id } => {
            write_field(&mut payload, CAMPAIGN_LEVEL_TAG, &[&id.0, name.as_bytes()].concat());
        }
        Levels::Pack(pack) => {
            let [level] = pack.maps()[..] else { return None };
            let mut files: Vec<(&str, &[u8])> = pack.files().collect();
            // The level goes first.
            files.sort_by_key(|(name, _)| name != level);
            for (name, bytes) in files {
                let mut contents = Vec::new();
                write_bytes(&mut contents, name.as_bytes());
                contents.extend(bytes);
                write_field(&mut payload, FILE_TAG, &contents);
            }
        }
    }
    if let Some(run) = &parcel.run {
        write_field(&mut payload, RUN_TAG, &encode_run(run));
    }
    Some(payload)
}

/// Actions and ticks are kept apart, because like next to like compresses better.
fn encode_run(run: &Run) -> Vec<u8> {
    let inputs = run.inputs();
    let mut bytes = Vec::new();
    write_number(&mut bytes, inputs.rules.number());
    write_number(&mut bytes, if run.is_assisted() { ASSISTED_FLAG } else { 0 });
    let actions: Vec<u8> = inputs.spans.iter().map(|span| action_bits(span.input)).collect();
    write_bytes(&mut bytes, &actions);
    for span in &inputs.spans {
        write_number(&mut bytes, span.ticks);
    }
    bytes
}

fn action_bits(input: Input) -> u8 {
    let actions = [
        (input.left, LEFT),
        (input.right, RIGHT),
        (input.jump, JUMP),
        (input.slam, SLAM),
        (input.retry, RETRY),
        (input.harmless, HARMLESS),
    ];
    actions.iter().filter(|(is_held, _)| *is_held).map(|(_, bit)| bit).sum()
}

fn write_field(out: &mut Vec<u8>, tag: u8, contents: &[u8]) {
    out.push(tag);
    write_bytes(out, contents);
}

fn write_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
    write_number(out, bytes.len() as u32);
    out.extend(bytes);
}

fn write_number(out: &mut Vec<u8>, mut number: u32) {
    while number >= u32::from(MORE_FOLLOWS) {
        out.push(number as u8 | MORE_FOLLOWS);
        number >>= BITS_PER_BYTE;
    }
    out.push(number as u8);
}

pub fn decode(mut payload: &[u8]) -> Result<Parcel, PayloadError> {
    let mut campaign_level = None;
    let mut first_file = None;
    let mut files = BTreeMap::new();
    let mut run = None;
    while let Some(&tag) = payload.split_off_first() {
        let mut contents = read_bytes(&mut payload)?;
        match tag {
            CAMPAIGN_LEVEL_TAG => campaign_level = Some(decode_campaign_level(contents)?),
            FILE_TAG => {
                let name = to_text(read_bytes(&mut contents)?)?;
                first_file.get_or_insert_with(|| name.clone());
                files.insert(name, contents.to_vec());
            }
            RUN_TAG => run = Some(decode_run(contents)?),
            _ => return Err(PayloadError::Newer),
        }
    }
    let levels = match (campaign_level, first_file) {
        (Some(level), None) => level,
        (None, Some(level)) => {
            let refused = |cause| PayloadError::Refused(format!("This link cannot be opened: {cause}."));
            Levels::Pack(Rc::new(Pack::new(vec![level], files).map_err(refused)?))
        }
        _ => return Err(PayloadError::Damaged),
    };
    Ok(Parcel { levels, run })
}

fn decode_campaign_level(contents: &[u8]) -> Result<Levels, PayloadError> {
    let (id, name) = contents.split_first_chunk().ok_or(PayloadError::Damaged)?;
    Ok(Levels::Campaign {
        name: to_text(name)?,
        id: ContentId(*id),
    })
}

fn decode_run(mut contents: &[u8]) -> Result<Run, PayloadError> {
    let rules = Rules::from_number(read_number(&mut contents)?).ok_or(PayloadError::Newer)?;
    let flags = read_number(&mut contents)?;
    if flags & !ASSISTED_FLAG != 0 {
        return Err(PayloadError::Newer);
    }
    let mut inputs = Inputs {
        rules,
        spans: Vec::new(),
    };
    let mut total_ticks: u32 = 0;
    for &bits in read_bytes(&mut contents)? {
        let ticks = read_number(&mut contents)?;
        total_ticks = total_ticks.saturating_add(ticks);
        if total_ticks > limits::RUN_TICKS {
            return Err(PayloadError::Refused(Run::too_long()));
        }
        inputs.push(ticks, decode_actions(bits)?);
    }
    Run::new(inputs, flags == ASSISTED_FLAG).map_err(PayloadError::Refused)
}

fn decode_actions(bits: u8) -> Result<Input, PayloadError> {
    let input = Input {
        left: bits & LEFT != 0,
        right: bits & RIGHT != 0,
        jump: bits & JUMP != 0,
        slam: bits & SLAM != 0,
        retry: bits & RETRY != 0,
        harmless: bits & HARMLESS != 0,
    };
    if action_bits(input) != bits {
        return Err(PayloadError::Newer);
    }
    Ok(input)
}

fn to_text(bytes: &[u8]) -> Result<String, PayloadError> {
    String::from_utf8(bytes.to_vec()).map_err(|_| PayloadError::Damaged)
}

fn read_bytes<'a>(unread: &mut &'a [u8]) -> Result<&'a [u8], PayloadError> {
    let length = read_number(unread)? as usize;
    unread.split_off(..length).ok_or(PayloadError::Damaged)
}

fn read_number(unread: &mut &[u8]) -> Result<u32, PayloadError> {
    let mut number: u64 = 0;
    for shift in (0..u32::BITS).step_by(BITS_PER_BYTE as usize) {
        let &byte = unread.split_off_first().ok_or(PayloadError::Damaged)?;
        number |= u64::from(byte & !MORE_FOLLOWS) << shift;
        if byte & MORE_FOLLOWS == 0 {
            return number.try_into().map_err(|_| PayloadError::Damaged);
        }
    }
    Err(PayloadError::Damaged)
}
