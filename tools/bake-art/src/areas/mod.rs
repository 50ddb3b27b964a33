//! Bakes each area's terrain set, props and backdrops. `docs/game/areas.md` is the manual.

mod fittings;
mod floodworks;
pub mod noise;
mod paint;
mod props;
mod scenery;
mod spire;
mod terrain;
mod title;
mod transit;
mod tsx;

use std::{fs, path::Path};

use anyhow::{Context, Result};

use paint::Painter;
use props::Prop;
use terrain::Terrain;

const AREAS: [&Area; 3] = [&transit::AREA, &floodworks::AREA, &spire::AREA];

/// A file stem, and the code that draws the picture.
type Backdrop = (&'static str, fn() -> Painter);

struct Area {
    name: &'static str,
    terrain: Terrain,
    backdrops: &'static [Backdrop],
    /// A prop's place in this list is its tile id, which maps store: add to the end only.
    props: &'static [Prop],
}

/// Bakes the parts whose name (`tilesets/AREA`, `tilesets/AREA-props` or `backdrops/AREA`) `is_wanted`.
pub fn bake(out: &Path, is_wanted: &dyn Fn(&str) -> bool) -> Result<()> {
    for area in AREAS {
        let name = area.name;
        let wanted = |part: String| is_wanted(&part).then(|| out.join(part));
        if let Some(stem) = wanted(format!("tilesets/{name}")) {
            area.terrain.sheet().canvas.save(&stem.with_extension("png"))?;
            write(&stem.with_extension("tsx"), &tsx::terrain(name, &area.terrain))?;
        }
        if let Some(folder) = wanted(format!("tilesets/{name}-props")) {
            write(&folder.with_extension("tsx"), &props::bake(area.props, &format!("{name}-props"), &folder)?)?;
        }
        if let Some(folder) = wanted(format!("backdrops/{name}")) {
            for (layer, draw) in area.backdrops {
                draw().canvas.save(&folder.join(format!("{layer}.png")))?;
            }
        }
    }
    if is_wanted("backdrops/title") {
        for (name, draw) in title::PICTURES {
            draw().canvas.save(&out.join(format!("backdrops/title/{name}.png")))?;
        }
    }
    Ok(())
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
