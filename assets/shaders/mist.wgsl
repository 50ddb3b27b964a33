// Banks of mist that drift through the room, in dithered steps. `b.x` is the game's time.

// Near enough to a sine, and much cheaper on a software driver.
fn wave(radians: f32) -> f32 {
    let along = fract(radians * 0.15915) * 2.0 - 1.0;
    return 4.0 * along * (abs(along) - 1.0);
}

fn effect(at: Effect) -> vec4f {
    let pixel = floor(at.position);
    let swell = wave(pixel.x * 0.011 + at.b.x * 0.21) * 1.3 + wave(pixel.x * 0.027 - at.b.x * 0.33) * 0.6;
    let bank = wave(pixel.y * 0.034 + swell) * wave(pixel.x * 0.006 + pixel.y * 0.009 - at.b.x * 0.12);
    let thickness = floor(max(bank, 0.0) * 3.0 + dither(pixel)) / 3.0;
    return vec4f(vec3f(0.55, 0.85, 0.85) * light_at(at.screen), thickness * 0.13);
}
