// Banks of mist that drift through the room, in dithered steps. `b.x` is the game's time.

fn effect(at: Effect) -> vec4f {
    let pixel = floor(at.position);
    let swell = sin(pixel.x * 0.011 + at.b.x * 0.21) * 1.3 + sin(pixel.x * 0.027 - at.b.x * 0.33) * 0.6;
    let bank = sin(pixel.y * 0.034 + swell) * sin(pixel.x * 0.006 + pixel.y * 0.009 - at.b.x * 0.12);
    let thickness = floor(max(bank, 0.0) * 3.0 + dither(pixel)) / 3.0;
    return vec4f(vec3f(0.55, 0.85, 0.85) * light_at(at.screen), thickness * 0.13);
}
