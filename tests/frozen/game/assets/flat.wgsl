fn effect(at: Effect) -> vec4f {
    return vec4f(at.a.rgb, 1.0);
}
