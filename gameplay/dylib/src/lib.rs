//! The game as a library that the development host can swap.

hotsplice_api::export_game!(hotsplice_gameplay::Hotsplice);
