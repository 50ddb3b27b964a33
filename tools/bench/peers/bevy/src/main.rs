//! `peer-bevy SPRITES FRAMES default|best`: prints the milliseconds that each frame takes to move its sprites and
//! upload them, with every core to work on. Its draw calls come after that and are not counted, because a software
//! driver begins to draw while they are still being submitted.

use bevy::asset::RenderAssetUsages;
use bevy::camera::{RenderTarget, visibility::NoFrustumCulling};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, PollType, TextureDimension, TextureFormat};
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin, renderer::RenderDevice};
use bevy::transform::systems::StaticTransformOptimizations;
use bevy::window::ExitCondition;
use std::{sync::mpsc, time::Instant};

#[derive(Component)]
struct Velocity(Vec2);

/// Whether a sprite was found in the picture.
#[derive(Resource)]
struct Seen(bool);

fn fly(mut sprites: Query<(&mut Transform, &mut Velocity)>) {
    sprites.par_iter_mut().for_each(|(mut place, mut velocity)| {
        place.translation += velocity.0.extend(0.0);
        velocity.0.x *= if (0.0..640.0).contains(&place.translation.x) { 1.0 } else { -1.0 };
        velocity.0.y *= if (0.0..360.0).contains(&place.translation.y) { 1.0 } else { -1.0 };
    });
}

fn main() {
    let argument = |index: usize| std::env::args().nth(index).unwrap_or_default();
    let [count, frames] = [1, 2].map(|index| argument(index).parse::<u32>().unwrap_or(0));
    let is_best = argument(3) == "best";

    let window = WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
    let render = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    let mut app = App::new();
    // A pipelined frame would be drawn during the wait, and so go uncounted.
    app.add_plugins(DefaultPlugins.set(window).set(render).disable::<PipelinedRenderingPlugin>());
    app.add_systems(Update, fly);
    if is_best {
        // As its own sprite benchmark has it.
        app.insert_resource(StaticTransformOptimizations::Disabled);
    }
    let (tell, prepared) = mpsc::channel();
    let note_time = move || _ = tell.send(Instant::now());
    app.sub_app_mut(RenderApp)
        .add_systems(Render, note_time.after(RenderSystems::Prepare).before(RenderSystems::Render));
    app.finish();
    app.cleanup();

    let (world, format) = (app.world_mut(), TextureFormat::Rgba8UnormSrgb);
    let (size, mut images) = (Extent3d { width: 2, height: 2, ..default() }, world.resource_mut::<Assets<Image>>());
    let dot = images.add(Image::new_fill(size, TextureDimension::D2, &[255; 4], format, RenderAssetUsages::all()));
    let picture = images.add(Image::new_target_texture(640, 360, format, None));
    let msaa = if is_best { Msaa::Off } else { Msaa::default() };
    world.spawn((Camera2d, RenderTarget::from(picture.clone()), Transform::from_xyz(320.0, 180.0, 0.0), msaa));
    for n in 0..count {
        let place = Transform::from_xyz((n * 7 % 640) as f32, (n * 13 % 360) as f32, 0.0);
        let velocity = Velocity(Vec2::new((n % 9) as f32 - 4.0, (n % 7) as f32 - 3.0));
        let mut sprite = world.spawn((Sprite::from_image(dot.clone()), place, velocity));
        if is_best {
            sprite.insert(NoFrustumCulling);
        }
    }

    let frame = |app: &mut App| {
        let began = Instant::now();
        app.update();
        let took = prepared.try_iter().last().expect("the frame was prepared") - began;
        app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely()).expect("the frame is drawn");
        took
    };
    (0..frames).for_each(|_| println!("{}", frame(&mut app).as_secs_f64() * 1e3));

    app.world_mut().spawn(Screenshot::image(picture)).observe(
        |shot: On<ScreenshotCaptured>, mut commands: Commands| {
            commands
                .insert_resource(Seen(shot.image.data.iter().flat_map(|data| data.chunks(4)).any(|it| it == [255; 4])));
        },
    );
    (0..6).for_each(|_| _ = frame(&mut app));
    assert!(app.world().get_resource::<Seen>().is_some_and(|seen| seen.0), "no sprite was drawn");
}
