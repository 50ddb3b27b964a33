//! Embeds the assets, and stops the build if one may not ship.

fn main() {
    hotsplice_manifest::embed("../../assets");
}
