// Lights and their shadows. Terrain is drawn into a mask, and each lit pixel measures how much of it lies between
// itself and the light. Light so soaks a little way into a wall, and a thin bar casts a thin shadow.

// This much terrain lets about a third of the light through.
const SOAK_PX = 11.0;
const MAX_SHADOW_STEPS = 256.0;

fn to_mask(world: vec2f) -> vec2f {
    // The mask moves in whole texels, or shadows would crawl as the camera moves.
    let corner = floor(frame.corner / 4.0) * 4.0 - frame.shadow_reach;
    return (world - corner) / (frame.seen + 2.0 * frame.shadow_reach);
}

@vertex
fn occluder_vertex(@location(0) world: vec2f) -> @builtin(position) vec4f {
    return to_clip(to_mask(world));
}

@fragment
fn occluder_fragment() -> @location(0) vec4f {
    return vec4f(1.0);
}

struct Lamp {
    @builtin(position) position: vec4f,
    @location(0) offset: vec2f,
    @location(1) @interpolate(flat) source: vec3f,
    @location(2) @interpolate(flat) color: vec3f,
    // The way it points, and the cosine of the angle to its edge.
    @location(3) @interpolate(flat) cone: vec3f,
}

@vertex
fn light_vertex(
    @builtin(vertex_index) vertex: u32,
    @location(0) source: vec3f,
    @location(1) color: vec3f,
    @location(2) cone: vec3f,
) -> Lamp {
    let offset = (strip_corner(vertex) * 2.0 - 1.0) * source.z;
    return Lamp(to_clip(through_camera(frame.turn, source.xy + offset - frame.origin) / frame.view), offset, source, color, cone);
}

@fragment
fn light_fragment(in: Lamp) -> @location(0) vec4f {
    let distance = max(length(in.offset), 0.001);
    let near = max(1.0 - distance / in.source.z, 0.0);
    let beam = smoothstep(in.cone.z, mix(in.cone.z, 1.0, 0.3), dot(in.offset, in.cone.xy) / distance);
    let strength = near * near * (3.0 - 2.0 * near) * beam;
    let start = to_mask(in.source.xy);
    let way = to_mask(in.source.xy + in.offset) - start;
    // A step of more than one texel would pass over thin walls, and leave stripes in their shadows.
    let texels = abs(way) * vec2f(textureDimensions(first_texture));
    let steps = clamp(ceil(max(texels.x, texels.y)), 1.0, MAX_SHADOW_STEPS);
    let stride = way / steps;
    var solid = 0.0;
    if strength > 0.0 {
        for (var step = 0.5; step < steps; step += 1.0) {
            solid += textureSampleLevel(first_texture, smoothly, start + stride * step, 0.0).r;
        }
    }
    return vec4f(in.color * strength * exp(-solid * distance / (steps * SOAK_PX)) * 0.5, 0.0);
}
