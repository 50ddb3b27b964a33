// Sprites, tiles, text, shapes and meshes. Group 1 is an atlas page and its glow maps, or the picture of a pass.

// 0 is plain, 1 adds light, 2 a grade, and 3 paint.
override SHADING: u32 = 3u;
// With filtering, mipmaps and soft edges.
override SMOOTH: bool = false;
// The picture of a pass has none.
override MIPMAPS: bool = true;
// What a colour multiplies has been lit already.
override MULTIPLY: bool = false;

const TEXTURED = 0x1000u;
const GLOW_MAP = 0x2000u;
const ROUND = 0x4000u;
const ADDITIVE = 0x8000u;
const LAST_MIPMAP = 5.0;

struct Sprite {
    @builtin(position) position: vec4f,
    // In the atlas. A plain shape is one texel.
    @location(0) texel: vec2f,
    @location(1) @interpolate(flat) bounds: vec4f,
    @location(2) @interpolate(flat) tint: vec4f,
    // Flash, outline, and the flags with dissolve and glow.
    @location(3) @interpolate(flat) paint: vec3u,
    @location(4) @interpolate(flat) red: vec4f,
    @location(5) @interpolate(flat) green: vec4f,
    @location(6) @interpolate(flat) blue: vec4f,
    @location(7) @interpolate(flat) lit: f32,
    // If it is smooth: its mipmap level, and for a plain shape with soft edges, its size in the target's pixels.
    @location(8) @interpolate(flat) detail: vec3f,
}

// Half a level sharper than the plain choice, which blurs art that is drawn a little below its size.
fn mipmap_level(texels_per_pixel: vec2f) -> f32 {
    return clamp(log2(max(max(texels_per_pixel.x, texels_per_pixel.y), 1.0)) - 0.5, 0.0, LAST_MIPMAP);
}

// All but the position, the texel and the detail.
fn painted_sprite(source: vec4u, paint: vec4u) -> Sprite {
    let run = run_from_table(paint.w & 0xfffu);
    var out: Sprite;
    out.bounds = vec4f(vec2f(source.xy), vec2f(source.xy + source.zw) - 0.5);
    let tint = unpack4x8unorm(paint.x);
    out.tint = vec4f(tint.rgb * tint.a, tint.a);
    out.paint = paint.yzw;
    out.red = run.grade[0];
    out.green = run.grade[1];
    out.blue = run.grade[2];
    out.lit = select(run.lit, 0.0, MULTIPLY);
    return out;
}

@vertex
fn sprite_vertex(
    @builtin(vertex_index) vertex: u32,
    @location(0) center_size: vec4f,
    @location(1) angle: f32,
    @location(2) source: vec4u,
    @location(3) paint: vec4u,
) -> Sprite {
    let run = run_from_table(paint.w & 0xfffu);
    let camera = run.turn;
    let texels = vec2f(source.zw);
    let is_textured = (paint.w & TEXTURED) != 0u;
    var out = painted_sprite(source, paint);
    // An outline needs one more texel on each side.
    var margin = vec2f(select(0.0, 1.0, (paint.z >> 24u) != 0u && is_textured));
    if SMOOTH {
        let pixels = max(abs(center_size.zw) * length(camera) * frame.scale, vec2f(0.001));
        // Upright rectangles keep hard edges, so that two of them meet without a seam.
        let is_upright = angle == 0.0 && camera.y == 0.0 && (paint.w & ROUND) == 0u;
        let is_soft = !is_textured && !(is_upright && all(pixels >= vec2f(2.0)));
        margin = select(margin, 1.0 / pixels, is_soft);
        out.detail = vec3f(mipmap_level(texels / pixels), select(vec2f(0.0), pixels, is_soft));
    }
    let corner = (strip_corner(vertex) - 0.5) * (1.0 + 2.0 * margin / texels);
    let rough = vec2f(cos(angle), sin(angle));
    // A quarter turn is exact, or a turned tile would not meet its neighbours.
    let way = select(rough, round(rough), min(abs(rough.x), abs(rough.y)) < 0.00001);
    let turn = mat2x2f(way.x, way.y, -way.y, way.x);
    let arm = turn * (corner * center_size.zw);

    var at = through_camera(camera, center_size.xy + arm - run.origin);
    if !SMOOTH && run.snaps != 0.0 {
        // The top left corner goes to a whole pixel of the target, so every texel gets the same number of them.
        let half = (abs(turn[0] * center_size.z) + abs(turn[1] * center_size.w)) * 0.5;
        let top_left = floor((center_size.xy - half - run.origin) * (camera.x * frame.scale) + 0.5) / frame.scale;
        at = top_left + half * camera.x + arm * camera.x;
    }
    out.position = to_clip(at / frame.view);
    out.texel = vec2f(source.xy) + (corner + 0.5) * texels;
    return out;
}

struct MeshPoint {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) color: vec4f,
    @location(2) @interpolate(flat) source: vec4u,
    @location(3) @interpolate(flat) paint: vec4u,
}

@vertex
fn mesh_vertex(
    @location(0) at_outward: vec4f,
    @location(1) uv: vec2f,
    @location(2) source: vec4u,
    @location(3) paint: vec4u,
    @location(4) color: vec4f,
) -> MeshPoint {
    let run = run_from_table(paint.w & 0xfffu);
    let camera = run.turn;
    let outward = at_outward.zw / (length(camera) * frame.scale);
    let at = through_camera(camera, at_outward.xy + outward - run.origin);
    return MeshPoint(to_clip(at / frame.view), uv, vec4f(color.rgb * color.a, color.a), source, paint);
}

fn mesh_as_sprite(in: MeshPoint) -> Sprite {
    var out = painted_sprite(in.source, in.paint);
    let texels = vec2f(in.source.zw);
    let within = select(fract(in.uv), in.uv, abs(in.uv - 0.5) <= vec2f(0.5001));
    out.position = in.position;
    out.texel = vec2f(in.source.xy) + within * texels;
    out.tint *= in.color;
    out.detail.x = mipmap_level(vec2f(length(dpdx(in.uv) * texels), length(dpdy(in.uv) * texels)));
    return out;
}

// No filter reaches past the frame's own edge, so tiles meet cleanly and a neighbour in the atlas never shows.
fn sample_sprite(page: texture_2d<f32>, in: Sprite) -> vec4f {
    if !SMOOTH {
        return textureLoad(page, vec2i(clamp(in.texel, in.bounds.xy, in.bounds.zw)), 0);
    }
    let far = in.bounds.zw + 0.5;
    let level = select(0.0, in.detail.x, MIPMAPS);
    let inset = min(vec2f(0.5 * exp2(ceil(level))), (far - in.bounds.xy) * 0.5);
    let texel = clamp(in.texel, in.bounds.xy + inset, far - inset);
    return textureSampleLevel(page, mipmap_sampler, texel / vec2f(textureDimensions(page)), level);
}

// How much of a pixel a plain shape with soft edges covers.
fn soft_coverage(in: Sprite) -> f32 {
    let half = in.detail.yz * 0.5;
    let at = (in.texel - 0.5) * in.detail.yz;
    let sides = saturate(min(at + 0.5, half) - max(at - 0.5, -half));
    let disc = saturate(0.5 - (length(at / half) - 1.0) * min(half.x, half.y));
    let shape = select(sides.x * sides.y, min(disc, sides.x * sides.y), (in.paint.z & ROUND) != 0u);
    return select(1.0, shape, half.x > 0.0);
}

fn coverage(texel: vec2f, bounds: vec4f) -> f32 {
    let inside = all(texel >= bounds.xy) && all(texel < bounds.zw + 0.5);
    return select(0.0, textureLoad(first_texture, vec2i(clamp(texel, bounds.xy, bounds.zw)), 0).a, inside);
}

fn shade_sprite(in: Sprite) -> WithGlow {
    let flags = in.paint.z;
    var plain = 1.0;
    if SMOOTH {
        plain = soft_coverage(in);
    }
    var color = select(vec4f(plain), sample_sprite(first_texture, in), (flags & TEXTURED) != 0u) * in.tint;
    var glow = vec3f(0.0);
    if (flags & GLOW_MAP) != 0u {
        glow = sample_sprite(second_texture, in).rgb * in.tint.rgb;
    }
    let shine = f32(flags >> 24u) / 255.0;
    if SHADING == 0u {
        return WithGlow(vec4f(color.rgb + glow, color.a), vec4f(glow + color.rgb * shine, color.a));
    }

    if SHADING >= 2u {
        let graded = vec3f(dot(in.red, color), dot(in.green, color), dot(in.blue, color));
        color = vec4f(clamp(graded, vec3f(0.0), vec3f(color.a)), color.a);
        glow = max(vec3f(dot(in.red.xyz, glow), dot(in.green.xyz, glow), dot(in.blue.xyz, glow)), vec3f(0.0));
    }
    let light = textureSampleLevel(light_texture, smoothly, in.position.xy / (frame.view * frame.scale), 0.0).rgb;
    let lit = color.rgb * mix(vec3f(1.0), light * LIGHT_RANGE, in.lit * (1.0 - shine));
    var out = WithGlow(vec4f(lit + glow, color.a), vec4f(glow + color.rgb * shine, color.a));

    if SHADING < 3u {
        return out;
    }
    if (((in.paint.x | in.paint.y) >> 24u) | (flags & (ROUND | 0xff0000u))) != 0u {
        let flash = unpack4x8unorm(in.paint.x);
        out.color = vec4f(mix(out.color.rgb, flash.rgb * color.a, flash.a), color.a);
        var kept = 1.0;
        if (flags & TEXTURED) != 0u && (in.paint.y >> 24u) != 0u {
            let outline = unpack4x8unorm(in.paint.y);
            let across = max(coverage(in.texel - vec2f(1.0, 0.0), in.bounds), coverage(in.texel + vec2f(1.0, 0.0), in.bounds));
            let along = max(coverage(in.texel - vec2f(0.0, 1.0), in.bounds), coverage(in.texel + vec2f(0.0, 1.0), in.bounds));
            if coverage(in.texel, in.bounds) == 0.0 {
                let edge = max(across, along) * outline.a * in.tint.a;
                out = WithGlow(vec4f(outline.rgb * edge, edge), vec4f(0.0, 0.0, 0.0, edge));
            }
        }
        let local = in.texel - in.bounds.xy;
        if !SMOOTH && (flags & ROUND) != 0u {
            kept = step(length(local / (in.bounds.zw + 0.5 - in.bounds.xy) - 0.5), 0.5);
        }
        let grain = noise(select(in.position.xy / frame.scale, local, (flags & TEXTURED) != 0u));
        kept *= step(f32((flags >> 16u) & 0xffu) / 255.0, grain);
        out = WithGlow(out.color * kept, out.glow * kept);
    }
    return out;
}

// With premultiplied alpha, a colour that hides nothing is added.
fn blended_sprite(in: Sprite) -> WithGlow {
    let out = shade_sprite(in);
    let hides = vec4f(1.0, 1.0, 1.0, f32((in.paint.z & ADDITIVE) == 0u));
    return WithGlow(out.color * hides, out.glow * hides);
}

@fragment
fn sprite_alone(in: Sprite) -> @location(0) vec4f {
    return blended_sprite(in).color;
}

@fragment
fn sprite_with_glow(in: Sprite) -> WithGlow {
    return blended_sprite(in);
}

@fragment
fn mesh_alone(in: MeshPoint) -> @location(0) vec4f {
    return blended_sprite(mesh_as_sprite(in)).color;
}

@fragment
fn mesh_with_glow(in: MeshPoint) -> WithGlow {
    return blended_sprite(mesh_as_sprite(in));
}
