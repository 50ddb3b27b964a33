//! The shipped game: the gameplay linked in, and the assets embedded.

hotsplice_app::ship!(hotsplice_gameplay::Hotsplice);
