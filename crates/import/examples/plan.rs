//! Packs the streets of an OpenStreetMap extract, as the built-in city was made:
//!
//! `cargo run -p wayfront-import --example plan -- Helsinki.osm.pbf crates/scene/maps/helsinki.plan`
//!
//! Links hold the numbers of a built-in city's nodes, so a plan that is released never changes.

use std::error::Error;

use wayfront_import::{Choices, Input, Preview, import};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, from, to] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give an extract to read, and a file to write".into());
    };
    let bytes = std::fs::read(from)?;
    let imported =
        import(vec![Input::of_bytes(from, &bytes)], &Choices::default(), &mut Preview::default())?;
    imported.opened.notes.iter().for_each(|note| println!("{note}"));
    let streets = imported.opened.scene.map.streets().ok_or("that file has no streets")?;
    Ok(std::fs::write(to, streets.source().plan.packed())?)
}
