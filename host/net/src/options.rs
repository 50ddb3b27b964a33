//! The command-line options of online play, which the development host and a shipped game share.

use crate::Invitation;
use std::{net::SocketAddr, time::Duration};

const DEFAULT_TIMEOUT_SECS: u64 = 10;

#[derive(clap::Args, Clone, Debug, Default)]
#[group(id = "online")]
#[command(next_help_heading = "Online play")]
pub struct Options {
    /// Open the game to other players, and print the invitation
    #[arg(long, conflicts_with = "join")]
    pub host: bool,
    /// Join the game that gave this invitation
    #[arg(long, value_name = "INVITATION")]
    pub join: Option<Invitation>,
    /// Host through this relay, for players on other networks [default: the setting `relay`, or none]
    #[arg(long, value_name = "URL")]
    pub relay: Option<String>,
    /// Use only this address and UDP port [default: every address, and a free port]
    #[arg(long, value_name = "IP:PORT")]
    pub bind: Option<SocketAddr>,
    /// Give up on a machine that is silent for this long [default: 10]
    #[arg(long, value_name = "SECS", value_parser = clap::value_parser!(u64).range(1..=3600))]
    pub timeout_secs: Option<u64>,
    /// For testing: add this much to each round trip, with a fifth of it as jitter
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=2000))]
    pub lag_ms: u32,
    /// For testing: lose this share of the input packets in each direction, and double as many
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=90))]
    pub loss_percent: u32,
}

impl Options {
    pub(crate) fn patience(&self) -> Duration {
        Duration::from_secs(self.timeout_secs.unwrap_or(DEFAULT_TIMEOUT_SECS))
    }
}
