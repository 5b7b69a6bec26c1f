//! OpenStreetMap's binary format, a block at a time.

use osmpbf::{BlobDecode, BlobError, BlobReader, ErrorKind, PrimitiveBlock};
use wayfront_scene::quoted;

use super::Extract;
use crate::Outcome;
use crate::input::Source;
use crate::streets::Tags;

/// A file that requires anything else, such as a full history, would be misread.
const KNOWN_FEATURES: [&str; 3] = ["OsmSchema-V0.6", "DenseNodes", "LocationsOnWays"];

fn read_block(block: &PrimitiveBlock, extract: &mut Extract, tags: &mut Tags) -> Outcome<()> {
    for group in block.groups() {
        for node in group.dense_nodes() {
            extract.node(node.id(), [node.lon(), node.lat()])?;
        }
        for node in group.nodes() {
            extract.node(node.id(), [node.lon(), node.lat()])?;
        }
        for way in group.ways() {
            tags.clear();
            way.tags().for_each(|(key, value)| tags.set(key, value));
            for (id, node) in way.refs().zip(way.node_locations()).filter(|_| tags.has_highway()) {
                extract.node(id, [node.lon(), node.lat()])?;
            }
            extract.way(tags, way.refs())?;
        }
        let restrictions = group
            .relations()
            .filter(|relation| relation.tags().any(|tag| tag == ("type", "restriction")));
        extract.restrictions += restrictions.count() as u64;
    }
    Ok(())
}

pub(super) fn read(source: Source, extract: &mut Extract) -> Outcome<()> {
    let mut tags = Tags::default();
    for (number, blob) in (1..).zip(BlobReader::new(source)) {
        let damaged = |error: osmpbf::Error| match error.kind() {
            ErrorKind::Io(error) if error.kind() == std::io::ErrorKind::Other => error.to_string(),
            ErrorKind::Blob(BlobError::Empty) => format!(
                "block {number} is packed with lz4, zstd or lzma, and only zlib is read; convert it with “osmium cat FILE -o plain.osm.pbf”"
            ),
            _ => format!("block {number} is damaged or cut short; download the file again"),
        };
        match blob.map_err(damaged)?.decode().map_err(damaged)? {
            BlobDecode::OsmHeader(header) => {
                if let Some(feature) = header
                    .required_features()
                    .iter()
                    .find(|feature| !KNOWN_FEATURES.contains(&feature.as_str()))
                {
                    return Err(format!(
                        "this file needs {}, which is not read; use a plain extract",
                        quoted(feature)
                    ));
                }
            }
            BlobDecode::OsmData(block) => read_block(&block, extract, &mut tags)
                .map_err(|cause| format!("block {number}: {cause}"))?,
            BlobDecode::Unknown(_) => {}
        }
    }
    Ok(())
}
