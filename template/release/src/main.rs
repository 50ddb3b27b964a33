//! What players run: the game linked in, with no reloading and no overlay.

hotsplice_app::ship!(hotsplice_template::Night);
