//! OpenStreetMap's XML, as its API, Overpass and JOSM write it.

use std::borrow::Cow;
use std::str::FromStr;

use wayfront_scene::quoted;

use super::{Extract, gave_up};
use crate::Outcome;
use crate::input::Source;
use crate::streets::Tags;
use crate::xml::{Step, Tag, walk};

fn number<T: FromStr>(name: &str, value: Option<Cow<str>>) -> Outcome<T> {
    let value = value.ok_or_else(|| format!("this element has no {name}"))?;
    value.trim().parse().map_err(|_| format!("the {name} must be a number, not {}", quoted(&value)))
}

/// JOSM keeps what was deleted, and marks it.
fn is_deleted(action: Option<Cow<str>>, visible: Option<Cow<str>>) -> bool {
    action.as_deref() == Some("delete") || visible.as_deref() == Some("false")
}

#[derive(Default)]
struct Open {
    /// The nodes of the way that is being read.
    way: Option<Vec<i64>>,
    tags: Tags,
    /// The id and the version of the last way, and how many streets there were before it.
    last: Option<(i64, u64, usize)>,
    /// What Overpass says when it gives up.
    remark: Option<String>,
}

impl Open {
    fn tag(&mut self, name: &str, tag: &Tag, extract: &mut Extract) -> Outcome<()> {
        match (name, &mut self.way) {
            ("node", _) => {
                let [id, lon, lat, action, visible] =
                    tag.values(["id", "lon", "lat", "action", "visible"])?;
                if !is_deleted(action, visible) {
                    extract.node(number("id", id)?, [number("lon", lon)?, number("lat", lat)?])?;
                }
            }
            ("way", way) => {
                let [id, version, action, visible] =
                    tag.values(["id", "version", "action", "visible"])?;
                // A history lists the versions of a way in turn, and only the last one holds.
                let own = number::<i64>("id", id).ok().zip(number::<u64>("version", version).ok());
                if let Some(((id, version), (last, older, count))) = own.zip(self.last)
                    && id == last
                    && version > older
                {
                    extract.keep_ways(count);
                }
                self.last = own.map(|(id, version)| (id, version, extract.ways.len()));
                *way = (!is_deleted(action, visible)).then(Vec::new);
                self.tags.clear();
            }
            ("nd", Some(nodes)) => {
                let [id, lon, lat] = tag.values(["ref", "lon", "lat"])?;
                let id = number("ref", id)?;
                nodes.push(id);
                // Overpass can put the places in the way itself.
                if lon.is_some() {
                    extract.node(id, [number("lon", lon)?, number("lat", lat)?])?;
                }
            }
            ("tag", way) => {
                let [key, value] = tag.values(["k", "v"])?.map(Option::unwrap_or_default);
                match way {
                    Some(_) => self.tags.set(&key, &value),
                    None => {
                        extract.restrictions += u64::from(key == "type" && value == "restriction")
                    }
                }
            }
            ("remark", _) => self.remark = Some(String::new()),
            _ => {}
        }
        Ok(())
    }
}

pub(super) fn read(source: Source, extract: &mut Extract) -> Outcome<()> {
    let mut open = Open::default();
    walk(source, |step, _| {
        match step {
            Step::Open(name, tag) => open.tag(name, tag, extract)?,
            Step::Text(text) => open.remark.iter_mut().for_each(|remark| *remark += text),
            Step::Close("way") => {
                if let Some(nodes) = open.way.take() {
                    extract.way(&open.tags, nodes.into_iter())?;
                }
            }
            Step::Close("remark") => open.remark.take().as_deref().map_or(Ok(()), gave_up)?,
            Step::Close(_) => {}
        }
        Ok(())
    })
}
