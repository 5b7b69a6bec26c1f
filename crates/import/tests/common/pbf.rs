//! A small PBF, after the "PBF Format" page of the OpenStreetMap wiki.

fn varint(mut value: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while value >= 128 {
        bytes.push(value as u8 | 128);
        value >>= 7;
    }
    [bytes, vec![value as u8]].concat()
}

fn field(number: u8, content: &[u8]) -> Vec<u8> {
    [&[number << 3 | 2], &varint(content.len() as u64)[..], content].concat()
}

fn differences(number: u8, values: &[i64]) -> Vec<u8> {
    let steps = values.iter().zip([0].iter().chain(values)).map(|(value, last)| value - last);
    field(
        number,
        &steps.flat_map(|step| varint((step << 1 ^ step >> 63) as u64)).collect::<Vec<_>>(),
    )
}

/// It is not compressed, so that damage to it gets past any checksum.
fn blob(kind: &str, content: &[u8]) -> Vec<u8> {
    let blob = field(1, content);
    let header = [field(1, kind.as_bytes()), vec![3 << 3], varint(blob.len() as u64)].concat();
    [(header.len() as u32).to_be_bytes().to_vec(), header, blob].concat()
}

/// A one-way street north from node 1 on the equator, by node 2, to node 3 at 0.002°.
pub fn street(required: &str) -> Vec<u8> {
    let strings =
        ["", "highway", "residential", "oneway", "yes"].map(|text| field(1, text.as_bytes()));
    let nodes =
        [differences(1, &[1, 2, 3]), differences(8, &[0, 10_000, 20_000]), differences(9, &[0; 3])];
    let way = [vec![1 << 3, 7], field(2, &[1, 3]), field(3, &[2, 4]), differences(8, &[1, 2, 3])];
    let groups = [field(2, &nodes.concat()), field(3, &way.concat())].map(|group| field(2, &group));
    let block = [field(1, &strings.concat()), groups.concat()].concat();
    [blob("OSMHeader", &field(4, required.as_bytes())), blob("OSMData", &block)].concat()
}
