// Passes over a whole target: bloom, the finish, and scaling into the window.

override BLOOM: bool = false;
// A software driver pays for the cover in every frame, unless it is compiled out.
override COVER: bool = true;

// How much of a light shows in the air that it passes through.
const HAZE = 0.13;

struct Whole {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn whole_vertex(@builtin(vertex_index) vertex: u32) -> Whole {
    return Whole(to_clip(strip_corner(vertex)), strip_corner(vertex));
}

fn blurred(uv: vec2f, reach: vec2f) -> vec3f {
    let other = vec2f(reach.x, -reach.y);
    return (textureSampleLevel(first_texture, smoothly, uv + reach, 0.0).rgb
        + textureSampleLevel(first_texture, smoothly, uv - reach, 0.0).rgb
        + textureSampleLevel(first_texture, smoothly, uv + other, 0.0).rgb
        + textureSampleLevel(first_texture, smoothly, uv - other, 0.0).rgb) / 4.0;
}

@fragment
fn shrink(in: Whole) -> @location(0) vec4f {
    return vec4f(blurred(in.uv, fwidth(in.uv) * 0.5), 1.0);
}

@fragment
fn grow(in: Whole) -> @location(0) vec4f {
    return vec4f(blurred(in.uv, fwidth(in.uv)), 1.0) * 0.65;
}

@fragment
fn finish(in: Whole) -> @location(0) vec4f {
    var color = textureLoad(first_texture, vec2i(in.position.xy), 0);
    // What was added onto a transparent target has more colour than alpha.
    let drawn = color.rgb;
    let light = textureSampleLevel(third_texture, smoothly, in.uv, 0.0).rgb * LIGHT_RANGE;
    var added = max(light - frame.ambient.rgb - 0.01, vec3f(0.0)) * HAZE;
    if BLOOM {
        added += textureSampleLevel(second_texture, smoothly, in.uv, 0.0).rgb * frame.bloom * 1.6;
    }
    color = vec4f(color.rgb + added * color.a, color.a);
    let from_middle = in.uv - 0.5;
    let shade = 1.0 - frame.vignette * smoothstep(0.1, 0.55, dot(from_middle, from_middle));
    color = vec4f(clamp(color * frame.grade, vec3f(0.0), max(drawn, vec3f(color.a))) * shade, color.a);
    if !COVER {
        return color;
    }

    // A sweep has a dithered front. Without a direction it is an even fade.
    var covered = clamp(frame.cover, 0.0, 1.0);
    if covered > 0.0 && any(frame.cover_direction != vec2f(0.0)) {
        let along = dot(from_middle, frame.cover_direction) / dot(abs(frame.cover_direction), vec2f(1.0)) + 0.5;
        covered = step(along * 0.75 + dither(in.uv * frame.view / 2.0) * 0.25, covered);
    }
    return mix(color, vec4f(frame.cover_color.rgb, 1.0), covered * frame.cover_color.a);
}

// At a whole multiple, no window pixel straddles two texels.
@fragment
fn present_whole(in: Whole) -> @location(0) vec4f {
    return vec4f(textureLoad(first_texture, vec2i(in.uv * vec2f(textureDimensions(first_texture))), 0).rgb, 1.0);
}

// Each texel is a flat square, and only a window pixel that straddles two of them is blended.
@fragment
fn present(in: Whole) -> @location(0) vec4f {
    let size = vec2f(textureDimensions(first_texture));
    let texel = in.uv * size;
    let seam = floor(texel + 0.5);
    let sharp = seam + clamp((texel - seam) / fwidth(texel), vec2f(-0.5), vec2f(0.5));
    return vec4f(textureSampleLevel(first_texture, smoothly, sharp / size, 0.0).rgb, 1.0);
}
