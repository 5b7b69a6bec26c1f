//! A plan as the bytes that scene files and links hold. `docs/link-format.md` has the format.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Plan, Position, StreetWay, Survey, Waypoint};

const VERSION: u8 = 1;
/// Twenty bytes for each point, where real streets take ten.
const MAX_BYTES: usize = 20 * Plan::MAX_POINTS;
/// Of names, and of kinds of way.
const MAX_TEXTS: usize = 2_000_000;
pub(super) const DAMAGED: &str = "the plan of the streets is damaged";

fn put(bytes: &mut Vec<u8>, item: &impl Serialize) {
    *bytes = postcard::to_extend(item, std::mem::take(bytes)).expect("a vector takes any bytes");
}

/// Neighbours in these lists are alike, so their differences are short.
fn put_differences(bytes: &mut Vec<u8>, values: impl Iterator<Item = i64>) {
    let mut last = 0;
    values.for_each(|value| put(bytes, &value.wrapping_sub(std::mem::replace(&mut last, value))));
}

fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Option<T> {
    let (item, rest) = postcard::take_from_bytes(bytes).ok()?;
    *bytes = rest;
    Some(item)
}

fn take_many<T: DeserializeOwned>(bytes: &mut &[u8], count: usize) -> Option<Vec<T>> {
    (0..count).map(|_| take(bytes)).collect()
}

fn take_differences(bytes: &mut &[u8], count: usize) -> Option<impl Iterator<Item = i64> + use<>> {
    Some(take_many(bytes, count)?.into_iter().scan(0i64, |last, difference| {
        *last = last.wrapping_add(difference);
        Some(*last)
    }))
}

fn pack(Survey { credit, names, kinds, points, course, ways }: &Survey) -> Vec<u8> {
    // OpenStreetMap has seven decimals.
    let is_coarse = points.iter().flat_map(|point| point.at.0).all(|value| value % 100 == 0);
    let (grain, mut bytes) = (if is_coarse { 100 } else { 1 }, Vec::new());
    let counts = [names.len(), kinds.len(), points.len(), course.len(), ways.len()];
    put(&mut bytes, &(credit, grain as u8, counts));
    names.iter().for_each(|name| put(&mut bytes, name));
    kinds.iter().for_each(|kind| put(&mut bytes, kind));
    put_differences(&mut bytes, points.iter().map(|point| point.id));
    for axis in 0..2 {
        put_differences(&mut bytes, points.iter().map(|point| point.at.0[axis] / grain));
    }
    put_differences(&mut bytes, course.iter().map(|&point| point.into()));
    for way in ways {
        put(&mut bytes, &(way.name, way.kind, way.course.len() as u32, way.measured));
    }
    let level = if bytes.len() < 1_000_000 { 9 } else { 1 };
    [vec![VERSION], compress_to_vec(&bytes, level)].concat()
}

fn unpack(deflated: &[u8]) -> Option<Survey> {
    let inflated = decompress_to_vec_with_limit(deflated, MAX_BYTES).ok()?;
    let bytes = &mut inflated.as_slice();
    let (credit, grain, [names, kinds, points, course, ways]): (String, u8, [usize; 5]) =
        take(bytes)?;
    if names.max(kinds) > MAX_TEXTS || points.max(course) > Plan::MAX_POINTS || ways > course / 2 {
        return None;
    }
    let (names, kinds) = (take_many(bytes, names)?, take_many(bytes, kinds)?);
    let ids = take_differences(bytes, points)?;
    let mut points: Vec<Waypoint> =
        ids.map(|id| Waypoint { id, at: Position::default() }).collect();
    for axis in 0..2 {
        let values = take_differences(bytes, points.len())?;
        for (point, value) in points.iter_mut().zip(values) {
            point.at.0[axis] = value.checked_mul(grain.into())?;
        }
    }
    let course = take_differences(bytes, course)?.map(|point| point.try_into().ok());
    let (course, mut end) = (course.collect::<Option<_>>()?, 0u32);
    let ways = (0..ways).map(|_| {
        let ((name, kind, length, measured), start) = (take(bytes)?, end);
        end = end.checked_add(length)?;
        Some(StreetWay { name, kind, course: start..end, measured })
    });
    Some(Survey { credit, names, kinds, points, course, ways: ways.collect::<Option<_>>()? })
}

impl Plan {
    /// The plan in a few bytes for each point.
    pub fn packed(&self) -> &[u8] {
        self.packed.get_or_init(|| pack(&self.survey))
    }

    /// The plan that was [packed](Self::packed).
    pub fn unpack(packed: &[u8]) -> Result<Self, String> {
        let survey = match packed.split_first() {
            Some((&VERSION, deflated)) => unpack(deflated),
            Some((&later, _)) if later > VERSION => {
                return Err(
                    "the plan of the streets is damaged, or from a newer Wayfront".to_owned()
                );
            }
            _ => None,
        };
        Ok(Self { packed: packed.to_vec().into(), ..Self::new(survey.ok_or(DAMAGED)?)? })
    }
}
