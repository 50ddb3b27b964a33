// A pool: it dyes and darkens the scenery in it, spares whatever swims, and mirrors what is above. `a.rgb` is its colour.
// `b.x` is the game's time. Its area begins two pixels above the still surface, to leave room for waves.

// A triangle wave from 0 to 1, which is much cheaper than a sine on a software driver.
fn zigzag(turns: f32) -> f32 {
    return abs(fract(turns) * 2.0 - 1.0);
}

fn effect(at: Effect) -> vec4f {
    let pixel = floor(at.position);
    let wave = sin(pixel.x * 0.11 + at.b.x * 2.6) * 0.8 + sin(pixel.x * 0.047 - at.b.x * 1.7) * 0.7;
    let depth = floor(at.local.y) - 2.0 - round(wave);
    let light = light_at(at.screen);
    let seen = behind(at.screen);

    // The actors are already in the picture, so they are told by colour. The hero, machines, scrap, spikes and caps
    // are all rich in red, which drowned scenery lacks, and anchors are brighter than any wall.
    let level = clamp(light.r, 0.5, 1.3);
    let actor = max(smoothstep(0.42, 0.62, seen.r / level), smoothstep(0.8, 0.95, seen.b));

    // The dye multiplies, so outlines stay dark. Nothing is bent, so a swimmer keeps its shape.
    let deep = floor(saturate(depth / 70.0) * 4.0 + dither(pixel)) / 4.0;
    var color = seen * mix(vec3f(0.8), at.a.rgb, 0.62) * (1.0 - 0.2 * deep) + at.a.rgb * (0.2 - 0.09 * deep);
    let slant = pixel.x + depth * 0.4;
    let ray = zigzag(slant / 53.0 + at.b.x * 0.11) * zigzag(slant / 31.0 - at.b.x * 0.17) * saturate(1.0 - depth / 110.0);
    color += at.a.rgb * floor(ray * 3.0 + dither(pixel)) * 0.055;
    let ripple = round(zigzag(pixel.y * 0.11 + at.b.x * 0.5) * 2.0 - 1.0);
    color += behind(at.screen + vec2f(ripple, -2.0 * depth - 1.0)) * 0.2 * saturate(1.0 - depth / 16.0);
    let glint = step(0.93, sin(pixel.x * 0.23 + sin(pixel.y * 1.7) * 9.0 + at.b.x * 1.5)) * step(depth, 9.0) * (pixel.y % 2.0);
    color += at.a.rgb * light * glint * 0.35;

    // A swimmer far from any lamp is given back the light that it lacks.
    color = mix(color, seen * mix(1.35, 1.0, saturate(level * 2.0 - 1.0)), actor);
    color = select(color, mix(at.a.rgb, vec3f(1.0), 0.6) * max(light, vec3f(0.8)), depth < 1.0);
    return vec4f(color, step(0.0, depth));
}
