// A pool: it bends and dyes what is in it, and mirrors what is above. `a.rgb` is its colour.
// `b.x` is the game's time. Its area begins two pixels above the still surface, to leave room for waves.

fn effect(at: Effect) -> vec4f {
    let pixel = floor(at.position);
    let wave = sin(pixel.x * 0.11 + at.b.x * 2.6) * 0.8 + sin(pixel.x * 0.047 - at.b.x * 1.7) * 0.7;
    let depth = floor(at.local.y) - 2.0 - round(wave);
    let bend = round(sin(pixel.y * 0.35 + at.b.x * 3.0) * min(depth * 0.15, 1.2));
    let light = light_at(at.screen);

    let murk = 0.34 + 0.2 * floor(saturate(depth / 70.0) * 4.0 + dither(pixel)) / 4.0;
    var color = mix(behind(at.screen + vec2f(bend, 0.0)), at.a.rgb * light * (1.15 - murk * 1.3), murk);
    color += behind(at.screen + vec2f(bend, -2.0 * depth - 1.0)) * 0.3 * saturate(1.0 - depth / 22.0);
    let glint = step(0.93, sin(pixel.x * 0.23 + sin(pixel.y * 1.7) * 9.0 + at.b.x * 1.5)) * step(depth, 9.0) * (pixel.y % 2.0);
    color += at.a.rgb * light * glint * 0.35;
    color = select(color, mix(at.a.rgb, vec3f(1.0), 0.6) * max(light, vec3f(0.8)), depth < 1.0);
    return vec4f(color, step(0.0, depth));
}
