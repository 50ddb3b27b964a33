//! Time and memory at the usual size and at ten times it. Each case has a process of its own, for its peak memory.

use crate::{Samples, apart, judge, memory_mb, note, render};
use anyhow::{Context as _, Result, bail};
use hotsplice_api::{codec, prelude::*};
use hotsplice_kit::{Entities, Entity, terrain::Terrain};
use hotsplice_render::Renderer;
use hotsplice_tests::{Rig, png};

const CASES: [(&str, u32); 3] = [("entities", 2_000), ("tiles", 20_000), ("sprites", 10_000)];
const ROUNDS: usize = 21;
const ROWS: u32 = 50;

pub fn run() -> Result<()> {
    for (what, usual) in CASES {
        let measure = |count| {
            let mut times = apart("scale", &format!("{what}={count}"))?;
            anyhow::Ok((times.0.pop().unwrap_or(f64::NAN), times))
        };
        let ((small_mb, small), (large_mb, large)) = (measure(usual)?, measure(10 * usual)?);
        let (time, memory) = (large.median() / small.median(), large_mb / small_mb);
        let found = format!("{time:.1} times the time, {memory:.1} the memory");
        judge(&format!("ten times the {what}"), &found, "12", time <= 12.0 && memory <= 12.0);
        note(&format!("  {usual}"), &format!("{}, {small_mb:.1} MB", small.text()));
        note(&format!("  {}", 10 * usual), &format!("{}, {large_mb:.1} MB", large.text()));
    }
    Ok(())
}

/// Prints each round's time, and then how far the peak of memory rose over that of the same work at a size of 100.
pub fn case(case: &str) -> Result<()> {
    let (what, count) = case.split_once('=').context("a case is NAME=COUNT")?;
    let mut renderer = (what == "sprites").then(Renderer::headless).transpose()?;
    let mut work = |count| match (what, &mut renderer) {
        ("entities", _) => Ok(entities(count)),
        ("tiles", _) => Ok(tiles(count)),
        (_, Some(renderer)) => render::sprites(count, renderer),
        _ => bail!("there is no case {what}"),
    };
    work(100)?;
    let before = memory_mb("VmHWM");
    work(count.parse()?)?.0.iter().for_each(|ms| println!("{ms}"));
    println!("{}", memory_mb("VmHWM") - before);
    Ok(())
}

/// A room's life: they are declared by key, moved, looked for, carried through a reload, and removed.
fn entities(count: u32) -> Samples {
    let (mut rig, mut times) = (Rig::default(), Samples::default());
    let life = move |cx: &mut Context| {
        let mut all = Entities::default();
        for n in 0..count {
            let at = vec2((n % 997) as f32, (n / 997) as f32);
            all.declare(cx, &format!("thing {n}"), at, |_| Ok(Entity::new(at, n)))?;
        }
        all.iter_mut().for_each(|(_, it)| it.position.x += 1.0);
        all.within(rect(0.0, 0.0, 100.0, 1000.0)).collect::<Vec<_>>().into_iter().for_each(|id| all.despawn(id));
        all.sweep(cx)?;
        codec::decode::<Entities<u32>>(&codec::encode(&all)?)?.leave_room(cx)
    };
    (0..ROUNDS).for_each(|_| times.time(|| rig.tick(life)));
    times
}

/// A map is parsed, read by the game, made solid, and drawn.
fn tiles(count: u32) -> Samples {
    let cells: Vec<_> = (0..count).map(|n| if n * 7 % 11 < 5 { "1" } else { "2" }).collect();
    let size = format!(r#"width="{}" height="{ROWS}""#, count / ROWS);
    let map = format!(
        r#"<map version="1.10" orientation="orthogonal" {size} tilewidth="16" tileheight="16">
<tileset firstgid="1" name="two" tilewidth="16" tileheight="16" tilecount="2" columns="2">
<image source="two.png" width="32" height="16"/>
<tile id="0"><properties><property name="role" value="solid"/></properties></tile></tileset>
<layer id="1" name="ground" {size}><data encoding="csv">{}</data></layer></map>"#,
        cells.join(",")
    );
    let (image, mut times) = (png(32, 16, |_, _| [255; 4]), Samples::default());
    for _ in 0..ROUNDS {
        times.time(|| {
            let mut rig = Rig::with_assets(&[("room.tmx", map.as_bytes()), ("two.png", &image)]);
            rig.tick(|cx| {
                let map = cx.map("room.tmx")?;
                Terrain::build(cx, &map, 1).and_then(|_| cx.step_physics(TICK_SECS))
            });
            rig.draw(|canvas| canvas.map_layer("room.tmx", 0, Vec2::ZERO, 0.0));
        });
    }
    times
}
