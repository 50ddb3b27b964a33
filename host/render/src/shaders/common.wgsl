// What every pass and every effect can read.

struct Frame {
    view: vec2f,
    // Target pixels to one of the game's.
    scale: f32,
    secs: f32,
    // The top left corner of the upright rectangle of the world that is in view.
    corner: vec2f,
    shadow_reach: f32,
    ambient: vec4f,
    grade: mat3x4f,
    cover_color: vec4f,
    cover_direction: vec2f,
    cover: f32,
    unused: f32,
    bloom: f32,
    vignette: f32,
    // The size of that rectangle.
    seen: vec2f,
    // The camera on the world's layer, as in a run.
    origin: vec2f,
    turn: vec2f,
}

struct Run {
    grade: mat3x4f,
    // The point of the layer in the view's top left corner.
    origin: vec2f,
    lit: f32,
    // 1 if pixel art is moved onto whole pixels of the target.
    snaps: f32,
    // The camera's zoom and rotation, as a complex number.
    turn: vec2f,
    area: vec4f,
    a: vec4f,
    b: vec4f,
}

struct WithGlow {
    @location(0) color: vec4f,
    @location(1) glow: vec4f,
}

@group(0) @binding(0) var<uniform> frame: Frame;
// Each run is eight texels. WebGL2 and older OpenGL have no storage buffers.
@group(0) @binding(1) var runs: texture_2d<f32>;
@group(0) @binding(2) var smoothly: sampler;
@group(0) @binding(3) var mipmap_sampler: sampler;
@group(0) @binding(4) var repeat_sampler: sampler;
@group(1) @binding(0) var first_texture: texture_2d<f32>;
@group(1) @binding(1) var second_texture: texture_2d<f32>;
@group(1) @binding(2) var third_texture: texture_2d<f32>;
@group(2) @binding(0) var light_texture: texture_2d<f32>;
@group(2) @binding(1) var behind_texture: texture_2d<f32>;

// The light target holds half the light, and white is stored as 128.
const LIGHT_RANGE = 255.0 / 128.0;

fn run_from_table(index: u32) -> Run {
    let at = vec2u((index & 31u) * 8u, index >> 5u);
    let placement = textureLoad(runs, at + vec2u(3u, 0u), 0);
    return Run(
        mat3x4f(textureLoad(runs, at, 0), textureLoad(runs, at + vec2u(1u, 0u), 0), textureLoad(runs, at + vec2u(2u, 0u), 0)),
        placement.xy,
        placement.z,
        placement.w,
        textureLoad(runs, at + vec2u(4u, 0u), 0).xy,
        textureLoad(runs, at + vec2u(5u, 0u), 0),
        textureLoad(runs, at + vec2u(6u, 0u), 0),
        textureLoad(runs, at + vec2u(7u, 0u), 0),
    );
}

fn strip_corner(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u));
}

// Takes a distance on a layer into the view.
fn through_camera(turn: vec2f, distance: vec2f) -> vec2f {
    return vec2f(turn.x * distance.x - turn.y * distance.y, turn.x * distance.y + turn.y * distance.x);
}

// From a fraction of the target, y down.
fn to_clip(at: vec2f) -> vec4f {
    return vec4f(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0);
}

// A number from 0 to 1 for each whole point.
fn noise(at: vec2f) -> f32 {
    let cell = vec2u(vec2i(floor(at)));
    var bits = (cell.x * 0x9e3779b1u) ^ (cell.y * 0x85ebca6bu);
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    return f32((bits ^ (bits >> 13u)) & 0xffffu) / 65536.0;
}

// The 4×4 ordered dither's threshold at a point, from 0 to 1.
fn dither(at: vec2f) -> f32 {
    let cell = vec2u(vec2i(floor(at)));
    let crossed = cell.x ^ cell.y;
    return (f32((crossed & 1u) * 8u + (cell.y & 1u) * 4u + (crossed & 2u) + ((cell.y >> 1u) & 1u)) + 0.5) / 16.0;
}
