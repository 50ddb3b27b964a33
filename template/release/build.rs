//! Embeds the assets, and stops the build if one has no line in `licences.txt`.

fn main() {
    hotsplice_manifest::embed("../assets");
}
