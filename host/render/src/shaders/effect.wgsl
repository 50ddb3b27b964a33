// Surrounds a game's `fn effect(at: Effect) -> vec4f`, which gives a colour with straight alpha.

struct Effect {
    // On the layer, in the game's pixels.
    position: vec2f,
    // From the area's top left corner.
    local: vec2f,
    size: vec2f,
    // From the view's top left corner.
    screen: vec2f,
    secs: f32,
    // The eight values that the game passed.
    a: vec4f,
    b: vec4f,
}

// What has been drawn so far, at a point of the view.
fn behind(screen: vec2f) -> vec3f {
    let last = vec2f(textureDimensions(behind_texture)) - 1.0;
    return textureLoad(behind_texture, vec2i(clamp(screen * frame.scale, vec2f(0.0), last)), 0).rgb;
}

// The same with filtering, and with its alpha. The colour is premultiplied.
fn behind_smoothly(screen: vec2f) -> vec4f {
    return textureSampleLevel(behind_texture, smoothly, screen / frame.view, 0.0);
}

// The light at a point of the view. White is 1.
fn light_at(screen: vec2f) -> vec3f {
    return textureSampleLevel(light_texture, smoothly, screen / frame.view, 0.0).rgb * LIGHT_RANGE;
}

struct EffectCorner {
    @builtin(position) position: vec4f,
    @location(0) local: vec2f,
    @location(1) @interpolate(flat) area: vec4f,
    @location(2) @interpolate(flat) a: vec4f,
    @location(3) @interpolate(flat) b: vec4f,
}

@vertex
fn effect_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) index: u32) -> EffectCorner {
    let run = run_from_table(index);
    let exact = through_camera(run.turn, run.area.xy - run.origin);
    let top_left = select(exact, floor(exact * frame.scale + 0.5) / frame.scale, run.snaps != 0.0);
    let local = strip_corner(vertex) * run.area.zw;
    return EffectCorner(to_clip((top_left + through_camera(run.turn, local)) / frame.view), local, run.area, run.a, run.b);
}

fn shade_effect(in: EffectCorner) -> vec4f {
    let screen = in.position.xy / frame.scale;
    let color = saturate(effect(Effect(in.area.xy + in.local, in.local, in.area.zw, screen, frame.secs, in.a, in.b)));
    return vec4f(color.rgb * color.a, color.a);
}

@fragment
fn effect_alone(in: EffectCorner) -> @location(0) vec4f {
    return shade_effect(in);
}

// An effect neither glows nor hides the glow behind it.
@fragment
fn effect_with_glow(in: EffectCorner) -> WithGlow {
    return WithGlow(shade_effect(in), vec4f(0.0));
}
