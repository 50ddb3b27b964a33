// Quads: sprites, tiles, text and shapes. Group 1 is an atlas page and its glow maps.

// 0 is plain, 1 adds light, 2 a grade, and 3 paint.
override SHADING: u32 = 3u;

const TEXTURED = 0x1000u;
const GLOW_MAP = 0x2000u;
const ROUND = 0x4000u;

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
}

@vertex
fn sprite_vertex(
    @builtin(vertex_index) vertex: u32,
    @location(0) center_size: vec4f,
    @location(1) angle: f32,
    @location(2) source: vec4u,
    @location(3) paint: vec4u,
) -> Sprite {
    let run = paint.w & 0xfffu;
    let texels = vec2f(source.zw);
    // An outline needs one more texel on each side.
    let margin = select(0.0, 1.0, (paint.z >> 24u) != 0u && (paint.w & TEXTURED) != 0u);
    let corner = (strip_corner(vertex) - 0.5) * (1.0 + 2.0 * margin / texels);
    let way = select(vec2f(cos(angle), sin(angle)), vec2f(1.0, 0.0), angle == 0.0);
    let turn = mat2x2f(way.x, way.y, -way.y, way.x);

    // The top left corner goes to a whole pixel of the target, so every texel gets the same number of them.
    let half = (abs(turn[0] * center_size.z) + abs(turn[1] * center_size.w)) * 0.5;
    let top_left = floor((center_size.xy - half - runs[run].origin) * frame.scale + 0.5) / frame.scale;

    var out: Sprite;
    out.position = to_clip((top_left + half + turn * (corner * center_size.zw)) / frame.view);
    out.texel = vec2f(source.xy) + (corner + 0.5) * texels;
    out.bounds = vec4f(vec2f(source.xy), vec2f(source.xy) + texels - 0.5);
    let tint = unpack4x8unorm(paint.x);
    out.tint = vec4f(tint.rgb * tint.a, tint.a);
    out.paint = paint.yzw;
    out.red = runs[run].grade[0];
    out.green = runs[run].grade[1];
    out.blue = runs[run].grade[2];
    out.lit = runs[run].lit;
    return out;
}

fn coverage(texel: vec2f, bounds: vec4f) -> f32 {
    let inside = all(texel >= bounds.xy) && all(texel < bounds.zw + 0.5);
    return select(0.0, textureLoad(first_texture, vec2i(clamp(texel, bounds.xy, bounds.zw)), 0).a, inside);
}

fn shade_sprite(in: Sprite) -> WithGlow {
    let flags = in.paint.z;
    let texel = vec2i(clamp(in.texel, in.bounds.xy, in.bounds.zw));
    var color = select(vec4f(1.0), textureLoad(first_texture, texel, 0), (flags & TEXTURED) != 0u) * in.tint;
    var glow = vec3f(0.0);
    if (flags & GLOW_MAP) != 0u {
        glow = textureLoad(second_texture, texel, 0).rgb * in.tint.rgb;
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
        if (flags & ROUND) != 0u {
            kept = step(length(local / (in.bounds.zw + 0.5 - in.bounds.xy) - 0.5), 0.5);
        }
        let grain = noise(select(in.position.xy / frame.scale, local, (flags & TEXTURED) != 0u));
        kept *= step(f32((flags >> 16u) & 0xffu) / 255.0, grain);
        out = WithGlow(out.color * kept, out.glow * kept);
    }
    return out;
}

@fragment
fn sprite_alone(in: Sprite) -> @location(0) vec4f {
    return shade_sprite(in).color;
}

@fragment
fn sprite_with_glow(in: Sprite) -> WithGlow {
    return shade_sprite(in);
}
